"""One line of text -> runs of positioned glyphs, each in one font, script and direction."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from puzzlebook.errors import RequestError
from puzzlebook.lettering.direction import left_to_right, levels
from puzzlebook.lettering.fonts import Fonts, bundled_font, embeds, shaper
from puzzlebook.marks import Font

# Without these, simple scripts keep one glyph for each character and so can stay real text.
_PLAIN = dict.fromkeys(("liga", "clig", "calt", "ccmp", "locl"), False)
_SIMPLE_SCRIPTS = ("Latn", "Cyrl", "Grek", None)
_JOINER = "\u200d"


class Run(NamedTuple):
    """Lengths are in thousandths of an em. `text` is empty if only outlines can show the run."""

    font: Font
    text: str
    glyphs: list[int]
    advances: tuple[float, ...]
    offsets: list[tuple[int, int]]


def clusters(text: str) -> list[str]:
    """The text's letters, each with its accents and joiners."""
    found: list[str] = []
    for char in text:
        attaches = unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf") or _is_skin_tone(char)
        if found and (attaches or found[-1].endswith(_JOINER)):
            found[-1] += char
        else:
            found.append(char)
    return found


def _is_skin_tone(char: str) -> bool:
    return "\U0001f3fb" <= char <= "\U0001f3ff"


def script_of(char: str) -> str:
    """The first word of a letter's Unicode name, such as LATIN; empty for what is not a letter."""
    return unicodedata.name(char, "").partition(" ")[0] if char.isalpha() else ""


@lru_cache(4096)
def shaped(text: str, fonts: Fonts) -> tuple[Run, ...]:
    """The line's runs, from left to right."""
    if text.isascii() and (font := _first_with(text, fonts)):
        return (_run(text, font, 0),)
    runs = [
        (level, _run(piece, font, level))
        for level, stretch in _stretches(text)
        for font, piece in _by_font(stretch, fonts, text)
    ]
    return tuple(left_to_right(runs))


@lru_cache(4096)
def width_of(text: str, fonts: Fonts) -> float:
    return sum([sum(run.advances) for run in shaped(text, fonts)])


def _stretches(text: str) -> Iterator[tuple[int, str]]:
    """Pieces of one level and one script. Spaces and punctuation go with what precedes them."""
    keys, script = [], ""
    for char, level in zip(text, levels(text), strict=True):
        script = script_of(char) or script
        keys.append((level, script, char))
    for (level, _), group in groupby(keys, lambda key: key[:2]):
        yield level, "".join(char for *_, char in group)


def _by_font(stretch: str, fonts: Fonts, line: str) -> Iterator[tuple[Font, str]]:
    # The last font is for emoji alone: its spaces and digits are as wide as pictures.
    if font := _first_with(stretch, fonts[:-1]):
        yield font, stretch
        return
    for font, group in groupby(clusters(stretch), lambda cluster: _first_with(cluster, fonts)):
        piece = "".join(group)
        if font is None:
            char = next((char for char in piece if not _first_with(char, fonts)), piece[0])
            name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
            raise RequestError(
                "font",
                f"no font has the character {char!r} ({name}) in {line!r}",
                "Give a TTF, OTF or TTC file that has it with --font, or leave it out.",
            )
        yield font, piece


@lru_cache(4096)
def _has(font: Font, char: str) -> bool:
    is_invisible = unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f"
    return is_invisible or bool(shaper(font).get_nominal_glyph(ord(char)))


def _first_with(text: str, fonts: Fonts) -> Font | None:
    for choice in fonts:
        font = bundled_font(choice) if isinstance(choice, str) else choice
        if all(_has(font, char) for char in text):
            return font
    return None


def _run(text: str, font: Font, level: int) -> Run:
    if not text:
        return Run(font, "", [], (), [])
    loaded, buffer = shaper(font), hb.Buffer()
    buffer.add_str(text)
    buffer.direction = "rtl" if level % 2 else "ltr"
    buffer.language = "und"  # otherwise the machine's locale would choose letter forms
    buffer.guess_segment_properties()
    is_simple = buffer.script in _SIMPLE_SCRIPTS and (
        text.isascii() or clusters(text) == list(text)
    )
    hb.shape(loaded, buffer, _PLAIN if is_simple else {})
    glyphs = [info.codepoint for info in buffer.glyph_infos]
    positions = buffer.glyph_positions
    offsets = [(place.x_offset, place.y_offset) for place in positions]
    is_plain = (
        embeds(font)
        and max(text) <= "\uffff"
        and glyphs == list(map(loaded.get_nominal_glyph, map(ord, text)))
        and set(offsets) == {(0, 0)}
    )
    advances = tuple([place.x_advance for place in positions])
    return Run(font, text if is_plain else "", glyphs, advances, offsets)
