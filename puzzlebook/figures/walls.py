"""Standing walls -> an outline, in each style that draws walls."""

import numpy as np

from puzzlebook.arrays import Bools, Floats, Ints
from puzzlebook.chance import Chance
from puzzlebook.figures.strokes import along, bends, curves, lines
from puzzlebook.grids.grid import OUTSIDE, Grid
from puzzlebook.marks import Outline, joined
from puzzlebook.puzzles.recipe import Puzzle

ROUNDING = 0.42  # of the corridor: how far from a corner a rounded wall begins to bend
WOBBLE = 0.075  # of the corridor: far too little to reach the route or another wall


def standing(puzzle: Puzzle) -> Bools:
    grid = puzzle.board.grid
    walls = np.ones(len(grid.walls), bool)
    walls[grid.doors.compress(puzzle.maze.passages, axis=0).ravel()] = False
    walls[[end.wall for end in puzzle.board.ends if end.wall is not None]] = False
    return walls


def wall_outlines(puzzle: Puzzle, style: str, groups: list[Bools]) -> list[Outline]:
    """An outline for each group of the standing walls."""
    grid = puzzle.board.grid
    if style == "rounded":
        meeting = np.bincount(grid.walls[standing(puzzle)].ravel(), minlength=len(grid.corners))
        return [_rounded(grid, np.flatnonzero(group), meeting) for group in groups]
    if style == "sketch":
        return [_sketched(grid, np.flatnonzero(group), puzzle.recipe.key) for group in groups]
    if grid.traits.lines != "polar":
        return [lines(grid.segments.compress(group, axis=0)) for group in groups]
    walls = (np.flatnonzero(group) for group in groups)
    return [_mixed(_as_curves(grid, chosen), grid.arcs[chosen]) for chosen in walls]


def _as_curves(grid: Grid, walls: Ints) -> Floats:
    tails, heads = grid.segments.take(walls, axis=0).astype(float).transpose(1, 0, 2)
    leaving = (heads - tails) / np.hypot(*(heads - tails).T)[:, None]
    arriving, arcs = leaving.copy(), grid.arcs[walls]
    for directions, points in ((leaving, tails[arcs]), (arriving, heads[arcs])):
        tangents = points[:, ::-1] * (1, -1) / np.hypot(*points.T)[:, None]
        directions[arcs] = tangents * np.sign((tangents * directions[arcs]).sum(axis=1))[:, None]
    return bends(tails, leaving, heads, arriving)


def _mixed(controls: Floats, is_curved: Bools) -> Outline:
    return joined([lines(controls[~is_curved][:, ::3]), curves(controls[is_curved])])


def _rounded(grid: Grid, walls: Ints, meeting: Ints) -> Outline:
    """Where just two walls meet at an angle, both stop short and a curve joins them."""
    controls, corners = _as_curves(grid, walls), grid.walls[walls].ravel()
    handles = (controls[:, [1, 2]] - controls[:, [0, 3]]).reshape(-1, 2)
    handle_lengths = np.hypot(*handles.T)
    away = handles / handle_lengths[:, None]

    ends = np.flatnonzero((meeting[corners] == 2) & (np.bincount(corners)[corners] == 2))
    a, b = ends[np.argsort(corners[ends], kind="stable")].reshape(-1, 2).T
    is_bent = (away[a] * away[b]).sum(axis=1) > -0.99
    a, b = a[is_bent], b[is_bent]

    trims = np.zeros(len(corners))
    trims[a] = trims[b] = ROUNDING * grid.traits.corridor / 3
    first, last = np.minimum(trims / handle_lengths, 0.5).reshape(-1, 2).T
    (tails, leaving), (heads, arriving) = along(controls, first), along(controls, 1 - last)
    kept = (1 - first - last)[:, None] / 3
    trimmed = np.stack([tails, tails + leaving * kept, heads - arriving * kept, heads], axis=1)
    stops = trimmed[:, ::3].reshape(-1, 2)
    remains = kept[:, 0] > 0
    elbows = bends(stops[a], -away[a], stops[b], away[b])
    return joined([_mixed(trimmed[remains], grid.arcs[walls][remains]), curves(elbows)])


def _sketched(grid: Grid, walls: Ints, key: int) -> Outline:
    chance, reach = Chance(key, "sketch"), int(WOBBLE * grid.traits.corridor)
    controls = _as_curves(grid, walls)
    # A corner moves once for all its walls, so those that met still meet.
    controls += chance.spread(reach, len(grid.corners), 2)[grid.walls[walls]].repeat(2, axis=1)
    controls[:, 1:3] += chance.spread(reach, len(walls), 2, 2)
    return curves(controls)


def floor_outline(grid: Grid) -> Outline:
    """The area that the cells cover."""
    rim = np.flatnonzero(grid.rim)
    controls, corners = _as_curves(grid, rim), grid.walls[rim]
    backwards = grid.sides[rim, 0] == OUTSIDE
    controls[backwards], corners[backwards] = controls[backwards, ::-1], corners[backwards, ::-1]
    leaving: dict[int, list[tuple[int, int]]] = {}
    for wall, (tail, head) in enumerate(corners.tolist()):
        leaving.setdefault(tail, []).append((wall, head))
    order = []
    for corner in leaving:
        while leaving[corner]:
            wall, corner = leaving[corner].pop()
            order.append(wall)
    return curves(controls[order])
