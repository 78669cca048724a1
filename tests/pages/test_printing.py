import re
from io import BytesIO
from pathlib import Path

import numpy as np
import pypdf
import pytest
from PIL import Image

import puzzlebook
from puzzlebook import RequestError, Spec, vocabulary
from puzzlebook.preflight import preflight
from puzzlebook.printers import load_printer
from puzzlebook.sources import bundled_names
from tests.printed import Printed, pixels, refusal, text_of

EXAMPLES = Path(__file__).parents[2] / "examples"


def faults(book):
    spec = book.spec
    printer = load_printer(spec.printer, spec.rules)
    report = preflight(book.data, "book.pdf", printer, spec.paper, colour=spec.ink == "colour")
    return list(map(str, report.faults))


@pytest.mark.parametrize("template", bundled_names("books"))
@pytest.mark.parametrize(
    ("printer", "bleed"), [("home", False), ("kdp", False), ("kdp", True), ("lulu", True)]
)
def test_every_template_passes_for_every_printer(template, printer, bleed):
    book = Printed(template=template, printer=printer, bleed=bleed, count=30, title="T", author="A")
    assert faults(book) == []


@pytest.mark.parametrize("name", ["dinosaur-book", "evening-book"])
def test_the_example_books_pass(name):
    assert faults(Printed(EXAMPLES / f"{name}.toml")) == []


@pytest.mark.parametrize("heading", vocabulary.HEADINGS)
def test_an_accent_on_a_heading_stays_inside_the_margin(heading):
    settings = {"template": "kids-book", "printer": "lulu", "page": "6x9in", "size": 4}
    assert faults(Printed(heading=heading, lang="pt", count=24, **settings)) == []


def test_naming_the_printer_is_enough_even_with_pictures_and_tiny_mazes(tmp_path):
    Image.new("RGBA", (24, 24), (255, 0, 0, 128)).save(icon := tmp_path / "icon.png")
    book = Printed(
        printer="kdp", page="6x9in", count=96, per_page=4, markers=[icon, icon], style="pipe"
    )
    assert faults(book) == []
    assert not book.reader.metadata
    assert not book.reader.outline


@pytest.mark.parametrize(("count", "gutter"), [(30, 0.375), (290, 0.625)])
def test_the_gutter_is_mirrored_and_grows_with_the_book(count, gutter):
    book = Printed(printer="kdp", page="6x9in", count=count, size=5, bleed=True, margin="0.375in")
    assert book.manifest["pages"] % 2 == book.mazes[0]["answer"]["page"] % 2 - 1 == 0
    recto, verso = book.reader.pages[:2]
    assert (list(recto.mediabox), list(recto.trimbox)) == ([0, 0, 441, 666], [0, 9, 432, 657])
    assert list(verso.trimbox) == [9, 9, 441, 657]
    first, second = (
        np.flatnonzero((pixels(book.data, n, 2) < 250).any(axis=(0, 2))) / 2 for n in (1, 2)
    )
    assert first[0] == pytest.approx(441 - second[-1], abs=2)
    assert gutter <= first[0] / 72 < gutter + 0.2


@pytest.mark.parametrize(("count", "step"), [(3, -1), (900, 1)])
def test_a_book_too_short_or_too_long_is_told_the_count_that_just_fits(count, step):
    settings = {"printer": "kdp", "page": "8.5x11in", "size": 6, "difficulty": "classic"}
    fits = int(re.search(r"--count of at \w+ (\d+)", refusal(count=count, **settings))[1])
    assert Printed(count=fits, **settings).manifest["pages"] in (24, 590)
    assert "binds 24 to 590" in refusal(count=fits + step, **settings)


def test_a_rule_can_be_overridden():
    assert Printed(printer="kdp", count=2, rules={"fewest_pages": 2}).manifest["pages"] == 4
    assert "Did you mean 'margin'" in refusal(rules={"margins": 1})
    assert "does not print pages" in refusal(printer="kdp", page="a3")


def cover(**settings):
    return puzzlebook.render_cover(Spec(**{"seed": 1, "size": 5, "answers": "none"} | settings))


@pytest.mark.parametrize(
    ("settings", "points"),
    [
        ({"printer": "kdp", "page": "8.5x11in", "count": 120}, (17.520 * 72, 11.25 * 72)),
        ({"printer": "lulu", "page": "6x9in", "count": 210}, (920.4, 666)),
        ({"printer": "kdp", "page": "6x9in", "count": 100, "paper": "cream"}, (900, 666)),
    ],
)
def test_the_cover_has_the_size_of_the_printers_calculators(settings, points):
    (page,) = pypdf.PdfReader(BytesIO(cover(**settings))).pages
    assert (page.mediabox.width, page.mediabox.height) == pytest.approx(points, abs=0.1)


def test_the_cover_has_its_texts_and_spine_text_only_when_allowed():
    texts = {
        "title": "Twists",
        "subtitle": "And turns",
        "author": "Zoë",
        "ages": "6–9",
        "blurb": "Q&A <b>",
    }
    thin, thick = (text_of(cover(printer="kdp", count=n, **texts), 1) for n in (78, 160))
    assert all(text in thin for text in texts.values())
    assert (thin.count("Twists"), thick.count("Twists")) == (1, 2)


@pytest.mark.parametrize(("printer", "width", "height"), [("kdp", 144, 86), ("lulu", 261, 90)])
def test_the_barcode_area_is_clear(printer, width, height):
    page = pixels(cover(printer=printer, page="6x9in", count=40, blurb="Long. " * 150), 1, 1)
    right = 9 + 432 - 18
    assert page[27 : 27 + height, right - width : right].min() == 255
    assert page[5, 5].min() < 200


def test_a_cover_picture_needs_300_dpi(tmp_path):
    settings = {"printer": "kdp", "page": "6x9in", "count": 40, "cover_image": tmp_path / "art.jpg"}
    Image.new("RGB", (1200, 1800), "orange").save(tmp_path / "art.jpg")
    with pytest.raises(RequestError, match=r"'art\.jpg' would print at 195 dpi.* 1838x2775"):
        cover(**settings)
    Image.new("RGB", (1838, 2775), "orange").save(tmp_path / "art.jpg")
    assert pixels(cover(**settings), 1, 1)[300, -3] == pytest.approx((255, 165, 0), abs=4)
