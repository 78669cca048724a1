"""The bundled fonts, a user's font, and the glyphs in them."""

from functools import cache, lru_cache
from typing import Any

import numpy as np
import uharfbuzz as hb

from puzzlebook.chance import digest
from puzzlebook.errors import RequestError
from puzzlebook.marks import Font, Outline
from puzzlebook.sources import BUNDLED, Source

EM = 1000
EMOJI = "NotoEmoji-Medium"
_FALLBACKS = ("NotoSans", "NotoSansArabic", "NotoSansHebrew", "NotoSansDevanagari", "NotoSansThai")

# Fonts in order of preference. A bundled one is named, and read only if it is needed.
Fonts = tuple[Font | str, ...]


def with_fallbacks(first: str, bold: bool, users: Font | None = None) -> Fonts:
    fallbacks = (f"{name}-{'Bold' if bold else 'Regular'}" for name in _FALLBACKS)
    return (*([users] if users else []), first, *fallbacks, EMOJI)


@cache
def bundled_font(name: str) -> Font:
    return Font(name, BUNDLED.joinpath(f"fonts/{name}.ttf").read_bytes())


def users_font(source: Source) -> Font:
    """The font in a TTF or OTF file, or the first in a TTC."""
    font = Font(f"Font{digest(source.data, bits=48):012X}", source.data)
    face = shaper(font).face
    if not face.unicodes or not {"glyf", "CFF ", "CFF2"} & set(face.table_tags):
        raise RequestError(
            "font",
            f"'{source.name}' is damaged, or is not a font with outlines",
            "Use a TTF, OTF or TTC file; WOFF and colour bitmap fonts will not do.",
        )
    return font


@lru_cache(32)
def shaper(font: Font) -> Any:
    """The HarfBuzz font, measured in thousandths of an em."""
    loaded = hb.Font(hb.Face(font.data))
    loaded.scale = (EM, EM)
    return loaded


@lru_cache(32)
def embeds(font: Font) -> bool:
    """Whether a PDF can hold the font itself. Text in any other is drawn as outlines."""
    face = shaper(font).face
    tags = set(face.table_tags)
    restrictions = int.from_bytes(face.reference_table("OS/2").data[8:10])
    needed = {"glyf", "name", "post"}
    return needed <= tags and "fvar" not in tags and not restrictions & 0x0302


@lru_cache(4096)
def glyph_outline(font: Font, glyph: int) -> Outline:
    pen = _Recorder()
    shaper(font).draw_glyph_with_pen(glyph, pen)
    points = np.rint(pen.points).astype(np.int64).reshape(-1, 2)
    return Outline(pen.verbs, points, f"{font.name}-{glyph}")


class _Recorder:
    """Takes down a glyph. The method names are those that HarfBuzz calls."""

    def __init__(self) -> None:
        self.verbs = ""
        self.points: list[Any] = []

    def _add(self, verb: str, *points: Any) -> None:
        self.verbs += verb
        self.points += points

    def moveTo(self, point: Any) -> None:  # noqa: N802
        self._add("M", point)

    def lineTo(self, point: Any) -> None:  # noqa: N802
        self._add("L", point)

    def curveTo(self, *points: Any) -> None:  # noqa: N802
        self._add("C", *points)

    def qCurveTo(self, handle: Any, end: Any) -> None:  # noqa: N802
        handles = (
            ((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (self.points[-1], end)
        )
        self._add("C", *handles, end)

    def closePath(self) -> None:  # noqa: N802
        self._add("Z")
