"""One layer of settings (a template, a book file, the flags) as written -> as parsed."""

import tomllib
from collections.abc import Mapping
from typing import Any, NamedTuple

from puzzlebook.errors import Problem, RequestError, suggest
from puzzlebook.sources import Source, bundled_table
from puzzlebook.spec import values
from puzzlebook.spec.artwork import Files
from puzzlebook.spec.settings import SETTINGS

MOST_SECTIONS = 100
# A book file may have a single accent: too little to tell one Latin code page from another by.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252", "cp1251", "cp1253", "cp1255", "cp1256"]
_MISTAKEN_FILES = {
    **dict.fromkeys(("csv", "tsv", "xlsx", "xls", "ods"), "Give a class list with --roster."),
    **dict.fromkeys(("png", "jpg", "jpeg", "webp", "svg"), "Give a picture with --shape."),
    "pdf": "Give the .toml file or the options that made it; to name the output, use -o.",
}
# Setting one of these in a later layer takes the place of the others in an earlier one.
RIVALS = (("shape", "shape_text", "shape_names"), ("spell", "count_by"))


class Layer(NamedTuple):
    settings: dict[str, Any]
    sections: list[dict[str, Any]]
    problems: list[Problem]
    sources: list[Source]  # the file that it came from, if any


def read_toml(source: Source, setting: str) -> dict[str, Any]:
    if remedy := _MISTAKEN_FILES.get(source.name.rpartition(".")[2].casefold()):
        raise RequestError(setting, f"'{source.name}' is not a book file", remedy)
    try:
        # Word processors leave no-break spaces, and old Macs their own line ends.
        lines = source.text(_ENCODINGS).replace("\xa0", " ").splitlines()
        return tomllib.loads("\n".join(lines))
    except (ValueError, RecursionError) as error:
        raise RequestError(
            setting,
            f"'{source.name}' is not valid TOML: {error}",
            'Write key = value, with all text (such as "6-9") in straight quotation marks, true '
            "and false in small letters, and / for \\ in paths.",
        ) from None


def file_layer(source: Source, setting: str, files: Files) -> Layer:
    """Paths in a file are relative to that file."""
    files = Files(source.path.parent) if source.path else files
    return parsed_layer(read_toml(source, setting), files)._replace(sources=[source])


def template_layer(name: str, files: Files) -> Layer:
    if name.strip().casefold() == "none":
        return parsed_layer({}, files)
    try:
        if "." in name or "/" in name:
            return file_layer(files.read(name), "template", files)
        chosen = values.choice(name, SETTINGS["template"].kind.choices)
    except values.InvalidError as error:
        return Layer({}, [], [Problem("template", *error.args)], [])
    except RequestError as error:
        return Layer({}, [], [error.problems[0]._replace(setting="template")], [])
    return parsed_layer(bundled_table(f"books/{chosen}"), files)


def parsed_layer(written: Mapping[str, object], files: Files) -> Layer:
    named = {values.setting_name(key): value for key, value in written.items()}
    problems: list[Problem] = []
    tables: list[Any] = []
    for key in ("section", "sections"):
        found = named.pop(key, [])
        tables += found if isinstance(found, list | tuple) else [found]
    if len(tables) > MOST_SECTIONS or not all(isinstance(table, Mapping) for table in tables):
        remedy = f"Begin each one with a line [[section]], and have at most {MOST_SECTIONS}."
        problems.append(Problem("section", "these are not usable sections", remedy))
        tables = []
    settings = _parsed(named, files, "", problems)
    sections = [_parsed(t, files, f"section {n}: ", problems) for n, t in enumerate(tables, 1)]
    return Layer(settings, sections, problems, [])


def _parsed(
    written: Mapping[str, object], files: Files, section: str, problems: list[Problem]
) -> dict[str, Any]:
    parsed: dict[str, Any] = {}
    for key, value in written.items():
        name = values.setting_name(key)
        if name not in SETTINGS:
            remedy = suggest(name, SETTINGS, "'puzzlebook make --help' lists the settings.")
            problems.append(Problem(section + name, "there is no such setting", remedy))
        elif section and not SETTINGS[name].in_sections:
            cause, remedy = "this is for the whole book", "Move it above the first [[section]]."
            problems.append(Problem(section + name, cause, remedy))
        elif value is not None:
            kind = SETTINGS[name].kind
            try:
                is_unset = (
                    kind.unset_by
                    and isinstance(value, str)
                    and value.strip().casefold() == kind.unset_by
                )
                parsed[name] = None if is_unset else kind.parse(value, files)
            except values.InvalidError as error:
                problems.append(Problem(section + name, *error.args))
            except RequestError as error:
                problems.append(error.problems[0]._replace(setting=section + name))
    return parsed


def merged(*layers: Mapping[str, Any]) -> dict[str, Any]:
    """Later layers win. Tables gain entries, and are not replaced."""
    result: dict[str, Any] = {}
    for layer in layers:
        for rivals in RIVALS:
            if any(layer.get(name) for name in rivals):
                result |= {name: SETTINGS[name].default for name in rivals}
        for name, value in layer.items():
            result[name] = result.get(name, {}) | value if isinstance(value, dict) else value
    return result
