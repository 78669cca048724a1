"""Ends inside a maze: a badge in the cell, a glow round it, and a legend below."""

from puzzlebook.colours import BLACK, tinted
from puzzlebook.figures.fitting import Fit, has_legend
from puzzlebook.figures.look import Look, Marker
from puzzlebook.figures.signs import draw_picture
from puzzlebook.figures.tracks import cell_middles, has_pipes
from puzzlebook.marks import UNMOVED, Box, Group, Mark, Path, box_at, disc, star
from puzzlebook.puzzles.recipe import Puzzle

SMALLEST_PICTURE = 22
GLOW = 1.5  # corridors


def inner_ends(puzzle: Puzzle, look: Look, fitted: Fit) -> tuple[list[Mark], list[Mark]]:
    """What goes under the maze, and what goes over it."""
    board, pen = puzzle.board, look.pen._replace(colour=BLACK)
    inner = {index: end.cell for index, end in enumerate(board.ends) if end.wall is None}
    if not inner:
        return [], []
    captions = {index: f"= {look.markers[index].word}" for index in inner}
    widths = {index: pen.width(caption) + 2.5 * pen.size for index, caption in captions.items()}
    left = fitted.box.x - (sum(widths.values()) - pen.size) / 2
    level = fitted.extent.bottom + pen.size * 0.7
    glows: list[Mark] = []
    marks: list[Mark] = []
    for index, cell in inner.items():
        marker, size = look.markers[index], fitted.cell_room
        is_hub = board.grid.traits.lines == "polar" and not board.grid.centres[cell].any()
        size *= 2.2 if is_hub and not has_pipes(board.grid, look.style) else 1
        if look.is_key or size < SMALLEST_PICTURE:
            marker = marker._replace(picture=None)
        x, y = cell_middles(puzzle, look.style)[cell] * fitted.scale + fitted.origin
        marks += _badge(marker, index, box_at(x, y, size, size))
        if has_legend(board, look):
            glows.append(
                Path(disc(x, y, max(GLOW * fitted.corridor, 14)), tinted(marker.colour, 0.2))
            )
            spot = box_at(left + pen.size * 0.6, level, pen.size * 1.2, pen.size * 1.2)
            marks += _badge(marker, index, spot) + pen.centred(
                captions[index], spot.right + 3, level, 0
            )
        left += widths[index]
    return [Group(UNMOVED, glows, fitted.box)], marks


def _badge(marker: Marker, index: int, box: Box) -> list[Mark]:
    """The marker's picture, or else a dot for the start and a star for the finish."""
    radius = box.width / 2
    if marker.picture is not None:
        return draw_picture(marker, box.shrunk(radius / 8))
    outline = star(box.x, box.y, radius, waist=0.5) if index else disc(box.x, box.y, radius * 0.85)
    return [Path(outline, marker.colour)]
