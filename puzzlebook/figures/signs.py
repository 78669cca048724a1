"""Where the markers go: beside the openings, clear of every wall. Lengths are in points."""

from typing import NamedTuple

import numpy as np

from puzzlebook.figures.look import Look, Marker
from puzzlebook.grids.grid import UNIT, Grid
from puzzlebook.lettering.pen import Pen
from puzzlebook.marks import Box, Group, Mark, Outline, Path, Picture, box_at, placed, polyline

Vector = tuple[float, float]

# One unit long, pointing along x.
_ARROW = polyline(
    *((-0.5, -0.15), (0, -0.15), (0, -0.36), (0.5, 0), (0, 0.36), (0, 0.15), (-0.5, 0.15)),
    closed=True,
)
_SAMPLES = np.linspace(0, 1, 13)[:, None, None]


class Sizes(NamedTuple):
    arrow: float
    picture: float
    pen: Pen


def marker_sizes(look: Look, corridor: float, frame: Box) -> Sizes:
    """In step with the corridor, yet never too small to find nor too large for the frame."""
    room = min(frame.width, frame.height)
    if look.is_key:
        return Sizes(max(min(corridor * 0.8, 16, frame.height / 12), min(7, room / 9)), 0, look.pen)
    arrow = min(max(corridor * 0.8, room / 26, 10), max(room / 13, 10))
    picture = min(max(corridor * 1.7, room / 11), max(room / 7.5, 16))
    pen = look.pen.sized(max(arrow * 0.7, look.pen.size))
    longest = max((marker.word for marker in look.markers), key=pen.width)
    return Sizes(arrow, picture, pen.within(longest, frame.width / 3))


class Sign(NamedTuple):
    """An arrow's centre and the way out of the maze there, and the place of its companion."""

    centre: Vector
    outwards: Vector
    arrow: Box
    companion: Box | None


class Site(NamedTuple):
    """The grid at a scale, with the gap that markers keep from its walls."""

    grid: Grid
    scale: float
    gap: float
    taken: list[Box]  # by the markers placed so far

    def is_clear(self, centre: Vector, half: Vector, turned: Vector = (1, 0)) -> bool:
        """Whether a box with these half sides, turned this way, touches no wall or marker."""
        (along, across), (cos, sin) = half, turned
        wide, high = abs(along * cos) + abs(across * sin), abs(along * sin) + abs(across * cos)
        if any(box.overlaps(box_at(*centre, 2 * wide, 2 * high)) for box in self.taken):
            return False
        x, y = centre[0] / self.scale, centre[1] / self.scale
        along, across, wide, high = (
            (n + 0.7 * self.gap) / self.scale for n in (along, across, wide, high)
        )
        left, bottom, right, top = self.grid.bounds
        if x + wide < left or x - wide > right or y + high < bottom or y - high > top:
            return True
        offsets = self.grid.segments - (x, y)
        near = offsets[(abs(offsets[:, 0]) < max(wide, high) + 2 * UNIT).all(axis=1)]
        dx, dy = (near[:, 0] * (1 - _SAMPLES) + near[:, 1] * _SAMPLES).T
        inside = (abs(dx * cos + dy * sin) < along) & (abs(dy * cos - dx * sin) < across)
        return not inside.any()

    def arrow(self, door: Vector, outwards: Vector, length: float) -> Sign:
        dx, dy = outwards
        distance = self.gap + length / 2
        while True:
            x, y = door[0] * self.scale + dx * distance, door[1] * self.scale + dy * distance
            if self.is_clear((x, y), (length / 2, length * 0.36), outwards):
                break
            distance += length / 4
        wide, high = (length * (abs(a) + 0.72 * abs(b)) for a, b in ((dx, dy), (dy, dx)))
        self.taken.append(box_at(x, y, wide, high))
        return Sign((x, y), outwards, self.taken[-1], None)

    def accompanied(self, sign: Sign, size: Vector) -> Sign:
        self.taken.append(self._beside(sign.arrow, sign.outwards, size))
        return sign._replace(companion=self.taken[-1])

    def _beside(self, arrow: Box, outwards: Vector, size: Vector) -> Box:
        """The nearest clear place by the arrow, for choice on the side that costs no room."""
        (width, height), (dx, dy) = size, outwards
        space = 0.15 * arrow.height
        reach_x, reach_y = (arrow.width + width) / 2 + space, (arrow.height + height) / 2 + space
        left, _, right, _ = (bound * self.scale for bound in self.grid.bounds)
        inwards = 1 if arrow.x < (left + right) / 2 else -1
        if abs(dy) > 0.5:
            way = (0.0, 1.0 if dy > 0 else -1.0)
            lift = max(height - arrow.height, 0) / 2 * way[1]
            places, beyond = [(inwards * reach_x, lift)], (0.0, reach_y * way[1])
            if left <= arrow.x - inwards * (reach_x + width / 2) <= right:
                places.append((-inwards * reach_x, lift))
        else:
            way = (1.0 if dx > 0 else -1.0, 0.0)
            shift = max(width - arrow.width, 0) / 2 * way[0]
            places, beyond = [(shift, reach_y), (shift, -reach_y)], (reach_x * way[0], 0.0)
        # Slide away from the maze; if a little of that is not enough, stand in line with the arrow.
        step = 0
        while True:
            tries = [(place, step) for place in places] + [(beyond, step - 3)] * (step >= 3)
            for (across, up), slide in tries:
                x = arrow.x + across + way[0] * slide * arrow.width / 4
                y = arrow.y + up + way[1] * slide * arrow.height / 4
                if self.is_clear((x, y), (width / 2, height / 2)):
                    return box_at(x, y, width, height)
            step += 1


def companion_size(marker: Marker, sizes: Sizes) -> Vector:
    if marker.picture is None:
        return sizes.pen.width(marker.word), sizes.pen.size
    picture = marker.picture
    width, height = np.ptp(picture.points, axis=0) if isinstance(picture, Outline) else picture.size
    return sizes.picture * width / max(width, height), sizes.picture * height / max(width, height)


def draw_sign(sign: Sign, marker: Marker, sizes: Sizes, points_in: bool) -> list[Mark]:
    dx, dy = (part * sizes.arrow * (-1 if points_in else 1) for part in sign.outwards)
    marks: list[Mark] = [Group((dx, dy, -dy, dx, *sign.centre), [Path(_ARROW, marker.colour)])]
    if box := sign.companion:
        if marker.picture is None:
            pen = sizes.pen._replace(colour=marker.colour)
            return marks + pen.centred(marker.word, box.x, box.y)
        picture = draw_picture(marker, box)
        is_turned = points_in and marker.faces_left and box.right < sign.arrow.x
        marks += [Group((-1, 0, 0, 1, 2 * box.x, 0), picture)] if is_turned else picture
    return marks


def draw_picture(marker: Marker, box: Box) -> list[Mark]:
    """The marker's picture, as large as fits in the box."""
    picture = marker.picture
    if picture is None:
        return []
    bounds = picture.bounds() if isinstance(picture, Outline) else Box(0, 0, *picture.size)
    scale = min(box.width / bounds.width, box.height / bounds.height)
    if isinstance(picture, Outline):
        x, y = box.x - bounds.x * scale, box.y - bounds.y * scale
        return [placed([Path(picture, marker.colour)], x, y, scale)]
    return [Picture(picture, box_at(box.x, box.y, bounds.width * scale, bounds.height * scale))]
