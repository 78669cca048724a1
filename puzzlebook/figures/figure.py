"""Fit a maze and its markers into a frame, and draw them."""

from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from puzzlebook.colours import BLACK, WHITE
from puzzlebook.errors import RequestError
from puzzlebook.figures.artwork import LIP, SHAPE_RIM, artwork
from puzzlebook.figures.look import Look, Marker
from puzzlebook.figures.signs import (
    Sign,
    Site,
    Sizes,
    companion_size,
    draw_picture,
    draw_sign,
    marker_sizes,
)
from puzzlebook.figures.tracks import cell_middles, has_pipes
from puzzlebook.figures.walls import WOBBLE
from puzzlebook.marks import Box, Mark, Path, box_at, disc, hull, placed, star
from puzzlebook.puzzles.recipe import Board, Puzzle

if TYPE_CHECKING:
    from puzzlebook.puzzles.lessons import Lesson

Reveal = Literal["nothing", "hint", "route"]
SMALLEST_LESSON_TYPE = 7
SMALLEST_PICTURE = 14
MOST_FITTINGS = 12


class Fit(NamedTuple):
    """A board in a frame. The signs are measured from `origin`, which is the grid's 0, 0."""

    scale: float
    corridor: float
    origin: tuple[float, float]
    box: Box  # the middle of the outer walls
    extent: Box  # with markers and the walls' thickness
    signs: dict[int, Sign]  # by end: 0 is the start, 1 the finish
    sizes: Sizes


class Figure(NamedTuple):
    marks: list[Mark]
    box: Box
    extent: Box


def fit(board: Board, look: Look, frame: Box) -> Fit:
    """The largest scale at which the maze and its markers stay inside the frame."""
    grid, bounds = board.grid, Box(*board.grid.bounds)
    as_pipes, has_legend = has_pipes(grid, look.style), _needs_legend(board, look)
    scale = max(min(frame.width / bounds.width, frame.height / bounds.height), 1e-6)
    sizes = marker_sizes(look, grid.traits.corridor * scale, frame)
    frame = frame.inset(bottom=2 * sizes.pen.size * has_legend)
    openings = {i: end for i, end in enumerate(board.ends) if end.wall is not None and look.arrows}
    cells, walls = np.array(list(openings.values()), int).reshape(-1, 2).T
    doors, outwards = (values.tolist() for values in grid.doorways(walls, cells))
    markers = [look.markers[i] for i in openings]
    companions = [companion_size(marker, sizes) if look.companions else None for marker in markers]

    for attempt in range(MOST_FITTINGS):
        corridor = grid.traits.corridor * scale
        box = Box(*[bound * scale for bound in bounds])
        ink = look.wall_width(corridor, as_pipes) * SHAPE_RIM / 2
        ink += corridor * (
            2 * WOBBLE * (look.style == "sketch") + (grid.traits.lines == "polar") / 12
        )
        lip = (LIP + 0.03) * corridor * as_pipes
        route_end = look.route_width(corridor, as_pipes) / 2 * (not as_pipes)
        site = Site(grid, scale, max(ink, route_end) + max(sizes.arrow / 8, 1.5))
        signs = {
            i: site.sign((x + dx * lip / scale, y + dy * lip / scale), (dx, dy), sizes, companion)
            for i, (x, y), (dx, dy), companion in zip(
                openings, doors, outwards, companions, strict=True
            )
        }
        boxes = [part for sign in signs.values() for part in (sign.arrow, sign.companion) if part]
        extent = hull([box.shrunk(-ink - lip * (not look.arrows)), *boxes])
        # The maze itself is centred, so a marker on one side takes room on both.
        side = max(box.left - extent.left, extent.right - box.right)
        shrink = min(
            (frame.width - 2 * side) / box.width,
            (frame.height - extent.height + box.height) / box.height,
        )
        if shrink > 1 - 1e-9:
            break
        scale *= max(shrink * (1 - attempt / 200), 0.3)
    x, y = frame.x - box.x, frame.y - extent.y
    extent = extent.moved(x, y).inset(bottom=-2 * sizes.pen.size * has_legend)
    return Fit(scale, corridor, (x, y), box.moved(x, y), extent, signs, sizes)


def _needs_legend(board: Board, look: Look) -> bool:
    return look.arrows and look.companions and any(end.wall is None for end in board.ends)


def draw(
    puzzle: Puzzle, look: Look, frame: Box, reveal: Reveal, lesson: "Lesson | None" = None
) -> Figure:
    board, length = puzzle.board, len(puzzle.maze.route)
    fitted = fit(board, look, frame)
    shown = {"nothing": 0, "hint": -(-length // 3), "route": length}[reveal] * board.is_open
    marks: list[Mark] = [placed(artwork(puzzle, look, fitted.scale, shown), 0, 0, fitted.scale)]
    for index, sign in fitted.signs.items():
        marks += draw_sign(sign, look.markers[index], fitted.sizes, points_in=index == 0)
    if lesson:
        marks += _lesson(puzzle, look, fitted, lesson, reveal)
    marks = [placed(marks, *fitted.origin), *_inner_ends(puzzle, look, fitted)]
    return Figure(marks, fitted.box, fitted.extent)


def _room_in_cell(puzzle: Puzzle, look: Look, fitted: Fit) -> float:
    return fitted.corridor * (0.52 if has_pipes(puzzle.board.grid, look.style) else 0.72)


def _badge(marker: Marker, index: int, box: Box, is_pictured: bool) -> list[Mark]:
    """What marks an inner cell: its picture, or else a dot for the start and a star to finish."""
    radius = box.width / 2
    if is_pictured and marker.picture is not None:
        return draw_picture(marker, box.shrunk(radius / 8))
    outline = star(box.x, box.y, radius, waist=0.5) if index else disc(box.x, box.y, radius * 0.85)
    return [Path(outline, marker.colour)]


def _inner_ends(puzzle: Puzzle, look: Look, fitted: Fit) -> list[Mark]:
    """A badge in each inner end, and under the maze a legend that says what the badges mean."""
    board, pen = puzzle.board, fitted.sizes.pen
    inner = [(i, end.cell) for i, end in enumerate(board.ends) if end.wall is None]
    widths = [pen.width(look.markers[i].word) + 2.5 * pen.size for i, _ in inner]
    left, level = fitted.box.x - (sum(widths) - pen.size) / 2, fitted.extent.bottom + pen.size * 0.7
    marks: list[Mark] = []
    for (index, cell), width in zip(inner, widths, strict=True):
        marker, size = look.markers[index], _room_in_cell(puzzle, look, fitted)
        if board.grid.traits.lines == "polar" and not board.grid.centres[cell].any():
            size *= 1 if has_pipes(board.grid, look.style) else 2.2
        is_pictured = look.companions and size >= SMALLEST_PICTURE
        x, y = cell_middles(puzzle, look.style)[cell] * fitted.scale + fitted.origin
        marks += _badge(marker, index, box_at(x, y, size, size), is_pictured)
        if _needs_legend(board, look):
            spot = box_at(left + pen.size * 0.6, level, pen.size * 1.2, pen.size * 1.2)
            marks += _badge(marker, index, spot, is_pictured)
            marks += pen.sized(pen.size, marker.colour).centred(
                marker.word, spot.right + 3, level, 0
            )
        left += width
    return marks


def _lesson(
    puzzle: Puzzle, look: Look, fitted: Fit, lesson: "Lesson", reveal: Reveal
) -> list[Mark]:
    """Letters or numbers in their cells. Over a route only the right ones show, on white spots."""
    labels = lesson.on_route | (lesson.decoys if reveal == "nothing" else {})
    room, pen = _room_in_cell(puzzle, look, fitted), look.pen._replace(size=1, colour=BLACK)
    size = min(room * 0.9, room * 0.9 / max(map(pen.width, set(labels.values()))), 30)
    if size < SMALLEST_LESSON_TYPE:
        if reveal != "nothing":
            return []  # the caption gives the answer
        cols, rows = (
            max(2, int(0.93 * n * size / SMALLEST_LESSON_TYPE)) for n in puzzle.recipe.size
        )
        is_word = puzzle.recipe.shape and puzzle.recipe.shape.is_text
        smaller = "--landscape" if is_word else f"a --size of about {cols}x{rows}"
        raise RequestError(
            "size",
            f"the letters or numbers in the maze would be under {SMALLEST_LESSON_TYPE} pt",
            f"Use {smaller}, a larger --page or fewer mazes to a page.",
        )
    middles, pen = cell_middles(puzzle, look.style) * fitted.scale, pen._replace(size=size)
    marks: list[Mark] = []
    for cell, label in sorted(labels.items()):
        x, y = middles[cell].tolist()
        if reveal != "nothing":
            marks.append(Path(disc(x, y, room * 0.56), WHITE))
        marks += pen.centred(label, x, y)
    return marks
