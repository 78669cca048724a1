import pytest
from PIL import Image
from pypdf.generic import RectangleObject

from tests.preflight.books import HEIGHT, WIDTH, book, box, broken, in_form, operators, steps

KDP_BLEED = (WIDTH + 9, HEIGHT + 18)
BACKGROUND = box(0, 0, *KDP_BLEED)


def with_trim_boxes(writer, odd, even):
    for index, page in enumerate(writer.pages):
        page.trimbox = RectangleObject(even if index % 2 else odd)
    return writer


def test_ink_may_touch_the_margins():
    assert broken(book(box(27, 18, WIDTH - 45, HEIGHT - 36))) == []


@pytest.mark.parametrize("corner", [(200, 17), (200, HEIGHT - 27), (WIDTH - 27, 300)])
def test_ink_a_point_into_a_margin(corner):
    assert broken(book(box(*corner))) == [("margins", (1,))]


@pytest.mark.parametrize(("left", "pages"), [(26, (1, 3)), (WIDTH - 36, (2, 4))])
def test_the_gutter_changes_sides(left, pages):
    assert broken(book(box(left, 300), on=range(5), pages=4)) == [("gutter", pages)]


def test_the_gutter_grows_with_the_book():
    rules = {"fewest_pages": 1, "gutters": [[2, 0.375], [4, 0.5], [6, 0.625]]}
    assert broken(book(box(30, 300), pages=2), rules=rules) == []
    assert broken(book(box(30, 300), pages=4), rules=rules) == [("gutter", (1,))]


def test_loose_sheets_have_no_gutter():
    assert broken(book(box(30, 300)), "home") == [("margins", (1,))]


def test_white_paint_is_not_ink():
    assert broken(book(steps(operators("1 g"), box(0, 0, WIDTH, 100)))) == []


@pytest.mark.parametrize("art", [BACKGROUND, in_form(BACKGROUND), box(400, 300, 100, 50)])
def test_art_may_bleed(art):
    assert broken(book(art, size=KDP_BLEED)) == []
    assert ("margins", (1,)) in broken(book(art, size=KDP_BLEED), bleed=False)


def test_art_that_stops_short_of_the_edge_does_not_bleed():
    assert broken(book(box(200, 34), size=KDP_BLEED)) == [("margins", (1,))]
    assert broken(book(box(200, 36), size=KDP_BLEED)) == []


@pytest.mark.parametrize("wrap", [steps, in_form])
@pytest.mark.parametrize(("baseline", "faulty"), [(-2, True), (25, True), (40, False)])
def test_white_text_on_bleeding_art_must_be_safe(wrap, baseline, faulty):
    draw = steps(BACKGROUND, operators("1 g"), lambda c: c.drawString(200, baseline, "Text"))
    assert broken(book(wrap(draw), size=KDP_BLEED)) == [("margins", (1,))] * faulty


def test_an_unusual_size_bleeds_only_if_told_or_marked():
    writer = book(box(200, 0), size=(409, 618))
    assert broken(writer) == [("margins", (1,))]
    assert broken(writer, bleed=True) == []
    assert broken(with_trim_boxes(writer, (0, 9, 400, 609), (9, 9, 409, 609))) == []


def test_a_usual_size_is_not_taken_for_another_with_bleed():
    assert broken(book(box(200, 0), size=(612, 612)), "lulu") == [("margins", (1,))]


def test_the_trim_size_is_what_must_be_in_range():
    assert broken(book(size=(621, 810))) == []
    assert broken(book(size=(621, 810)), bleed=False) == [("page-size", ())]


def test_bleed_must_be_where_the_printer_wants_it():
    trim = (9, 9, WIDTH + 9, HEIGHT + 9)
    writer = with_trim_boxes(book(size=(WIDTH + 18, HEIGHT + 18)), trim, trim)
    assert broken(writer, "lulu") == []
    assert broken(writer, "kdp") == [("bleed", (1, 2))]


def test_the_trim_box_turns_with_the_page():
    writer = with_trim_boxes(book(size=KDP_BLEED[::-1]), (9, 0, 657, 432), (9, 9, 657, 441))
    for page in writer.pages:
        page.rotate(90)
    assert broken(writer) == []


@pytest.mark.parametrize(
    "draw",
    [
        operators("1 0 0 RG 100 300 m 105 300 l S"),
        steps(operators("0 1 0 0 k"), in_form(box(100, 300))),
        lambda canvas: canvas.drawInlineImage(Image.new("RGB", (50, 50), "tan"), 99, 300, 9, 9),
    ],
)
def test_colour_is_a_fault_unless_allowed(draw):
    assert broken(book(draw)) == [("colour", (1,))]
    assert broken(book(draw), colour=True) == []
    assert broken(book(draw), "home") == []


@pytest.mark.parametrize("grey", [".4 .4 .4 rg", *(f"0 0 0 {k / 5} k" for k in range(1, 6))])
def test_greys_are_not_colour(grey):
    assert broken(book(steps(operators(grey), box(100, 300)))) == []
