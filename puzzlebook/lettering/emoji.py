"""The bundled emoji, which serve as markers and as silhouettes."""

import uharfbuzz as hb

from puzzlebook.errors import RequestError
from puzzlebook.lettering.fonts import EMOJI, bundled_font, glyph_outline, shaper
from puzzlebook.marks import Outline


def emoji_glyph(text: str, setting: str) -> int:
    """The glyph of the one emoji that this text is."""
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(shaper(bundled_font(EMOJI)), buffer)
    glyphs: list[int] = [info.codepoint for info in buffer.glyph_infos]
    if len(glyphs) != 1 or not glyphs[0] or not emoji_outline(glyphs[0]).verbs:
        raise RequestError(
            setting,
            f"{text!r} is not one emoji that the bundled font has",
            "Try another, with commas between several, or give a picture file.",
        )
    return glyphs[0]


def emoji_outline(glyph: int) -> Outline:
    return glyph_outline(bundled_font(EMOJI), glyph)
