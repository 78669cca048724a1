"""Rules on what the file lists, drawn or not: fonts, annotations, bookmarks and metadata."""

from collections.abc import Iterator

from pypdf import PageObject, PdfReader

from puzzlebook.preflight.faults import Fault, Finding
from puzzlebook.preflight.reading import entry
from puzzlebook.preflight.resources import Inventory


def font_findings(inventory: Inventory) -> Iterator[Finding]:
    for name in sorted(inventory.missing_fonts):
        cause = f"the font {name!r} is not embedded"
        yield Finding("fonts", cause, "Export with all fonts embedded.")


def annotation_findings(page: PageObject) -> Iterator[Finding]:
    if entry(page, "/Annots"):
        cause = "there are annotations (links, comments or form fields)"
        yield Finding("annotations", cause, "Remove or flatten them.")


def plain_file_faults(file: PdfReader) -> Iterator[Fault]:
    if entry(file.root_object, "/Outlines", "/First"):
        yield Fault("bookmarks", (), "there are bookmarks", "Export without bookmarks.")
    if entry(file.trailer, "/Info") or entry(file.root_object, "/Metadata") is not None:
        cause = "there is metadata (title, author, producer or the like)"
        yield Fault("metadata", (), cause, "Remove the document properties and the XMP data.")
