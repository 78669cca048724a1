"""A user's PNG, JPEG, WebP or SVG file in; an upright RGBA picture out."""

import base64
import os
import struct
import warnings
from io import BytesIO
from urllib.parse import unquote
from xml.etree import ElementTree

import numpy as np
from PIL import Image, ImageOps

from puzzlebook.colours import Colour, as_rgb
from puzzlebook.errors import RequestError
from puzzlebook.sources import BUNDLED, Source

MOST_PIXELS = 120_000_000  # above the photos of a 108-megapixel phone
VECTOR_SIDE = 2400
_RASTER_FORMATS = ("PNG", "JPEG", "WEBP")
_DAMAGE = (OSError, ValueError, SyntaxError, LookupError, EOFError, RecursionError, struct.error)


class _UnusableError(Exception):
    """What is wrong with a picture, and the remedy, before its name is added."""


def is_vector(source: Source) -> bool:
    """Whether the file is markup, as an SVG is, whatever its name says."""
    byte_order_marks_and_space = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"
    return source.data.lstrip(byte_order_marks_and_space).startswith(b"<")


def open_picture(source: Source, setting: str, side: int | None = None) -> Image.Image:
    """The picture as RGBA, its longer side at most `side`. An SVG is drawn at just that size."""
    try:
        if is_vector(source):
            return _decoded(_rendered(source.data, side or VECTOR_SIDE), None)
        return _decoded(source.data, side)
    except _UnusableError as error:
        fault, remedy = error.args
    except _DAMAGE:
        fault = "is damaged, or is not a PNG, JPEG, WebP or SVG picture"
        remedy = "Save it again in one of these formats."
    raise RequestError(setting, f"'{source.name}' {fault}", remedy)


def flattened(picture: Image.Image, ground: Colour) -> Image.Image:
    """The picture on a plain ground, as printers refuse transparency."""
    backing = Image.new("RGB", picture.size, tuple(round(255 * part) for part in as_rgb(ground)))
    backing.paste(picture, mask=picture)
    return backing


def _undecoded(data: bytes, formats: tuple[str, ...] = _RASTER_FORMATS) -> Image.Image:
    """A raster whose header has been read and whose size is within the limit."""
    try:
        # Pillow warns at a size that phones already exceed.
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            picture = Image.open(BytesIO(data), formats=formats)
        if picture.width * picture.height <= MOST_PIXELS:
            return picture
    except Image.DecompressionBombError:
        pass
    raise _UnusableError(f"has over {MOST_PIXELS // 10**6} megapixels", "Use a smaller copy.")


def _decoded(data: bytes, side: int | None) -> Image.Image:
    picture = _undecoded(data)
    picture.draft(None, _size_within(picture, side))
    ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode.startswith("I"):
        picture = _eight_bit(picture)
    # Plain colour is reduced first, which is quicker than with an alpha channel.
    if picture.mode != "RGB" or picture.has_transparency_data:
        picture = picture.convert("RGBA")
    return picture.resize(_size_within(picture, side), reducing_gap=2).convert("RGBA")


def _size_within(picture: Image.Image, side: int | None) -> tuple[int, int]:
    scale = min(1, side / max(picture.size)) if side else 1
    return max(1, round(picture.width * scale)), max(1, round(picture.height * scale))


def _eight_bit(picture: Image.Image) -> Image.Image:
    """16-bit grey scaled down, where Pillow's own conversion would clip it to white."""
    levels = np.asarray(picture)
    alpha = (levels != picture.info.get("transparency", -1)) * np.uint8(255)
    return Image.fromarray(np.dstack([(levels >> 8).astype(np.uint8), alpha]))


def _rendered(svg: bytes, side: int) -> bytes:
    """The SVG as a PNG."""
    import resvg_py

    # resvg gets the tree that was checked, with entities expanded, never the original text.
    root = ElementTree.fromstring(svg.lstrip())
    for element in root.iter():
        _confine_links(element)
    has_text = root.find(".//{*}text") is not None
    return resvg_py.svg_to_bytes(
        ElementTree.tostring(root, encoding="unicode"),
        width=side,
        height=side,
        dpi=96,
        # A "#name" that matches no element is tried as a file, in this folder that is none.
        resources_dir=os.devnull,
        skip_system_fonts=True,
        font_files=_bundled_fonts() if has_text else [],
        font_family="Noto Sans",
        sans_serif_family="Noto Sans",
        monospace_family="Noto Sans",
        serif_family="Noto Sans",  # resvg's last resort for every unknown family
        cursive_family="Playpen Sans",
        fantasy_family="Playpen Sans",
    )


def _bundled_fonts() -> list[str]:
    """In a fixed order, as the first font to have a missing glyph supplies it."""
    return sorted(str(file) for file in (BUNDLED / "fonts").iterdir() if file.name.endswith(".ttf"))


def _confine_links(element: ElementTree.Element) -> None:
    """Refuse an image that is not inside the SVG. No other element makes resvg open a file."""
    kind = _local_name(element.tag)
    if kind not in ("image", "feImage"):
        return
    for attribute, link in element.items():
        if _local_name(attribute) == "href" and not (kind == "feImage" and link.startswith("#")):
            element.set(attribute, _embedded_raster(link))


def _embedded_raster(link: str) -> str:
    """The link with its true type, so that resvg cannot take its data for a nested SVG."""
    heading, _, payload = link.strip().partition(",")
    if not (heading.startswith("data:") and heading.endswith("base64")) or "svg" in heading:
        raise _UnusableError(
            "takes an image from another file", "Embed that image as a PNG or JPEG."
        )
    data = base64.b64decode(unquote(payload) + "==")
    kind = str(_undecoded(data, (*_RASTER_FORMATS, "GIF")).format).lower().replace("mpo", "jpeg")
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _local_name(name: str) -> str:
    return name.rpartition("}")[2]
