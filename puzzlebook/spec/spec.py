"""The whole request."""

import os
from collections.abc import Iterator, Mapping, ValuesView
from pathlib import Path
from typing import Any

from puzzlebook.errors import Problem, RequestError, refuse_any
from puzzlebook.sources import Source, read_source
from puzzlebook.spec.artwork import Files
from puzzlebook.spec.layers import RIVALS, Layer, file_layer, merged, parsed_layer, template_layer
from puzzlebook.spec.settings import SETTINGS, Settings
from puzzlebook.vocabulary import PER_PAGE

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
            source = book if isinstance(book, Source) else _book_file(Path(book))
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
        if not whole["seed"]:
            whole["seed"] = (
                _fresh_seed() if book is None else _seed_of(file.settings.get("title", ""))
            )
        whole |= _for_a_class(whole, file.settings | flags.settings) if whole["roster"] else {}
        untitled = {"title": "", "subtitle": ""}
        overrides = {name: whole[name] for name in flags.settings if name not in untitled}
        tables = flags.sections or file.sections or template.sections or [{}]
        sections = tuple(Settings(merged(whole, untitled, table, overrides)) for table in tables)

        used = [
            *template.sources,
            *file.sources,
            whole.values(),
            *(vars(s).values() for s in sections),
        ]
        inputs = tuple(source.path for source in _sources(used) if source.path)
        super().__init__(whole | {"sections": sections, "inputs": inputs})
        refuse_any(list(dict.fromkeys(p for part in sections for p in _conflicts(part))))

    def __repr__(self) -> str:
        return f"<Spec with seed {self.seed!r}>"


def _book_file(path: Path) -> Source:
    try:
        return read_source(path, "book file")
    except RequestError as error:
        if path.suffix:
            raise
        remedy = "Put a title of several words in quotation marks, and give a count with -n."
        raise RequestError("book file", error.problems[0].cause, remedy) from None


def _for_a_class(settings: Mapping[str, Any], chosen: Mapping[str, Any]) -> dict[str, Any]:
    """The defaults that differ with a class list. `chosen` is what the user set."""
    changes = {"count": chosen.get("count")}  # a template counts a book's mazes, not a pupil's
    if settings["shape_names"] and settings["printer"] == "home":
        changes["landscape"] = chosen.get("landscape", True)  # names are wide
    # Pupils never share a page, so slots that one pupil cannot fill would stay empty.
    mazes = changes["count"] or max(len(settings["spell"] or ()), 1)
    changes["per_page"] = min(n for n in PER_PAGE if n >= min(mazes, settings["per_page"]))
    return changes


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
    for name in ("shape_names", "name_column"):
        if getattr(part, name) and not part.roster:
            yield Problem(name, "there is no class list", "Add --roster, or leave this out.")
    if part.booklet and part.landscape and not part.roster:
        yield Problem("landscape", "a booklet's pages are upright", "Leave out --landscape.")
    if part.shape_names and part.difficulty[0] == "classic":
        cause = "classic mazes in the shapes of different names cannot be equally hard"
        yield Problem("difficulty", cause, "Choose a level, such as medium.")
    if part.booklet and (part.printer != "home" or part.bleed):
        cause = "a booklet is for a home printer, without bleed"
        yield Problem("booklet", cause, "Leave out --booklet, or else --printer and --bleed.")
    if part.booklet and part.roster:
        cause = "pupils would share the sheets of a booklet"
        yield Problem("booklet", cause, "Leave out --booklet, or make one for each pupil.")
