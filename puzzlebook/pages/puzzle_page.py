"""A page of mazes."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from puzzlebook.figures.figure import draw
from puzzlebook.lettering.pen import CENTRE, LEFT, RIGHT
from puzzlebook.lettering.shaping import clusters
from puzzlebook.marks import Box, Mark
from puzzlebook.pages.design import Design
from puzzlebook.pages.ornaments import (
    Heading,
    answer_boxes,
    draw_frame,
    draw_heading,
    frame_padding,
    heading_height,
    rule,
)
from puzzlebook.pages.slots import slots
from puzzlebook.pages.typesetting import set_text
from puzzlebook.puzzles.codes import code_of
from puzzlebook.puzzles.orders import Order
from puzzlebook.puzzles.recipe import Puzzle

if TYPE_CHECKING:
    from puzzlebook.puzzles.lessons import Lesson

# In multiples of the text size.
TITLE_BAND, NAME_BAND, INSTRUCTION_BAND, SLOT_GAP = 3.6, 3.0, 2.0, 2.1
# In multiples of the small print's size.
FOOT_ROW, WIDTH_FOR_ONE_ROW = 1.5, 30


class Entry(NamedTuple):
    """A puzzle in its place in a book."""

    order: Order
    puzzle: Puzzle
    lesson: "Lesson | None"
    pages: Mapping[str, int]  # where it stands, by the kind of page


class Drawn(NamedTuple):
    marks: list[Mark]
    boxes: dict[int, Box]  # of the mazes, by number


class Parts(NamedTuple):
    """Where the parts of one maze's slot go."""

    slot: Box
    instructions: Box
    framed: Box
    inside: Box
    foot: Box
    shares_footer: bool


def footer_height(design: Design) -> float:
    return design.small.size * (FOOT_ROW + 0.5)


@lru_cache(16)
def layout(design: Design, content: Box, has_title: bool) -> list[Parts]:
    settings, unit = design.settings, design.unit
    area = content.inset(top=unit * (TITLE_BAND * has_title + NAME_BAND * settings.name_lines))
    # A lone maze's small print shares the line of the page number, if there is room for both.
    shares_footer = settings.per_page == 1 and content.width > 50 * design.small.size
    area = area if shares_footer else area.inset(bottom=footer_height(design))
    # Instructions stand under a lone maze's heading, or once above several mazes.
    instructs = settings.name_lines or settings.spell or settings.count_by
    band = unit * INSTRUCTION_BAND * (1 if area.width > 28 * unit else 1.5) if instructs else 0
    own_band = band if settings.per_page == 1 else 0
    parts = []
    for slot in slots(area.inset(top=band - own_band), settings.per_page, SLOT_GAP * unit):
        rows = 1 if slot.width > WIDTH_FOR_ONE_ROW * design.small.size else 2
        foot = slot.inset(top=slot.height - design.small.size * FOOT_ROW * rows)
        body = slot.inset(top=heading_height(design, slot), bottom=foot.height + unit / 2)
        above, framed = body if own_band else area, body.inset(top=own_band)
        instructions = above.inset(bottom=above.height - band + unit / 5)
        inside = framed.shrunk(frame_padding(design, framed))
        parts.append(Parts(slot, instructions, framed, inside, foot, shares_footer))
    return parts


def maze_frame(design: Design, parts: Parts, turn: int) -> tuple[Box, list[Mark]]:
    """The room for the maze, and any boxes for its word below that."""
    if not (spell := design.settings.spell):
        return parts.inside, []
    lengths = [len(clusters(word)) for word in spell[turn % len(spell)].split()]
    boxes, height = answer_boxes(design, lengths, parts.inside)
    return parts.inside.inset(bottom=height), boxes


def puzzle_page(
    design: Design, content: Box, entries: Sequence[Entry], title: tuple[str, str], solved: bool
) -> Drawn:
    """`title` is the title and the author to print at the top, if any."""
    marks, boxes = _page_head(design, content, entries[0].order, *title), {}
    for entry, parts in zip(entries, layout(design, content, any(title)), strict=False):
        frame, word_boxes = maze_frame(design, parts, entry.order.turn)
        look = design.look(entry.order.turn)
        figure = draw(entry.puzzle, look, frame, "route" if solved else "nothing", entry.lesson)
        boxes[entry.order.number] = figure.legible("size").box
        marks += draw_heading(design, _heading(design, entry), parts.slot)
        if entry is entries[0] and parts.instructions.height > 0:
            marks += set_text(
                design.text, _instructions(design), parts.instructions, "per_page", LEFT
            )
        marks += draw_frame(design, parts.framed, design.settings.frame)
        marks += figure.marks + word_boxes + _foot(design, entry, parts)
    return Drawn(marks, boxes)


def _page_head(design: Design, content: Box, order: Order, title: str, author: str) -> list[Mark]:
    marks, unit = [], design.unit
    if design.settings.name_lines:
        line = content.inset(bottom=content.height - unit * (NAME_BAND - 0.9))
        name, date = line.inset(right=line.width * 0.36), line.inset(left=line.width * 0.68)
        marks += _writing_line(design, "name", name, order.pupil.name if order.pupil else "")
        marks += _writing_line(design, "date", date, "")
        content = content.inset(top=unit * NAME_BAND)
    band = content.inset(bottom=content.height - unit * (TITLE_BAND - 0.3))
    byline = min(design.text.width(author) + unit, band.width / 3) * bool(author)
    pen = design.bold.sized(2.2 * unit, design.text.colour)
    marks += set_text(pen, title, band.inset(right=byline), "title", LEFT)
    return marks + set_text(
        design.text, author, band.inset(left=band.width - byline), "author", RIGHT
    )


def _writing_line(design: Design, label: str, box: Box, written: str) -> list[Mark]:
    word = design.words(label)
    blank = box.inset(left=min(design.text.width(word), box.width / 2) + design.unit / 2)
    before = box.inset(right=blank.width + design.unit / 3, bottom=-design.unit / 12)
    name = design.bold.sized(1.5 * design.unit)
    name = name.sized(max(name.within(written, blank.width).size, 0.8 * design.unit))
    return [
        *set_text(design.text, word, before, "labels", LEFT, 1),
        rule(design, blank.left, box.right, box.bottom),
        *set_text(name, written, blank, "roster", LEFT, 1),
    ]


def _heading(design: Design, entry: Entry) -> Heading:
    order, settings = entry.order, design.settings
    number = str(order.number)
    label = design.words("maze", number=number)
    if order.pupil and not settings.name_lines:
        return Heading(order.pupil.name, number, aside=label)
    shows_level = settings.show_level and not order.pupil
    return Heading(label, number, entry.puzzle.level if shows_level else None)


def _instructions(design: Design) -> str:
    settings = design.settings
    if settings.count_by:
        return design.words("instructions_count", step=settings.count_by)
    kind = "_spell" if settings.spell else "_closed" if settings.ends == "none" else ""
    return design.words("instructions" + kind)


def _foot(design: Design, entry: Entry, parts: Parts) -> list[Mark]:
    """The code, and as much of the way to hint and answer as there is room for."""
    pen, box, tiny = design.small, parts.foot, design.small.sized(0)
    code = code_of(entry.puzzle) if design.settings.show_code else ""
    if box.height > 1.5 * FOOT_ROW * pen.size:
        if tiny.width(code) > box.width:
            return set_text(pen, code.replace("-", "- "), box, "show_code")
        places = (box.band(0, 0.5), CENTRE), (box.band(0.5, 1), CENTRE)
    else:
        # Beside a page number, each keeps to its own side of it.
        left = box.width * 0.47 if parts.shares_footer else min(pen.width(code), box.width) + 0.1
        right = box.width * 0.53 if parts.shares_footer else left + pen.size
        places = (box.inset(right=box.width - left), LEFT), (box.inset(left=right), RIGHT)
    (code_box, code_align), (pointer_box, pointer_align) = places

    labels = {} if entry.order.pupil else {"hints": "hint_on_page", "answers": "answer_on_page"}
    ways = [
        design.words(labels[kind], page=entry.pages[kind]) for kind in labels if kind in entry.pages
    ]
    choices = (" · ".join(ways[skipped:]) for skipped in range(len(ways)))
    pointer = next((text for text in choices if tiny.width(text) < pointer_box.width), "")
    marks = set_text(pen, code, code_box, "show_code", code_align)
    return marks + set_text(pen, pointer, pointer_box, "labels", pointer_align)
