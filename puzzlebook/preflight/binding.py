"""Rules on the book as an object: its size, bleed, page count and blank pages."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlebook.preflight.faults import Fault, Finding, inches, runs
from puzzlebook.preflight.sheets import Sheet, alike
from puzzlebook.printers import Printer, Size


class Book(NamedTuple):
    """What holds for the whole file. `size` is that of most pages, before they are trimmed."""

    printer: Printer
    pages: int
    size: Size
    trim: Size
    bleed: bool


def describe_book(sheets: Sequence[Sheet], printer: Printer, bleed: bool | None) -> Book:
    size = Counter(sheet.size for sheet in sheets).most_common(1)[0][0]
    typical = next(sheet for sheet in sheets if sheet.size == size)
    if bleed is None:
        bleed = typical.has_bleed(printer)
    return Book(printer, len(sheets), size, typical.cut(printer, bleed).inside(size), bleed)


def trim_faults(book: Book) -> Iterator[Fault]:
    if not book.printer.prints(book.trim):
        least, most = (inches(*size) for size in book.printer.trim_range)
        cause = f"{book.printer.name} does not print pages of {inches(*book.trim)}"
        yield Fault("page-size", (), cause, f"Use a trim size from {least} to {most}.")


def count_faults(book: Book, paper: str) -> Iterator[Fault]:
    fewest, most = book.printer.page_range(book.trim, paper)
    count = f"the page count is {book.pages}"
    if book.pages < fewest:
        cause = f"{count}, and {book.printer.name} needs at least {fewest}"
        yield Fault("page-count", (), cause, "Add pages.")
    elif book.pages > most:
        cause = f"{count}, and {book.printer.name} takes at most {most} of this size on {paper}"
        yield Fault("page-count", (), f"{cause} paper", "Remove pages, or make two volumes.")
    if book.printer.binds and book.pages % 2:
        yield Fault("page-count", (), f"{count}, which is odd", "Add a blank page at the end.")


def sheet_findings(sheet: Sheet, book: Book) -> Iterator[Finding]:
    printer = book.printer
    if not alike(sheet.size, book.size):
        cause = f"the size is {inches(*sheet.size)}, not {inches(*book.size)} like other pages"
        yield Finding("page-size", cause, "Make every page the same size.")
    elif book.bleed and not alike(sheet.cut(printer, True), sheet.bleed_wanted(printer)):
        edges = "every edge" if printer.bleed_at_spine else "every edge but the spine"
        cause = f"the trim box does not leave the bleed that {printer.name} expects"
        remedy = f"Export with {inches(printer.bleed)} of bleed at {edges}, and no crop marks."
        yield Finding("bleed", cause, remedy)


def blank_findings(blank_pages: Sequence[int], book: Book) -> Iterator[tuple[int, Finding]]:
    for run in runs(blank_pages):
        if run[-1] == book.pages:
            most, where = book.printer.most_blank_pages_at_end, "at the end"
        else:
            most, where = book.printer.most_blank_pages, "in a row"
        if len(run) > most:
            cause = f"more than {most} pages {where} are blank"
            finding = Finding("blank-pages", cause, "Remove some, or print something on them.")
            yield from ((number, finding) for number in run)
