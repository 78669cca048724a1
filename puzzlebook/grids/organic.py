"""Irregular cells of even size: scattered points, each in a cell of the triangles around it."""

import numpy as np

from puzzlebook.arrays import Ints
from puzzlebook.chance import Chance
from puzzlebook.grids.grid import UNIT, Grid, Traits, from_faces

STAGGER, SCATTER = 270, 250
DRIFT, DRIFT_SPAN = 420, 4
SHORTEST_WALL = 500
RADIUS = 630
# No door is under 480 wide, so pipes and routes drawn for this corridor never touch.
CORRIDOR = 680
EVENING_ROUNDS = 10


def organic(cols: int, rows: int, chance: Chance) -> Grid:
    row, col = np.indices((rows + 2, cols + 2))
    # Staggered rows keep most cells to five, six or seven sides, and a drift hides the rows.
    lattice = np.stack([col * UNIT + row % 2 * STAGGER, row * UNIT], axis=2)
    sites = lattice + chance.spread(SCATTER, *row.shape, 2) + _drift(row, col, chance)

    # The shorter diagonal cuts each four neighbouring sites into two triangles.
    sw, se, nw, ne = sites[:-1, :-1], sites[:-1, 1:], sites[1:, :-1], sites[1:, 1:]
    rising = ((ne - sw) ** 2).sum(axis=2) < ((nw - se) ** 2).sum(axis=2)
    lower = sw + se + np.where(rising[..., None], ne, nw)
    upper = nw + ne + np.where(rising[..., None], sw, se)
    corners = np.stack([lower, upper], axis=2).reshape(-1, 2) // 3

    south = 2 * np.arange(rising.size).reshape(rising.shape)
    north, west, east = south + 1, south + rising, south + ~rising
    around = [
        *(south[1:, 1:], west[1:, 1:], east[1:, :-1], south[1:, :-1]),
        *(north[:-1, :-1], east[:-1, :-1], west[:-1, 1:], north[:-1, 1:]),
    ]
    faces = np.stack(around, axis=2)[::-1].reshape(-1, 8)
    for rounds_left in range(EVENING_ROUNDS, 0, -1):
        # The last rounds only widen doors, which matters most.
        corners = _evened(corners, faces, rounds_cells=rounds_left > 4)
    outlines = corners[faces]
    return from_faces(Traits(CORRIDOR, pace=110), _middles(outlines, faces), outlines)


def _drift(row: Ints, col: Ints, chance: Chance) -> Ints:
    """A shift that changes smoothly, between random ones a few cells apart."""
    knots = chance.spread(DRIFT, *(side // DRIFT_SPAN + 2 for side in row.shape), 2)
    (y, up), (x, across) = np.divmod(row, DRIFT_SPAN), np.divmod(col, DRIFT_SPAN)
    shares = (
        knots[y + dy, x + dx] * (rise * run)[..., None]
        for dy, rise in enumerate((DRIFT_SPAN - up, up))
        for dx, run in enumerate((DRIFT_SPAN - across, across))
    )
    return np.asarray(sum(shares) // DRIFT_SPAN**2)


def _middles(outlines: Ints, faces: Ints) -> Ints:
    distinct = (faces != np.roll(faces, 1, axis=1))[..., None]
    return np.asarray((outlines * distinct).sum(axis=1) // distinct.sum(axis=1))


def _evened(corners: Ints, faces: Ints, rounds_cells: bool) -> Ints:
    """The corners, nudged to widen narrow doors and to make each cell round and of one size."""
    here = corners[faces]
    along, spokes = np.roll(here, -1, axis=1) - here, here - _middles(here, faces)[:, None]
    lengths, radii = _lengths(along), _lengths(spokes)
    stretch = along * np.maximum(SHORTEST_WALL - lengths, 0) // (3 * lengths + 1)
    swell = spokes * (lengths > 0) * (RADIUS - radii) // (3 * radii)
    nudges = np.roll(stretch, 1, axis=1) - stretch + swell * rounds_cells
    moves = [np.bincount(faces.ravel(), nudges[..., i].ravel(), len(corners)) for i in (0, 1)]
    return corners + np.column_stack(moves).astype(np.int64)


def _lengths(vectors: Ints) -> Ints:
    # A square root is exactly rounded everywhere, so its floor is as portable as an integer.
    return np.asarray(np.sqrt(vectors[..., :1] ** 2 + vectors[..., 1:] ** 2), np.int64)
