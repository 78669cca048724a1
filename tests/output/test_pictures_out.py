from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
import resvg_py
from PIL import Image
from scipy import ndimage

import puzzlebook
from puzzlebook import Spec
from puzzlebook.output.pdf import About, pdf_bytes
from puzzlebook.output.svg import svg_text
from puzzlebook.pages.book import Book
from puzzlebook.pages.cover import cover_page
from tests.printed import Printed, mazes, pixels


def from_svg(svg, size):
    png = resvg_py.svg_to_bytes(svg, width=size[0], height=size[1], dpi=72, skip_system_fonts=True)
    return np.asarray(Image.open(BytesIO(png)).convert("RGB").resize(size)).astype(int)


def difference(a, b):
    """The share of pixels that differ, allowing for how renderers smooth edges."""
    a, b = (ndimage.gaussian_filter(picture.astype(float), (1.5, 1.5, 0)) for picture in (a, b))
    return (abs(a - b).max(axis=2) > 90).mean()


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"grid": "weave", "markers": "dog-bone"},
        {"grid": "circle", "style": "sketch", "spell": "مرحبا"},
    ],
)
def test_svg_png_and_pdf_draw_the_same_picture(settings):
    maze, other = mazes(count=2, size=9, **settings)
    for solved in (False, True):
        png = Image.open(BytesIO(maze.png(solved, dpi=144))).convert("RGB")
        assert difference(from_svg(maze.svg(solved), png.size), np.asarray(png)) < 0.0005
    assert difference(from_svg(other.svg(True), png.size), np.asarray(png)) > 0.02


def test_an_exported_maze_is_the_maze_on_the_page():
    book = Printed(count=1, markers="none")
    left, bottom, right, top = (round(2 * side) for side in book.mazes[0]["puzzle"]["box"])
    printed = pixels(book.data, 1, 2)[bottom - 3 : top + 3, left - 3 : right + 3][::-1]
    png = Image.open(BytesIO(puzzlebook.one_maze(book.spec).png(dpi=144))).convert("RGB")
    cropped = png.crop(png.point(lambda value: 255 * (value < 128)).getbbox())
    assert difference(np.asarray(cropped.resize(printed.shape[1::-1])), printed) < 0.002


def test_whole_pages_are_the_same_in_svg_as_in_pdf(tmp_path):
    Image.radial_gradient("L").crop((0, 0, 256, 150)).save(icon := tmp_path / "icon.png")
    book = Book(Spec(seed=1, template="kids-book", count=1, title="</svg>&", markers=[icon, "🧀"]))
    for page in [cover_page(book), *(book.draw(n)[0] for n in (1, 5, 7))]:
        printed = pixels(pdf_bytes([page], About({})), 1, 1.5)[::-1]
        assert difference(from_svg(svg_text(page), printed.shape[1::-1]), printed) < 0.002


def test_svg_is_plain_with_real_dimensions():
    (maze,) = mazes(count=1, spell="<b>&")
    root = ElementTree.fromstring(maze._repr_svg_())
    assert 170 < float(root.get("width").removesuffix("mm")) < 195
    assert {element.tag.partition("}")[2] for element in root.iter()} == {
        "svg",
        "rect",
        "g",
        "path",
    }
    assert not any({"style", "class"} & set(element.attrib) for element in root.iter())


def test_export_writes_two_files_a_maze_with_names_that_sort(run, tmp_path):
    assert run("export", "-n", 11, "--size", 4, "-o", "a/b").exit_code == 0
    names = sorted(path.name for path in (tmp_path / "a/b").iterdir())
    assert names == [
        f"maze-{n:03}-{kind}.svg" for n in range(1, 12) for kind in ("puzzle", "solution")
    ]


def test_png_is_300_dpi_and_can_be_transparent(run, tmp_path):
    for flags, alpha in (((), 255), (("--transparent",), 0)):
        assert (
            run("export", "-n", 1, "--page", "a6", "--format", "PNG", "-o", alpha, *flags).exit_code
            == 0
        )
        with Image.open(tmp_path / f"{alpha}/maze-001-puzzle.png") as png:
            assert png.info["dpi"] == pytest.approx((300, 300), abs=0.01)
            assert png.convert("RGBA").getpixel((0, 0))[3] == alpha
            assert png.convert("RGBA").getchannel("A").getextrema()[1] == 255
