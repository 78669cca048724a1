"""Rules on the objects that a page draws: lines, type, images and transparency."""

from collections.abc import Iterator, Sequence

from puzzlebook.preflight.faults import Finding
from puzzlebook.preflight.objects import Drawn
from puzzlebook.preflight.resources import Inventory
from puzzlebook.printers import Printer

# Programs round the numbers that they write, so a size at the limit can fall just short of it.
ROUNDING = 0.99


def line_findings(objects: Sequence[Drawn], printer: Printer) -> Iterator[Finding]:
    least = printer.thinnest_line
    widths = (width for drawn in objects if (width := drawn.line_width()) is not None)
    if (width := min(widths, default=least)) < least * ROUNDING:
        remedy = f"Make every line at least {least:g} pt wide."
        yield Finding("thin-lines", "lines are as thin as {} pt", remedy, round(width, 2))


def type_findings(objects: Sequence[Drawn], printer: Printer) -> Iterator[Finding]:
    least = printer.smallest_type
    for drawn in objects:
        size = drawn.type_size()
        if size is not None and size < least * ROUNDING and drawn.shows_glyphs_of(size):
            remedy = f"Set all text at {least:g} pt or more."
            yield Finding("small-type", "type is as small as {} pt", remedy, round(size, 1))


def image_findings(objects: Sequence[Drawn], printer: Printer) -> Iterator[Finding]:
    least = printer.lowest_dpi
    for drawn in objects:
        if (dpi := drawn.dpi()) is not None and dpi < least * ROUNDING:
            remedy = f"Use images with more pixels, or place them smaller, to reach {least} dpi."
            yield Finding("image-resolution", "images have as few as {} dpi", remedy, round(dpi))


def transparency_findings(objects: Sequence[Drawn], inventory: Inventory) -> Iterator[Finding]:
    # PDFium does not tell of an image's own mask, so the image is known by its size.
    if any(
        drawn.is_transparent() or drawn.pixels() in inventory.masked_images for drawn in objects
    ):
        remedy = "Flatten it on export, or use opaque colours and images without alpha."
        yield Finding("transparency", "there is transparency", remedy)
