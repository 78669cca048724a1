"""Where bytes come from: the data shipped in `templates/`, and files that users bring."""

import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from puzzlebook.errors import RequestError

BUNDLED = files("puzzlebook.templates")
MOST_FILE_BYTES = 64 * 2**20


@cache
def bundled_table(name: str) -> dict[str, Any]:
    """The shipped TOML file `templates/<name>.toml`."""
    return tomllib.loads(BUNDLED.joinpath(f"{name}.toml").read_text(encoding="utf-8"))


def bundled_names(folder: str) -> list[str]:
    """The names of the shipped TOML files in `templates/<folder>/`."""
    return sorted(file.name.removesuffix(".toml") for file in BUNDLED.joinpath(folder).iterdir())


class Source(NamedTuple):
    """A user's file, already read. An upload has no `path`."""

    name: str
    data: bytes
    path: Path | None = None

    def __repr__(self) -> str:
        return f"Source({self.name!r})"

    def text(self, encodings: list[str] | None = None) -> str:
        """The file as text, in whichever encoding it was saved, or whichever of those given."""
        import chardet

        found = chardet.detect(self.data, include_encodings=encodings)
        return self.data.decode(found["encoding"] or "utf-8")


def read_source(path: Path, setting: str, most_bytes: int = MOST_FILE_BYTES) -> Source:
    """Read the file that a setting names."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise RequestError(
            setting, f"cannot read '{path}' ({reason})", "Check the file's name and folder."
        ) from None
    if len(data) > most_bytes:
        raise RequestError(
            setting, f"'{path}' is over {most_bytes >> 20} MiB", "Use a smaller file."
        )
    return Source(path.name, data, path)
