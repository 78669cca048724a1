"""What one request asks for: the loaded book file, the form's changes, and the uploads."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from puzzlebook.errors import Problem, refuse_any
from puzzlebook.spec.settings import SETTINGS
from puzzlebook.spec.spec import Spec

# A request may set these and nothing else: no path to write to, and no other keyword of Spec.
OFFERED = {name: setting for name, setting in SETTINGS.items() if setting.kind.form != "path"}


class Draft:
    def __init__(
        self, book: Path | None, changes: Mapping[str, Any], uploads: Mapping[str, bytes]
    ) -> None:
        refuse_any([problem for change in changes.items() if (problem := _problem(*change))])
        self.book, self.changes, self.uploads = book, changes, uploads
        self.spec = Spec(book, uploads=uploads, **changes)


def _problem(name: str, value: object) -> Problem | None:
    if name not in OFFERED:
        return Problem(name, "the preview has no such setting", "Use the command line.")
    if not all(isinstance(v, str | int) for v in (value if isinstance(value, list) else [value])):
        return Problem(name, "this could not be typed", "Give text, or a list of texts.")
    return None
