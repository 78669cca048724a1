"""The whole request."""

import os
from collections.abc import Iterator, Mapping, ValuesView
from pathlib import Path

from puzzlebook.errors import Problem, refuse_any
from puzzlebook.sources import Source, read_source
from puzzlebook.spec.artwork import Files
from puzzlebook.spec.layers import RIVALS, Layer, file_layer, merged, parsed_layer, template_layer
from puzzlebook.spec.settings import SETTINGS, Settings

_NOTHING = Layer({}, [], [], [])


class Spec(Settings):
    """A checked request: defaults, then the template, then the book file, then the keywords.

    Keywords have the names of the command's options, and take what would be typed there, or
    plain Python values. A wrong one raises `RequestError`. With `uploads`, file names in the
    keywords are looked up there and never on disk.
    """

    sections: tuple[Settings, ...]  # a book without sections has one, which has no title
    inputs: tuple[Path, ...]

    def __init__(
        self,
        book: str | os.PathLike[str] | Source | None = None,
        /,
        *,
        uploads: Mapping[str, bytes] | None = None,
        **settings: object,
    ) -> None:
        files = Files(uploads=uploads)
        flags, file = parsed_layer(settings, files), _NOTHING
        if book is not None:
            source = book if isinstance(book, Source) else read_source(Path(book), "book file")
            file = file_layer(source, "book file", files)
        template = _NOTHING
        if "template" in flags.settings:
            template = template_layer(flags.settings["template"], files)
        elif "template" in file.settings:
            folder = source.path and Files(source.path.parent)
            template = template_layer(file.settings["template"], folder or files)
        refuse_any([*template.problems, *file.problems, *flags.problems])

        defaults = {name: setting.default for name, setting in SETTINGS.items()}
        defaults |= parsed_layer(defaults, files).settings
        whole = merged(defaults, template.settings, file.settings, flags.settings)
        whole["seed"] = whole["seed"] or (
            _fresh_seed() if book is None else _seed_of(whole["title"])
        )
        chosen = file.settings | flags.settings
        if whole["roster"] and "count" not in chosen:
            whole["count"] = None  # a template counts a book's mazes, not each pupil's
        if whole["shape_names"] and whole["printer"] == "home" and "landscape" not in chosen:
            whole["landscape"] = True  # names are wide, so this makes their corridors wider
        untitled = {"title": "", "subtitle": ""}
        overrides = {name: value for name, value in flags.settings.items() if name not in untitled}
        tables = flags.sections or file.sections or template.sections or [{}]
        sections = tuple(Settings(merged(whole, untitled, table, overrides)) for table in tables)

        used = [*template.sources, *file.sources, *(vars(part).values() for part in sections)]
        inputs = tuple(source.path for source in _sources(used) if source.path)
        super().__init__(whole | {"sections": sections, "inputs": inputs})
        refuse_any(list(dict.fromkeys(p for part in sections for p in _conflicts(part))))

    def __repr__(self) -> str:
        return f"<Spec with seed {self.seed!r}>"


def _fresh_seed() -> str:
    return str(100_000 + int.from_bytes(os.urandom(8)) % 900_000)


def _seed_of(title: str) -> str:
    """A book file must always give the same book, even if it has no seed."""
    from zlib import crc32

    return str(100_000 + crc32(title.encode()) % 900_000)


def _sources(value: object) -> Iterator[Source]:
    if isinstance(value, Source):
        yield value
    elif isinstance(value, list | tuple | ValuesView):
        for item in value:
            yield from _sources(item)


def _conflicts(part: Settings) -> Iterator[Problem]:
    for rivals in RIVALS:
        first, *others = [name for name in rivals if getattr(part, name)] or [""]
        if others:
            yield Problem(others[0], f"it cannot be combined with {first}", "Choose one of them.")
    if part.ends == "none":
        for name in ("start", "finish", "spell", "count_by"):
            if getattr(part, name):
                yield Problem(name, "a maze with no ends has no route", "Leave out --ends none.")
    if part.ends == "centre" and part.finish:
        yield Problem("finish", "--ends centre already sets the finish", "Choose one of them.")
    if part.shape_names and not part.roster:
        yield Problem("shape_names", "there is no class list", "Add --roster, or use --shape-text.")
    if part.shape_names and part.difficulty[0] == "classic":
        cause = "classic mazes in the shapes of different names cannot be equally hard"
        yield Problem("difficulty", cause, "Choose a level, such as medium.")
    if part.booklet and (part.printer != "home" or part.bleed):
        cause = "a booklet is for a home printer, without bleed"
        yield Problem("booklet", cause, "Leave out --booklet, or else --printer and --bleed.")
    if part.booklet and part.roster:
        cause = "pupils would share the sheets of a booklet"
        yield Problem("booklet", cause, "Leave out --booklet, or make one for each pupil.")
