"""How a maze plays, in whole numbers. `docs/difficulty.md` gives the reasons."""

from typing import NamedTuple

import numpy as np

from puzzlebook.arrays import Ints
from puzzlebook.grids.grid import Grid
from puzzlebook.mazes.maze import Maze, branches

STEPS_PER_TURN = 4
DEEP = 10


def turns(grid: Grid, route: Ints) -> int:
    """How often the route's direction changes by more than about 40 degrees."""
    x, y = grid.centres[route].T
    dx, dy, stride = x[1:] - x[:-1], y[1:] - y[:-1], grid.traits.stride
    ahead = dx[:-stride] * dx[stride:] + dy[:-stride] * dy[stride:]
    aside = dx[:-stride] * dy[stride:] - dy[:-stride] * dx[stride:]
    return int(np.count_nonzero(6 * abs(aside) > 5 * ahead))


def score(grid: Grid, route: Ints) -> int:
    return len(route) - 1 + STEPS_PER_TURN * turns(grid, route)


class WrongTurns(NamedTuple):
    """One entry for each passage that leaves the route."""

    fork: Ints  # its place along the route
    mouth: Ints  # its first cell
    reach: Ints  # the steps to its farthest cell


def wrong_turns(maze: Maze) -> WrongTurns:
    fork, mouth, depth = branches(maze.onward, maze.route)
    reach = np.zeros(len(depth), np.int64)
    np.maximum.at(reach, mouth, depth)
    mouths = np.flatnonzero(depth == 1)
    return WrongTurns(fork[mouths], mouths, reach[mouths])


def deep_wrong_turns(maze: Maze) -> int:
    return int(np.count_nonzero(wrong_turns(maze).reach >= DEEP))


def lures(maze: Maze, forks: Ints, mouths: Ints) -> tuple[int, int]:
    """How many of these wrong turns lead nearer to the goal than the right way does.

    The first count is for a solver who begins at the start, the second from the finish.
    """
    centres, route = maze.grid.centres, maze.route

    def towards(goal: int, step: int) -> int:
        right_way = route[np.clip(forks + step, 0, len(route) - 1)]
        wrong, right = (((centres[c] - centres[goal]) ** 2).sum(1) for c in (mouths, right_way))
        return int(np.count_nonzero(wrong < right))

    return towards(route[-1], 1), towards(route[0], -1)
