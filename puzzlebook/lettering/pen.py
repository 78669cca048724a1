"""A pen writes lines and paragraphs in one face, size and colour."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from puzzlebook.colours import BLACK, Colour
from puzzlebook.lettering.fonts import EM, Fonts, glyph_outline, shaper
from puzzlebook.lettering.shaping import Run, clusters, shaped, width_of
from puzzlebook.marks import Box, Mark, Outline, Path, Text, joined, placed

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
CAP_HEIGHT = 0.7
LEADING = 1.3


class Pen(NamedTuple):
    fonts: Fonts
    size: float
    colour: Colour = BLACK
    smallest: float = 5  # the size below which it never goes

    def sized(self, size: float, colour: Colour | None = None) -> "Pen":
        return Pen(self.fonts, max(size, self.smallest), colour or self.colour, self.smallest)

    def width(self, text: str) -> float:
        return width_of(text, self.fonts) * self.size / EM

    def within(self, text: str, width: float) -> "Pen":
        """The pen, made smaller if the text would be wider than this."""
        natural = self.width(text)
        return self if natural <= width else self.sized(self.size * width / natural - 0.001)

    def write(self, text: str, x: float, y: float, align: float = LEFT) -> list[Mark]:
        """One line, on the baseline y."""
        marks: list[Mark] = []
        x -= align and align * self.width(text)
        for run in shaped(text, self.fonts):
            if run.text:
                marks.append(Text(x, y, run.text, run.font, self.size, self.colour, run.advances))
            else:
                marks += _as_outline(run, x, y, self.size, self.colour)
            x += sum(run.advances) * self.size / EM
        return marks

    def centred(self, text: str, x: float, y: float, align: float = CENTRE) -> list[Mark]:
        """One line, with the middle of its capitals at the height y."""
        return self.write(text, x, y - self.size * CAP_HEIGHT / 2, align)

    def wrap(self, text: str, width: float, split_words: bool = True) -> list[str]:
        """Lines no wider than `width`. A newline in the text begins a line."""
        lines = []
        for paragraph in text.split("\n"):
            line = ""
            for piece in self._pieces(paragraph, width if split_words else float("inf")):
                if line and self.width((line + piece).strip()) > width:
                    lines.append(line.strip())
                    line = ""
                line += piece
            lines.append(line.strip())
        return lines

    def _pieces(self, paragraph: str, width: float) -> Iterator[str]:
        for word in paragraph.split(" "):
            first, *others = clusters(word) if self.width(word) > width else [word]
            yield from (" " + first, *others)

    def fit(self, text: str, box: Box, leading: float = LEADING) -> "Block":
        """The text wrapped to the box, at the largest size up to the pen's at which it fits.

        Words are split only when shrinking to half the size has not been enough. A text that
        does not fit at the smallest size gives a block that is taller than the box.
        """
        pen = self
        while True:
            at_limit = pen.size <= pen.smallest
            lines = pen.wrap(text, box.width, at_limit or pen.size < self.size / 2)
            block = Block(pen, lines, leading)
            if at_limit or (block.height <= box.height and block.width <= box.width):
                return block
            pen = pen.sized(pen.size * 0.95)


class Block(NamedTuple):
    pen: Pen
    lines: list[str]
    leading: float

    @property
    def height(self) -> float:
        return self.pen.size * (1.2 + self.leading * (len(self.lines) - 1))

    @property
    def width(self) -> float:
        return max(map(self.pen.width, self.lines))

    def balanced(self) -> "Block":
        """As many lines, but of more even length, so that no word is left alone on the last."""
        block, text = self, " ".join(self.lines)
        while len(self.lines) > 1:
            narrower = self._replace(lines=self.pen.wrap(text, block.width - 1, False))
            if len(narrower.lines) > len(self.lines) or narrower.width >= block.width:
                break
            block = narrower
        return block

    def write(self, box: Box, align: float = CENTRE, drop: float = 0.5) -> list[Mark]:
        """The lines in the box: at its top if `drop` is 0, at its bottom if 1."""
        size, x = self.pen.size, box.left + align * box.width
        first = box.top - drop * (box.height - self.height) - 0.94 * size
        return [
            mark
            for row, line in enumerate(self.lines)
            for mark in self.pen.write(line, x, first - row * self.leading * size, align)
        ]


def outlined(text: Text) -> list[Mark]:
    """The text as a shape, for a format that is not to depend on fonts."""
    glyphs = [shaper(text.font).get_nominal_glyph(ord(char)) for char in text.text]
    run = Run(text.font, "", glyphs, text.advances, [(0, 0)] * len(glyphs))
    return _as_outline(run, text.x, text.y, text.size, text.colour)


def _as_outline(run: Run, x: float, y: float, size: float, colour: Colour) -> list[Mark]:
    outlines, along = [], 0.0
    for glyph, advance, (dx, dy) in zip(run.glyphs, run.advances, run.offsets, strict=True):
        outline = glyph_outline(run.font, glyph)
        outlines.append(Outline(outline.verbs, outline.points + np.array([round(along + dx), dy])))
        along += advance
    if not any(outline.verbs for outline in outlines):
        return []
    return [placed([Path(joined(outlines), colour)], x, y, size / EM)]
