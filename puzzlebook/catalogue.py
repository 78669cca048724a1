"""What there is to choose from, by topic, with a few words on each choice."""

from collections.abc import Callable, Mapping

from puzzlebook import vocabulary
from puzzlebook.sources import BUNDLED, bundled_names, bundled_table
from puzzlebook.spec import values
from puzzlebook.spec.artwork import marker_pairs
from puzzlebook.spec.settings import SETTINGS


def _shapes() -> dict[str, str]:
    groups = bundled_table("shapes").items()
    return {name: f"{emoji}  {group}" for group, names in groups for name, emoji in names.items()}


def _markers() -> dict[str, str]:
    plain = {"arrows": "with the words Start and Finish", "none": "only the openings"}
    return plain | {name: " ".join(pair) for name, pair in marker_pairs().items()}


def _templates() -> dict[str, str]:
    """Each is described by the comment on its first line."""
    files = {name: BUNDLED / "books" / f"{name}.toml" for name in bundled_names("books")}
    return {name: file.read_text("utf-8").splitlines()[0][2:] for name, file in files.items()}


def _printers() -> dict[str, str]:
    printers = bundled_table("printers").items()
    return {f"{name}: {key}": str(rule) for name, rules in printers for key, rule in rules.items()}


TOPICS: dict[str, Callable[[], Mapping[str, str]]] = {
    "grids": lambda: vocabulary.GRIDS,
    "shapes": _shapes,
    "styles": lambda: vocabulary.STYLES,
    "markers": _markers,
    "levels": lambda: vocabulary.DIFFICULTIES,
    "ends": lambda: vocabulary.ENDS,
    "templates": _templates,
    "typefaces": lambda: {name: ", ".join(pair) for name, pair in vocabulary.TYPEFACES.items()},
    "pages": lambda: vocabulary.PAGES,
    "printers": _printers,
    "languages": lambda: {
        code: bundled_table(f"languages/{code}")["language"] for code in bundled_names("languages")
    },
    "labels": lambda: bundled_table("languages/en"),
    "settings": lambda: {name: setting.help for name, setting in SETTINGS.items()},
}


def listing(topic: str) -> Mapping[str, str]:
    """The choices on a topic. With no topic, the topics."""
    if not topic:
        return {name: f"puzzlebook list {name}" for name in TOPICS}
    name = values.word(topic)
    name = {"difficulty": "levels", "difficulties": "levels"}.get(name, name)
    return TOPICS[values.checked("topic", values.choice, name.rstrip("s") + "s", TOPICS)]()
