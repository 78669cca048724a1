"""Shapes from emoji, pictures and words."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, pairwise

import numpy as np

from puzzlebook.errors import RequestError
from puzzlebook.lettering.direction import levels
from puzzlebook.lettering.emoji import emoji_outline
from puzzlebook.lettering.fonts import EM, Fonts, glyph_outline
from puzzlebook.lettering.shaping import clusters, script_of, shaped
from puzzlebook.marks import Outline, joined
from puzzlebook.shapes.bitmaps import shrunk, solid, trimmed
from puzzlebook.shapes.raster import rasterised
from puzzlebook.shapes.shape import Lettered, Shape, Silhouette
from puzzlebook.sources import Source

EMOJI_PIXEL = 4
EMOJI_GAP = 4  # pixels: breaks of twice this in an outline are sealed
EMOJI_STROKE = 4  # pixels: about half of the pen that drew it, which fattens the figure
TEXT_PIXEL = 10
LETTER_SPACING, LINE_GAP = 70, 150
MOST_LINES = 4
LONGEST_UNBROKEN_WORD = 6
_JOINED_SCRIPTS = {"ARABIC", "DEVANAGARI"}


@lru_cache(128)
def emoji_shape(glyph: int) -> Shape:
    bitmap = solid(rasterised(emoji_outline(glyph), EMOJI_PIXEL), EMOJI_GAP)
    slim = shrunk(bitmap, EMOJI_STROKE)
    return Shape("this emoji", (Silhouette(trimmed(slim if slim.any() else bitmap)),), glyph)


@lru_cache(32)
def picture_shape(source: Source) -> Shape:
    from puzzlebook.shapes.subject import subject

    return Shape(f"'{source.name}'", (Silhouette(subject(source)[::-1]),))


@lru_cache(128)
def text_shape(text: str, fonts: Fonts) -> Shape:
    layouts = (
        _lettered(lines, fonts, len(" ".join(lines)) - len(text)) for lines in _line_breaks(text)
    )
    return Shape(f"'{text}'", tuple(layouts))


def _line_breaks(text: str) -> Iterator[list[str]]:
    """The text on one line, then on more and more, as evenly as it can be broken."""
    words = text.split()
    for count in range(min(len(words), MOST_LINES)):
        ways = (
            [" ".join(words[a:b]) for a, b in pairwise((0, *breaks, len(words)))]
            for breaks in combinations(range(1, len(words)), count)
        )
        yield min(ways, key=lambda lines: max(map(len, lines)))
    letters = clusters(text)
    if len(words) == 1 and len(letters) > LONGEST_UNBROKEN_WORD and not _is_joined(text):
        for count in range(2, min(len(letters) // 3, MOST_LINES) + 1):
            breaks = (-(-len(letters) * line // count) for line in range(count + 1))
            yield ["".join(letters[a:b]) for a, b in pairwise(breaks)]


def _is_joined(text: str) -> bool:
    return bool(_JOINED_SCRIPTS & set(map(script_of, text)))


def _lettered(lines: list[str], fonts: Fonts, word_breaks: int) -> Silhouette:
    letters: list[Outline] = []
    top = 0
    for line in lines:
        glyphs = _glyphs(line, fonts)
        left, bottom, right, height = map(int, joined(glyphs).bounds())
        shift = (-(left + right) // 2, top - height)
        letters += [Outline(glyph.verbs, glyph.points + shift) for glyph in glyphs]
        top -= height - bottom + LINE_GAP
    whole = joined(letters)
    origin = whole.bounds()
    first, last = (letters[i].bounds().moved(-origin.left, -origin.bottom) for i in (0, -1))
    x0, x1 = (first.right, last.left) if levels(lines[0])[0] % 2 else (first.left, last.right)
    x0, y0, x1, y1 = (int(n) // TEXT_PIXEL for n in (x0, first.top, x1, last.bottom))
    lettered = Lettered(EM // TEXT_PIXEL, (x0, y0), (x1, y1), word_breaks)
    return Silhouette(rasterised(whole, TEXT_PIXEL), lettered)


def _glyphs(line: str, fonts: Fonts) -> list[Outline]:
    """The line's glyphs in reading order, spaced so that they do not run together."""
    glyphs, x, spacing = [], 0, 0 if _is_joined(line) else LETTER_SPACING
    for run in shaped(line, fonts):
        for glyph, advance, (dx, dy) in zip(run.glyphs, run.advances, run.offsets, strict=True):
            outline = glyph_outline(run.font, glyph)
            if outline.verbs:
                glyphs.append(Outline(outline.verbs, outline.points + np.array([x + dx, dy])))
            x += int(advance) + (spacing if advance else 0)
    if not glyphs:
        raise RequestError("shape_text", f"{line!r} has no visible letter", "Type a word.")
    return glyphs[::-1] if levels(line)[0] % 2 else glyphs
