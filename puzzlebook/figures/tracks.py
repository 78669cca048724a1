"""Lines along the middle of passages: the route, and the pipes that some styles draw."""

import numpy as np

from puzzlebook.arrays import Floats, Ints
from puzzlebook.chance import Chance
from puzzlebook.figures.strokes import along, bends, curves, in_rows, lines, whole
from puzzlebook.figures.walls import WOBBLE, standing
from puzzlebook.grids.grid import OUTSIDE, Grid
from puzzlebook.marks import Outline, joined
from puzzlebook.mazes.maze import steps_of
from puzzlebook.puzzles.recipe import Puzzle

HUB = -1  # in place of a wall: the track ends in the middle of its cell


def has_pipes(grid: Grid, style: str) -> bool:
    """A crossing only reads as one when its corridors are drawn apart from their neighbours."""
    return style == "pipe" or len(grid.crossings.cells) > 0


def is_angular(grid: Grid, style: str) -> bool:
    return style == "line" and grid.traits.lines == "boxy"


def tracks(grid: Grid, cells: Ints, entries: Ints, exits: Ints) -> Floats:
    """A curve across each cell from one wall to another, square to both."""
    (tails, back), (heads, onward) = grid.doorways(entries, cells), grid.doorways(exits, cells)
    for points, directions, walls in ((tails, back, entries), (heads, onward, exits)):
        points[walls == HUB], directions[walls == HUB] = grid.centres[cells[walls == HUB]], 0
    return bends(tails, -back, heads, onward)


def route_outline(puzzle: Puzzle, style: str, length: int) -> Outline:
    """The line through the first `length` cells of the route."""
    (grid, start, finish, _), route = puzzle.board, puzzle.maze.route
    last = finish.wall if length == len(route) else None
    cells = route[:length]
    if is_angular(grid, style):
        first_point, last_point = (
            grid.segments[[] if wall is None else [wall]].sum(axis=1) // 2
            for wall in (start.wall, last)
        )
        points = np.concatenate([first_point, grid.centres[cells], last_point])
        dx, dy = np.sign(points[1:] - points[:-1]).T
        is_corner = np.ones(len(points), bool)
        is_corner[1:-1] = (dx[1:] != dx[:-1]) | (dy[1:] != dy[:-1])
        return Outline("M" + "L" * (np.count_nonzero(is_corner) - 1), points[is_corner])
    steps = steps_of(route, grid)[: length - 1]
    doors = grid.doors[steps]
    doors = np.where((grid.pairs[steps, 0] == cells[:-1])[:, None], doors, doors[:, ::-1])
    entries = np.append(HUB if start.wall is None else start.wall, doors[:, 1])
    exits = np.append(doors[:, 0], HUB if last is None else last)
    if has_pipes(grid, style):
        # Pipes meet in the middle of a junction, so there the route must not cut the corner.
        is_junction = np.bincount(_doors_by_cell(puzzle)[0])[cells] > 2
        second_halves = np.cumsum(1 + is_junction)[is_junction] - 1
        cells, entries, exits = (array.repeat(1 + is_junction) for array in (cells, entries, exits))
        entries[second_halves] = exits[second_halves - 1] = HUB
    outline = curves(tracks(grid, cells, entries, exits))
    # What looks like a new beginning is the far end of a tunnel.
    return Outline("M" + outline.verbs[1:].replace("M", "L"), outline.points)


def _doors_by_cell(puzzle: Puzzle) -> tuple[Ints, Ints]:
    """Every open wall of every cell, with that cell, sorted by cell."""
    walls = np.flatnonzero(~standing(puzzle))
    cells, walls = puzzle.board.grid.sides[walls].ravel(), walls.repeat(2)
    order = np.argsort(cells, kind="stable")[np.count_nonzero(cells == OUTSIDE) :]
    return cells[order], walls[order]


def _through_tracks(puzzle: Puzzle, style: str, cells: Ints, walls: Ints) -> tuple[Ints, Floats]:
    """The cells with just two doors, and the track between those."""
    grid, two = puzzle.board.grid, np.flatnonzero(np.bincount(cells)[cells] == 2)
    through = tracks(grid, cells[two[::2]], walls[two[::2]], walls[two[1::2]])
    if style == "sketch":
        reach = int(1.5 * WOBBLE * grid.traits.corridor)
        through[:, 1:3] += Chance(puzzle.recipe.key, "sketch").spread(reach, len(through), 2, 2)
    return cells[two[::2]], through


def pipe_outline(puzzle: Puzzle, style: str) -> Outline:
    grid = puzzle.board.grid
    if is_angular(grid, style):
        openings = puzzle.board.openings.values()
        mouths = [(grid.centres[end.cell], grid.segments[end.wall].mean(0)) for end in openings]
        passages = grid.centres[grid.pairs[puzzle.maze.passages]]
        return lines(in_rows(np.concatenate([passages, np.reshape(mouths, (-1, 2, 2))])))
    cells, walls = _doors_by_cell(puzzle)
    others = np.bincount(cells)[cells] != 2
    spokes = tracks(grid, cells[others], walls[others], np.full(np.count_nonzero(others), HUB))
    through = _through_tracks(puzzle, style, cells, walls)[1]
    controls = whole(np.concatenate([through, spokes]))
    offsets = controls[:, 1:] - controls[:, :1]
    swerve = offsets[:, :2, 0] * offsets[:, 2:, 1] - offsets[:, :2, 1] * offsets[:, 2:, 0]
    is_straight = (abs(swerve) < 2000).all(axis=1)
    return joined([lines(in_rows(controls[is_straight][:, ::3])), curves(controls[~is_straight])])


def cell_middles(puzzle: Puzzle, style: str) -> Floats:
    """Where a letter sits in each cell: its centre, or the middle of the pipe that bends in it."""
    grid = puzzle.board.grid
    middles = grid.centres.astype(float)
    if has_pipes(grid, style) and not is_angular(grid, style):
        cells, through = _through_tracks(puzzle, style, *_doors_by_cell(puzzle))
        middles[cells] = along(through, np.full(len(cells), 0.5))[0]
    return middles
