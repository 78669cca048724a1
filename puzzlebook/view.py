"""The library's view of one maze."""

from functools import cached_property

from puzzlebook.figures.figure import draw
from puzzlebook.grids.grid import UNIT
from puzzlebook.marks import Box, Page, placed
from puzzlebook.mazes.measures import deep_wrong_turns, turns
from puzzlebook.pages.book import Book
from puzzlebook.pages.puzzle_page import layout
from puzzlebook.puzzles.codes import code_of
from puzzlebook.puzzles.orders import Order
from puzzlebook.puzzles.recipe import Puzzle
from puzzlebook.vocabulary import LEVEL_NAMES

PICTURE_MARGIN = 6.0


class Maze:
    """One maze of a book. Cells are numbered from 0, and `cells` says where each is."""

    def __init__(self, book: Book, order: Order) -> None:
        self._book, self._order, self._puzzle = book, order, book.stock[order]
        puzzle, maze = self._puzzle, self._puzzle.maze
        self.number: int = order.number
        self.name: str | None = order.pupil.name if order.pupil else None
        self.grid: str = puzzle.recipe.tiling
        self.size: tuple[int, int] = puzzle.recipe.size
        self.code: str = code_of(puzzle)
        self.difficulty: str | None = _difficulty(puzzle)
        # A maze with no ends has no route, and so none of these measures.
        is_open = puzzle.board.is_open
        self.route: list[int] = maze.route.tolist() if is_open else []
        self.score: int | None = puzzle.score if is_open else None
        self.turns: int | None = turns(maze.grid, maze.route) if is_open else None
        self.deep_wrong_turns: int | None = deep_wrong_turns(maze) if is_open else None

    @cached_property
    def cells(self) -> list[tuple[float, float]]:
        """Each cell's centre. On the square grid that is its column and row, from 1, 1."""
        grid = self._puzzle.board.grid
        left, _, _, top = grid.bounds
        return [((x - left) / UNIT + 0.5, (top - y) / UNIT + 0.5) for x, y in grid.centres.tolist()]

    @cached_property
    def passages(self) -> list[tuple[int, int]]:
        """The pairs of cells between which one can walk."""
        maze = self._puzzle.maze
        return [(a, b) for a, b in maze.grid.pairs[maze.passages].tolist()]

    def svg(self, solved: bool = False, transparent: bool = False) -> str:
        from puzzlebook.output.svg import svg_text

        return svg_text(self._picture(solved), transparent)

    def png(self, solved: bool = False, transparent: bool = False, dpi: int = 300) -> bytes:
        from puzzlebook.output.png import png_bytes

        return png_bytes(self._picture(solved), dpi, transparent)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return f"<Maze {self.number}: {self.grid} {self.size[0]}x{self.size[1]}, {self.code}>"

    def _picture(self, solved: bool) -> Page:
        """The maze and its markers alone, at the size that they have in the book."""
        book, order = self._book, self._order
        design = book.designs[order.section]
        frame, look = (
            layout(design, book.sheet.content(1, 1), False)[0].inside,
            design.look(order.turn),
        )
        look = look._replace(wall=design.key_look.wall) if solved else look
        figure = draw(
            self._puzzle, look, frame, "route" if solved else "nothing", book.lesson(order)
        )
        left, bottom, right, top = figure.extent.shrunk(-PICTURE_MARGIN)
        size = round(right - left), round(top - bottom)
        return Page(size, Box(0, 0, *size), [placed(figure.marks, -left, -bottom)])


def _difficulty(puzzle: Puzzle) -> str | None:
    if puzzle.recipe.grade is None:
        return "classic"
    return None if puzzle.level is None else LEVEL_NAMES[puzzle.level]
