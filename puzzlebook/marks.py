"""Plain values that say what is on a page. Lengths are in points, and y runs upwards."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from PIL.Image import Image

from puzzlebook.colours import Colour

Cap: TypeAlias = Literal["butt", "round", "square"]
Points: TypeAlias = NDArray[Any]
Matrix: TypeAlias = tuple[float, float, float, float, float, float]


UNMOVED: Matrix = (1, 0, 0, 1, 0, 0)


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.bottom + self.top) / 2

    def inset(self, left: float = 0, bottom: float = 0, right: float = 0, top: float = 0) -> "Box":
        return Box(self.left + left, self.bottom + bottom, self.right - right, self.top - top)

    def shrunk(self, by: float) -> "Box":
        return self.inset(by, by, by, by)

    def moved(self, dx: float, dy: float) -> "Box":
        return self.inset(dx, dy, -dx, -dy)

    def overlaps(self, other: "Box") -> bool:
        is_beside = self.right <= other.left or other.right <= self.left
        return not (is_beside or self.top <= other.bottom or other.top <= self.bottom)

    def band(self, top: float, bottom: float) -> "Box":
        """The strip between two fractions of the height, measured from the top."""
        return self.inset(top=top * self.height, bottom=(1 - bottom) * self.height)


def box_at(x: float, y: float, width: float, height: float) -> Box:
    """The box with this centre."""
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def hull(boxes: Sequence[Box]) -> Box:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return Box(min(lefts), min(bottoms), max(rights), max(tops))


class Outline(NamedTuple):
    """Verbs M (move), L (line), C (curve, three points) and Z (close), and their points.

    Outlines with the same `name` are the same, so a file may store them once.
    """

    verbs: str
    points: Points
    name: str = ""

    def spelled(self, commands: Mapping[str, str]) -> str:
        """The outline as text. Each verb's command has {0} wherever one of its points goes."""
        point = "%d %d " if self.points.dtype.kind == "i" else "%.2f %.2f "
        template = self.verbs
        for verb, command in commands.items():
            template = template.replace(verb, command.format(point))
        return template % tuple(self.points.ravel().tolist())

    def bounds(self) -> Box:
        return Box(*self.points.min(axis=0).tolist(), *self.points.max(axis=0).tolist())


class Path(NamedTuple):
    outline: Outline
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 1
    cap: Cap = "round"  # corners are round only with round caps
    dash: tuple[float, ...] = ()


class Font(NamedTuple):
    name: str
    data: bytes

    def __repr__(self) -> str:
        return f"Font({self.name!r})"


class Text(NamedTuple):
    """Characters that each stand for one glyph. `advances` are in thousandths of the size."""

    x: float
    y: float
    text: str
    font: Font
    size: float
    colour: Colour
    advances: tuple[float, ...]


class Picture(NamedTuple):
    image: "Image"
    box: Box


class Group(NamedTuple):
    matrix: Matrix
    marks: Sequence["Mark"]
    clip: Box | None = None


Mark: TypeAlias = Path | Text | Picture | Group


class Page(NamedTuple):
    """`trim` is the page as it is cut. Any more of `size` is bleed."""

    size: tuple[float, float]
    trim: Box
    marks: Sequence[Mark]
    bookmarks: Sequence[tuple[int, str]] = ()  # the depth and the title of each


def placed(marks: Sequence[Mark], x: float, y: float, scale: float = 1) -> Group:
    return Group((scale, 0, 0, scale, x, y), marks)


def polyline(*points: Sequence[float], closed: bool = False) -> Outline:
    return Outline("M" + "L" * (len(points) - 1) + "Z" * closed, np.array(points, float))


def rectangle(box: Box, radius: float = 0) -> Outline:
    left, bottom, right, top = box
    if not radius:
        return polyline((left, bottom), (right, bottom), (right, top), (left, top), closed=True)
    r = min(radius, box.width / 2, box.height / 2)
    k = r * 0.4477  # how far from the corner the handles of a quarter circle lie
    points = [
        *((right - r, bottom), (right - k, bottom), (right, bottom + k), (right, bottom + r)),
        *((right, top - r), (right, top - k), (right - k, top), (right - r, top)),
        *((left + r, top), (left + k, top), (left, top - k), (left, top - r)),
        *((left, bottom + r), (left, bottom + k), (left + k, bottom), (left + r, bottom)),
    ]
    return Outline("MCLCLCLCZ", np.array(points))


def disc(x: float, y: float, radius: float) -> Outline:
    return rectangle(box_at(x, y, 2 * radius, 2 * radius), radius)


def star(x: float, y: float, radius: float, tips: int = 5, waist: float = 0.48) -> Outline:
    angles = np.arange(2 * tips) * np.pi / tips
    radii = radius * np.tile([1, waist], tips)
    points = np.column_stack([x + radii * np.sin(angles), y + radii * np.cos(angles)])
    return polyline(*points, closed=True)


def joined(outlines: Sequence[Outline], name: str = "") -> Outline:
    verbs = "".join(outline.verbs for outline in outlines)
    return Outline(verbs, np.concatenate([outline.points for outline in outlines]), name)
