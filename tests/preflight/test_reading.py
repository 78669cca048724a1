import logging
import re

import pytest
from pypdf import PdfWriter
from pypdf.generic import NameObject

from puzzlebook.errors import RequestError
from puzzlebook.preflight import preflight
from puzzlebook.printers import load_printer
from tests.preflight.books import book, saved


def encrypted(password):
    writer = book()
    writer.encrypt(password, "owner")
    return saved(writer)


def with_corrupt_page():
    writer = book()
    writer.pages[0].compress_content_streams()
    return re.sub(rb"(?s)(stream\nx).{8}", rb"\1????????", saved(writer), count=1)


def with_lost_page():
    return re.sub(rb"/Contents \d 0 R", b"/Contents 0 9 R", saved(book()), count=1)


@pytest.fixture
def stderr(capfd, monkeypatch):
    """What a program that has not set up logging would print."""
    monkeypatch.setattr(logging.getLogger("pypdf"), "propagate", False)
    return lambda: capfd.readouterr().err


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (bytes, "is empty"),
        (lambda: b"PK\x03\x04 a word processor's file", "is not a PDF"),
        (lambda: b"%PDF-1.4\nnothing more", "is damaged"),
        (lambda: saved(book())[:900], "is damaged"),
        (with_corrupt_page, "is damaged"),
        (with_lost_page, "is damaged"),
        (lambda: saved(PdfWriter()), "has no pages"),
        (lambda: encrypted("secret"), "is encrypted"),
        (lambda: encrypted(""), "is encrypted"),
    ],
)
def test_an_unreadable_file_is_refused_quietly(make, cause, stderr):
    with pytest.raises(RequestError, match=rf"'mine\.pdf' .*{cause}"):
        preflight(make(), "mine.pdf", load_printer("kdp"))
    assert stderr() == ""


def test_a_file_that_readers_repair_is_checked_quietly(stderr):
    data = re.sub(rb"startxref\n\d+", b"startxref\n7", saved(book()))
    assert preflight(data, "mine.pdf", load_printer("home")) == (2, ())
    assert stderr() == ""


def test_a_page_may_have_no_contents_or_resources():
    writer = PdfWriter()
    del writer.add_blank_page(400, 600)[NameObject("/Resources")]
    assert preflight(saved(writer), "mine.pdf", load_printer("home")) == (1, ())
