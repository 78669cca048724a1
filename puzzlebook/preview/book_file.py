"""A draft -> a book file that remakes it, with the files that it names."""

import re
from collections.abc import Mapping
from itertools import count
from typing import Any

import tomli_w

from puzzlebook.preview.draft import Draft
from puzzlebook.preview.written import Written, layers_of
from puzzlebook.sources import Source
from puzzlebook.spec.layers import merged
from puzzlebook.spec.settings import SETTINGS

BOOK_FILE, TEMPLATE_FILE = "book.toml", "template.toml"


def book_files(draft: Draft) -> dict[str, bytes]:
    """Each file's contents, by its path from the book file's folder."""
    template, file, changes, has_own_template = layers_of(draft)
    both = file.settings | changes.settings
    settings = _overridden(file.settings, changes.settings, both) | {"seed": draft.spec.seed}
    # Options reach into every section, and a file's own settings do not. Titles never do.
    options = {k: v for k, v in changes.settings.items() if k not in ("title", "subtitle")}
    sections = [_overridden(s, options, s) for s in file.sections or template.sections]
    files: dict[str, bytes] = {}
    if has_own_template:
        settings["template"] = TEMPLATE_FILE
        files[TEMPLATE_FILE] = _toml(Written(template.settings, []), files)
    files[BOOK_FILE] = _toml(Written(settings, sections), files)
    return files


def _overridden(
    settings: Mapping[str, Any], options: Mapping[str, Any], kept: Mapping[str, Any]
) -> dict[str, Any]:
    return {name: value for name, value in merged(settings, options).items() if name in kept}


def _toml(layer: Written, files: dict[str, bytes]) -> bytes:
    """The files that the layer names are added to `files`."""
    tables = (_table(settings, files) for settings in (layer.settings, *layer.sections))
    return "\n[[section]]\n".join(map(tomli_w.dumps, tables)).encode()


def _table(settings: Mapping[str, Any], files: dict[str, bytes]) -> dict[str, object]:
    table = {}
    for name, value in settings.items():
        if value is not None:
            table[name] = _with_paths(value, files)
        elif word := SETTINGS[name].kind.unset_by:
            table[name] = word
    return table


def _with_paths(value: object, files: dict[str, bytes]) -> object:
    if isinstance(value, list):
        return [_with_paths(item, files) for item in value]
    if not isinstance(value, Source):
        return value
    # An upload's name is anyone's text: it must not lead out of the folder when unpacked.
    name = re.sub(r"[^\w.-]+", "-", value.name).strip(".") or "file"
    paths = (f"files/{name}" if n == 1 else f"files/{n}-{name}" for n in count(1))
    return next(path for path in paths if files.setdefault(path, value.data) == value.data)
