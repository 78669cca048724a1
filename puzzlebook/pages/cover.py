"""The wrap-around cover: back, spine and front on one page."""

from math import log
from typing import NamedTuple

from puzzlebook.colours import WHITE, Colour, as_rgb, lightness, shaded, tinted
from puzzlebook.errors import RequestError
from puzzlebook.figures.artwork import artwork
from puzzlebook.figures.figure import draw
from puzzlebook.grids.grid import UNIT
from puzzlebook.lettering.pen import Pen
from puzzlebook.marks import (
    UNMOVED,
    Box,
    Group,
    Mark,
    Outline,
    Page,
    Path,
    Picture,
    box_at,
    placed,
    rectangle,
    star,
)
from puzzlebook.mazes.levels import EASY, GRADES_PER_LEVEL, MEDIUM
from puzzlebook.pages.book import Book
from puzzlebook.pages.design import Design
from puzzlebook.pages.slots import slots
from puzzlebook.pages.typesetting import set_text
from puzzlebook.puzzles.recipe import Recipe
from puzzlebook.sources import Source
from puzzlebook.units import INCH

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
    if spec.booklet:
        cause = "a booklet's title page is its cover"
        raise RequestError("booklet", cause, "Use 'make --booklet --title-page'.")
    if min(width, height) < 3.9 * INCH or not 0.4 < width / height < 1.7:
        cause = "it is too small or too narrow for our cover design"
        raise RequestError("page", cause, "Use at least 4x4in, in a book's usual proportions.")
    pages, bleed = len(book.main.leaves), printer.bleed
    back = Box(0, 0, width, height).moved(bleed, bleed)
    spine = Box(back.right, back.bottom, back.right + printer.spine(pages, spec.paper), back.top)
    front = back.moved(width + spine.width, 0)
    whole = Box(0, 0, front.right + bleed, front.top + bleed)

    is_sober = spec.cover_style == "classic"
    palette = _palette(spec.cover_colour or spec.accent_colour, is_sober)
    cover = Cover(book, Design(spec, book.sheet, in_colour=True), palette, is_sober)
    marks = _ground(cover, whole)
    if spec.cover_image:
        marks.append(_picture(spec.cover_image, whole.inset(left=front.left), palette.ground))
    marks += _front(cover, front.shrunk(SAFE)) + _back(cover, back)
    if has_spine_text(book):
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
    return [Path(rectangle(whole), cover.palette.ground), Group(UNMOVED, [maze], whole)]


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
    if not spec.cover_text:
        return [] if spec.cover_image else _art(cover, room)
    pad, head = min(room.width, room.height) / 22, room.band(0, 0.27 if spec.subtitle else 0.23)
    title_box = head.shrunk(pad * 0.7).band(0, 0.76 if spec.subtitle else 1)
    title = design.bold.sized(room.width / 4.6, palette.bright)
    block = title.fit(spec.title or design.words("untitled"), title_box, 1.06).balanced()
    plain = design.bold.sized(room.width / 23, WHITE)
    marks = _panel(cover, head, palette.deep) + block.write(title_box)
    marks += set_text(plain, spec.subtitle, head.shrunk(pad * 0.7).band(0.76, 1), "subtitle")

    radius = min(room.width, room.height * 0.8) / 10.5
    foot = room.inset(top=room.height - 2 * radius)
    if not spec.cover_image:
        marks += _art(cover, room.inset(top=head.height + pad / 2, bottom=foot.height))
    badge = box_at(
        foot.left + radius if spec.author or spec.ages else foot.x, foot.y, 2 * radius, 2 * radius
    )
    marks += _rosette(
        cover, badge, (str(len(cover.book.orders)), 0.72), (design.words("mazes"), 0.3)
    )
    if spec.ages:
        lines = (design.words("ages"), 0.3), (spec.ages, 0.72)
        marks += _rosette(cover, foot.inset(left=foot.width - foot.height), *lines)
    if spec.author:
        width = min(foot.width - 2 * (foot.height + pad), plain.width(spec.author) + 3 * pad)
        plate = box_at(foot.x, foot.y, width, max(radius * 0.95, 24))
        marks += _panel(cover, plate, palette.deep)
        marks += set_text(plain, spec.author, plate.inset(pad * 0.8, 3, pad * 0.8, 3), "author")
    return marks


def _art(cover: Cover, box: Box) -> list[Mark]:
    """A maze like the book's most striking one, coarse enough to read in a thumbnail."""
    book, order = cover.book, cover.book.showpiece
    grade = (MEDIUM if cover.is_sober else EASY) * GRADES_PER_LEVEL + 4 * bool(order.recipe.shape)
    puzzle = book.specimen(order, "cover", grade, (round(box.width * 4), round(box.height * 3.6)))
    look = Design(book.spec.sections[order.section], book.sheet, in_colour=True).look()
    sign_colour = cover.palette.deep if lightness(cover.palette.ground) > 0.6 else WHITE
    start, finish = (marker._replace(colour=sign_colour) for marker in look.markers)
    has_pictures = isinstance(start.picture, Outline) and isinstance(finish.picture, Outline)
    look = look._replace(wall=cover.palette.deep, route=CORAL, wall_weight=None, floor=WHITE)
    look = look._replace(markers=(start, finish), arrows=has_pictures)
    return draw(puzzle, look, box.shrunk(box.height / 60), "route").marks


def _rosette(cover: Cover, box: Box, *lines: tuple[str, float]) -> list[Mark]:
    """Two lines, each with its size as a share of the radius."""
    radius, (tips, waist) = box.width / 2, (40, 0.95) if cover.is_sober else (16, 0.87)
    outline = star(box.x, box.y, radius - 1, tips, waist)
    marks: list[Mark] = [Path(outline, cover.palette.bright, cover.palette.deep, 2)]
    for side, (text, share) in zip((1, -1), lines, strict=True):
        pen = cover.design.bold._replace(size=radius * share, colour=cover.palette.deep, smallest=4)
        marks += pen.within(text, radius * 1.3).centred(
            text, box.x, box.y + side * radius * (0.52 - share / 2)
        )
    return marks


def _back(cover: Cover, back: Box) -> list[Mark]:
    book, design, printer = cover.book, cover.design, cover.book.sheet.printer
    (width, height), inset = printer.barcode, printer.barcode_inset
    barcode = Box(-width, 0, 0, height).moved(back.right - inset, back.bottom + inset)
    room = back.shrunk(SAFE)
    if printer.binds:
        room = room.inset(bottom=barcode.top + room.width / 22 - room.bottom)
    pad, words = room.width / 18, design.words
    summary = words("maze_count", count=len(book.orders))
    if book.spec.answers != "none" and book.key.leaves:
        summary += f" {words('with_answers')}"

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
    return [*marks, Path(rectangle(barcode.shrunk(-1)), WHITE)] if printer.binds else marks


def _samples(cover: Cover, box: Box) -> list[Mark]:
    """Mazes from the beginning to the end of the book, unsolved, each on a card."""
    book, gap = cover.book, box.width / 30
    # As many cards as fill the box with about the proportions of a maze.
    layouts = [slots(box, count, gap) for count in (1, 2, 3, 4, 6) if count <= len(book.orders)]
    cards = min(layouts, key=lambda cards: abs(log(cards[0].width / cards[0].height / 0.9)))
    marks: list[Mark] = []
    for index, card in enumerate(cards):
        order = book.orders[(len(book.orders) - 1) * index // max(len(cards) - 1, 1)]
        look = book.designs[order.section].look()
        look = look._replace(wall=cover.palette.deep, arrows=False, wall_weight=None)
        marks += _panel(cover, card, WHITE)
        marks += draw(
            book.stock[order],
            look,
            card.shrunk(max(min(card.width, card.height) / 14, 8)),
            "nothing",
        ).marks
    return marks


def _spine_type(book: Book) -> float:
    """The largest type that fits between the folds."""
    printer = book.sheet.printer
    width = printer.spine(len(book.main.leaves), book.spec.paper)
    return min((width - 2 * printer.spine_text_clearance) / 1.1, 24)


def has_spine_text(book: Book) -> bool:
    is_allowed = len(book.main.leaves) >= book.sheet.printer.spine_text_from
    return is_allowed and _spine_type(book) >= book.design.bold.smallest


def _spine(cover: Cover, spine: Box, whole: Box) -> list[Mark]:
    """Title and author, reading downwards."""
    spec, design, length = cover.book.spec, cover.design, spine.height - 2 * SAFE
    pen: Pen = design.bold.sized(_spine_type(cover.book), WHITE)
    text = "   ·   ".join(filter(None, (spec.title or design.words("untitled"), spec.author)))
    line = box_at(0, 0, length, 1.2 * pen.size)
    band = Path(rectangle(Box(spine.left, 0, spine.right, whole.top)), cover.palette.deep)
    return [band, Group((0, -1, 1, 0, spine.x, spine.y), set_text(pen, text, line, "title"))]
