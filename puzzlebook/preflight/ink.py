"""Rules on the rendered page: colour, blankness, and ink in the margins or the gutter."""

from collections.abc import Iterator, Sequence
from contextlib import closing

import numpy as np
from numpy.typing import NDArray
from pypdfium2 import PdfBitmap, PdfPage, raw

from puzzlebook.preflight.binding import Book
from puzzlebook.preflight.faults import Finding, inches
from puzzlebook.preflight.objects import Drawn
from puzzlebook.preflight.sheets import Sheet, Sides

Pixels = NDArray[np.uint8]
# Left, top, right and bottom, in points from the top left corner of the page as it is seen.
Area = tuple[float, float, float, float]

# Pixels to the point.
PAGE_SCALE = 1
MARGIN_SCALE = 3
LONGEST_RENDERING = 3000
# Of 255. Anything lighter is bare paper.
LIGHTEST_INK = 250
# Of 255, between channels. The greys of CMYK and JPEG come out slightly tinted.
MOST_NEUTRAL_TINT = 12
# In points. Smoothing spreads ink that only touches a margin a little way into it.
OVERSTEP = 0.5


def render_page(page: PdfPage, sheet: Sheet) -> Pixels:
    return _render(page, sheet, (0, 0, *sheet.size), PAGE_SCALE)


def has_ink(pixels: Pixels) -> bool:
    return bool(pixels.min() < LIGHTEST_INK)


def colour_findings(pixels: Pixels) -> Iterator[Finding]:
    # Channel by channel, because numpy is slow at reducing a short last axis.
    blue, green, red = (np.ascontiguousarray(pixels[..., channel]) for channel in range(3))
    tint = np.maximum(np.maximum(blue, green), red) - np.minimum(np.minimum(blue, green), red)
    if tint.max() > MOST_NEUTRAL_TINT:
        remedy = "Use only black and grey, or check with --ink colour for a colour interior."
        yield Finding("colour", "there is colour", remedy)


def margin_findings(
    page: PdfPage, objects: Sequence[Drawn], sheet: Sheet, book: Book
) -> Iterator[Finding]:
    """With bleed this alters the page in memory, so it must be the last rule to look at it."""
    printer = book.printer
    if book.bleed:
        _keep_only_what_must_be_safe(page, objects, sheet)
    margin, gutter = printer.outer_margin(book.bleed), printer.gutter(book.pages)
    spine = sheet.spine_side if printer.binds else None
    or_bleed = ", or run the art off the page's edge" if book.bleed else ""
    for side, cut in zip(Sides._fields, sheet.cut(printer, book.bleed), strict=True):
        depth = cut + (gutter if side == spine else margin) - OVERSTEP
        if depth <= 0 or not has_ink(
            _render(page, sheet, _strip(sheet, side, depth), MARGIN_SCALE)
        ):
            continue
        if side == spine:
            remedy = f"With {book.pages} pages, keep {inches(gutter)} clear of the spine{or_bleed}."
            yield Finding("gutter", "there is ink in the gutter", remedy)
        else:
            remedy = f"Keep {inches(margin)} clear of the trimmed edges{or_bleed}."
            yield Finding("margins", "there is ink in the margins", remedy)


def _keep_only_what_must_be_safe(page: PdfPage, objects: Sequence[Drawn], sheet: Sheet) -> None:
    """Hide the art that runs off the page, and blacken text, which may be white on that art."""
    left, bottom, right, top = (edge * sheet.unit for edge in page.get_bbox())
    for drawn in objects:
        if drawn.kind == raw.FPDF_PAGEOBJ_TEXT:
            raw.FPDFPageObj_SetFillColor(drawn.handle, 0, 0, 0, 255)
        elif drawn.kind != raw.FPDF_PAGEOBJ_FORM:
            box = drawn.box()
            if min(box[0] - left, box[1] - bottom, right - box[2], top - box[3]) <= OVERSTEP:
                raw.FPDFPageObj_SetIsActive(drawn.handle, False)


def _strip(sheet: Sheet, side: str, depth: float) -> Area:
    width, height = sheet.size
    return {
        "left": (0, 0, depth, height),
        "bottom": (0, height - depth, width, height),
        "right": (width - depth, 0, width, height),
        "top": (0, 0, width, depth),
    }[side]


def _render(page: PdfPage, sheet: Sheet, area: Area, scale: float) -> Pixels:
    """Exactly this area, on white. PDFium skips the objects outside it, so a margin is cheap."""
    left, top, right, bottom = area
    width, height = right - left, bottom - top
    scale = min(scale, LONGEST_RENDERING / max(width, height))
    columns, rows = (max(1, round(length * scale)) for length in (width, height))
    across, down = columns / width, rows / height
    matrix = raw.FS_MATRIX(
        across * sheet.unit, 0, 0, down * sheet.unit, -left * across, -top * down
    )
    with closing(PdfBitmap.new_native(columns, rows, raw.FPDFBitmap_BGR)) as bitmap:
        # The array shares a buffer that Python owns, and so outlives the bitmap.
        pixels: Pixels = bitmap.to_numpy()
        pixels.fill(255)
        clip = raw.FS_RECTF(0, 0, columns, rows)
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, clip, 0)
    return pixels
