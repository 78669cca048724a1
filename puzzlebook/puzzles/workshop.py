"""Recipe -> puzzle, building each grid once however many mazes stand on it."""

from functools import cache
from typing import TYPE_CHECKING

from puzzlebook.chance import Chance
from puzzlebook.grids.grid import Grid
from puzzlebook.grids.tilings import TILINGS
from puzzlebook.mazes.levels import level_of, target_score
from puzzlebook.mazes.steering import classic, steered
from puzzlebook.puzzles.ends import Rim, choose_ends, chosen_cells
from puzzlebook.puzzles.recipe import Board, Puzzle, Recipe

if TYPE_CHECKING:
    from puzzlebook.shapes.shape import Shape


class Workshop:
    """Remembers what it has made, for as long as it is kept."""

    def __init__(self) -> None:
        self.cells_made = 0
        self._lattice = cache(self._new_lattice)
        self._rim = cache(self._new_rim)
        self._woven = cache(_woven)
        self.board = cache(self._new_board)
        self.puzzle = cache(self._new_puzzle)

    def _new_lattice(self, tiling: str, size: tuple[int, int], pattern: int) -> Grid:
        grid = TILINGS[tiling].lay(*size, Chance(pattern, "grid"))
        self.cells_made += len(grid)
        return grid

    def _new_rim(self, lattice: Grid, shape: "Shape | None") -> Rim:
        if shape is None:
            return Rim(lattice, None)
        from puzzlebook.shapes.cutting import cut

        self.cells_made += len(lattice)
        return Rim(*cut(lattice, shape))

    def _new_board(self, recipe: Recipe) -> Board:
        pattern = recipe.key // 2 % TILINGS[recipe.tiling].patterns
        weaves = recipe.tiling == "weave"
        lattice = self._lattice(recipe.tiling, recipe.size, 0 if weaves else pattern)
        rim = self._rim(lattice, recipe.shape)
        cells = chosen_cells(recipe, rim.grid, lattice)
        grid = self._woven(rim.grid, pattern, cells) if weaves else rim.grid
        return Board(grid, *choose_ends(recipe, rim, *cells), is_open=recipe.ends != "none")

    def _new_puzzle(self, recipe: Recipe) -> Puzzle:
        board = self.board(recipe)
        grid, chance = board.grid, Chance(recipe.key, "walls")
        ends = board.start.cell, board.finish.cell
        self.cells_made += len(grid)
        if recipe.grade is None:
            return Puzzle(recipe, board, classic(grid, *ends, chance))
        target = recipe.aim or target_score(recipe.grade, len(grid), grid.traits.pace)
        return Puzzle(recipe, board, steered(grid, *ends, level_of(recipe.grade), target, chance))


def _woven(grid: Grid, pattern: int, ends: tuple[int | None, ...]) -> Grid:
    from puzzlebook.grids.weave import woven

    return woven(grid, Chance(pattern, "weave"), [cell for cell in ends if cell is not None])
