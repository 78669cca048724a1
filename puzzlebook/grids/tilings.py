"""The tilings. Each is a function from columns, rows and chance to a grid."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from puzzlebook.arrays import Ints
from puzzlebook.chance import Chance
from puzzlebook.grids.grid import UNIT, Grid, Traits, from_faces
from puzzlebook.grids.organic import organic


def _lattice(cols: int, rows: int) -> tuple[Ints, Ints]:
    """Each cell's column and row, in reading order."""
    row, col = np.divmod(np.arange(cols * rows), cols)
    return col, row


def square(cols: int, rows: int, _: Chance) -> Grid:
    col, row = _lattice(cols, rows)
    centres = np.column_stack([col, rows - 1 - row]) * UNIT + UNIT // 2
    outline = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (UNIT // 2)
    return from_faces(Traits(UNIT, "boxy"), centres, centres[:, None] + outline)


def hexagons(cols: int, rows: int, _: Chance) -> Grid:
    col, row = _lattice(cols, rows)
    step: Ints = np.array((310, 537))  # half a side, and half the height
    centres = np.column_stack([3 * col, 2 * (rows - row) - col % 2]) * step
    outline = np.array([(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)]) * step
    return from_faces(Traits(860, pace=120), centres, centres[:, None] + outline)


def triangles(cols: int, rows: int, _: Chance) -> Grid:
    col, row = _lattice(cols, rows)
    step = (760, 439)  # half a side, and a third of the height
    upright = np.where((col + row) % 2, 1, -1)
    centres = np.column_stack([col, 3 * (rows - row) - (upright > 0)]) * step
    outlines = np.array([(-1, -1), (1, -1), (0, 2)]) * step * upright[:, None, None]
    return from_faces(Traits(878, stride=2, pace=80), centres, centres[:, None] + outlines)


def octagons(cols: int, rows: int, _: Chance) -> Grid:
    far, near = 707, 263  # the squares are a little larger than regular, for a pencil's sake
    col, row = _lattice(cols, rows)
    large = np.column_stack([col, rows - 1 - row]) * 2 * far
    small = large[(col > 0) & (row > 0)] + (-far, far)
    half = np.array([(far, -near), (far, near), (near, far), (-near, far)])
    diamond = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)]) * (far - near)
    return from_faces(
        Traits(620, pace=115),
        np.concatenate([large, small]),
        large[:, None] + np.concatenate([half, -half]),
        small[:, None] + diamond,
    )


def ring_size(ring: int) -> int:
    """Cells in a ring. The number doubles with the radius, so cells stay near to square."""
    return 4 << ring.bit_length()


def circle(rings: int, _rows: int, _: Chance) -> Grid:
    def around(radius: float, count: int, turned: float = 0) -> Ints:
        angles = (np.arange(count) + turned) / count * (2 * np.pi)
        points = np.column_stack([np.cos(angles), np.sin(angles)]) * (radius * UNIT)
        return np.asarray(np.rint(points), np.int64)

    centres, faces = [np.zeros((1, 2), np.int64)], [around(1, ring_size(1))[None]]
    for ring in range(1, rings + 1):
        count = ring_size(ring)
        inner = around(ring, count)[:, None]
        outer = around(ring + 1, ring_size(min(ring + 1, rings))).reshape(count, -1, 2)
        ahead = [np.roll(points[:, :1], -1, axis=0) for points in (outer, inner)]
        centres.append(around(ring + 0.5, count, 0.5))
        faces.append(np.concatenate([inner, outer, *ahead], axis=1))
    return from_faces(Traits(900, "polar", pace=95), np.concatenate(centres), *faces)


class Tiling(NamedTuple):
    lay: Callable[[int, int, Chance], Grid]
    pitch: tuple[int, int]  # from one column, and from one row, to the next
    patterns: int = 1  # how many different grids of one size there are to draw from


# Codes hold a tiling's position here: add new ones at the end.
TILINGS = {
    "square": Tiling(square, (UNIT, UNIT)),
    "hex": Tiling(hexagons, (930, 1074)),
    "triangle": Tiling(triangles, (760, 1317)),
    "circle": Tiling(circle, (2 * UNIT, 2 * UNIT)),
    "octagon": Tiling(octagons, (1414, 1414)),
    "organic": Tiling(organic, (UNIT, UNIT), patterns=8),
    "weave": Tiling(square, (UNIT, UNIT), patterns=8),
}
