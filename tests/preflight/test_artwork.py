import pytest
from PIL import Image
from pypdf.generic import ArrayObject, FloatObject, NameObject
from reportlab.lib.utils import ImageReader

from tests.preflight.books import FONT, book, box, broken, check, in_form, operators, steps

LINE = operators("10 10 m 20 10 l S")


def text(size, words="Text", **options):
    def draw(canvas):
        canvas.setFont(FONT, size)
        canvas.drawString(200, 200, words, **options)

    return draw


def image(pixels, mode="L"):
    """One inch square."""
    picture = ImageReader(Image.new(mode, pixels))
    return lambda canvas: canvas.drawImage(picture, 100, 200, 72, 72, mask="auto")


def scaled(factor, draw):
    return steps(operators(f"q {factor} 0 0 {factor} 0 0 cm"), draw, operators("Q"))


@pytest.mark.parametrize(("width", "faulty"), [(0.75, False), (0.73, True), (0, True)])
@pytest.mark.parametrize("line", [LINE, in_form(LINE), in_form(in_form(LINE, "inner"))])
def test_lines_are_measured_on_paper(line, width, faulty):
    draw = scaled(13, steps(operators(f"{width / 13:.4f} w"), line))
    assert broken(book(draw)) == [("thin-lines", (1,))] * faulty


def test_a_shared_form_is_measured_at_each_use_and_the_worst_is_named():
    def draw(canvas):
        scale = {1: 10, 2: 5, 3: 4, 4: 6}[canvas.getPageNumber()]
        scaled(scale, steps(operators(".1 w"), in_form(LINE)))(canvas)

    (fault,) = check(book(draw, on=range(5), pages=4))
    assert str(fault).startswith("pages 2-4: lines are as thin as 0.4 pt. ")


@pytest.mark.parametrize(
    ("content", "faulty"),
    [
        ("1 0 0 .5 0 0 cm 100 400 m 200 400 l S", True),
        (".8 .6 -.6 .8 0 0 cm .75 w 300 100 m 320 100 l S", False),
        ("100 300 200 .5 re f", True),
        ("100 300 200 .75 re f", False),
        ("100 300 10 .5 re f", False),
        (".1 w 100 300 50 50 re B", False),
        (".1 w .9 g 100 300 50 50 re B", True),
    ],
)
def test_what_counts_as_a_thin_line(content, faulty):
    assert broken(book(operators(content))) == [("thin-lines", (1,))] * faulty


@pytest.mark.parametrize(
    ("draw", "faulty"),
    [
        (text(7), False),
        (text(6.8), True),
        (scaled(0.5, in_form(text(14))), False),
        (scaled(0.5, in_form(text(13))), True),
        (scaled(2, text(3.5, "I")), False),
        (steps(operators(".5 0 .2 1 0 0 cm"), text(7)), False),
        (steps(operators("0 1 -1 0 400 0 cm"), text(6)), True),
        (text(2, " "), False),
        (text(2, mode=3), False),
    ],
)
def test_type_is_measured_on_paper(draw, faulty):
    assert broken(book(draw)) == [("small-type", (1,))] * faulty


@pytest.mark.parametrize(
    ("draw", "faulty"),
    [
        (image((300, 300)), False),
        (image((300, 290)), True),
        (scaled(2, in_form(image((300, 300)))), True),
        (scaled(0.5, image((150, 150))), False),
        (image((1, 1)), False),
    ],
)
def test_images_are_measured_as_placed(draw, faulty):
    assert broken(book(draw)) == [("image-resolution", (1,))] * faulty


@pytest.mark.parametrize(
    "draw",
    [
        steps(lambda canvas: canvas.setFillAlpha(0.5), box(100, 300)),
        steps(lambda canvas: canvas.setStrokeAlpha(0.5), scaled(10, in_form(LINE))),
        steps(lambda canvas: canvas.setBlendMode("Multiply"), box(100, 300)),
        image((300, 300), "RGBA"),
    ],
)
def test_transparency_is_a_fault_in_bound_books(draw):
    assert broken(book(draw)) == [("transparency", (1,))]
    assert broken(book(draw), "home") == []


def test_full_opacity_is_not_transparency():
    draw = steps(lambda c: c.setFillAlpha(0.5), lambda c: c.setFillAlpha(1), box(100, 300))
    assert broken(book(draw)) == []


def test_a_forms_own_matrix_counts():
    writer = book(scaled(20, steps(operators(".05 w"), in_form(LINE))))
    assert broken(writer) == []
    (form,) = writer.pages[0]["/Resources"]["/XObject"].values()
    form.get_object()[NameObject("/Matrix")] = ArrayObject(map(FloatObject, (0.5, 0, 0, 0.5, 0, 0)))
    assert broken(writer) == [("thin-lines", (1,))]
