import pytest
from pypdf import Transformation
from pypdf.generic import NameObject, NumberObject, RectangleObject

from puzzlebook.errors import RequestError
from puzzlebook.preflight import Fault, preflight
from puzzlebook.printers import load_printer
from tests.preflight.books import HEIGHT, WIDTH, book, box, broken, check, saved


@pytest.mark.parametrize("printer", ["home", "kdp", "lulu"])
def test_a_clean_book_passes(printer):
    assert preflight(saved(book(pages=32)), "book.pdf", load_printer(printer)) == (32, ())


@pytest.mark.parametrize(
    ("pages", "start"), [((), "file"), ((4,), "page 4"), ((3, 4, 5, 12), "pages 3-5, 12")]
)
def test_a_fault_names_its_pages(pages, start):
    assert str(Fault("rule", pages, "it is so", "Mend it.")) == f"{start}: it is so. Mend it."


def test_too_few_pages():
    (fault,) = check(book(pages=22), rules={})
    assert (fault.rule, fault.pages) == ("page-count", ())
    assert "at least 24" in fault.cause


def test_the_most_pages_depend_on_the_paper():
    rules = {"fewest_pages": 1, "most_pages": {"white": 4, "cream": 2}}
    assert broken(book(pages=4), rules=rules) == []
    assert broken(book(pages=4), rules=rules, paper="cream") == [("page-count", ())]


def test_unknown_paper_is_refused():
    with pytest.raises(RequestError, match="Did you mean 'cream'"):
        check(book(), paper="creme")


def test_only_bound_books_need_an_even_count():
    assert broken(book(pages=3)) == [("page-count", ())]
    assert broken(book(pages=3), "home") == []


def test_a_size_that_is_not_printed():
    (fault,) = check(book(size=(720, 720)))
    assert fault.rule == "page-size"
    assert "10 x 10 in" in fault.cause


def test_the_odd_size_is_blamed_even_on_the_first_page():
    writer = book(lambda canvas: canvas.setPageSize((504, 720)), pages=4)
    assert broken(writer) == [("page-size", (1,))]


def test_a_turned_page_has_another_size():
    writer = book(pages=4)
    writer.pages[2].rotate(90)
    assert broken(writer) == [("page-size", (3,))]


def turn(page):
    page.add_transformation(Transformation().rotate(90).translate(HEIGHT, 0))
    page.mediabox = RectangleObject((0, 0, HEIGHT, WIDTH))
    page.rotate(90)


def offset(page):
    page.add_transformation(Transformation().translate(100, -200))
    page.mediabox = RectangleObject((100 + WIDTH, HEIGHT - 200, 100, -200))


def crop(page):
    page.mediabox = RectangleObject((-100, -100, 900, 900))
    page.cropbox = RectangleObject((0, 0, WIDTH, HEIGHT))


def use_large_units(page):
    page.add_transformation(Transformation().scale(0.25))
    page.mediabox = RectangleObject((0, 0, WIDTH / 4, HEIGHT / 4))
    page[NameObject("/UserUnit")] = NumberObject(4)


@pytest.mark.parametrize("restate", [turn, offset, crop, use_large_units])
def test_the_same_page_in_other_coordinates_has_the_same_faults(restate):
    writer = book(box(20, 300), on=(1, 2))
    for page in writer.pages:
        restate(page)
    assert broken(writer) == [("gutter", (1,))]


@pytest.mark.parametrize(
    ("blank", "faulty"),
    [((2, 3), False), ((2, 3, 4), True), (range(5, 15), False), (range(4, 15), True)],
)
def test_runs_of_blank_pages(blank, faulty):
    assert broken(book(pages=14, blank=blank)) == [("blank-pages", tuple(blank))] * faulty
