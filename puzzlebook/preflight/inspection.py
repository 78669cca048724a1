"""Which rules apply to which printer, and one pass over the pages to apply them."""

from collections.abc import Iterator, Sequence
from contextlib import closing

from puzzlebook.errors import RequestError, suggest
from puzzlebook.preflight import artwork, binding, ink, structure
from puzzlebook.preflight.faults import Finding, Report, gather
from puzzlebook.preflight.objects import drawn_on
from puzzlebook.preflight.reading import Document, open_pdf
from puzzlebook.preflight.resources import take_inventories
from puzzlebook.preflight.sheets import Sheet, measure_sheet
from puzzlebook.printers import Printer


def preflight(
    data: bytes,
    name: str,
    printer: Printer,
    paper: str = "white",
    bleed: bool | None = None,
    colour: bool = False,
) -> Report:
    """Check a book's interior against a printer's rules.

    `bleed=None` tells from the trim box or the page size. `colour` allows colour. A file that
    cannot be read raises `RequestError`, which calls it `name`.
    """
    if paper not in printer.most_pages:
        raise RequestError("paper", f"no paper is '{paper}'", suggest(paper, printer.most_pages))
    with open_pdf(data, name) as document:
        sheets = [measure_sheet(*numbered) for numbered in enumerate(document.structure.pages, 1)]
        book = binding.describe_book(sheets, printer, bleed)
        faults = [*binding.trim_faults(book), *binding.count_faults(book, paper)]
        if printer.plain_file:
            faults += structure.plain_file_faults(document.structure)
        faults += gather(_page_findings(document, sheets, book, colour))
    return Report(book.pages, tuple(faults))


def _page_findings(
    document: Document, sheets: Sequence[Sheet], book: binding.Book, colour: bool
) -> Iterator[tuple[int, Finding]]:
    printer, listed_pages = book.printer, document.structure.pages
    blank_pages = []
    inventories = take_inventories(listed_pages)
    for sheet, listed, inventory in zip(sheets, listed_pages, inventories, strict=True):
        with closing(document.drawing[sheet.number - 1]) as page:
            objects, pixels = drawn_on(page, sheet.unit), ink.render_page(page, sheet)
            if not ink.has_ink(pixels):
                blank_pages.append(sheet.number)
            found = [
                *binding.sheet_findings(sheet, book),
                *structure.font_findings(inventory),
                *artwork.line_findings(objects, printer),
                *artwork.type_findings(objects, printer),
                *artwork.image_findings(objects, printer),
            ]
            if printer.binds:
                found += structure.annotation_findings(listed)
                found += artwork.transparency_findings(objects, inventory)
            if printer.binds and not colour:
                found += ink.colour_findings(pixels)
            found += ink.margin_findings(page, objects, sheet, book)
        yield from ((sheet.number, finding) for finding in found)
    yield from binding.blank_findings(blank_pages, book)
