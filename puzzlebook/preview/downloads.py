"""The files that the page offers."""

import re
from collections.abc import Callable
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from puzzlebook.build import render, render_cover, render_key
from puzzlebook.preview.book_file import BOOK_FILE, book_files
from puzzlebook.preview.draft import Draft


class Download(NamedTuple):
    name: str
    data: bytes


def _named(draft: Draft, ending: str, data: bytes) -> Download:
    return Download(re.sub(r"[^\w-]+", "-", f"mazes-{draft.spec.seed}") + ending, data)


def _book_file(draft: Draft) -> Download:
    files = book_files(draft)
    if len(files) == 1:
        return _named(draft, ".toml", files[BOOK_FILE])
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return _named(draft, ".zip", packed.getvalue())


DOWNLOADS: dict[str, Callable[[Draft], Download]] = {
    "book": lambda draft: _named(draft, ".pdf", render(draft.spec)),
    "key": lambda draft: _named(draft, "-answers.pdf", render_key(draft.spec)),
    "cover": lambda draft: _named(draft, "-cover.pdf", render_cover(draft.spec)),
    "book-file": _book_file,
}
