from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from puzzlebook.errors import RequestError
from puzzlebook.shapes.subject import subject
from puzzlebook.sources import BUNDLED, Source

HOUSE = [(100, 200), (250, 60), (400, 200), (360, 200), (360, 340), (140, 340), (140, 200)]


def stencil(draw, size=(500, 400)):
    mask = Image.new("L", size)
    draw(ImageDraw.Draw(mask))
    return mask


def house():
    return stencil(lambda pen: pen.polygon(HOUSE, 255))


def lettering(text, font="NotoSans-Bold"):
    face = ImageFont.truetype(str(BUNDLED / "fonts" / f"{font}.ttf"), 200)
    return stencil(lambda pen: pen.text((30, 0), text, 255, face), (800, 300))


def painted(mask, ink="black", ground="white"):
    return Image.composite(
        Image.new("RGBA", mask.size, ink), Image.new("RGBA", mask.size, ground), mask
    )


def found(picture, kind="PNG", **options):
    file = BytesIO()
    (picture.convert("RGB") if kind == "JPEG" else picture).save(file, kind, **options)
    return subject(Source("drawing", file.getvalue()))


def assert_is(bitmap, mask, overlap=0.95):
    mask = mask.crop(mask.getbbox())
    height, width = bitmap.shape
    assert 480 <= max(width, height) <= 500
    assert width / height == pytest.approx(mask.width / mask.height, rel=0.04)
    wanted = np.asarray(mask.resize((width, height))) > 127
    assert (bitmap & wanted).sum() / (bitmap | wanted).sum() > overlap


def photographed(mask):
    """Pencil on paper that darkens to one side, with a soft shadow and grain."""
    shadow = stencil(lambda pen: pen.ellipse((280, 220, 700, 600), 45), mask.size)
    light = np.linspace(235, 170, mask.width) - shadow.filter(ImageFilter.GaussianBlur(25))
    grey = light * (1 - np.asarray(mask) / 255 * 0.5)
    grain = np.random.default_rng(1).normal(0, 4, (*grey.shape, 3))
    return Image.fromarray((grey[..., None] * (1, 0.96, 0.88) + grain).clip(0, 255).astype("u1"))


@pytest.mark.parametrize(
    ("ink", "ground"),
    [
        ("black", "white"),
        ("yellow", "white"),
        ("#eeeeee", "white"),
        ("white", "navy"),
        ("#ff0000", "#008200"),
    ],
)
@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_any_colour_on_any_ground(ink, ground, kind):
    assert_is(found(painted(house(), ink, ground), kind, quality=40), house())


@pytest.mark.parametrize("ink", ["white", "black", "#00000030"])
def test_any_colour_on_a_transparent_ground(ink):
    assert_is(found(painted(house(), ink, "#ffffff00")), house())


def test_a_pale_part_counts_beside_a_dark_one():
    picture = painted(house(), "#ffffc0")
    ImageDraw.Draw(picture).polygon(HOUSE[:3], "black")
    assert_is(found(picture), house())


def test_a_white_page_with_a_transparent_margin_is_background():
    assert_is(found(painted(house()).crop((-30, -30, 530, 430))), house())


@pytest.mark.parametrize("text", ["H", "E", "L", "T", "O", "X", "HELLO"])
@pytest.mark.parametrize("ink", ["black", "orange"])
def test_a_tight_crop_is_not_inverted(text, ink):
    mask = lettering(text)
    assert_is(found(painted(mask, ink).crop(mask.getbbox())), mask, 0.85)


@pytest.mark.parametrize("text", ["C", "O", "T", "X"])
def test_a_tight_crop_of_light_on_dark_is_not_inverted(text):
    mask = lettering(text)
    assert_is(found(painted(mask, "white", "black").crop(mask.getbbox())), mask, 0.85)


@pytest.mark.parametrize("box", [(100, 60, 401, 341), (0, 0, 500, 300)])
def test_a_light_subject_may_touch_the_edges(box):
    mask = house().crop(box)
    assert_is(found(painted(mask, "white", "black")), mask)


def test_a_drawing_with_a_break_counts_with_its_inside_on_uneven_paper():
    outline = stencil(lambda pen: pen.line([*HOUSE, (108, 200)], 255, 3))
    assert_is(found(photographed(outline), "JPEG"), house(), 0.92)


@pytest.mark.parametrize("text", ["O", "Bob"])
def test_letters_keep_their_holes(text):
    mask = lettering(text, "NotoSans-Regular")
    assert_is(found(painted(mask)), mask, 0.8)


def test_a_small_subject_among_dust_is_enlarged():
    scan = Image.new("L", (3000, 2400), 255)
    scan.paste(0, (2000, 300), house())
    for x, y in [(10, 10), (2900, 2300), (500, 1800)]:
        scan.paste(0, (x, y, x + 8, y + 8))
    assert_is(found(scan, "JPEG"), house())


def test_a_sheet_on_a_table_is_background():
    sheet = photographed(house()).rotate(2, expand=True, fillcolor="saddlebrown")
    assert_is(found(ImageOps.expand(sheet, 40, "saddlebrown"), "JPEG"), house())


def test_squared_paper_is_background():
    paper = np.full((400, 500, 3), 255, "u1")
    paper[7::20] = paper[:, 7::20] = (200, 215, 240)
    picture = Image.fromarray(paper)
    picture.paste("black", mask=house())
    assert_is(found(picture), house())


def test_a_vector_drawing():
    points = " ".join(f"{x},{y}" for x, y in HOUSE)
    drawing = (
        f'<svg viewBox="0 0 500 400"><polygon points="{points}" fill="none" stroke="red"/></svg>'
    )
    assert_is(subject(Source("house.svg", drawing.encode())), house())


@pytest.mark.parametrize(
    "picture",
    [
        Image.new("RGB", (1, 1), "red"),
        Image.new("RGBA", (90, 90)),
        photographed(Image.new("L", (500, 400))),
        painted(stencil(lambda pen: pen.point([(9, 9), (400, 300)], 255))),
    ],
)
def test_a_blank_picture_is_refused_by_name(picture):
    with pytest.raises(RequestError, match="shape: 'drawing' is blank"):
        found(picture)
