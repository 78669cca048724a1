"""A square grid in which some cells are bridges, with a tunnel between their other neighbours."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from puzzlebook.arrays import Ints
from puzzlebook.chance import Chance
from puzzlebook.grids.grid import Crossings, Grid
from puzzlebook.kruskal import kruskal, parts


def woven(grid: Grid, chance: Chance, plain_cells: Sequence[int]) -> Grid:
    """The grid with crossings scattered over it, but not on `plain_cells`."""
    around = _pairs_around(grid)
    rank = chance.order(len(grid))
    rank[(around < 0).any(axis=(1, 2))] = -1
    rank[list(plain_cells)] = -1
    # A cell that outranks its neighbours is never beside another such cell. With all of them as
    # bridges, a route would be out of sight too often.
    cells = np.flatnonzero((rank >= 0) & (rank >= rank[grid.neighbours].max(axis=1)))
    cells = cells[np.arange(len(cells)) % 3 < 2]

    # A crossing whose two passages would close a loop with earlier ones is left out.
    links = _far_cells(grid, cells, around[cells]).reshape(-1, 2)
    cells = cells[kruskal(len(grid), links, np.arange(len(links))).reshape(-1, 2).all(axis=1)]

    upper = chance.numbers(len(cells)) % 2
    over, under = around[cells, upper], around[cells, 1 - upper]
    # So is one that is all that joins its two passages, as in a shape's narrow neck.
    part = parts(len(grid), _crossed(grid, cells, over, under).pairs)
    is_spare = part[cells] == part[_far_cells(grid, cells, under[:, None])[:, 0, 0]]
    return _crossed(grid, cells[is_spare], over[is_spare], under[is_spare])


def _crossed(grid: Grid, cells: Ints, over: Ints, under: Ints) -> Grid:
    """Each cell keeps its two `over` pairs, and its two `under` pairs become one tunnel."""
    pairs, doors = grid.pairs.copy(), grid.doors.copy()
    pairs[under[:, 0]] = _far_cells(grid, cells, under[:, None])[:, 0]
    doors[under[:, 0]] = grid.doors[under, 0]
    kept = np.ones(len(pairs), bool)
    kept[under[:, 1]] = False
    fixed = (np.cumsum(kept) - 1)[np.append(over, under[:, 0])]
    crossings = Crossings(cells, grid.doors[over, 0], fixed)
    return replace(grid, pairs=pairs[kept], doors=doors[kept], crossings=crossings)


def _pairs_around(grid: Grid) -> Ints:
    """For each cell and each axis, the two pairs that it belongs to, or -1."""
    around = np.full((len(grid), 2, 2), -1)
    axis = (grid.centres[grid.pairs[:, 0], 0] == grid.centres[grid.pairs[:, 1], 0]).astype(int)
    for side in (0, 1):
        around[grid.pairs[:, side], axis, side] = np.arange(len(grid.pairs))
    return around


def _far_cells(grid: Grid, cells: Ints, pairs: Ints) -> Ints:
    return np.asarray(grid.pairs[pairs].sum(axis=3) - cells[:, None, None])
