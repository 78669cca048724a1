"""Draw a puzzle in a frame, with its markers and its lesson."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from puzzlebook.colours import BLACK, WHITE
from puzzlebook.errors import RequestError
from puzzlebook.figures.artwork import artwork, floor
from puzzlebook.figures.badges import inner_ends
from puzzlebook.figures.fitting import Fit, fit
from puzzlebook.figures.look import Look
from puzzlebook.figures.signs import draw_sign
from puzzlebook.figures.tracks import cell_middles
from puzzlebook.limits import NARROWEST_CORRIDOR_MM
from puzzlebook.marks import Box, Mark, Path, disc, placed
from puzzlebook.puzzles.recipe import Puzzle
from puzzlebook.units import MM

if TYPE_CHECKING:
    from puzzlebook.puzzles.lessons import Lesson

Reveal = Literal["nothing", "hint", "route"]
LARGEST_LESSON_TYPE = 30


class Figure(NamedTuple):
    marks: list[Mark]
    box: Box
    extent: Box
    corridor: float

    def legible(self, setting: str) -> "Figure":
        """A book's plan checks one maze of each kind. This catches another that fares worse."""
        if self.corridor / MM < 0.95 * NARROWEST_CORRIDOR_MM:
            raise RequestError(
                setting,
                f"beside its markers, a maze would have corridors under {NARROWEST_CORRIDOR_MM} mm",
                "Use a larger --page, fewer to a page, a smaller --size or --markers none.",
            )
        return self


def draw(
    puzzle: Puzzle, look: Look, frame: Box, reveal: Reveal, lesson: "Lesson | None" = None
) -> Figure:
    board, length = puzzle.board, len(puzzle.maze.route)
    fitted = fit(board, look, frame)
    shown = (
        {"nothing": 0, "hint": (length + 2) // 3, "route": length}[reveal] if board.is_open else 0
    )
    marks: list[Mark] = [placed(artwork(puzzle, look, fitted.scale, shown), 0, 0, fitted.scale)]
    for index, sign in fitted.signs.items():
        marks += draw_sign(sign, look.markers[index], fitted.sizes, points_in=index == 0)
    if lesson:
        marks += _lesson(puzzle, look, fitted, lesson, reveal)
    ground = [placed([mark], *fitted.origin, fitted.scale) for mark in floor(puzzle, look)]
    glows, badges = inner_ends(puzzle, look, fitted)
    marks = [*ground, *glows, placed(marks, *fitted.origin), *badges]
    return Figure(marks, fitted.box, fitted.extent, fitted.corridor)


def _lesson(
    puzzle: Puzzle, look: Look, fitted: Fit, lesson: "Lesson", reveal: Reveal
) -> list[Mark]:
    """Letters or numbers in their cells. Over a route only the right ones show, on white spots."""
    labels = lesson.on_route | (lesson.decoys if reveal == "nothing" else {})
    pen = look.pen._replace(size=1, colour=BLACK)
    widest = max(1, *map(pen.width, set(labels.values())))
    size = min(0.9 * fitted.cell_room / widest, LARGEST_LESSON_TYPE)
    if size < pen.smallest:
        if reveal != "nothing":
            return []  # the caption gives the answer
        cols, rows = (max(2, int(0.93 * n * size / pen.smallest)) for n in puzzle.recipe.size)
        is_word = puzzle.recipe.shape and puzzle.recipe.shape.is_text
        smaller = "--landscape" if is_word else f"a --size of about {cols}x{rows}"
        raise RequestError(
            "size",
            f"the letters or numbers in the maze would be under {pen.smallest:g} pt",
            f"Use {smaller}, a larger --page or fewer mazes to a page.",
        )
    middles, pen = cell_middles(puzzle, look.style) * fitted.scale, pen._replace(size=size)
    marks: list[Mark] = []
    for cell, label in sorted(labels.items()):
        x, y = middles[cell].tolist()
        if reveal != "nothing":
            marks.append(Path(disc(x, y, fitted.cell_room * 0.56), WHITE))
        marks += pen.centred(label, x, y)
    return marks
