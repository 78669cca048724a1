"""The pages before and after the mazes."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlebook.colours import WHITE
from puzzlebook.figures.figure import draw
from puzzlebook.figures.signs import draw_picture
from puzzlebook.lettering.emoji import emoji_glyph, emoji_outline
from puzzlebook.lettering.pen import LEFT, RIGHT
from puzzlebook.marks import Box, Mark, Path, box_at, disc, polyline
from puzzlebook.pages.design import Design
from puzzlebook.pages.ornaments import (
    Heading,
    draw_frame,
    draw_heading,
    flourish,
    heading_height,
    rule,
    stars,
)
from puzzlebook.pages.plan import CONTENTS_ROWS
from puzzlebook.pages.puzzle_page import footer_height
from puzzlebook.pages.typesetting import set_text
from puzzlebook.puzzles.recipe import Puzzle


class ContentsLine(NamedTuple):
    title: str
    note: str
    page: int


def _border(design: Design, content: Box) -> tuple[list[Mark], Box]:
    """The template's frame round a whole page, and the room inside it."""
    kind = design.settings.frame
    return draw_frame(design, content, kind), content.shrunk(
        min(content.width, content.height) / 14
    )


def _below_heading(design: Design, content: Box) -> Box:
    return content.inset(
        top=heading_height(design, content) + design.unit, bottom=footer_height(design)
    )


def _emblem(design: Design, specimen: Puzzle, box: Box) -> list[Mark]:
    """A solved maze, in the accent colour, as an illustration."""
    look = design.look()._replace(arrows=False, wall_weight=None)
    return draw(
        specimen, look._replace(wall=design.tint(0.5), route=design.accent), box, "route"
    ).marks


def _emoji(design: Design, emoji: str, box: Box) -> list[Mark]:
    picture = emoji_outline(emoji_glyph(emoji, "markers"))
    return draw_picture(
        design.look().markers[0]._replace(colour=design.accent, picture=picture), box
    )


def title_page(design: Design, content: Box, specimen: Puzzle) -> list[Mark]:
    settings, (marks, room) = design.settings, _border(design, content)
    title = settings.title or design.words("untitled")
    large = design.bold.sized(min(room.width / 7.5, room.height / 9))
    medium = design.text.sized(max(large.size / 3.2, design.unit))
    return [
        *marks,
        *set_text(large, title, room.band(0.02, 0.25), "title", drop=1),
        *set_text(medium, settings.subtitle, room.band(0.27, 0.36), "subtitle", drop=0),
        *_emblem(design, specimen, room.band(0.39, 0.82).inset(room.width / 8, 0, room.width / 8)),
        *set_text(
            medium.sized(medium.size * 1.1), settings.author, room.band(0.87, 0.97), "author"
        ),
    ]


def copyright_page(design: Design, content: Box) -> list[Mark]:
    settings = design.settings
    holder = " ".join(str(part) for part in (settings.year, settings.author) if part)
    lines = [
        settings.title,
        design.words("copyright", holder=holder) if holder else "",
        design.words("rights"),
        settings.imprint,
        design.seed_line,
    ]
    pen, box = design.text.sized(design.unit * 0.85), content.band(0.1, 0.96)
    return set_text(pen, "\n".join(filter(None, lines)), box, "imprint", drop=1)


def belongs_to_page(design: Design, content: Box) -> list[Mark]:
    marks, room = _border(design, content)
    pen, icon = design.bold.sized(min(room.width / 12, room.height / 12)), room.band(0.16, 0.36)
    line = room.band(0, 0.68).inset(room.width / 12, 0, room.width / 12)
    size = min(room.width / 14, room.height / 16)
    return [
        *marks,
        *_emoji(design, "✏", icon),
        *set_text(pen, design.words("belongs_to"), room.band(0.41, 0.55), "labels"),
        rule(design, line.left, line.right, line.bottom, 1.5),
        *stars(4, room.x - 2.5 * size, room.band(0.76, 0.8).y, size, design.tint(0.45), WHITE),
    ]


def how_to_play_page(
    design: Design, content: Box, example: Puzzle, has_bridges: bool, key_page: int | None
) -> list[Mark]:
    marks = draw_heading(design, Heading(design.words("how_to_play")), content)
    room = _below_heading(design, content)
    keys = ["start", "walls", "dead_end", *["weave"] * has_bridges, "finish"]
    height = min(design.unit * 3.8, room.height * 0.42 / len(keys))
    pen = design.text.sized(min(design.unit * 1.35, height / 2.2))
    for index, key in enumerate(keys):
        row = room.inset(top=index * height, bottom=room.height - (index + 1) * height)
        radius = height * 0.3
        marks.append(Path(disc(row.left + radius, row.y, radius), design.accent))
        marks += design.bold.sized(radius * 1.2, WHITE).centred(
            str(index + 1), row.left + radius, row.y
        )
        marks += set_text(
            pen, design.words(f"rule_{key}"), row.inset(left=3 * radius), "labels", LEFT
        )
    rest = room.inset(top=len(keys) * height)
    frame = rest.band(0.04, 0.88).inset(room.width / 10, 0, room.width / 10)
    marks += draw(example, design.look()._replace(wall_weight=None), frame, "route").marks
    note = design.words("rule_answers", page=key_page) if key_page else ""
    return marks + set_text(pen, note, rest.band(0.89, 1), "labels")


def contents_page(
    design: Design, content: Box, lines: Sequence[ContentsLine], specimen: Puzzle
) -> list[Mark]:
    marks = draw_heading(design, Heading(design.words("contents")), content)
    room = _below_heading(design, content)
    room = room.inset(room.width / 14, 0, room.width / 14)
    height = min(design.unit * 5, room.height / max(len(lines), CONTENTS_ROWS // 2))
    pen = design.bold.sized(min(design.unit * 1.5, height / 2.2))
    for index, line in enumerate(lines):
        row = room.inset(top=index * height, bottom=room.height - (index + 1) * height)
        upper = row.band(0, 0.55)
        marks += set_text(pen, line.title, upper.inset(right=3 * pen.size), "title", LEFT)
        marks += set_text(pen, str(line.page), upper, "title", RIGHT)
        if height * 0.4 > design.small.smallest * 1.2:
            marks += set_text(design.text, line.note, row.band(0.55, 0.95), "labels", LEFT, 0)
        first = row.left + pen.width(line.title) + pen.size / 2
        last, y = row.right - pen.width(str(line.page)) - pen.size / 2, upper.y - pen.size / 3.5
        if first < last - 3 * pen.size:
            dots = polyline((last, y), (first, y))
            marks.append(
                Path(dots, None, design.tint(0.6), design.line(1.3), dash=(0, pen.size / 3))
            )
    rest = room.inset(top=len(lines) * height)
    if rest.height > room.height * 0.4:
        marks += _emblem(
            design, specimen, rest.band(0.15, 0.85).inset(room.width / 5, 0, room.width / 5)
        )
    return marks


def opener_page(design: Design, content: Box, note: str, specimen: Puzzle) -> list[Mark]:
    settings, (marks, room) = design.settings, _border(design, content)
    large = design.bold.sized(min(room.width / 9.5, room.height / 11))
    medium = design.text.sized(max(large.size / 2.8, design.unit))
    return [
        *marks,
        *set_text(large, settings.title, room.band(0.04, 0.24), "title", drop=1),
        *flourish(design, room.x, room.band(0.26, 0.3).y, room.width / 2.5),
        *set_text(medium, settings.subtitle, room.band(0.31, 0.4), "subtitle", drop=0),
        *_emblem(design, specimen, room.band(0.42, 0.83).inset(room.width / 8, 0, room.width / 8)),
        *set_text(medium, note, room.band(0.87, 0.95), "labels"),
    ]


def certificate_page(design: Design, content: Box) -> list[Mark]:
    kind, words = design.settings.frame, design.words
    marks = draw_frame(design, content, "double" if kind in ("none", "line") else kind)
    room = _border(design, content)[1]
    large = design.bold.sized(min(room.width / 8, room.height / 10))
    medium = design.text.sized(max(large.size / 3.2, design.unit))
    name, signature = (
        room.band(0, 0.6).inset(room.width / 12, 0, room.width / 12),
        room.band(0.9, 0.96),
    )
    marks += _emoji(design, "🏆", room.band(0.03, 0.23))
    marks += set_text(large, words("certificate"), room.band(0.26, 0.39), "labels")
    marks += set_text(medium, words("awarded_to"), room.band(0.42, 0.5), "labels")
    marks.append(rule(design, name.left, name.right, name.bottom, 1.5))
    marks += set_text(medium, words("awarded_for"), room.band(0.62, 0.71), "labels")
    title = design.bold.sized(medium.size * 1.25)
    marks += set_text(title, design.settings.title, room.band(0.71, 0.81), "title")
    for side, label in ((-1, "date"), (1, "signed")):
        box = box_at(
            room.x + side * room.width / 4, signature.y, room.width * 0.36, signature.height
        )
        marks.append(rule(design, box.left, box.right, box.top))
        marks += set_text(design.text, words(label), box, "labels")
    return marks
