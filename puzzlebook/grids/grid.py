"""The one grid type. Coordinates are integers, with y upwards and about UNIT to a cell."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np

from puzzlebook.arrays import Bools, Floats, Ints

UNIT = 1000
OUTSIDE = -1


class Traits(NamedTuple):
    """What the rest of the program needs to know about a tiling."""

    corridor: int  # the usual clear width of a passage
    lines: Literal["boxy", "straight", "polar"] = "straight"  # polar: arcs round the origin
    stride: int = 1  # a straight run repeats its direction after this many steps
    pace: int = 100  # the score of an equally winding route, in percent of the square grid's


class Crossings(NamedTuple):
    """The cells of a weave where one passage bridges another."""

    cells: Ints
    bridges: Ints  # for each, the two walls that the upper passage goes through
    pairs: Ints  # the pairs that form them, which are always open


NO_CROSSINGS = Crossings(*(np.zeros(shape, np.int64) for shape in (0, (0, 2), 0)))


@dataclass(frozen=True, eq=False)
class Grid:
    traits: Traits
    centres: Ints  # x, y of each cell
    corners: Ints  # x, y of each corner
    walls: Ints  # each wall's two corners; walls in one straight line follow each other
    sides: Ints  # the cell on each wall's left and on its right, or OUTSIDE
    pairs: Ints  # the neighbours that a passage may join
    doors: Ints  # the wall by which it leaves each of the two: the same one, but for a tunnel
    crossings: Crossings = NO_CROSSINGS

    def __len__(self) -> int:
        return len(self.centres)

    @cached_property
    def rim(self) -> Bools:
        """The walls with a cell on one side only."""
        return np.asarray(np.minimum(*self.sides.T) == OUTSIDE)

    @cached_property
    def segments(self) -> Ints:
        """x, y of both ends of each wall."""
        return self.corners[self.walls]

    @cached_property
    def arcs(self) -> Bools:
        """The walls that curve round the origin."""
        if self.traits.lines != "polar":
            return np.zeros(len(self.walls), bool)
        squares = (self.segments**2).sum(axis=2)
        return np.asarray(abs(squares[:, 0] - squares[:, 1]) < np.sqrt(squares[:, 0]) * UNIT // 2)

    @cached_property
    def bounds(self) -> tuple[int, int, int, int]:
        """Left, bottom, right and top of the outer walls."""
        x, y = self.segments[self.rim].reshape(-1, 2).T
        return int(x.min()), int(y.min()), int(x.max()), int(y.max())

    @cached_property
    def neighbours(self) -> Ints:
        """A row of neighbours for each cell, padded with the cell itself."""
        cells, others = np.concatenate([self.pairs, self.pairs[:, ::-1]]).T
        order = np.argsort(cells, kind="stable")
        cells, others = cells[order], others[order]
        column = np.arange(len(cells)) - np.searchsorted(cells, cells)
        table = np.repeat(np.arange(len(self))[:, None], column.max(initial=0) + 1, axis=1)
        table[cells, column] = others
        return table

    def doorways(self, walls: Ints, cells: Ints) -> tuple[Floats, Floats]:
        """The middle of each wall, and the unit vector through it out of the given cell."""
        tail, head = self.segments[walls].transpose(1, 0, 2)
        middles, along = (tail + head) / 2, head - tail
        if (arcs := self.arcs[walls]).any():
            middles[arcs] *= (np.hypot(*tail[arcs].T) / np.hypot(*middles[arcs].T))[:, None]
        outwards = np.where(self.sides[walls, 0] == cells, 1, -1) / np.hypot(*along.T)
        return middles, along[:, ::-1] * (1, -1) * outwards[:, None]

    def nearest(self, point: Sequence[int]) -> int:
        return int(((self.centres - point) ** 2).sum(axis=1).argmin())

    def flood(self, sources: Ints) -> tuple[Ints, Ints]:
        """Each cell's steps from the nearest source, ignoring walls, and its next cell that way."""
        steps = np.full(len(self), -1)
        back = np.arange(len(self))
        front, distance = sources, 0
        while len(front):
            steps[front] = distance
            beside = self.neighbours[front].ravel()
            fresh = np.flatnonzero(steps[beside] < 0)
            reached, first = np.unique(beside[fresh], return_index=True)
            back[reached] = front[fresh[first] // self.neighbours.shape[1]]
            front, distance = reached, distance + 1
        return steps, back

    def keeping(self, kept: Bools) -> "Grid":
        """The grid with the other cells left out."""
        # The appended entry is the one that OUTSIDE, being -1, looks up.
        sides = np.append(np.where(kept, np.cumsum(kept) - 1, OUTSIDE), OUTSIDE)[self.sides]
        used = (sides != OUTSIDE).any(axis=1)
        return replace(
            self, centres=self.centres[kept], walls=self.walls[used], **_joined(sides[used])
        )


def from_faces(traits: Traits, centres: Ints, *batches: Ints) -> Grid:
    """The grid whose cells have these corners, listed anticlockwise.

    Each batch holds cells with the same number of corners. A repeated corner is ignored.
    """
    points = np.concatenate([batch.reshape(-1, 2) for batch in batches])
    sizes = np.concatenate([np.full(len(batch), batch.shape[1]) for batch in batches])
    first, tails = _distinct((points[:, 0] << 32) + points[:, 1])
    corners = points[first]

    ends = np.cumsum(sizes)
    heads = np.roll(tails, -1)
    heads[ends - 1] = tails[ends - sizes]
    real = tails != heads
    cells, tails, heads = np.repeat(np.arange(len(sizes)), sizes)[real], tails[real], heads[real]

    low, high = np.minimum(tails, heads), np.maximum(tails, heads)
    first, wall_numbers = _distinct(low << 32 | high)
    walls = np.column_stack([low[first], high[first]])
    sides = np.full((len(walls), 2), OUTSIDE)
    sides[wall_numbers, (tails > heads).astype(np.int8)] = cells

    (x, y), (dx, dy) = corners[walls[:, 0]].T, (corners[walls[:, 1]] - corners[walls[:, 0]]).T
    in_line = np.lexsort((x * dy - y * dx, dx << 16 | dy & 0xFFFF))
    return Grid(traits, centres, corners, walls[in_line], **_joined(sides[in_line]))


def _distinct(keys: Ints) -> tuple[Ints, Ints]:
    _, first, numbers = np.unique(keys, return_index=True, return_inverse=True)
    return first, numbers


def _joined(sides: Ints) -> dict[str, Any]:
    inner = np.flatnonzero((sides[:, 0] != OUTSIDE) & (sides[:, 1] != OUTSIDE))
    return {"sides": sides, "pairs": sides[inner], "doors": np.column_stack([inner, inner])}
