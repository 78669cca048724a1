"""A marker's emoji or file -> the picture that is drawn."""

from functools import lru_cache
from typing import TYPE_CHECKING

from puzzlebook.colours import WHITE, Colour
from puzzlebook.errors import RequestError
from puzzlebook.figures.look import Marker
from puzzlebook.lettering.emoji import emoji_glyph, emoji_outline
from puzzlebook.sources import Source
from puzzlebook.spec.artwork import Art, marker_pairs

if TYPE_CHECKING:
    from PIL.Image import Image

MARKER_PIXELS = 512  # over 300 dpi for the largest marker on the largest trim size


def marker(colour: Colour, word: str, art: Art | None, in_colour: bool) -> Marker:
    if art is None:
        return Marker(colour, word)
    if isinstance(art, Source):
        return Marker(colour, word, _marker_image(art, in_colour))
    faces_left = any(art == start for start, _ in marker_pairs().values())
    return Marker(colour, word, emoji_outline(emoji_glyph(art, "markers")), faces_left)


@lru_cache(8)
def _marker_image(source: Source, in_colour: bool) -> "Image":
    from PIL import ImageChops, ImageOps

    from puzzlebook.pictures import flattened, open_picture

    picture = flattened(open_picture(source, "markers", 2 * MARKER_PIXELS), WHITE)
    subject = ImageChops.invert(picture).point(lambda value: 255 * (value > 12)).getbbox()
    if subject is None:
        raise RequestError("markers", f"'{source.name}' would print blank", "Use another picture.")
    picture = picture.crop(subject)
    if min(picture.size) * 20 < max(picture.size):
        raise RequestError("markers", f"'{source.name}' is only a sliver", "Use another picture.")
    picture = ImageOps.contain(picture, (MARKER_PIXELS, MARKER_PIXELS))
    return picture if in_colour else picture.convert("L")
