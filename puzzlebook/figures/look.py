"""How mazes are drawn, and the weights that follow from the width of a corridor."""

from typing import TYPE_CHECKING, NamedTuple

from puzzlebook.colours import Colour
from puzzlebook.lettering.pen import Pen
from puzzlebook.marks import Outline

if TYPE_CHECKING:
    from PIL.Image import Image

PIPE_WIDTH = 0.72  # of the corridor, between the middles of its two edges


class Marker(NamedTuple):
    """What stands at one end: an arrow, and beside it the picture, or else the word."""

    colour: Colour
    word: str
    picture: "Outline | Image | None" = None
    faces_left: bool = False  # so it may be mirrored, to face its arrow


class Look(NamedTuple):
    style: str
    wall: Colour
    route: Colour
    markers: tuple[Marker, Marker]  # at the start and at the finish
    pen: Pen
    thinnest: float
    arrows: bool = True
    is_key: bool = False  # lighter walls, and nothing beside the arrows
    wall_weight: float | None = None
    floor: Colour | None = None  # with a rim, like a sticker
    shade: Colour | None = None  # a floor for words and pipes, whose inside and outside look alike

    def wall_width(self, corridor: float, as_pipes: bool) -> float:
        boldness = 0.7 if as_pipes else 1.7 if self.style == "rounded" else 1
        width = self.wall_weight or min(corridor / 10, 6) * boldness * (0.8 if self.is_key else 1)
        return max(width, self.thinnest)

    def route_width(self, corridor: float, as_pipes: bool) -> float:
        return max(min(corridor * (0.3 if as_pipes else 0.36), 14), self.thinnest)
