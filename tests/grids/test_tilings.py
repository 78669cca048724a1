from itertools import product

import numpy as np
import pytest

from puzzlebook import vocabulary
from puzzlebook.chance import Chance
from puzzlebook.grids.grid import OUTSIDE, UNIT
from puzzlebook.grids.tilings import TILINGS
from puzzlebook.kruskal import parts
from puzzlebook.puzzles.recipe import Recipe
from puzzlebook.puzzles.sizes import cell_count
from puzzlebook.puzzles.workshop import Workshop


def areas(grid):
    (x0, y0), (x1, y1) = grid.segments.transpose(1, 2, 0)
    halves, cells = (x0 * y1 - x1 * y0) / 2, np.where(grid.sides == OUTSIDE, len(grid), grid.sides)
    signed = np.bincount(cells[:, 0], halves, len(grid) + 1) - np.bincount(
        cells[:, 1], halves, len(grid) + 1
    )
    return signed[:-1] / UNIT**2


def test_the_names_that_users_see_are_the_tilings():
    assert list(vocabulary.GRIDS) == list(TILINGS)


@pytest.mark.parametrize("tiling", TILINGS)
@pytest.mark.parametrize("size", [(2, 2), (2, 7), (3, 2), (9, 4), (17, 17)])
def test_every_tiling_is_one_piece_without_gaps(tiling, size):
    grid = TILINGS[tiling].lay(*size, Chance(1))
    assert len(grid) == cell_count(tiling, size)
    assert not parts(len(grid), grid.pairs).any()
    assert len(grid.corners) - len(grid.walls) + len(grid) == 1  # Euler's formula for a disc
    assert areas(grid).min() > 0.3


@pytest.mark.parametrize("pattern", range(TILINGS["organic"].patterns))
def test_organic_cells_are_irregular_but_even_with_no_narrow_door(pattern):
    grid = TILINGS["organic"].lay(60, 60, Chance(pattern, "grid"))
    doors = np.hypot(*np.diff(grid.segments, axis=1)[:, 0].T)
    assert doors.min() > 0.48 * UNIT
    least, low, high, most = np.percentile(areas(grid), [0, 2, 98, 100])
    assert (least > 0.25, low > 0.6, high < 1.4, most < 1.8) == (True,) * 4
    assert {5, 6, 7} <= set(np.bincount(grid.sides[grid.sides != OUTSIDE]))


def test_a_circles_rings_split_so_that_cells_stay_even():
    sizes = areas(TILINGS["circle"].lay(40, 40, Chance(0)))[1:]
    assert 0.75 < sizes.min() < sizes.max() < 1.6


@pytest.mark.parametrize("tiling", ["hex", "triangle", "octagon", "organic"])
def test_columns_and_rows_name_each_cell_once(tiling):
    for col, row in product(range(1, 6), range(1, 4)):
        recipe = Recipe(tiling, (5, 4), None, 0, start=(col, row), finish=(5, 4))
        assert Workshop().board(recipe).start.cell == (row - 1) * 5 + col - 1
