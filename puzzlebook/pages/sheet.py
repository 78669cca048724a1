"""The paper: its size, bleed and margins, on left-hand and right-hand pages."""

from typing import NamedTuple

from puzzlebook.errors import RequestError
from puzzlebook.marks import Box
from puzzlebook.printers import Printer, load_printer
from puzzlebook.spec.settings import Settings
from puzzlebook.units import INCH

BINDING_ALLOWANCE = INCH / 8  # on top of the gutter, as paper curves into the binding


class Sheet(NamedTuple):
    printer: Printer
    trim: tuple[float, float]
    bleed: float
    margin: float
    is_facing: bool

    @property
    def size(self) -> tuple[float, float]:
        width, height = self.trim
        return width + self.bleed * (1 + self.printer.bleed_at_spine), height + 2 * self.bleed

    def trim_box(self, number: int) -> Box:
        left = self.bleed if self.printer.bleed_at_spine or number % 2 == 0 else 0
        return Box(0, 0, *self.trim).moved(left, self.bleed)

    def content(self, number: int, pages: int) -> Box:
        """Inside the margins of a page, in a book of so many pages. Odd pages are on the right."""
        box = self.trim_box(number).shrunk(self.margin)
        if not self.is_facing:
            return box
        extra = max(self.printer.gutter(pages) - self.margin, 0) + BINDING_ALLOWANCE
        return box.inset(left=extra) if number % 2 else box.inset(right=extra)


def sheet_of(spec: Settings) -> Sheet:
    printer = load_printer(spec.printer, spec.rules)
    width, height = sorted(spec.page, reverse=True) if spec.landscape else spec.page
    if spec.booklet:
        width, height = max(spec.page) / 2, min(spec.page)
    if not printer.prints((width, height)):
        (w0, h0), (w1, h1) = ([side / INCH for side in size] for size in printer.trim_range)
        raise RequestError(
            "page",
            f"{printer.name} does not print pages of {width / INCH:.4g}x{height / INCH:.4g}in",
            f"Use a --page from {w0:g}x{h0:g}in to {w1:g}x{h1:g}in, such as 8.5x11in.",
        )
    least = printer.outer_margin(spec.bleed)
    margin = max(least, min(INCH / 2, min(width, height) / 13))
    if spec.margin is not None:
        if printer.binds and spec.margin < least - 0.01:
            cause = f"{printer.name} needs a margin of at least {least / INCH:g}in"
            raise RequestError("margin", cause, "Widen it, or leave it out.")
        margin = spec.margin
    is_facing = spec.facing or spec.booklet or printer.binds
    return Sheet(printer, (width, height), printer.bleed * spec.bleed, margin, is_facing)
