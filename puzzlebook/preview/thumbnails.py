"""The pickers' pictures, drawn by the code that draws the books."""

from collections.abc import Mapping, Sequence
from functools import cache

from puzzlebook.build import one_maze
from puzzlebook.catalogue import listing
from puzzlebook.colours import BLACK
from puzzlebook.lettering.emoji import emoji_glyph, emoji_outline
from puzzlebook.marks import Box, Mark, Page, Path, placed
from puzzlebook.output.svg import svg_text
from puzzlebook.pages.book import Book
from puzzlebook.spec.artwork import marker_pairs, named_shapes
from puzzlebook.spec.spec import Spec

# The settings that are picked from pictures, with a few words on each choice.
PICKERS: dict[str, Mapping[str, str]] = {
    "template": {"none": "Plain pages of mazes, with a key.", **listing("templates")},
    "grid": listing("grids"),
    "shape": {"none": "fills the page", **dict.fromkeys(named_shapes(), "")},
    "style": listing("styles"),
    "markers": listing("markers"),
}
_PLAIN = {"seed": "thumbnail", "count": 1}
# Few cells and heavy walls, to be read at the size of a fingertip.
_TINY = _PLAIN | {
    "page": "90x120mm",
    "difficulty": "classic",
    "size": "4x4",
    "wall_weight": 5,
    "markers": "none",
}
_TUNING: dict[str, dict[str, object]] = {
    "circle": {"size": "3"},
    "triangle": {"size": "8x5", "seed": "3"},
    "octagon": {"size": "3x3"},
    "weave": {"wall_weight": 4},
    "rounded": {"wall_weight": 10},
    "arrows": {"size": "6x2", "page": "70x100mm", "text_size": 24, "ends": "corners"},
}
_EMOJI_SIDE = 100


@cache
def thumbnail(setting: str, choice: str) -> str:
    if setting == "template":
        book = Book(Spec(uploads={}, template=choice, **_PLAIN))
        return svg_text(book.draw(book.pages_of[1]["puzzles"])[0])
    if setting == "shape" and choice in named_shapes():
        return _emoji_row([named_shapes()[choice]])
    if setting == "markers" and choice in marker_pairs():
        return _emoji_row(marker_pairs()[choice])
    settings = _TINY | _TUNING.get(choice, {}) | {setting: choice}
    return one_maze(Spec(uploads={}, **settings)).svg(transparent=True)


def _emoji_row(row: Sequence[str]) -> str:
    marks: list[Mark] = []
    for place, emoji in enumerate(row):
        outline = emoji_outline(emoji_glyph(emoji, "shape"))
        box = Box(*outline.points.min(axis=0).tolist(), *outline.points.max(axis=0).tolist())
        scale = 0.9 * _EMOJI_SIDE / max(box.width, box.height)
        x, y = (place + 0.5) * _EMOJI_SIDE - box.x * scale, _EMOJI_SIDE / 2 - box.y * scale
        marks.append(placed([Path(outline, BLACK)], x, y, scale))
    size = len(row) * _EMOJI_SIDE, _EMOJI_SIDE
    return svg_text(Page(size, Box(0, 0, *size), marks), transparent=True)
