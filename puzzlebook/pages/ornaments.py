"""Headings, frames, stars and rules: the parts in which templates differ."""

from collections.abc import Callable
from typing import NamedTuple

from puzzlebook.colours import WHITE, Colour
from puzzlebook.lettering.pen import CENTRE, LEFT, RIGHT, Pen
from puzzlebook.marks import (
    Box,
    Mark,
    Path,
    box_at,
    disc,
    joined,
    placed,
    polyline,
    rectangle,
    star,
)
from puzzlebook.pages.design import Design
from puzzlebook.pages.typesetting import set_text
from puzzlebook.vocabulary import LEVEL_NAMES

_PITCH = 21.5
_STARS = [star((n + 0.5) * _PITCH, 0, 10) for n in range(len(LEVEL_NAMES))]


class Heading(NamedTuple):
    label: str
    number: str = ""
    level: int | None = None
    aside: str = ""  # stands where the level would


def rule(design: Design, left: float, right: float, y: float, width: float = 0.75) -> Mark:
    return Path(polyline((left, y), (right, y)), None, design.accent, design.line(width), "butt")


def stars(level: int, x: float, y: float, size: float, lit: Colour, unlit: Colour) -> list[Mark]:
    """Five stars from x, each `size` wide."""
    rows = ((_STARS[: level + 1], lit), (_STARS[level + 1 :], unlit))
    return [placed([Path(joined(row), colour) for row, colour in rows if row], x, y, size / _PITCH)]


def _aside(
    design: Design, heading: Heading, box: Box, size: float, align: float, on_accent: bool = False
) -> tuple[list[Mark], float]:
    """The level in a word and stars, or the heading's own aside, and the width that it takes."""
    pen = design.text.sized(size, WHITE if on_accent else design.accent)
    word = heading.aside
    if heading.level is not None:
        word = design.words(f"level_{LEVEL_NAMES[heading.level]}")
    star_size = 1.1 * pen.size if heading.level is not None else 0
    width = pen.width(word) + 5.4 * star_size
    if width > box.width:
        word, star_size = "", min(star_size, box.width / 5.4)
        width = 5.4 * star_size
    left = box.left + align * (box.width - width)
    marks = pen.centred(word, left, box.y, LEFT)
    if heading.level is not None:
        lit, unlit = (WHITE, design.tint(0.72)) if on_accent else (design.accent, design.tint(0.2))
        marks += stars(heading.level, left + width - 5 * star_size, box.y, star_size, lit, unlit)
    return marks, width


def _across(design: Design, heading: Heading, box: Box, pen: Pen) -> list[Mark]:
    """The label on the left, and the aside on the right."""
    room = max(box.width - pen.width(heading.label) - pen.size / 2, box.width / 3)
    aside = box.inset(left=box.width - room)
    marks, width = _aside(design, heading, aside, pen.size * 0.6, RIGHT, pen.colour == WHITE)
    label = box.inset(right=width + pen.size / 3)
    return set_text(pen, heading.label, label, "per_page", LEFT) + marks


def _plain(design: Design, heading: Heading, box: Box, pen: Pen) -> list[Mark]:
    return _across(design, heading, box.band(0.08, 0.86), pen)  # with headroom for accents


def _ruled(design: Design, heading: Heading, box: Box, pen: Pen) -> list[Mark]:
    line = rule(design, box.left, box.right, box.band(0, 0.75).bottom, pen.size / 14)
    return [*_across(design, heading, box.band(0, 0.7), pen), line]


def _centred(design: Design, heading: Heading, box: Box, pen: Pen) -> list[Mark]:
    upper = box.band(0.05, 0.55)  # with headroom for accents
    marks = set_text(pen, heading.label, upper, "per_page")
    marks += _aside(design, heading, box.band(0.55, 0.88), pen.size * 0.55, CENTRE)[0]
    near = pen.width(heading.label) / 2 + pen.size * 0.7
    if (far := min(near + 4 * pen.size, box.width / 2)) > near + pen.size:
        marks += [rule(design, box.x + s * near, box.x + s * far, upper.y, 0.5) for s in (-1, 1)]
    return marks


def _banner(design: Design, heading: Heading, box: Box, pen: Pen) -> list[Mark]:
    bar = box.band(0, 0.8)
    inside = bar.inset(left=bar.height / 2, right=bar.height / 2)
    words = _across(design, heading, inside, pen._replace(colour=WHITE))
    return [Path(rectangle(bar, bar.height / 2), design.accent), *words]


def _badge(design: Design, heading: Heading, box: Box, pen: Pen) -> list[Mark]:
    if not heading.number:
        return _plain(design, heading, box, pen)
    radius = box.height * 0.44
    name = heading.label if heading.aside else ""  # otherwise the number says it all
    x = box.left + radius if name or heading.level is not None else box.x
    y, rest = box.top - radius, box.band(0, 0.88).inset(left=2.3 * radius)
    digits = pen.sized(radius * 1.05, WHITE).within(heading.number, radius * 1.3)
    return [
        Path(star(x, y, radius, tips=14, waist=0.86), design.accent),
        *digits.centred(heading.number, x, y),
        *_across(design, Heading(name, level=heading.level), rest, pen),
    ]


def _tab(design: Design, heading: Heading, box: Box, pen: Pen) -> list[Mark]:
    bar, pen = box.band(0, 0.76), pen.sized(pen.size * 0.85, WHITE)
    tab = bar.inset(right=max(bar.width - pen.width(heading.label) - pen.size * 1.4, bar.width / 3))
    return [
        Path(rectangle(tab, bar.height / 4), design.accent),
        Path(rectangle(tab.band(0.5, 1)), design.accent),
        rule(design, box.left, box.right, bar.bottom, 1),
        *set_text(pen, heading.label, tab.inset(left=3, right=3), "per_page"),
        *_aside(design, heading, bar.inset(left=tab.width + 3), pen.size * 0.7, RIGHT)[0],
    ]


# How each heading is drawn, and its height in multiples of its type size.
_HEADINGS: dict[str, tuple[Callable[[Design, Heading, Box, Pen], list[Mark]], float]] = {
    "plain": (_plain, 1.7),
    "ruled": (_ruled, 2.1),
    "centred": (_centred, 2.6),
    "banner": (_banner, 2.4),
    "badge": (_badge, 2.9),
    "tab": (_tab, 1.9),
}


def _heading_pen(design: Design, slot: Box) -> Pen:
    return design.bold.sized(max(9, min(1.75 * design.unit, slot.width / 15, slot.height / 16)))


def heading_height(design: Design, slot: Box) -> float:
    return _heading_pen(design, slot).size * _HEADINGS[design.settings.heading][1]


def draw_heading(design: Design, heading: Heading, slot: Box) -> list[Mark]:
    """The heading, along the top of the slot."""
    box = slot.inset(bottom=slot.height - heading_height(design, slot))
    return _HEADINGS[design.settings.heading][0](design, heading, box, _heading_pen(design, slot))


def frame_padding(design: Design, box: Box) -> float:
    if design.settings.frame == "none":
        return 0
    return max(min(box.width, box.height) / 32, design.line(3) + 4)


def draw_frame(design: Design, box: Box, kind: str) -> list[Mark]:
    """A border just inside the box."""
    radius, accent = min(box.width, box.height) / 28, design.accent

    def border(inset: float, width: float, corner: float = 0, colour: Colour = accent) -> Path:
        width = design.line(width)
        return Path(rectangle(box.shrunk(inset + width / 2), corner), None, colour, width, "butt")

    if kind == "line":
        return [border(0, 0.9)]
    if kind == "double":
        return [border(0, 1.2), border(design.line(3.4), 0.5)]
    if kind == "rounded":
        return [border(0, 2.5, radius, design.tint(0.45))]
    if kind == "dotted":
        return _dots(box, min(design.line(2.2), radius / 5), design.tint(0.6))
    return []


def _dots(box: Box, radius: float, colour: Colour) -> list[Mark]:
    """Dots along the sides, spaced so that one falls on each corner."""
    box = box.shrunk(radius)
    across, down = (max(1, round(side / (radius * 5.5))) for side in (box.width, box.height))
    dot = [Path(disc(0, 0, radius), colour)]
    return [
        placed(dot, box.left + box.width * col / across, box.bottom + box.height * row / down)
        for row in range(down + 1)
        for col in (range(across + 1) if row in (0, down) else (0, across))
    ]


def flourish(design: Design, x: float, y: float, width: float) -> list[Mark]:
    """A short rule with a star in its middle."""
    size = design.unit * 0.5
    lines = [rule(design, x + side * size * 2, x + side * width / 2, y) for side in (-1, 1)]
    return [*lines, Path(star(x, y, size), design.accent)]


def answer_boxes(design: Design, words: list[int], area: Box) -> tuple[list[Mark], float]:
    """A box for each letter, in words of these lengths, along the bottom of the area."""
    cells = [is_letter for length in words for is_letter in [True] * length + [False]][:-1]
    pitch = min(3.2 * design.unit, area.height / 9, max(area.width / len(cells), 1.9 * design.unit))
    per_row = max(1, int(area.width / pitch + 1e-6))
    rows = -(-len(cells) // per_row)
    per_row = -(-len(cells) // rows)
    marks: list[Mark] = []
    for index, is_letter in enumerate(cells):
        row, col = divmod(index, per_row)
        x, y = area.x + (col - (per_row - 1) / 2) * pitch, area.bottom + (rows - row - 0.5) * pitch
        if is_letter:
            outline = rectangle(box_at(x, y, pitch * 0.86, pitch * 0.86), pitch / 9)
            marks.append(Path(outline, None, design.accent, design.line(1.1)))
    return marks, (rows + 0.2) * pitch
