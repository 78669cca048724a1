"""The five levels: what each asks of a maze, and which one a finished maze has earned.

A grade is a level in sixteenths, so that a ramp can rise between two levels.
"""

from collections.abc import Callable
from math import isqrt
from typing import NamedTuple

import numpy as np

from puzzlebook.grids.grid import UNIT, Grid
from puzzlebook.mazes.maze import Maze
from puzzlebook.mazes.measures import DEEP, lures, score, wrong_turns

GRADES_PER_LEVEL = 16
# Below these sizes there is no room for a real choice, or for a deep wrong turn in each third.
FEWEST_CELLS_FOR_CHOICES = 20
FEWEST_CELLS_FOR_HARD = 64


class Level(NamedTuple):
    cells: int  # by default, on a full page
    corridor: int  # the narrowest, in tenths of a millimetre, that a default size may have
    winding: int  # the score for each hundred cells, beyond what crossing the grid takes
    wrong_turn: int  # the cells that a wrong turn has on average, where there is room
    layouts: int = 1  # of so many layouts round one route, the one with most deep wrong turns wins


LEVELS = (
    Level(48, 100, 14, 0),  # beginner
    Level(140, 60, 34, 8),  # easy
    Level(352, 40, 60, 22),  # medium
    Level(768, 30, 98, 24),  # hard
    Level(1728, 23, 140, 16, layouts=3),  # expert
)
BEGINNER, EASY, MEDIUM, HARD, EXPERT = range(len(LEVELS))


def level_of(grade: int) -> int:
    return (grade + GRADES_PER_LEVEL // 2) // GRADES_PER_LEVEL


def between_levels(grade: int, value: Callable[[Level], int]) -> int:
    """A level's value at a grade, in a straight line between the levels on either side."""
    below, part = divmod(grade, GRADES_PER_LEVEL)
    low, high = value(LEVELS[below]), value(LEVELS[min(below + 1, EXPERT)])
    return low + (high - low) * part // GRADES_PER_LEVEL


def target_score(grade: int, cells: int, pace: int) -> int:
    crossing = isqrt(29 * cells)
    return (100 * crossing + cells * between_levels(grade, lambda x: x.winding)) * pace // 10_000


def tolerance(target: int) -> int:
    return max(1, target // 50)


def plays_as(level: int, maze: Maze) -> bool:
    """Whether the maze's wrong turns are those that the level promises."""
    if level in (EASY, MEDIUM):
        return True
    cells = len(maze.grid)
    fork, mouth, reach = wrong_turns(maze)
    if level == BEGINNER:
        has_choices = np.count_nonzero(reach >= 2) >= 3 or cells < FEWEST_CELLS_FOR_CHOICES
        return bool(has_choices and reach.max(initial=0) <= longest_for_beginner(maze.grid))
    deep = reach >= min(DEEP, isqrt(cells) * 2 // 3)
    thirds = set((3 * fork[deep] // len(maze.route)).tolist())
    return (
        cells >= FEWEST_CELLS_FOR_HARD
        and len(thirds) == 3
        and all(lures(maze, fork[deep], mouth[deep]))
    )


def longest_for_beginner(grid: Grid) -> int:
    """A little less than the way across: a shape's tail must be a wrong turn of its own length."""
    left, bottom, right, top = grid.bounds
    return max(4, (right - left + top - bottom) // (2 * UNIT) - 2)


def earned_level(maze: Maze, grade: int) -> int:
    """The grade's level if the maze has its score, or else the level with the nearest score.

    Either way, the maze's wrong turns must bear the level out.
    """
    grid, measured = maze.grid, score(maze.grid, maze.route)

    def miss(grade: int) -> int:
        return abs(target_score(grade, len(grid), grid.traits.pace) - measured)

    level = level_of(grade)
    if miss(grade) > tolerance(measured) + 1:
        level = min(range(len(LEVELS)), key=lambda other: miss(other * GRADES_PER_LEVEL))
    if plays_as(level, maze):
        return level
    return EASY if level == BEGINNER else MEDIUM
