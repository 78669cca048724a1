"""A finished book as a reader has it: pixels, text and the manifest."""

import json
import tempfile
from io import BytesIO
from pathlib import Path

import numpy as np
import pypdf
import pypdfium2
import pytest

import puzzlebook
from puzzlebook import RequestError, Spec


class Printed:
    def __init__(self, book=None, **settings):
        settings = ({} if book else {"seed": 1}) | settings
        with tempfile.TemporaryDirectory() as folder:
            output, manifest = Path(folder, "book.pdf"), Path(folder, "book.json")
            self.spec = Spec(book, output=output, manifest=manifest, **settings)
            self.notes = puzzlebook.make(self.spec).notes
            self.data = output.read_bytes()
            self.manifest = json.loads(manifest.read_text("utf-8"))
        self.mazes = self.manifest["mazes"]
        self.reader = pypdf.PdfReader(BytesIO(self.data))

    def text(self, page):
        return text_of(self.data, page)

    def is_blank(self, page):
        return pixels(self.data, page, 0.5).min() == 255


def pixels(data, page, scale):
    """Red, green and blue of a page, counting from 1. Row 0 is the bottom, as in a PDF."""
    with pypdfium2.PdfDocument(data) as document:
        image = document[page - 1].render(scale).to_pil().convert("RGB")
    return np.asarray(image).astype(np.int16)[::-1]


def text_of(data, page):
    with pypdfium2.PdfDocument(data) as document:
        return " ".join(document[page - 1].get_textpage().get_text_range().split())


def refusal(book=None, **settings):
    with pytest.raises(RequestError) as raised:
        puzzlebook.render(Spec(book, **({} if book else {"seed": 1}) | settings))
    return str(raised.value)


def mazes(**settings):
    return list(puzzlebook.each_maze(Spec(**{"seed": 1} | settings)))
