"""A maze as a small value, and the one solver."""

from typing import NamedTuple

import numpy as np

from puzzlebook.arrays import Bools, Ints
from puzzlebook.grids.grid import Grid
from puzzlebook.kruskal import kruskal


class Maze(NamedTuple):
    grid: Grid
    passages: Bools  # which of the grid's pairs are joined
    onward: Ints  # for each cell, the next cell on the way to the finish
    route: Ints  # the cells from start to finish


def carve(grid: Grid, order: Ints, start: int, finish: int) -> Maze:
    """The maze that Kruskal makes from the grid's pairs in this order, solved."""
    passages = kruskal(len(grid), grid.pairs, np.concatenate([grid.crossings.pairs, order]))
    onward = _towards(finish, len(grid), grid.pairs.compress(passages, axis=0))
    return Maze(grid, passages, np.array(onward, np.int32), follow(onward, start))


def _towards(finish: int, cell_count: int, passages: Ints) -> list[int]:
    """Peel off dead ends until only the finish is left; each was attached to its onward cell."""
    cells = passages.ravel()
    exits = np.bincount(cells, minlength=cell_count)
    exits[finish] = cell_count
    # Once a cell has one neighbour left, the sum of its neighbours is that neighbour.
    sums = np.bincount(cells, passages[:, ::-1].ravel(), cell_count)
    onward: list[int] = sums.astype(np.int64).tolist()
    exits_left: list[int] = exits.tolist()
    for cell in np.flatnonzero(exits == 1).tolist():
        while True:
            following = onward[cell]
            onward[following] -= cell
            if exits_left[following] != 2 or following == finish:
                exits_left[following] -= 1
                break
            cell = following
    onward[finish] = finish
    return onward


def follow(onward: list[int], cell: int) -> Ints:
    """The cells from this one to the finish."""
    cells = [cell]
    while (following := onward[cell]) != cell:
        cells.append(cell := following)
    return np.array(cells)


def places_on(route: Ints, cell_count: int) -> Ints:
    """For each cell, its place along the route, or -1."""
    places = np.full(cell_count, -1)
    places[route] = np.arange(len(route))
    return places


def steps_of(route: Ints, grid: Grid) -> Ints:
    """The pairs that a route passes through, in order."""
    a, b = places_on(route, len(grid)).take(grid.pairs).T
    steps = np.flatnonzero((abs(a - b) == 1) & (a >= 0) & (b >= 0))
    return steps[np.argsort(np.minimum(a, b)[steps])]


class Branches(NamedTuple):
    """Where each cell lies, seen from the route. A cell on the route has depth 0."""

    fork: Ints  # the place along the route at which its wrong turn leaves
    mouth: Ints  # that wrong turn's first cell
    depth: Ints  # its steps from the route


def branches(onward: Ints, route: Ints) -> Branches:
    places = places_on(route, len(onward))
    cells = np.arange(len(onward))
    mouth = np.where(places[onward] >= 0, cells, onward)
    depth = (mouth != cells).astype(np.int64)
    # Each round doubles how far every cell looks up its branch.
    while (further := depth[mouth]).any():
        depth += further
        mouth = mouth[mouth]
    off_route = places < 0
    return Branches(np.where(off_route, places[onward[mouth]], places), mouth, depth + off_route)
