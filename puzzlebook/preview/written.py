"""A draft's layers in the words of a book file, which a Spec no longer has.

A value is as it was written, except that a file is a Source, a switch, a whole number or a
table is parsed, and a word that unsets is None. The spec's own `merged` then works on them.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from puzzlebook.preview.draft import Draft
from puzzlebook.sources import Source, bundled_table, read_source
from puzzlebook.spec import values
from puzzlebook.spec.artwork import Files
from puzzlebook.spec.layers import parsed_layer, read_toml, template_layer
from puzzlebook.spec.settings import SETTINGS


class Written(NamedTuple):
    settings: dict[str, Any]
    sections: list[dict[str, Any]]


class Layers(NamedTuple):
    template: Written
    file: Written
    changes: Written
    has_own_template: bool  # a file, and not one that comes with the program


def layers_of(draft: Draft) -> Layers:
    files = Files(uploads=draft.uploads)
    changes, file, template = _written(draft.changes, files), Written({}, []), Written({}, [])
    if draft.book:
        file = _from_file(read_source(draft.book, "book file"), files)
        files = files if "template" in draft.changes else Files(draft.book.parent)
    name = draft.spec.template or "none"
    if own := template_layer(name, files).sources:
        template = _from_file(own[0], files)
    elif values.word(name) != "none":
        chosen = values.choice(name, SETTINGS["template"].kind.choices)
        template = _written(bundled_table(f"books/{chosen}"), files)
    return Layers(template, file, changes, bool(own))


def flattened(value: object) -> Iterator[Any]:
    """The items of a value, however they are nested. A value that is no list is its one item."""
    if isinstance(value, list | tuple) and not isinstance(value, Source):
        for item in value:
            yield from flattened(item)
    else:
        yield value


def _from_file(source: Source, files: Files) -> Written:
    table = read_toml(source, "book file")
    return _written(table, Files(source.path.parent) if source.path else files)


def _written(table: Mapping[str, object], files: Files) -> Written:
    named = {values.setting_name(key): value for key, value in table.items()}
    parsed = parsed_layer(named, files).settings
    sections = flattened([named.get("section", []), named.get("sections", [])])
    return Written(
        {name: _value(named[name], value) for name, value in parsed.items()},
        [_written(section, files).settings for section in sections],
    )


def _value(written: object, parsed: object) -> object:
    if parsed is None or isinstance(parsed, int | dict | Source):
        return parsed
    items = list(flattened(parsed))
    return items if any(isinstance(item, Source) for item in items) else written
