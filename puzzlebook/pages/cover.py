"""The wrap-around cover: back, spine and front on one page."""

from typing import NamedTuple

from puzzlebook.colours import WHITE, Colour, as_rgb, lightness, shaded, tinted
from puzzlebook.errors import RequestError
from puzzlebook.figures.artwork import artwork
from puzzlebook.figures.figure import draw
from puzzlebook.grids.grid import UNIT
from puzzlebook.lettering.pen import Pen
from puzzlebook.marks import Box, Group, Mark, Page, Path, Picture, box_at, placed, rectangle, star
from puzzlebook.mazes.levels import EASY, GRADES_PER_LEVEL
from puzzlebook.pages.book import Book
from puzzlebook.pages.design import Design, set_text
from puzzlebook.printers import INCH
from puzzlebook.puzzles.recipe import Recipe
from puzzlebook.sources import Source

COVER_DPI = 300
SAFE = 0.45 * INCH  # from the trim and the folds, which wander in binding
SUN: Colour = (1.0, 0.82, 0.18)
GOLD: Colour = (0.89, 0.74, 0.42)
CORAL: Colour = (0.93, 0.23, 0.2)


class Palette(NamedTuple):
    ground: Colour
    pattern: Colour
    deep: Colour  # panels, on which the text is white
    bright: Colour


class Cover(NamedTuple):
    book: Book
    design: Design
    palette: Palette
    is_sober: bool  # bookish, where the others are playful


def cover_page(book: Book) -> Page:
    spec, printer, (width, height) = book.spec, book.sheet.printer, book.sheet.trim
    if min(width, height) < 3.9 * INCH:
        raise RequestError("page", "it is too small for a cover", "Use at least 4x4in.")
    pages, bleed = len(book.main.leaves), printer.bleed
    back = Box(0, 0, width, height).moved(bleed, bleed)
    spine = Box(back.right, back.bottom, back.right + printer.spine(pages, spec.paper), back.top)
    front = back.moved(width + spine.width, 0)
    whole = Box(0, 0, front.right + bleed, front.top + bleed)

    is_sober = spec.typeface == "classic"
    palette = _palette(spec.cover_colour or spec.accent_colour, is_sober)
    cover = Cover(book, Design(spec, book.sheet, in_colour=True), palette, is_sober)
    marks = _ground(cover, whole)
    if spec.cover_image:
        marks.append(_picture(spec.cover_image, whole.inset(left=front.left), palette.ground))
    marks += _front(cover, front.shrunk(SAFE)) + _back(cover, back)
    if pages >= printer.spine_text_from:
        marks += _spine(cover, spine, whole)
    return Page((whole.right, whole.top), whole.shrunk(bleed), marks)


def _palette(ground: Colour, is_sober: bool) -> Palette:
    ground = as_rgb(ground)
    is_light = lightness(ground) > 0.6
    pattern = shaded(ground, 0.92) if is_light else tinted(ground, 0.9 if is_sober else 0.84)
    deep = shaded(ground, min(0.55, 0.2 / max(lightness(ground), 0.01)))
    return Palette(ground, pattern, deep, GOLD if is_sober else SUN)


def _ground(cover: Cover, whole: Box) -> list[Mark]:
    """The colour, with a faint maze running off every edge."""
    cell = min(cover.book.sheet.trim) / (22 if cover.is_sober else 13)
    size = int(whole.width / cell) + 3, int(whole.height / cell) + 3
    puzzle = cover.book.workshop.puzzle(Recipe("square", size, None, 1, ends="none"))
    style, weight = ("line", cell / 12) if cover.is_sober else ("rounded", cell / 4.5)
    look = cover.design.look()._replace(style=style, wall=cover.palette.pattern, wall_weight=weight)
    maze = placed(artwork(puzzle, look, cell / UNIT, 0), -1.4 * cell, -1.4 * cell, cell / UNIT)
    return [Path(rectangle(whole), cover.palette.ground), Group((1, 0, 0, 1, 0, 0), [maze], whole)]


def _picture(source: Source, box: Box, ground: Colour) -> Mark:
    """The user's picture over the whole front, cropped to its proportions."""
    from PIL import ImageOps

    from puzzlebook.pictures import flattened, is_vector, open_picture

    needed = round(box.width / INCH * COVER_DPI), round(box.height / INCH * COVER_DPI)
    picture = open_picture(source, "cover_image", 2 * max(needed) if is_vector(source) else None)
    dpi = min(picture.width / box.width, picture.height / box.height) * INCH
    if round(dpi) < COVER_DPI and not is_vector(source):
        raise RequestError(
            "cover_image",
            f"'{source.name}' would print at {dpi:.0f} dpi, under {COVER_DPI}",
            f"Use a picture of at least {needed[0]}x{needed[1]} pixels.",
        )
    return Picture(ImageOps.fit(flattened(picture, ground), (needed[0] + 1, needed[1] + 1)), box)


def _panel(cover: Cover, box: Box, colour: Colour) -> list[Mark]:
    if not cover.is_sober:
        return [Path(rectangle(box, min(box.width / 18, box.height / 2)), colour)]
    border = Path(rectangle(box.shrunk(4)), None, cover.palette.bright, 1.2, "butt")
    return [Path(rectangle(box), colour), border]


def _front(cover: Cover, room: Box) -> list[Mark]:
    spec, design, palette = cover.book.spec, cover.design, cover.palette
    pad, head = room.width / 22, room.band(0, 0.29 if spec.subtitle else 0.25)
    title_box = head.shrunk(pad * 0.7).band(0, 0.76 if spec.subtitle else 1)
    title = design.bold.sized(room.width / 4.6, palette.bright)
    block = title.fit(spec.title or design.words("untitled"), title_box, 1.06).balanced()
    plain = design.bold.sized(room.width / 23, WHITE)
    marks = _panel(cover, head, palette.deep) + block.write(title_box)
    marks += set_text(plain, spec.subtitle, head.shrunk(pad * 0.7).band(0.76, 1), "subtitle")

    stage = room.inset(top=head.height + pad, bottom=room.height * 0.085 * bool(spec.author))
    if not spec.cover_image:
        marks += _art(cover, stage.inset(bottom=pad / 2))
    radius = min(room.width, room.height) / 9.5
    count = str(len(cover.book.orders))
    noun = design.words("maze_count", count=count).replace(count, "").strip()
    marks += _rosette(
        cover, stage.left + radius, stage.bottom + radius + pad / 2, radius, count, noun
    )
    if spec.ages:
        ages = design.words("ages")
        marks += _rosette(cover, stage.right - radius, stage.top - radius, radius, spec.ages, ages)
    if spec.author:
        foot = room.band(0.925, 1)
        width = min(room.width, plain.width(spec.author) + 3 * pad)
        foot = box_at(foot.x, foot.y, width, foot.height)
        marks += _panel(cover, foot, palette.deep)
        marks += set_text(plain, spec.author, foot.inset(pad, 3, pad, 3), "author")
    return marks


def _art(cover: Cover, box: Box) -> list[Mark]:
    """A maze like the book's most striking one, coarse enough to read in a thumbnail."""
    book, order = cover.book, cover.book.showpiece
    grade = (EASY + cover.is_sober) * GRADES_PER_LEVEL
    puzzle = book.specimen(order, "cover", grade, (round(box.width * 4), round(box.height * 4)))
    look = Design(book.spec.sections[order.section], book.sheet, in_colour=True).look()
    look = look._replace(wall=cover.palette.deep, route=CORAL, wall_weight=None, arrows=False)
    look = look._replace(floor=WHITE, lightness=1.25)
    return draw(puzzle, look, box, "route").marks


def _rosette(cover: Cover, x: float, y: float, radius: float, large: str, small: str) -> list[Mark]:
    pen, inside = cover.design.bold.sized(radius * 0.72, cover.palette.deep), radius * 1.3
    tips, waist = (40, 0.95) if cover.is_sober else (16, 0.87)
    label = pen.sized(radius * 0.3).within(small, inside)
    is_count = large.isdigit() and small != cover.design.words("ages")
    up = 1 if is_count else -1
    return [
        Path(star(x, y, radius - 1, tips, waist), cover.palette.bright, cover.palette.deep, 2),
        *pen.within(large, inside).centred(large, x, y + up * radius * 0.16),
        *label.centred(small, x, y - up * radius * 0.37),
    ]


def _back(cover: Cover, back: Box) -> list[Mark]:
    book, design, printer = cover.book, cover.design, cover.book.sheet.printer
    (width, height), inset = printer.barcode, printer.barcode_inset
    barcode = Box(-width, 0, 0, height).moved(back.right - inset, back.bottom + inset)
    room = back.shrunk(SAFE)
    room = room.inset(bottom=barcode.top + room.width / 22 - room.bottom)
    pad, words = room.width / 18, design.words
    summary = words("maze_count", count=len(book.orders))
    summary += f" {words('with_answers')}" * (book.spec.answers != "none" and bool(book.key.leaves))

    heading = design.bold.sized(room.width / 15, cover.palette.bright)
    text = design.text.sized(max(room.width / 27, 11), WHITE)
    blurb = book.spec.blurb or words("instructions")
    blurb = blurb.replace("\n", "\n\n")
    most = room.band(0, 0.68).shrunk(pad).inset(top=2 * heading.size)
    panel = room.inset(bottom=room.height - text.fit(blurb, most).height - 2 * (heading.size + pad))
    samples = room.inset(top=panel.height + pad)
    marks = _panel(cover, panel, cover.palette.deep) + _samples(cover, samples)
    line = panel.shrunk(pad).inset(bottom=panel.height - 2 * pad - 1.4 * heading.size)
    marks += set_text(heading, summary, line, "labels") + set_text(
        text, blurb, most, "blurb", drop=0
    )
    return marks + [Path(rectangle(barcode.shrunk(-1)), WHITE)] * printer.binds


def _samples(cover: Cover, box: Box) -> list[Mark]:
    """Mazes from the beginning to the end of the book, unsolved, each on a card."""
    book, gap = cover.book, box.width / 30
    cols = 2 if box.height > 0.4 * box.width else 3
    side = min((box.width - gap * (cols - 1)) / cols, box.height)
    rows = max(1, min(2, int((box.height + gap) / (side * 0.8 + gap))))
    height = min(side * 1.25, (box.height - gap * (rows - 1)) / rows)
    count = min(cols * rows, len(book.orders))
    marks: list[Mark] = []
    for index in range(count):
        order = book.orders[(len(book.orders) - 1) * index // max(count - 1, 1)]
        row, col = divmod(index, cols)
        x = box.x + (col - (min(cols, count) - 1) / 2) * (side + gap)
        y = box.y - (row - (-(-count // cols) - 1) / 2) * (height + gap)
        card = box_at(x, y, side, height)
        look = book.designs[order.section].look()
        look = look._replace(wall=cover.palette.deep, arrows=False, wall_weight=None)
        marks += _panel(cover, card, WHITE)
        marks += draw(book.stock[order], look, card.shrunk(max(side / 14, 8)), "nothing").marks
    return marks


def _spine(cover: Cover, spine: Box, whole: Box) -> list[Mark]:
    """Title and author, reading downwards, if type of the least size fits between the folds."""
    spec, design = cover.book.spec, cover.design
    room = spine.width - 2 * cover.book.sheet.printer.spine_text_clearance
    pen: Pen = design.bold._replace(size=min(room / 1.2, 24), colour=WHITE)
    text = "   ·   ".join(filter(None, (spec.title or design.words("untitled"), spec.author)))
    pen = pen.within(text, spine.height - 2 * SAFE)
    if pen.size < pen.smallest or pen.width(text) > spine.height - 2 * SAFE:
        return []
    band = Path(rectangle(Box(spine.left, 0, spine.right, whole.top)), cover.palette.deep)
    return [band, Group((0, -1, 1, 0, spine.x, spine.y), pen.write(text, 0, -0.3 * pen.size, 0.5))]
