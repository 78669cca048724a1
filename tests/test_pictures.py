import base64
import struct
import zlib
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from puzzlebook.errors import RequestError
from puzzlebook.pictures import is_vector, open_picture
from puzzlebook.sources import Source

RED, CLEAR = (255, 0, 0, 255), (0, 0, 0, 0)


def saved(picture, kind="PNG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def opened(data, side=None):
    return open_picture(Source("picture.bin", data), "markers", side)


def svg(body, prologue="", size='viewBox="0 0 40 20"', encoding="utf-8"):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"{prologue}<svg {spaces} {size}>{body}</svg>".encode(encoding)


def embedded(data, kind):
    link = f"data:{kind};base64,{base64.encodebytes(data).decode()}"
    return f'<image width="40" height="20" xlink:href="{link}"/>'


def png_claiming(width, height):
    data = saved(Image.new("1", (1, 1)))
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.fixture
def red_file(tmp_path):
    Image.new("RGB", (40, 20), "red").save(tmp_path / "red.png")
    return tmp_path / "red.png"


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "options", "expected"),
    [
        ("1", 1, "PNG", {}, (255, 255, 255, 255)),
        ("L", 90, "JPEG", {}, (90, 90, 90, 255)),
        ("LA", (90, 40), "PNG", {}, (90, 90, 90, 40)),
        ("P", (255, 0, 0), "PNG", {"transparency": 0}, (255, 0, 0, 0)),
        ("RGB", (1, 2, 3), "PNG", {"transparency": (1, 2, 3)}, (1, 2, 3, 0)),
        ("I;16", 0x8000, "PNG", {}, (128, 128, 128, 255)),
        ("I;16", 0x8000, "PNG", {"transparency": 0x8000}, (128, 128, 128, 0)),
        ("CMYK", (0, 255, 255, 0), "JPEG", {}, RED),
        ("RGBA", (0, 9, 200, 99), "WEBP", {"lossless": True}, (0, 9, 200, 99)),
    ],
)
def test_every_mode_keeps_its_colour(mode, colour, kind, options, expected):
    data = saved(Image.new(mode, (8, 8), colour), kind, **options)
    assert opened(data).getpixel((4, 4)) == expected
    assert not is_vector(Source("misnamed.svg", data))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_is_turned_upright_and_reduced_but_never_enlarged(kind):
    photo = Image.new("L", (400, 200), 255)
    photo.paste(0, (0, 0, 100, 200))
    exif = Image.Exif()
    exif[0x0112] = 6
    data = saved(photo, kind, exif=exif)
    picture = opened(data, 100)
    assert picture.size == (50, 100)
    assert picture.getpixel((25, 5))[0] < 9 < 246 < picture.getpixel((25, 95))[0]
    assert opened(data, 1000).size == (200, 400)


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"", "is damaged"),
        (saved(Image.linear_gradient("L"), "JPEG")[:900], "is damaged"),
        (saved(Image.linear_gradient("L"))[:200], "is damaged"),
        (saved(Image.new("L", (4, 4)), "TIFF"), "is damaged, or is not a PNG"),
        (svg("<g>"), "is damaged"),
        (svg("<g>" * 5000 + "</g>" * 5000), "is damaged"),
        (b"<html><p>Not found</p></html>", "is damaged"),
        (png_claiming(12_000, 11_000), "has over 120 megapixels"),
        (png_claiming(90_000, 90_000), "has over 120 megapixels"),
        (svg(embedded(png_claiming(90_000, 90_000), "image/png")), "has over 120 megapixels"),
    ],
    ids=range(10),
)
def test_unusable_files_are_refused_by_name(data, fault):
    with pytest.raises(RequestError, match=rf"markers: 'picture\.bin' {fault}"):
        opened(data)


BOX = '<rect width="100%" height="100%" fill="red"/>'
ILLUSTRATOR = """<?xml version="1.0" encoding="iso-8859-1"?><!-- Généré -->
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/"><!ENTITY st0 "fill:red">]>"""


@pytest.mark.parametrize(
    "data",
    [
        svg(BOX, size='width="200mm" height="100mm"'),
        svg(BOX, encoding="utf-16"),
        svg(BOX, prologue='\n<?xml version="1.0"?>'),
        svg(f'<defs><g id="a">{BOX}</g></defs><a href="page.html"><use xlink:href="#a"/></a>'),
        svg('<style>g > .a {fill: red}</style><g><path class="a" d="M0 0h40v20H0z"/></g>'),
        svg(
            '<switch xmlns:i="&ns_ai;"><foreignObject requiredExtensions="&ns_ai;">'
            '<i:pgfRef xlink:href="#pgf"/></foreignObject>'
            '<path i:extraneous="self" style="&st0;" d="M0 0h40v20H0z"/></switch>',
            ILLUSTRATOR,
            encoding="latin-1",
        ),
        svg(embedded(saved(Image.new("RGB", (4, 2), "red")), "image/jpg")),
        f'<svg viewBox="0 0 40 20">{BOX}</svg>'.encode(),
    ],
    ids=range(8),
)
def test_svg_as_editors_save_it(data):
    picture = opened(data, 100)
    assert (picture.size, picture.getpixel((50, 25))) == ((100, 50), RED)


def test_a_sliver_keeps_a_row_of_pixels():
    assert opened(saved(Image.new("L", (3000, 1))), 100).size == (100, 1)


def test_svg_has_a_default_size():
    assert opened(svg(BOX, size='viewBox="0 0 1 20"')).size == (120, 2400)


def test_svg_text_in_any_family_is_drawn_in_a_bundled_font():
    def lettered(family):
        return np.asarray(opened(svg(f'<text y="15" font-family="{family}">Ana</text>'), 80))

    assert lettered("Noto Sans").any()
    assert np.array_equal(lettered("DejaVu Sans"), lettered("Noto Sans"))


@pytest.mark.parametrize(
    "body",
    [
        '<image href="{}"/>',
        '<image xlink:href="&file;"/>',
        '<filter id="f"><feImage href="{}"/></filter><rect width="9" height="9" filter="url(#f)"/>',
    ],
)
def test_svg_may_not_link_to_a_file(body, red_file):
    data = svg(body.format(red_file), f'<!DOCTYPE svg [<!ENTITY file "{red_file}">]>')
    with pytest.raises(RequestError, match="takes an image from another file"):
        opened(data)


@pytest.mark.parametrize("kind", ["image/svg+xml", "text/plain", "image/png", ""])
def test_svg_may_not_nest_another(kind, red_file):
    with pytest.raises(RequestError):
        opened(svg(embedded(svg(f'<image href="{red_file}"/>'), kind)))


def test_svg_may_not_include_a_file_as_an_entity(tmp_path):
    (tmp_path / "box.xml").write_text(BOX)
    with pytest.raises(RequestError):
        opened(svg("&box;", f'<!DOCTYPE svg [<!ENTITY box SYSTEM "{tmp_path}/box.xml">]>'))


def test_a_fragment_is_never_read_as_a_file(red_file, monkeypatch):
    monkeypatch.chdir(red_file.parent)
    red_file.rename("#red.png")
    body = '<filter id="f"><feImage href="#red.png"/></filter>'
    body += '<rect width="40" height="20" filter="url(#f)"/>'
    assert opened(svg(body), 40).getpixel((20, 10)) == CLEAR
