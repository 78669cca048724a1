"""Settings that name pictures: by a built-in name, as an emoji, or as a file."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from puzzlebook.sources import Source, bundled_table, read_source
from puzzlebook.spec import values
from puzzlebook.spec.values import InvalidError

# An emoji, or a file.
Art = str | Source
# "arrows", "none", or the pictures at the start and at the finish.
Markers = str | tuple[Art, Art]


class Files(NamedTuple):
    """Where the file names in one layer of settings point: into a folder, or only at uploads."""

    folder: Path = Path()
    uploads: Mapping[str, bytes] | None = None

    def path(self, value: object) -> Path:
        if self.uploads is not None:
            raise InvalidError("a file on disk cannot be named here", "Use the command line.")
        if not isinstance(value, str | os.PathLike) or not str(value).strip():
            raise InvalidError(f"{value!r} is not a file name", "Give a name such as book.pdf.")
        if re.search(r"[\x00-\x1f]", str(value)):
            remedy = (
                "In a book file, write / between folders: \\n and \\t mean a new line and a tab."
            )
            raise InvalidError(f"{str(value)!r} has a control character in it", remedy)
        return self.folder / os.path.expanduser(value)  # noqa: PTH111, as Path's can raise

    def has(self, name: str) -> bool:
        return name in self.uploads if self.uploads is not None else os.path.isfile(self.path(name))  # noqa: PTH113

    def read(self, value: object) -> Source:
        if isinstance(value, Source):
            return value
        if self.uploads is None:
            # Book files written on Windows part their folders with backslashes.
            is_windows = isinstance(value, str) and "\\" in value and not self.has(value)
            return read_source(
                self.path(str(value).replace("\\", "/") if is_windows else value), ""
            )
        if str(value) not in self.uploads:
            raise InvalidError(f"no file called {str(value)!r} was uploaded", "Choose it again.")
        return Source(str(value), self.uploads[str(value)])


def named_shapes() -> dict[str, str]:
    groups = bundled_table("shapes").values()
    return {name: emoji for group in groups for name, emoji in group.items()}


def marker_pairs() -> dict[str, list[str]]:
    return bundled_table("markers")


def _is_emoji(text: str) -> bool:
    return not text.isascii() and not re.search(r"[^\W\d]|\.", text)


def art(value: object, files: Files, topic: str) -> Art:
    if not isinstance(value, str):
        return files.read(value)
    value = value.strip()
    if _is_emoji(value):
        return value
    if re.search(r"[./\\]", value):
        return files.read(value)
    remedy = f"Run 'puzzlebook list {topic}', or give an emoji or a picture file."
    return named_shapes()[values.choice(value, named_shapes(), remedy)]


def shapes(value: object, files: Files) -> tuple[Art, ...]:
    is_one_file = isinstance(value, Source) or (
        isinstance(value, str) and "," in value and files.has(value)
    )
    return values.several([value] if is_one_file else value, lambda v: art(v, files, "shapes"))


def markers(value: object, files: Files) -> tuple[Markers, ...]:
    """Named markers, which take turns, or else one pair of the user's own."""
    if isinstance(value, str) and _is_emoji(value):
        from puzzlebook.lettering.shaping import clusters

        value = [c for c in clusters(value) if c not in " ,-"]
    items = values.several(value, lambda item: item)
    names = [re.sub("[ _]", "-", str(item).strip().casefold()) for item in items]
    if set(names) <= {"arrows", "none"}:
        return tuple(names)
    pairs = {name: (start, finish) for name, (start, finish) in marker_pairs().items()}
    if len(items) == 2 and not set(names) & {"arrows", "none", *pairs}:
        return ((art(items[0], files, "markers"), art(items[1], files, "markers")),)
    remedy = "Run 'puzzlebook list markers', or give two emoji or two picture files with a comma."
    chosen = (values.choice(name, ["arrows", "none", *pairs], remedy) for name in names)
    return tuple(pairs.get(name, name) for name in chosen)
