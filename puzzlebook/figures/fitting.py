"""Fit a board and its markers into a frame."""

from typing import NamedTuple

import numpy as np

from puzzlebook.figures.artwork import SHAPE_RIM, WHITE_LIP
from puzzlebook.figures.look import Look
from puzzlebook.figures.signs import Sign, Site, Sizes, companion_size, marker_sizes
from puzzlebook.figures.tracks import has_pipes
from puzzlebook.figures.walls import WOBBLE
from puzzlebook.grids.grid import Grid
from puzzlebook.marks import Box, hull
from puzzlebook.puzzles.recipe import Board

MOST_FITTINGS = 12
LEGEND_HEIGHT = 2  # in multiples of its type size
ARC_BULGE = 1 / 12  # of the corridor: how far an arc may stand out from the line between its ends


class Fit(NamedTuple):
    """A board in a frame. The signs are measured from `origin`, which is the grid's 0, 0."""

    scale: float
    corridor: float
    origin: tuple[float, float]
    box: Box  # the middle of the outer walls
    extent: Box  # with markers, legend and the walls' thickness
    signs: dict[int, Sign]  # by end: 0 is the start, 1 the finish
    sizes: Sizes
    cell_room: float  # the side of what can be drawn in a cell


def has_legend(board: Board, look: Look) -> bool:
    return look.arrows and not look.is_key and any(end.wall is None for end in board.ends)


def _filling(grid: Grid, frame: Box) -> float:
    bounds = Box(*grid.bounds)
    return max(min(frame.width / bounds.width, frame.height / bounds.height), 1e-6)


def rough_corridor(grid: Grid, look: Look, frame: Box) -> float:
    """What `fit` would give with markers above and below, in a small part of its time."""
    corridor = grid.traits.corridor * _filling(grid, frame)
    sizes = marker_sizes(look, corridor, frame)
    tallest = sizes.picture if look.markers[0].picture is not None else 0
    lip = WHITE_LIP if has_pipes(grid, look.style) else 0.2
    band = (1.15 * max(sizes.arrow, tallest) + 1.5) * look.arrows + lip * min(
        corridor, sizes.arrow * 2
    )
    return grid.traits.corridor * _filling(grid, frame.inset(top=2 * band))


def fit(board: Board, look: Look, frame: Box) -> Fit:
    """The largest scale at which the maze and its markers stay inside the frame."""
    grid, bounds = board.grid, Box(*board.grid.bounds)
    as_pipes, scale = has_pipes(grid, look.style), _filling(grid, frame)
    sizes = marker_sizes(look, grid.traits.corridor * scale, frame)
    legend = LEGEND_HEIGHT * look.pen.size if has_legend(board, look) else 0
    frame = frame.inset(bottom=legend)
    doorways = np.stack(board.doorways(), axis=1).tolist()
    openings = dict(zip(board.openings, doorways, strict=True)) if look.arrows else {}
    companions = {i: companion_size(look.markers[i], sizes) for i in openings if not look.is_key}
    stray = 2 * WOBBLE * (look.style == "sketch") + ARC_BULGE * (grid.traits.lines == "polar")

    for attempt in range(MOST_FITTINGS):
        corridor = grid.traits.corridor * scale
        box = Box(*[bound * scale for bound in bounds])
        ink = look.wall_width(corridor, as_pipes) * SHAPE_RIM / 2 + stray * corridor
        lip = WHITE_LIP * corridor if as_pipes else 0
        route_end = 0 if as_pipes else look.route_width(corridor, as_pipes) / 2
        site = Site(grid, scale, max(ink, route_end) + max(sizes.arrow / 8, 1.5), [])
        signs = {
            i: site.arrow((x + dx * lip / scale, y + dy * lip / scale), (dx, dy), sizes.arrow)
            for i, ((x, y), (dx, dy)) in openings.items()
        }
        signs |= {i: site.accompanied(signs[i], size) for i, size in companions.items()}
        extent = hull([box.shrunk(-ink - (0 if look.arrows else lip)), *site.taken])
        # The maze itself is centred, so a marker on one side takes room on both.
        side = max(box.left - extent.left, extent.right - box.right)
        shrink = min(
            (frame.width - 2 * side) / box.width,
            (frame.height - extent.height + box.height) / box.height,
        )
        if shrink > 1 - 1e-9:
            break
        # Markers move as the maze shrinks, so each later attempt allows a little more.
        scale *= max(shrink * (1 - attempt / 200), 0.3)
    x, y = frame.x - box.x, frame.y - extent.y
    extent, cell_room = (
        extent.moved(x, y).inset(bottom=-legend),
        corridor * (0.52 if as_pipes else 0.72),
    )
    return Fit(scale, corridor, (x, y), box.moved(x, y), extent, signs, sizes, cell_room)
