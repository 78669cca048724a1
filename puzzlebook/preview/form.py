"""The spec's settings -> the form's fields, and the values to show in them."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from puzzlebook.catalogue import listing
from puzzlebook.preview.draft import OFFERED, Draft
from puzzlebook.preview.guards import MOST_UPLOAD_BYTES
from puzzlebook.preview.thumbnails import PICKERS
from puzzlebook.preview.written import flattened, layers_of
from puzzlebook.sources import Source
from puzzlebook.spec.layers import RIVALS, merged
from puzzlebook.spec.settings import Setting

# What most books need, in the order of deciding. The other settings fold away under their topics.
STEPS = {
    "Start with a design": ("template",),
    "Make it yours": ("title", "count", "page", "difficulty", "lang", "answers"),
    "Choose the mazes": ("grid", "style", "shape", "markers"),
    "Name them for a class": ("roster",),
}
# Where a setting's name, or a choice's, is too terse for someone who has read no manual.
_LABELS = {
    "count": "Number of mazes",
    "page": "Page size",
    "lang": "Language",
    "answers": "Answer key",
    "roster": "Class list",
    "markers": "Start and finish",
    "per_page": "Mazes on a page",
    "shape_text": "Shape of a word",
    "shape_names": "Shape of each name",
    "belongs_to": "“Belongs to” page",
    "facing": "Facing pages",
    "openers": "Section openers",
}
_CHOICE_LABELS: dict[str, Mapping[str, str]] = {
    "template": {"none": "Plain"},
    "markers": {name: name.replace("-", ", ").capitalize() for name in PICKERS["markers"]},
    "lang": listing("languages"),
    "answers": {"end": "At the end", "following": "After each page", "separate": "Separate file"},
    "printer": {"kdp": "Amazon KDP"},
}
_ABOUT = PICKERS | {"difficulty": listing("levels"), "page": listing("pages")}


def description(book: Path | None) -> dict[str, Any]:
    first = {name for names in STEPS.values() for name in names}
    topics: dict[str, list[str]] = {}
    for name, setting in OFFERED.items():
        if name not in first:
            topics.setdefault(setting.topic, []).append(name)
    return {
        "book": book and {"name": book.name, "path": str(book)},
        "fields": [_field(*item) for item in OFFERED.items()],
        "defaults": shown_values(Draft(None, {}, {})) | {"seed": ""},
        "steps": list(STEPS.items()),
        "topics": list(topics.items()),
        "rivals": RIVALS,
        "most_upload_bytes": MOST_UPLOAD_BYTES,
    }


def shown_values(draft: Draft) -> dict[str, str | bool]:
    """Each setting as it would be typed, whichever layer it comes from."""
    template, file, changes, _ = layers_of(draft)
    defaults = {name: setting.default for name, setting in OFFERED.items()}
    written = merged(defaults, template.settings, file.settings, changes.settings)
    written["seed"] = draft.spec.seed
    return {name: _shown(name, written[name], getattr(draft.spec, name)) for name in OFFERED}


def _field(name: str, setting: Setting) -> dict[str, Any]:
    kind, labels = setting.kind, _CHOICE_LABELS.get(name, {})
    about = _ABOUT.get(name, {})
    return {
        "name": name,
        "label": _LABELS.get(name, _in_words(name)),
        "help": setting.help,
        "form": "picker" if name in PICKERS else kind.form,
        "hint": kind.hint,
        # What an emptied field sends. With None it sends nothing, and the layers below show.
        "emptied": "" if setting.default == "" else kind.unset_by or None,
        "has_default": setting.default is not None,
        "choices": [
            {"value": c, "label": labels.get(c, _in_words(c)), "about": about.get(c, "")}
            for c in PICKERS.get(name, kind.choices)
        ],
    }


def _in_words(name: str) -> str:
    return name.replace("_", " ").replace("-", " ").capitalize()


def _shown(name: str, written: object, parsed: object) -> str | bool:
    if parsed is None:
        return ""
    if isinstance(parsed, bool):
        return parsed
    if isinstance(parsed, dict):
        spelled = json.dumps if name == "rules" else str
        return "\n".join(f"{key}={spelled(value)}" for key, value in parsed.items())
    # Choices are shown in their one spelling, so that the form can find them among its own.
    items = list(flattened(parsed))
    if all(item in OFFERED[name].kind.choices for item in items):
        return "..".join(dict.fromkeys(items)) if name == "difficulty" else ", ".join(items)
    return ", ".join(v.name if isinstance(v, Source) else str(v) for v in flattened(written))
