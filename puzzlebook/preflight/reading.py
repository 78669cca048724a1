"""Bytes in, an open PDF out; or a plain refusal of a file that cannot be checked."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from typing import Any, NamedTuple

import pypdfium2 as pdfium
from pypdf import PdfReader
from pypdf.generic import NullObject, StreamObject

from puzzlebook.errors import RequestError

# Readers accept this much junk before the header.
HEADER_WITHIN = 1024
EXPORT_AGAIN = "Export or download it again."


class Document(NamedTuple):
    """One file, opened twice: pypdf shows its dictionaries, and PDFium what its pages draw."""

    structure: PdfReader
    drawing: pdfium.PdfDocument


@contextmanager
def open_pdf(data: bytes, name: str) -> Iterator[Document]:
    """Open a file. Both libraries read lazily, so damage met inside the block is refused too."""
    if not data:
        raise _refusal(name, "is empty", EXPORT_AGAIN)
    if b"%PDF-" not in data[:HEADER_WITHIN]:
        raise _refusal(name, "is not a PDF", "Export the book as a PDF, and check that file.")
    encrypted = _refusal(name, "is encrypted", "Export it without a password or restrictions.")
    try:
        with _pypdf_log(), closing(pdfium.PdfDocument(data)) as drawing:
            if pdfium.raw.FPDF_GetSecurityHandlerRevision(drawing) != -1:
                raise encrypted
            structure = PdfReader(BytesIO(data))
            if len(structure.pages) != len(drawing):
                raise ValueError("the readers disagree on the number of pages")
            for page in structure.pages:
                if not isinstance(contents := page.get("/Contents", NullObject()), NullObject):
                    require_intact(contents)
            yield Document(structure, drawing)
    except RequestError:
        raise
    # On malformed objects pypdf raises built-in errors of every kind, not only its own.
    except Exception as error:
        locked = (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
        if getattr(error, "err_code", None) in locked:
            raise encrypted from None
        raise _refusal(name, "is damaged, or has no pages", EXPORT_AGAIN) from error


def entry(dictionary: Any, *keys: str) -> Any:
    """Follow keys through nested PDF dictionaries. None if any is missing or null."""
    for key in keys:
        if not isinstance(dictionary, dict) or key not in dictionary:
            return None
        dictionary = dictionary[key]
    return None if isinstance(dictionary, NullObject) else dictionary


def require_intact(content: Any) -> None:
    """Raise if drawing instructions are lost or corrupt, which PDFium shows as blank paper."""
    parts = content.get_object()
    for part in parts if isinstance(parts, list) else [content]:
        stream = part.get_object()
        if not isinstance(stream, StreamObject):
            raise ValueError("a content stream is missing")
        with _pypdf_log() as log:
            stream.get_data()
        # pypdf salvages what it can of a corrupt stream, and says so only in its log.
        if log.decoding_failed:
            raise ValueError("a content stream is corrupt")


def _refusal(name: str, state: str, remedy: str) -> RequestError:
    return RequestError("file", f"'{name}' {state}", remedy)


class _Log(logging.Handler):
    decoding_failed = False

    def emit(self, record: logging.LogRecord) -> None:
        self.decoding_failed |= "while decompressing" in record.getMessage()  # zlib's wording


@contextmanager
def _pypdf_log() -> Iterator[_Log]:
    """Take pypdf's warnings, which Python prints on standard error when no handler does."""
    logger, log = logging.getLogger("pypdf"), _Log()
    logger.addHandler(log)
    try:
        yield log
    finally:
        logger.removeHandler(log)
