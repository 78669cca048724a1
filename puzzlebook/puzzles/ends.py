"""Where a maze starts and finishes. Every choice is made in integers."""

from collections.abc import Iterator
from functools import cached_property
from math import isqrt

import numpy as np

from puzzlebook.arrays import Ints
from puzzlebook.chance import Chance
from puzzlebook.errors import RequestError
from puzzlebook.grids.grid import OUTSIDE, UNIT, Grid
from puzzlebook.puzzles.recipe import End, Recipe

UP, DOWN = 1, -1
MOST_CHOICES = 8
Point = tuple[int, int]


class Rim:
    """A grid's outer walls, and which of them would make good openings."""

    def __init__(self, grid: Grid, letters: tuple[Point, Point] | None) -> None:
        self.grid, self.letters = grid, letters
        self.walls = np.flatnonzero(grid.rim)
        self.cells = grid.sides[self.walls].max(axis=1)
        tails, heads = grid.segments[self.walls].transpose(1, 0, 2)
        self.middles = (tails + heads) // 2
        normals = (heads - tails)[:, ::-1] * (1, -1)
        normals[grid.sides[self.walls, 0] == OUTSIDE] *= -1
        lengths = np.sqrt((normals**2).sum(axis=1)).astype(np.int64)
        self.outwards = normals * UNIT // lengths[:, None]

    def _is_clear(self, index: int, facing: int = 0) -> bool:
        """Whether nothing stands in front of the wall, as it would on a hole or in a notch.

        With `facing`, the view is straight up or down, and not straight out of the wall.
        """
        x, y = (self.middles - self.middles[index]).T
        dx, dy = (0, facing * UNIT) if facing else self.outwards[index]
        ahead, aside = (x * dx + y * dy) // UNIT, (x * dy - y * dx) // UNIT
        return not ((ahead > UNIT // 2) & (abs(aside) < UNIT * 3 // 4)).any()

    def _best(self, merits: Ints, facing: int) -> Iterator[tuple[int, int]]:
        """Clear walls with their merits, best first. Those open to above (or below) go first."""
        order = np.argsort(-merits, kind="stable")
        for index in order[self.outwards[order, 1] * facing >= UNIT * 3 // 4].tolist():
            if self._is_clear(index, facing) and self._is_clear(index):
                yield index, int(merits[index])
        for index in order.tolist():
            if self._is_clear(index):
                yield index, int(merits[index]) - 2**48

    def _end(self, index: int) -> End:
        return End(int(self.cells[index]), int(self.walls[index]))

    @cached_property
    def corners(self) -> dict[tuple[int, int], list[End]]:
        """Openings near each corner, nearest first, by its direction from the middle."""
        left, bottom, right, top = self.grid.bounds
        width, height = right - left, top - bottom
        found: dict[tuple[int, int], list[End]] = {}
        for across, facing in ((-1, UP), (1, DOWN), (1, UP), (-1, DOWN)):
            merits = self.middles @ (across * width, facing * height)
            ends, least = found.setdefault((across, facing), []), None
            for index, merit in self._best(merits, facing):
                least = merit - (width**2 + height**2) // 10 if least is None else least
                if merit < least or len(ends) == MOST_CHOICES:
                    break
                ends.append(self._end(index))
        return found

    def near(self, point: Point, facing: int) -> End:
        """The opening nearest to a letter's corner, counting height for little."""
        x, y = (self.middles - point).T
        return self._end(next(self._best(-(x**2) - y**2 // 4, facing))[0])

    def at(self, cell: int, facing: int) -> End:
        """The cell as an end, with an opening if it has an outer wall in the clear."""
        own = np.flatnonzero(self.cells == cell)
        for index in own[np.argsort(-facing * self.outwards[own, 1], kind="stable")].tolist():
            if self._is_clear(index):
                return self._end(index)
        return End(cell, None)

    def distance(self, a: End, b: End) -> int:
        (ax, ay), (bx, by) = self.grid.centres[[a.cell, b.cell]].tolist()
        return isqrt((ax - bx) ** 2 + (ay - by) ** 2)

    @cached_property
    def diagonals(self) -> list[tuple[list[End], list[End]]]:
        """The starts and the finishes of each diagonal, unless it is much the shorter one."""
        if self.letters:
            return [([self.near(self.letters[0], UP)], [self.near(self.letters[1], DOWN)])]
        both = [(self.corners[side, UP], self.corners[-side, DOWN]) for side in (-1, 1)]
        lengths = [self.distance(starts[0], finishes[0]) for starts, finishes in both]
        return [ends for ends, n in zip(both, lengths, strict=True) if 8 * n >= 7 * max(lengths)]


def chosen_cells(recipe: Recipe, grid: Grid, lattice: Grid) -> tuple[int | None, int | None]:
    """The start and the finish, as far as the recipe names them. `lattice` is the uncut grid."""
    start = recipe.start and _cell_at(recipe.start, "start", recipe, grid, lattice)
    if recipe.ends == "centre":
        return start, grid.nearest(grid.centres.sum(axis=0) // len(grid))
    return start, recipe.finish and _cell_at(recipe.finish, "finish", recipe, grid, lattice)


def _cell_at(place: Point, setting: str, recipe: Recipe, grid: Grid, lattice: Grid) -> int:
    is_round = lattice.traits.lines == "polar"
    cols, rows = (2 * n + 1 if is_round else n for n in recipe.size)
    col, row = place
    if col > cols or row > rows:
        raise RequestError(
            setting,
            f"{col},{row} lies outside a maze of {cols} columns and {rows} rows",
            f"Choose from 1,1 at the top left to {cols},{rows}.",
        )
    if is_round:
        left, bottom, right, top = lattice.bounds
        x = left + (right - left) * (2 * col - 1) // (2 * cols)
        y = top - (top - bottom) * (2 * row - 1) // (2 * rows)
    else:
        x, y = lattice.centres[(row - 1) * cols + col - 1].tolist()
    cell = grid.nearest((x, y))
    if ((grid.centres[cell] - (x, y)) ** 2).sum() >= UNIT**2:
        raise RequestError(
            setting,
            f"{col},{row} lies outside the maze's shape, on the {recipe.tiling} grid",
            f"Choose a cell nearer to the middle, which is {cols // 2 + 1},{rows // 2 + 1}.",
        )
    return cell


def choose_ends(recipe: Recipe, rim: Rim, start: int | None, finish: int | None) -> tuple[End, End]:
    """Both ends. Those that are not given become openings far from the other."""
    if start is not None and start == finish:
        raise RequestError("finish", "it is the same cell as the start", "Choose two cells.")
    if start is not None and finish is not None:
        return rim.at(start, UP), rim.at(finish, DOWN)
    if start is not None:
        return rim.at(start, UP), _farthest(rim, start)
    if recipe.ends == "corners" and not rim.letters:
        starts, finishes = rim.corners[-1, UP][:1], rim.corners[1, DOWN][:1]
    else:
        starts, finishes = rim.diagonals[recipe.key % len(rim.diagonals)]
    first, last = divmod(Chance(recipe.key, "ends").below(2**32), 2**16)
    begin, end = starts[first % len(starts)], finishes[last % len(finishes)]
    if finish is not None:
        is_apart = recipe.ends == "centre" and begin.cell != finish
        return begin if is_apart else _farthest(rim, finish), rim.at(finish, DOWN)
    return begin, end if end.cell != begin.cell else _farthest(rim, begin.cell)


def _farthest(rim: Rim, cell: int) -> End:
    openings = [ends[0] for ends in rim.corners.values()]
    return max(openings, key=lambda end: rim.distance(end, End(cell, None)))
