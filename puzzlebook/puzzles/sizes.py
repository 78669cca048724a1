"""How large a maze may be, and how large it is when the user does not say."""

from math import isqrt
from typing import TYPE_CHECKING

from puzzlebook.errors import RequestError
from puzzlebook.grids.grid import UNIT
from puzzlebook.grids.tilings import TILINGS, ring_size
from puzzlebook.limits import LONGEST_SIDE, MOST_CELLS
from puzzlebook.mazes.levels import between_levels

if TYPE_CHECKING:
    from puzzlebook.shapes.shape import Shape, Silhouette

Size = tuple[int, int]  # columns and rows
Room = tuple[int, int]  # width and height, in tenths of a millimetre
FEWEST_CELLS_ACROSS_A_SHAPE = 19
CELLS_PER_EM = (20, 17)  # what letters would like, and the least that is chosen for them
NARROWEST_FOR_LETTERS = 25  # tenths of a millimetre; below this a long word goes on two lines


def cell_count(tiling: str, size: Size) -> int:
    """The cells of the whole grid, before any shape is cut from it."""
    cols, rows = size
    if tiling == "circle":
        return 1 + sum(map(ring_size, range(1, cols + 1)))
    return cols * rows + (tiling == "octagon") * (cols - 1) * (rows - 1)


def check_size(tiling: str, size: Size) -> None:
    if min(size) < 2 or max(size) > LONGEST_SIDE or cell_count(tiling, size) > MOST_CELLS:
        raise RequestError(
            "size",
            f"on the {tiling} grid, {size[0]}x{size[1]} is outside the limits",
            f"Use 2 to {LONGEST_SIDE:,} to a side, and at most {MOST_CELLS:,} cells.",
        )


def default_size(
    tiling: str, grade: int, room: Room, shape: "Shape | None", narrowest: int = 0
) -> Size:
    """The size that suits a grade. `narrowest` is a cell's width, in tenths of a millimetre."""
    cells = between_levels(grade, lambda level: level.cells)
    narrowest = max(narrowest, between_levels(grade, lambda level: level.corridor))
    if shape:
        # An outline needs finer cells than a box does, and its limbs are no part of the route.
        width, height = _shape_extent(shape, cells * 4 // 3, room, narrowest)
        if tiling == "circle":
            width = height = isqrt(width**2 + height**2)
    elif tiling == "circle":
        width = height = min(isqrt(cells * UNIT**2 * 4 // 3), min(room) * UNIT // narrowest)
    else:
        cell = max(isqrt(room[0] * room[1] // cells), narrowest)
        width, height = (side * UNIT // cell for side in room)
    across, down = TILINGS[tiling].pitch
    cols, rows = (width + across // 2) // across, (height + down // 2) // down
    if tiling == "circle":
        cols = rows = cols - 1  # the centre cell is not a ring
    return max(2, cols), max(2, rows)


def _shape_extent(shape: "Shape", cells: int, room: Room, narrowest: int) -> Size:
    """The width and height, in grid units, at which the shape holds about so many cells."""

    def fitting(layout: "Silhouette", corridor: int) -> int:
        """The grid units to a pixel at which the layout fills the room with such corridors."""
        return min(
            space * UNIT // (corridor * n) for space, n in zip(room, layout.size, strict=True)
        )

    def merit(layout: "Silhouette") -> tuple[bool, int, int]:
        word, pixel = layout.lettered, fitting(layout, NARROWEST_FOR_LETTERS)
        if word and pixel * word.em >= least_em:
            return True, -word.word_breaks, pixel
        return False, 0, pixel

    best_em, least_em = (n * UNIT for n in CELLS_PER_EM)
    layout = max(shape.layouts, key=merit)
    pixel = min(isqrt(cells * UNIT**2 // int(layout.sums[-1, -1])), fitting(layout, narrowest))
    if word := layout.lettered:
        pixel = max(pixel, min(best_em // word.em, merit(layout)[2]), least_em // word.em)
    else:
        pixel = max(pixel, FEWEST_CELLS_ACROSS_A_SHAPE * UNIT // max(layout.size))
    return layout.size[0] * pixel, layout.size[1] * pixel
