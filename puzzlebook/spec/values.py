"""Parsers: a value as people type it -> the value meant, or the cause and remedy of a refusal."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from puzzlebook import limits
from puzzlebook.colours import Colour, from_rgb, lightness
from puzzlebook.errors import RequestError, suggest
from puzzlebook.units import INCH, MM
from puzzlebook.vocabulary import DIFFICULTIES, LEVEL_NAMES, PAGES

T = TypeVar("T")
POINTS = {"pt": 1.0, "mm": MM, "cm": INCH / 2.54, "in": INCH}
_SPELLINGS = {"color": "colour", "center": "centre", "centered": "centred", "hexagon": "hex"}
_NUMBER = r"(\d{1,6}(?:[.,]\d{0,12})?|[.,]\d{1,12})"
_UNIT = r' ?(pt|mm|cm|in|inch|inches|")'
_BY = r" ?[x×*] ?"


class InvalidError(Exception):
    """A cause and a remedy, to which the setting's name is added later."""


class Size(NamedTuple):
    cols: int
    rows: int
    is_one_number: bool = False  # which, for a circle, counts rings


def checked(setting: str, parse: Callable[..., T], *arguments: object) -> T:
    """Parse one value on its own, blaming this setting for a refusal."""
    try:
        return parse(*arguments)
    except InvalidError as error:
        raise RequestError(setting, *error.args) from None


def text(value: object, longest: int = limits.LONGEST_LINE) -> str:
    """One line, with its spaces tidied."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise InvalidError(f"{value!r} is not text", "Write it in quotation marks.")
    if isinstance(value, int) and value.bit_length() > 3 * longest:
        raise InvalidError("the number is far too large", "Use a smaller one.")
    tidy = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\xad\ufeff]", _blank, str(value)).split())
    if re.search(r"[\ud800-\udfff]", tidy):
        raise InvalidError("it holds bytes that are not text", "Set the terminal to UTF-8.")
    if len(tidy) > longest:
        raise InvalidError(f"it has {len(tidy)} characters", f"Use at most {longest}.")
    return unicodedata.normalize("NFC", tidy)


def _blank(match: re.Match[str]) -> str:
    return "" if match[0] in "\xad\ufeff" else " "


def paragraphs(value: object) -> str:
    """Text in which an empty line parts paragraphs."""
    whole = text(value, limits.LONGEST_PARAGRAPHS)
    parts = re.split(r"\n\s*\n", value) if isinstance(value, str) else [whole]
    return "\n".join(filter(None, (text(part, limits.LONGEST_PARAGRAPHS) for part in parts)))


def word(value: object) -> str:
    folded = text(value).casefold()
    return _SPELLINGS.get(folded, folded)


def seed(value: object) -> str:
    if not (folded := text(value, 60).casefold()):
        raise InvalidError("it is empty", "Give any number or word, or leave it out.")
    return folded


def choice(value: object, names: Iterable[str], otherwise: str = "") -> str:
    name, names = re.sub("[ _]", "-", word(value)), list(names)
    if name not in names:
        raise InvalidError(f"there is no {text(value)!r}", suggest(name, names, otherwise))
    return name


def several(value: object, parse: Callable[[object], T]) -> tuple[T, ...]:
    """A list, or text with commas."""
    items = value.split(",") if isinstance(value, str) else value
    items = items if isinstance(items, list | tuple) else [items]
    if not (found := tuple(parse(item) for item in items if str(item).strip())):
        raise InvalidError("it is empty", "Give a value, or leave it out.")
    return found


def switch(value: object) -> bool:
    if isinstance(value, bool):
        return value
    yes, no = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
    return choice(value, yes + no, "Write true or false.") in yes


def whole(value: object, least: int, most: int) -> int:
    digits = text(value)
    if not re.fullmatch(r"[-+]?\d+(\.0*)?", digits):
        raise InvalidError(f"{digits!r} is not a whole number", f"Use {least:,} to {most:,}.")
    if not least <= (number := int(digits.partition(".")[0])) <= most:
        raise InvalidError(f"{number} is out of range", f"Use {least:,} to {most:,}.")
    return number


def _matched(pattern: str, value: object, what: str, remedy: str) -> tuple[Any, ...]:
    typed = ",".join(map(str, value)) if isinstance(value, list | tuple) else value
    if not (match := re.fullmatch(pattern, word(typed))):
        raise InvalidError(f"{text(typed)!r} is not {what}", remedy)
    return match.groups()


def size(value: object) -> Size:
    remedy = "Write COLSxROWS, such as 20x25, or one number for both."
    pattern = rf"(\d+)(?:(?:{_BY}|, ?)(\d+))?"
    cols, rows = _matched(pattern, value, "a size", remedy)
    across, down = (whole(side, 2, limits.LONGEST_SIDE) for side in (cols, rows or cols))
    return Size(across, down, is_one_number=not rows)


def place(value: object) -> tuple[int, int]:
    remedy = "Write COL,ROW, from 1,1 at the top left."
    col, row = _matched(r"(\d+) ?[,;x× ] ?(\d+)", value, "a cell", remedy)
    return whole(col, 1, limits.LONGEST_SIDE), whole(row, 1, limits.LONGEST_SIDE)


def difficulty(value: object) -> tuple[str, str]:
    """The first and the last level, which differ in a ramp."""
    first, *others = re.split(r" ?(?:\.{2,}|…|-|–| to ) ?", word(value), maxsplit=1)
    if not others:
        return (choice(first, DIFFICULTIES),) * 2
    low, high = choice(first, LEVEL_NAMES), choice(others[0], LEVEL_NAMES)
    if LEVEL_NAMES.index(low) > LEVEL_NAMES.index(high):
        raise InvalidError("a ramp can only rise", f"Write {high}..{low}.")
    return low, high


def _points(number: str, unit: str) -> float:
    return float(number.replace(",", ".")) * POINTS[unit[:2].replace('"', "in")]


def length(value: object, least: float, most: float, bare_unit: str) -> float:
    """In points. A number alone is in `bare_unit`."""
    remedy = f"Use {least:g} to {most:g} {bare_unit}, or give the unit, as in 0.5in."
    number, unit = _matched(f"{_NUMBER}(?:{_UNIT})?", value, "a length", remedy)
    points = _points(number, unit or bare_unit)
    if not least <= round(points / POINTS[bare_unit], 6) <= most:
        raise InvalidError(f"{text(value)} is out of range", remedy)
    return points


def page(value: object) -> tuple[float, float]:
    remedy = "Use a name such as a4, or a size with its unit, such as 6x9in or 210x297mm."
    if word(value)[:1].isalpha():
        value = PAGES[choice(value, PAGES, remedy)]
    pattern = f"{_NUMBER}(?:{_UNIT})?{_BY}{_NUMBER}{_UNIT}"
    width, first_unit, height, unit = _matched(pattern, value, "a page size", remedy)
    sides = _points(width, first_unit or unit), _points(height, unit)
    least, most = limits.PAGE_SIDE_MM
    if not all(least <= round(side / MM, 6) <= most for side in sides):
        raise InvalidError(f"{text(value)} is out of range", f"Use {least} to {most:,} mm a side.")
    return sides


def colour(value: object, lightest: float = 1) -> Colour:
    name = word(value).replace(" ", "")
    name = re.sub("^(?=[0-9a-f]{6}$)", "#", name)
    if re.fullmatch("#[0-9a-f]{6}", name):
        parts = tuple(bytes.fromhex(name[1:]))
    else:
        from PIL import ImageColor

        if not re.fullmatch("#[0-9a-f]{3}", name):
            choice(name, ImageColor.colormap, "Use a name such as navy, or a code such as #1a5294.")
        parts = ImageColor.getrgb(name)
    if lightness(parsed := from_rgb(*parts[:3])) > lightest:
        raise InvalidError(f"{text(value)} is too pale to show on paper", "Use a darker colour.")
    return parsed


def table(value: object, is_toml: bool) -> dict[str, object]:
    """A table, or a list of KEY=VALUE, as the command line gives it."""
    if isinstance(value, Mapping):
        return {setting_name(key): item for key, item in value.items()}
    entries: dict[str, object] = {}
    for entry in value if isinstance(value, list | tuple) else str(value).splitlines():
        key, equals, item = str(entry).partition("=")
        try:
            entries[setting_name(key)] = tomllib.loads(f"v={item}")["v"] if is_toml else item
        except tomllib.TOMLDecodeError:
            equals = ""
        if not equals:
            raise InvalidError(f"{entry!r} is not KEY=VALUE", "Write it as in a book file.")
    return entries


def setting_name(key: object) -> str:
    """The one spelling of a key, whatever its case, hyphens and dialect."""
    return re.sub("[- ]", "_", str(key).strip().casefold()).replace("color", "colour")
