"""A page's boxes in, its paper out: size, trim and bleed, in points and as the reader sees it."""

from typing import NamedTuple

from pypdf import PageObject
from pypdf.generic import RectangleObject

from puzzlebook.preflight.reading import entry
from puzzlebook.printers import TRIM_TOLERANCE, Printer, Size
from puzzlebook.units import INCH

# In inches. These only serve to recognise bleed in a file that has no trim box.
USUAL_TRIMS = (
    *((4.25, 6.875), (5, 8), (5.06, 7.81), (5.25, 8), (5.5, 8.5), (5.83, 8.27), (6, 9)),
    *((6.14, 9.21), (6.625, 10.25), (6.69, 9.61), (7, 10), (7.44, 9.68), (7.44, 9.69)),
    *((7.5, 7.5), (7.5, 9.25), (8, 10), (8.25, 6), (8.25, 8.25), (8.25, 11), (8.27, 11.69)),
    *((8.5, 8.5), (8.5, 11), (9, 7), (11, 8.5), (11.69, 8.27)),
)


class Sides(NamedTuple):
    """A width along each edge of a page."""

    left: float = 0
    bottom: float = 0
    right: float = 0
    top: float = 0

    def inside(self, size: Size) -> Size:
        """What is left of a page without these edges."""
        return size[0] - self.left - self.right, size[1] - self.bottom - self.top


class Sheet(NamedTuple):
    """`waste` is what the trim box cuts off, if there is one; `unit` is points per PDF unit."""

    number: int
    size: Size
    waste: Sides | None
    unit: float

    @property
    def spine_side(self) -> str:
        return "left" if self.number % 2 else "right"

    def bleed_wanted(self, printer: Printer) -> Sides:
        """The bleed that the printer expects round this page."""
        all_round = Sides(*[printer.bleed] * 4)
        return all_round if printer.bleed_at_spine else all_round._replace(**{self.spine_side: 0})

    def has_bleed(self, printer: Printer) -> bool:
        if self.waste is not None:
            return not alike(self.waste, Sides())
        trimmed = self.bleed_wanted(printer).inside(self.size)
        # A usual size can also be another one plus bleed: 8.5 and 8.25 inches square.
        return _is_usual(trimmed) and not _is_usual(self.size)

    def cut(self, printer: Printer, bleed: bool) -> Sides:
        """What is cut off this page."""
        if not bleed:
            return Sides()
        if self.waste is None or alike(self.waste, Sides()):
            return self.bleed_wanted(printer)
        return self.waste


def measure_sheet(number: int, page: PageObject) -> Sheet:
    unit = float(entry(page, "/UserUnit") or 1)
    left, bottom, right, top = _overlap(page.mediabox, page.cropbox)
    size = ((right - left) * unit, (top - bottom) * unit)
    if min(size) <= 0:
        raise ValueError("a page has no area")
    turns = int(entry(page, "/Rotate") or 0) // 90 % 4
    waste = None
    if entry(page, "/TrimBox"):
        trim = _overlap(page.mediabox, page.cropbox, page.trimbox)
        widths = (trim[0] - left, trim[1] - bottom, right - trim[2], top - trim[3])
        # A clockwise quarter turn brings the bottom edge to the left.
        waste = Sides(*(width * unit for width in widths[turns:] + widths[:turns]))
    return Sheet(number, (size[1], size[0]) if turns % 2 else size, waste, unit)


def alike(these: tuple[float, ...], those: tuple[float, ...]) -> bool:
    return all(abs(a - b) <= TRIM_TOLERANCE for a, b in zip(these, those, strict=True))


def _is_usual(size: Size) -> bool:
    return any(alike(size, (width * INCH, height * INCH)) for width, height in USUAL_TRIMS)


def _overlap(*boxes: RectangleObject) -> tuple[float, float, float, float]:
    # A PDF box may name either pair of opposite corners, in either order.
    lefts, rights = zip(*(sorted(map(float, (box[0], box[2]))) for box in boxes), strict=True)
    bottoms, tops = zip(*(sorted(map(float, (box[1], box[3]))) for box in boxes), strict=True)
    return max(lefts), max(bottoms), min(rights), min(tops)
