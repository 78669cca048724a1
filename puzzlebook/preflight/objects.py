"""A page in, the paths, texts and images that it draws out, with their sizes on paper.

PDFium parses the content streams and tracks the graphics state, into forms too. Its raw calls are
used here because a page can hold thousands of objects, and a wrapper for each is slow.
"""

from collections.abc import Iterator
from ctypes import c_float, c_int, c_uint
from math import dist, hypot
from typing import Any, NamedTuple

from pypdfium2 import PdfMatrix, PdfPage, raw

from puzzlebook.units import INCH

# A filled box this long, in points, is a rule; a shorter one may be a dash drawn as an outline.
SHORTEST_RULE = 36
BOX_SEGMENTS = 5
# Glyphs are seldom taller than this many times their font's size.
TALLEST_GLYPH = 3


class Drawn(NamedTuple):
    """A PDFium page object. `outer` maps its page or form to points on the unrotated page."""

    handle: Any
    kind: int
    outer: PdfMatrix

    def matrix(self) -> PdfMatrix:
        """From the object's own coordinates to points."""
        own = raw.FS_MATRIX(1, 0, 0, 1, 0, 0)
        raw.FPDFPageObj_GetMatrix(self.handle, own)
        return PdfMatrix.from_raw(own).multiply(self.outer)

    def box(self) -> tuple[float, float, float, float]:
        """Left, bottom, right and top."""
        left, bottom, right, top = self.outer.on_rect(*self._read(raw.FPDFPageObj_GetBounds, 4))
        return left, bottom, right, top

    def line_width(self) -> float | None:
        """The width of a stroke, or of a long filled box. None for anything else."""
        if self.kind != raw.FPDF_PAGEOBJ_PATH:
            return None
        filled, stroked = self._read(raw.FPDFPath_GetDrawMode, 2, c_int)
        if stroked and not (filled and self._outline_matches_fill()):
            return self._stroke_width()
        if filled and raw.FPDFPath_CountSegments(self.handle) <= BOX_SEGMENTS:
            left, bottom, right, top = self.box()
            width, length = sorted((right - left, top - bottom))
            return width if length >= SHORTEST_RULE else None
        return None

    def type_size(self) -> float | None:
        """The size of visible text. None for anything else."""
        if not self.is_visible_text():
            return None
        a, b, c, d, _, _ = self.matrix().get()
        if not (a or b):
            return None
        # Measured square to the baseline, so that slanting and condensing change nothing.
        scale = abs(a * d - b * c) / hypot(a, b)
        (size,) = self._read(raw.FPDFTextObj_GetFontSize, 1)
        return float(abs(size) * scale)

    def shows_glyphs_of(self, size: float) -> bool:
        """Whether text has ink that fits its size: spaces have none; Type 3 fonts scale at will."""
        quad = raw.FS_QUADPOINTSF()
        raw.FPDFPageObj_GetRotatedBounds(self.handle, quad)
        corners = [(quad.x1, quad.y1), (quad.x2, quad.y2), (quad.x3, quad.y3)]
        first, second, third = (self.outer.on_point(*corner) for corner in corners)
        return 0 < min(dist(first, second), dist(second, third)) <= TALLEST_GLYPH * size

    def is_visible_text(self) -> bool:
        return bool(
            self.kind == raw.FPDF_PAGEOBJ_TEXT
            and raw.FPDFTextObj_GetTextRenderMode(self.handle) != raw.FPDF_TEXTRENDERMODE_INVISIBLE
        )

    def pixels(self) -> tuple[int, ...] | None:
        """An image's columns and rows. None for anything else."""
        if self.kind != raw.FPDF_PAGEOBJ_IMAGE:
            return None
        return self._read(raw.FPDFImageObj_GetImagePixelSize, 2, c_uint)

    def dpi(self) -> float | None:
        """An image's resolution along its coarser side. None for anything else."""
        if (pixels := self.pixels()) is None:
            return None
        a, b, c, d, _, _ = self.matrix().get()
        sides = zip(pixels, (hypot(a, b), hypot(c, d)), strict=True)
        # One pixel stretched out is a flat tint, with no detail to lose.
        return min((n * INCH / length for n, length in sides if n > 1 and length), default=None)

    def is_transparent(self) -> bool:
        """Whether it has partial opacity, a blend mode or a soft mask, or is such a group."""
        return bool(raw.FPDFPageObj_HasTransparency(self.handle))

    def _stroke_width(self) -> float:
        a, b, c, d, _, _ = self.matrix().get()
        # The matrix's smaller singular value: the scale in the direction that shrinks most.
        scale = abs(hypot(a + d, b - c) - hypot(a - d, b + c)) / 2
        (width,) = self._read(raw.FPDFPageObj_GetStrokeWidth, 1)
        return float(width * scale)

    def _outline_matches_fill(self) -> bool:
        stroke = self._read(raw.FPDFPageObj_GetStrokeColor, 4, c_uint)
        return stroke == self._read(raw.FPDFPageObj_GetFillColor, 4, c_uint)

    def _read(self, getter: Any, count: int, c_type: Any = c_float) -> tuple[Any, ...]:
        """Call a PDFium function that answers through pointers."""
        results = [c_type() for _ in range(count)]
        getter(self.handle, *results)
        return tuple(result.value for result in results)


def drawn_on(page: PdfPage, unit: float) -> list[Drawn]:
    """Every object of the page, and of the forms in it. They are valid while it is open."""
    count = raw.FPDFPage_CountObjects(page)
    handles = (raw.FPDFPage_GetObject(page, index) for index in range(count))
    return list(_descend(handles, PdfMatrix().scale(unit, unit)))


def _descend(handles: Iterator[Any], outer: PdfMatrix) -> Iterator[Drawn]:
    for handle in handles:
        drawn = Drawn(handle, raw.FPDFPageObj_GetType(handle), outer)
        yield drawn
        if drawn.kind == raw.FPDF_PAGEOBJ_FORM:
            count = raw.FPDFFormObj_CountObjects(handle)
            inner = (raw.FPDFFormObj_GetObject(handle, index) for index in range(count))
            yield from _descend(inner, drawn.matrix())
