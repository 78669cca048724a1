"""A page of answers, or of hints."""

from collections.abc import Sequence

from puzzlebook.figures.figure import Reveal, draw
from puzzlebook.lettering.pen import LEFT, Pen
from puzzlebook.marks import Box, Mark, placed
from puzzlebook.pages.design import Design
from puzzlebook.pages.ornaments import Heading, draw_heading, heading_height
from puzzlebook.pages.puzzle_page import Drawn, Entry, footer_height
from puzzlebook.pages.slots import slots
from puzzlebook.pages.typesetting import set_text
from puzzlebook.puzzles.codes import code_of

CAPTION_ROW = 1.5  # in multiples of its type size


def _caption_pen(design: Design, slot: Box) -> Pen:
    return design.bold.sized(min(design.unit * 1.1, slot.width / 14))


def key_slots(design: Design, content: Box, count: int, aspect: float) -> list[Box]:
    area = content.inset(top=heading_height(design, content), bottom=footer_height(design))
    return slots(area.inset(top=design.unit / 3), count, design.unit * 1.7, aspect)


def answer_frame(design: Design, slot: Box) -> Box:
    settings = design.settings
    pen, is_lesson = _caption_pen(design, slot), bool(settings.spell or settings.count_by)
    notes = (bool(settings.roster) + is_lesson) * _note_height(pen)
    return slot.inset(top=pen.size * CAPTION_ROW + notes + pen.size * bool(settings.count_by))


def _note_height(pen: Pen) -> float:
    """Room for a name or a word: one line, or two of the smallest type if it is long."""
    return max(pen.size * CAPTION_ROW, 2.6 * pen.smallest)


def key_page(
    designs: Sequence[Design], places: Sequence[Box], entries: Sequence[Entry], reveal: Reveal
) -> Drawn:
    """`designs` are by section."""
    marks: list[Mark] = []
    boxes = {}
    for entry, slot in zip(entries, places, strict=False):
        design = designs[entry.order.section]
        frame, lesson = answer_frame(design, slot), entry.lesson if reveal == "route" else None
        figure = draw(entry.puzzle, design.key_look, frame, reveal, lesson).legible(
            "answers_per_page"
        )
        # The figure is lifted to its caption, so that the captions of a row line up.
        lift = frame.top - figure.extent.top
        if slot.width > 0.75 * (places[-1].right - places[0].left):
            slot, lift = slot.moved(0, -lift), 0  # alone in its row, the caption comes down to it
        pen = _caption_pen(design, slot)
        width = min(slot.width, max(figure.box.width, 13 * pen.size))
        caption = slot.inset((slot.width - width) / 2, frame.height)
        marks += _caption(design, entry._replace(lesson=lesson), caption, pen)
        marks.append(placed(figure.marks, 0, lift))
        boxes[entry.order.number] = figure.box.moved(0, lift)
    return Drawn(marks, boxes)


def key_heading(design: Design, content: Box, reveal: Reveal, aside: str) -> list[Mark]:
    label = design.words("hints" if reveal == "hint" else "answer_key")
    return draw_heading(design, Heading(label, aside=aside), content)


def _caption(design: Design, entry: Entry, box: Box, pen: Pen) -> list[Mark]:
    order, height = entry.order, pen.size * CAPTION_ROW
    marks: list[Mark] = []
    if order.pupil:
        name = box.inset(bottom=box.height - _note_height(pen))
        marks += set_text(pen, order.pupil.name, name, "answers_per_page", LEFT, drop=1)
        box, pen = box.inset(top=name.height), design.text.sized(pen.size * 0.85)
    row, rest = box.inset(bottom=box.height - height), box.inset(top=height)
    label = code_of(entry.puzzle) if order.is_fixed else design.words("maze", number=order.number)
    page = "" if order.is_fixed else design.words("on_page", page=entry.pages["puzzles"])
    quiet = design.small.sized(min(design.unit, pen.size) * 0.85).within(page, row.width / 2)
    label_box = row.inset(right=(quiet.width(page) + pen.size / 2) * bool(page))
    pen = pen.within(label, label_box.width)
    marks += set_text(pen, label, label_box, "answers_per_page", LEFT)
    baseline = row.y - 0.34 * pen.size
    marks += quiet.write(page, row.left + pen.width(label) + pen.size / 2, baseline)
    if entry.lesson:
        answer = design.text.sized(pen.size)
        marks += set_text(answer, entry.lesson.answer, rest, "answers_per_page", LEFT, drop=0)
    return marks
