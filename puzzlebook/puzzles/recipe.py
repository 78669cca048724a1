"""Everything that fixes one maze, and what is made from it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from puzzlebook.arrays import Floats
from puzzlebook.grids.grid import Grid
from puzzlebook.mazes.levels import earned_level
from puzzlebook.mazes.maze import Maze
from puzzlebook.mazes.measures import score
from puzzlebook.shapes.shape import Shape

KEY_BITS = 36
Place = tuple[int, int]


class Recipe(NamedTuple):
    tiling: str
    size: tuple[int, int]
    grade: int | None  # None is classic
    key: int
    ends: str = "auto"
    start: Place | None = None
    finish: Place | None = None
    shape: Shape | None = None
    aim: int | None = None  # a score to reach in place of the grade's own


class End(NamedTuple):
    cell: int
    wall: int | None  # its opening in the outer wall; None for an inner cell


class Board(NamedTuple):
    """A grid and its ends, before any passage is opened."""

    grid: Grid
    start: End
    finish: End
    is_open: bool  # False leaves the ends for the reader to choose

    @property
    def ends(self) -> tuple[End, ...]:
        """The ends that are shown."""
        return (self.start, self.finish) if self.is_open else ()

    @property
    def openings(self) -> dict[int, End]:
        """The ends that are gaps in the outer wall: 0 is the start, and 1 the finish."""
        return {index: end for index, end in enumerate(self.ends) if end.wall is not None}

    def doorways(self) -> tuple[Floats, Floats]:
        """The middle of each opening, and the way out through it."""
        cells, walls = np.array(list(self.openings.values()), int).reshape(-1, 2).T
        return self.grid.doorways(walls, cells)


@dataclass(frozen=True, eq=False)
class Puzzle:
    recipe: Recipe
    board: Board
    maze: Maze

    @cached_property
    def score(self) -> int:
        return score(self.maze.grid, self.maze.route)

    @cached_property
    def level(self) -> int | None:
        """The level that the maze has earned. A classic or a closed maze has none."""
        if self.recipe.grade is None or not self.board.is_open:
            return None
        return earned_level(self.maze, self.recipe.grade)
