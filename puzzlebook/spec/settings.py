"""Every setting, declared once. The command line, book files, the library and the web form
all take their names, defaults, parsers and help from here.
"""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple

from puzzlebook import limits, vocabulary
from puzzlebook.colours import Colour
from puzzlebook.sources import Source, bundled_names
from puzzlebook.spec import artwork, values
from puzzlebook.spec.artwork import Art, Files, Markers

Form = Literal["text", "paragraphs", "switch", "choice", "file", "path", "table"]


class Kind(NamedTuple):
    parse: Callable[[object, Files], object]
    hint: str  # stands for the value in help
    form: Form = "text"
    choices: tuple[str, ...] = ()
    unset_by: str = ""  # a word that undoes what a template or a book file has set


class Setting(NamedTuple):
    topic: str
    default: object  # as a user would write it
    kind: Kind
    help: str
    in_sections: bool = False


def _plain(parse: Callable[..., object], hint: str, *more: object, unset_by: str = "") -> Kind:
    return Kind(lambda value, _: parse(value, *more), hint, unset_by=unset_by)


def _choice(names: Iterable[str | int], convert: Callable[[str], object] = str) -> Kind:
    choices = tuple(map(str, names))
    return Kind(lambda value, _: convert(values.choice(value, choices)), "NAME", "choice", choices)


def _language(value: object, _: Files) -> str:
    return values.choice(values.word(value).replace("_", "-").partition("-")[0], _LANGUAGES)


def _words(longest: int) -> Kind:
    def parse(value: object) -> tuple[str, ...]:
        return () if value == "" else values.several(value, lambda item: values.text(item, longest))

    return _plain(parse, "WORDS")


_LANGUAGES = tuple(bundled_names("languages"))
_TEMPLATES = tuple(bundled_names("books"))
_LINE = _plain(values.text, "TEXT")
_PARAGRAPHS = _plain(values.paragraphs, "TEXT")._replace(form="paragraphs")
_SWITCH = _plain(values.switch, "")._replace(form="switch")
_FILE = Kind(lambda value, files: files.read(value), "FILE", "file", unset_by="none")
_PATH = Kind(lambda value, files: files.path(value), "FILE", "path")
_PLACE = _plain(values.place, "COL,ROW", unset_by="auto")
_INK = _plain(values.colour, "COLOUR", 0.7, unset_by="auto")
_GRIDS = _plain(values.several, "NAMES", lambda item: values.choice(item, vocabulary.GRIDS))

MAZES, LOOK, PAGES, BOOK, CLASS = "Mazes", "Look", "Pages", "Book", "Classroom"
PRINT, COVER, FILES = "Printing", "Cover", "Files"


def _setting(topic: str, default: object, kind: Kind, help: str, in_sections: bool = False) -> Any:
    return Setting(topic, default, kind, help, in_sections)


class Settings:
    """The settings of a book, or of one of its sections. They cannot be changed."""

    # Topic, default and kind on one line, and the help below, are easier to scan.
    # fmt: off
    count: int | None = _setting(
        MAZES, None, _plain(values.whole, "N", 1, limits.MOST_MAZES, unset_by="auto"),
        "How many mazes: 10, or 1 for each pupil, or 1 for each word in a list to spell.", True,
    )
    seed: str = _setting(
        MAZES, None, _plain(values.seed, "WORD"),
        "Any number or word. The same seed gives the same mazes. By default a fresh one.", True,
    )
    difficulty: tuple[str, str] = _setting(
        MAZES, "medium",
        _plain(values.difficulty, "LEVEL")._replace(choices=tuple(vocabulary.DIFFICULTIES)),
        "beginner, easy, medium, hard or expert; a ramp such as easy..expert; or classic.", True,
    )
    size: values.Size | None = _setting(
        MAZES, None, _plain(values.size, "COLSxROWS", unset_by="auto"),
        "Such as 20x25; one number for both, or for a circle's rings. By default it suits the "
        "difficulty and fills the page.", True,
    )
    grid: tuple[str, ...] = _setting(
        MAZES, "square", _GRIDS._replace(choices=tuple(vocabulary.GRIDS)),
        f"{', '.join(vocabulary.GRIDS)}. A comma list takes turns.", True,
    )
    shape: tuple[Art, ...] | None = _setting(
        MAZES, None, Kind(artwork.shapes, "SHAPES", unset_by="none"),
        "A name such as dinosaur, an emoji, or a PNG, JPEG, WebP or SVG file. A comma list takes "
        "turns.", True,
    )
    shape_text: tuple[str, ...] | None = _setting(
        MAZES, None, _words(limits.LONGEST_SHAPE_TEXT),
        "A word whose letters form the maze. A comma list takes turns.", True,
    )
    ends: str = _setting(
        MAZES, "auto", _choice(vocabulary.ENDS),
        "auto (two openings), corners, centre, or none (closed, with no key).", True,
    )
    start: tuple[int, int] | None = _setting(
        MAZES, None, _PLACE, "The cell to start in, from 1,1 at the top left.", True
    )
    finish: tuple[int, int] | None = _setting(MAZES, None, _PLACE, "The cell to finish in.", True)

    template: str | None = _setting(
        LOOK, None, Kind(lambda value, _: str(value), "NAME", "choice", _TEMPLATES),
        f"A design: {', '.join(_TEMPLATES)}, or a TOML file of your own.",
    )
    style: str = _setting(
        LOOK, "line", _choice(vocabulary.STYLES), "line, rounded, pipe or sketch.", True
    )
    markers: tuple[Markers, ...] = _setting(
        LOOK, "arrows", Kind(artwork.markers, "MARKERS"),
        "arrows, none, a pair such as mouse-cheese (a comma list takes turns), or two emoji or "
        "picture files.", True,
    )
    ink: str | None = _setting(
        LOOK, None, _choice(("colour", "black"))._replace(unset_by="auto"),
        "colour or black. By default colour, but black for kdp and lulu.",
    )
    wall_weight: float | None = _setting(
        LOOK, None, _plain(values.length, "PT", 0.1, 30, "pt", unset_by="auto"),
        "The walls' thickness. By default in proportion to the corridor.", True,
    )
    wall_colour: Colour | None = _setting(
        LOOK, None, _INK, "A name or #rrggbb; black by default.", True
    )
    route_colour: Colour | None = _setting(LOOK, None, _INK, "The answers' line; red by default.")
    accent_colour: Colour = _setting(
        LOOK, "#1d4f91", _INK._replace(unset_by=""), "Headings, frames and stars.", True
    )
    typeface: str = _setting(
        LOOK, "friendly", _choice(vocabulary.TYPEFACES), f"{', '.join(vocabulary.TYPEFACES)}."
    )
    font: Source | None = _setting(
        LOOK, None, _FILE, "Your own TTF, OTF or TTC font, as Chinese, Japanese and Korean need."
    )
    text_size: float = _setting(
        LOOK,
        11,
        _plain(values.length, "PT", 8, 24, "pt"),
        "Text on an A4 page; headings follow it.",
    )
    heading: str = _setting(
        LOOK, "plain", _choice(vocabulary.HEADINGS), f"{', '.join(vocabulary.HEADINGS)}."
    )
    frame: str = _setting(
        LOOK,
        "none",
        _choice(vocabulary.FRAMES),
        f"Round each maze: {', '.join(vocabulary.FRAMES)}.",
    )

    page: tuple[float, float] = _setting(
        PAGES, "a4", _plain(values.page, "SIZE")._replace(choices=tuple(vocabulary.PAGES)),
        "a4, letter, a5 and so on, or a size such as 6x9in or 210x297mm.",
    )
    landscape: bool = _setting(PAGES, False, _SWITCH, "Turn the page on its side.")
    per_page: int = _setting(
        PAGES, 1, _choice(vocabulary.PER_PAGE, int)._replace(hint="N"),
        "Mazes on a page: 1, 2, 4, 6, 9 or 12.", True,
    )
    answers: str = _setting(
        PAGES, "end", _choice(vocabulary.ANSWERS),
        "end, following (after each page), separate (NAME-answers.pdf) or none.",
    )
    answers_per_page: int | None = _setting(
        PAGES, None, _plain(values.whole, "N", 1, 36, unset_by="auto"),
        "By default as many, up to 9, as stay legible.",
    )
    hints: bool = _setting(PAGES, False, _SWITCH, "Add pages with the first third of each route.")
    margin: float | None = _setting(
        PAGES, None, _plain(values.length, "MM", 3, 100, "mm", unset_by="auto"),
        "Such as 15mm or 0.6in. By default 0.5in, or less on a small bound page.",
    )
    show_level: bool = _setting(PAGES, True, _SWITCH, "Print each level in a word and stars.")
    show_code: bool = _setting(PAGES, True, _SWITCH, "Print the code that brings back each key.")

    title: str = _setting(BOOK, "", _LINE, "The book's title.", True)
    subtitle: str = _setting(BOOK, "", _LINE, "For the title page and the cover.", True)
    author: str = _setting(BOOK, "", _LINE, "The book's author.")
    lang: str = _setting(
        BOOK, "en", Kind(_language, "CODE", "choice", _LANGUAGES),
        f"The language of the fixed text: {', '.join(_LANGUAGES)}.",
    )
    labels: Mapping[str, object] = _setting(
        BOOK, {}, _plain(values.table, "KEY=TEXT", False)._replace(form="table"),
        "Reword fixed text, such as start=Go. 'puzzlebook list labels' shows the keys.",
    )
    title_page: bool = _setting(BOOK, False, _SWITCH, "Begin with a title page.")
    copyright_page: bool = _setting(BOOK, False, _SWITCH, "Add a copyright page.")
    year: int | None = _setting(
        BOOK, None, _plain(values.whole, "YEAR", 1, 9999, unset_by="none"), "Of the copyright."
    )
    imprint: str = _setting(BOOK, "", _PARAGRAPHS, "More for the copyright page, such as the ISBN.")
    belongs_to: bool = _setting(BOOK, False, _SWITCH, "Add a 'this book belongs to' page.")
    how_to_play: bool = _setting(BOOK, False, _SWITCH, "Add the rules, with a solved example.")
    contents: bool = _setting(BOOK, False, _SWITCH, "Add a table of contents.")
    openers: bool = _setting(BOOK, False, _SWITCH, "Open each titled section with a page.")
    certificate: bool = _setting(BOOK, False, _SWITCH, "End with a certificate.")

    roster: Source | None = _setting(
        CLASS, None, _FILE, "A class list (text, CSV, xlsx, xls, ods): a named maze for each pupil."
    )
    name_column: str = _setting(CLASS, "", _LINE, "The list's column of names: header or number.")
    shape_names: bool = _setting(
        CLASS, False, _SWITCH, "Shape each maze as its pupil's first name, on a landscape page."
    )
    name_lines: bool = _setting(CLASS, False, _SWITCH, "Print name and date lines, and what to do.")
    spell: tuple[str, ...] | None = _setting(
        CLASS, None, _words(limits.LONGEST_SPELLING),
        "A word or phrase along the route. A comma list gives one to each maze.", True,
    )
    count_by: int | None = _setting(
        CLASS, None, _plain(values.whole, "N", 1, 1000, unset_by="none"),
        "Put N, 2N, 3N and so on along the route.", True,
    )

    printer: str = _setting(
        PRINT, "home", _choice(("home", "kdp", "lulu")), "home, kdp or lulu: whose rules to meet."
    )
    paper: str = _setting(PRINT, "white", _choice(("white", "cream")), "white or cream.")
    bleed: bool = _setting(PRINT, False, _SWITCH, "Add the printer's bleed round each page.")
    facing: bool = _setting(
        PRINT, False, _SWITCH, "Lay out for binding, as kdp, lulu and booklets always are."
    )
    blank_backs: bool = _setting(PRINT, False, _SWITCH, "Leave the back of each maze page blank.")
    booklet: bool = _setting(PRINT, False, _SWITCH, "Two pages to a side, to fold and staple.")
    rules: Mapping[str, object] = _setting(
        PRINT, {}, _plain(values.table, "KEY=VALUE", True)._replace(form="table"),
        "Override a printer's rule, such as margin=0.4. 'puzzlebook list printers' shows them.",
    )

    ages: str = _setting(COVER, "", _plain(values.text, "TEXT", 12), "For the badge, such as 6-9.")
    blurb: str = _setting(COVER, "", _PARAGRAPHS, "The text on the back.")
    cover_colour: Colour | None = _setting(
        COVER,
        None,
        _plain(values.colour, "COLOUR", unset_by="auto"),
        "By default the accent colour.",
    )
    cover_style: str = _setting(
        COVER, "playful", _choice(("playful", "classic")), "playful or classic."
    )
    cover_text: bool = _setting(
        COVER, True, _SWITCH, "Title, author and badges on the front; off for finished art."
    )
    cover_image: Source | None = _setting(
        COVER, None, _FILE, "Your own picture for the front, of 300 dpi or more."
    )

    output: Path | None = _setting(
        FILES, None, _PATH, "The file to write; mazes-SEED.pdf by default."
    )
    manifest: Path | None = _setting(FILES, None, _PATH, "Also describe every maze in a JSON file.")
    # fmt: on

    def __init__(self, parsed: Mapping[str, object]) -> None:
        vars(self).update(parsed)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"'{name}' cannot be changed; make a new Spec")


SETTINGS: dict[str, Setting] = {
    name: declared for name, declared in vars(Settings).items() if isinstance(declared, Setting)
}
