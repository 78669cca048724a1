"""Irregular cells of even size: scattered points, each in a cell of the triangles around it."""

import numpy as np

from puzzlebook.arrays import Ints
from puzzlebook.chance import Chance
from puzzlebook.grids.grid import UNIT, Grid, Traits, from_faces

SCATTER = 340
SHORTEST_WALL = 500
EVENING_ROUNDS = 10


def organic(cols: int, rows: int, chance: Chance) -> Grid:
    row, col = np.indices((rows + 2, cols + 2))
    # Staggered rows, as in a honeycomb, keep most cells to five, six or seven sides.
    lattice = np.stack([col * UNIT + row % 2 * (UNIT * 2 // 5), row * UNIT], axis=2)
    sites = lattice + chance.spread(SCATTER, rows + 2, cols + 2, 2)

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
    for _ in range(EVENING_ROUNDS):
        corners = _evened(corners, faces)
    outlines = corners[faces]
    return from_faces(Traits(700, pace=110), _middles(outlines, faces), outlines)


def _middles(outlines: Ints, faces: Ints) -> Ints:
    distinct = (faces != np.roll(faces, 1, axis=1))[..., None]
    return np.asarray((outlines * distinct).sum(axis=1) // distinct.sum(axis=1))


def _evened(corners: Ints, faces: Ints) -> Ints:
    """The corners, nudged to widen narrow doors and to bring each cell nearer the mean area."""
    here = corners[faces]
    along = np.roll(here, -1, axis=1) - here
    spokes = here - _middles(here, faces)[:, None]
    areas = (spokes[..., 0] * along[..., 1] - spokes[..., 1] * along[..., 0]).sum(axis=1) // 2
    # A square root is exactly rounded everywhere, so its floor is as portable as an integer.
    lengths = np.sqrt(along[..., 0] ** 2 + along[..., 1] ** 2).astype(np.int64)[..., None]
    stretch = along * np.maximum(SHORTEST_WALL - lengths, 0) // (3 * lengths + 1)
    swell = spokes * (lengths > 0) * (UNIT**2 - areas)[:, None, None] // (6 * UNIT**2)
    nudges = np.roll(stretch, 1, axis=1) - stretch + swell
    moves = [np.bincount(faces.ravel(), nudges[..., i].ravel(), len(corners)) for i in (0, 1)]
    return corners + np.column_stack(moves).astype(np.int64)
