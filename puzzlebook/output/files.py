"""Write files so that they appear whole or not at all, and never in place of an input."""

import os
import re
import shutil
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path

from puzzlebook.errors import RequestError

# A slip must not put a PDF in the place of some other kind of file.
ENDINGS = {"output": ".pdf", "manifest": ".json"}


def check_targets(targets: Mapping[str, Path | None], inputs: Sequence[Path]) -> None:
    """Refuse, before any work is done, what cannot or must not be written. Keys are settings."""
    taken = list(inputs)
    for setting, path in targets.items():
        if path is None:
            continue
        ending = ENDINGS.get(setting)
        if not os.path.isdir(path.parent):  # noqa: PTH112, as Path's raises on an overlong name
            cause, remedy = f"there is no folder '{path.parent}'", "Create it, or choose another."
        elif path.exists() and not path.is_file():
            cause, remedy = f"'{path}' is a folder or a device", "Give the name of a file."
        elif any(_is_same(path, other) for other in taken):
            cause, remedy = f"'{path}' is also an input or another output", "Choose another name."
        elif ending and path.suffix.casefold() not in ("", ending):
            cause, remedy = f"'{path}' would be a {ending} file", f"End its name with {ending}."
        else:
            taken.append(path)
            continue
        raise RequestError(setting, cause, remedy)


def _is_same(a: Path, b: Path) -> bool:
    return a.samefile(b) if a.exists() and b.exists() else a.resolve() == b.resolve()


def beside(path: Path, part: str) -> Path:
    """NAME-part.pdf"""
    return path.with_name(f"{path.stem}-{part}{path.suffix}") if part else path


def unused_name(stem: str, contents: Mapping[str, bytes]) -> Path:
    """A name that replaces no other book: its files are new, or already have these contents.

    The keys of `contents` are the parts that `beside` adds to the name.
    """
    safe = re.sub(r"[^\w-]+", "-", stem)
    for number in count(1):
        path = beside(Path(f"{safe}.pdf"), str(number) if number > 1 else "")
        files = ((beside(path, part), data) for part, data in contents.items())
        if all(not f.exists() or (f.is_file() and f.read_bytes() == data) for f, data in files):
            break
    return path


def write_all(files: Iterable[tuple[Path, bytes]]) -> list[Path]:
    """No file is touched until all of them have been written in full beside their places."""
    drafts: list[tuple[Path, Path]] = []
    written = []
    try:
        for path, data in files:
            target = path.resolve()  # write through a link, and keep the link
            draft = target.with_name(f".puzzlebook-{os.urandom(8).hex()}.part")
            drafts.append((draft, target))
            _write_draft(draft, path, data)
            written.append(path)
        for draft, target in drafts:
            draft.replace(target)
    finally:
        for draft, _ in drafts:
            if draft.exists():
                draft.unlink()
    return written


def _write_draft(draft: Path, path: Path, data: bytes) -> None:
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
