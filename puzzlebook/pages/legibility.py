"""Will the mazes be large enough to use? This is answered before any of them is made."""

from collections.abc import Sequence
from math import ceil

from puzzlebook import vocabulary
from puzzlebook.errors import RequestError
from puzzlebook.figures.figure import fit
from puzzlebook.figures.look import Look
from puzzlebook.limits import NARROWEST_CORRIDOR_MM, PAGE_SIDE_MM
from puzzlebook.marks import Box
from puzzlebook.puzzles.orders import Order
from puzzlebook.puzzles.recipe import Board
from puzzlebook.spec.values import POINTS, page

MM = POINTS["mm"]
LEGIBLE_ANSWER_MM = 2.5
SMALLEST_FRAME = 12 * MM


def representatives(orders: Sequence[Order]) -> list[Order]:
    """The largest order of each kind. If it fits a frame, so do the others."""
    largest: dict[tuple[object, ...], Order] = {}
    for order in sorted(orders, key=lambda order: order.recipe.size[0] * order.recipe.size[1]):
        largest[order.section, order.recipe.tiling, order.recipe.shape] = order
    return list(largest.values())


def corridor_mm(board: Board, look: Look, frame: Box) -> float:
    is_usable = min(frame.width, frame.height) >= SMALLEST_FRAME
    return fit(board, look, frame).corridor / MM if is_usable else 0


def check_room(frame: Box, per_page_setting: str) -> None:
    if min(frame.width, frame.height) < SMALLEST_FRAME:
        raise RequestError(
            per_page_setting,
            "the page leaves no room for a maze",
            "Use a larger --page, fewer mazes to a page, or a smaller --margin or --text-size.",
        )


def check_corridor(
    order: Order, corridor: float, look: Look, trim: tuple[float, float], setting: str
) -> None:
    cols, rows = order.recipe.size
    if (share := corridor / NARROWEST_CORRIDOR_MM) < 1:
        smaller = f"--size {int(cols * share * 0.98)}x{int(rows * share * 0.98)} or less, "
        if order.recipe.tiling == "circle":
            smaller = f"--size {int((cols + 1) * share * 0.98) - 1} or less, "
        remedy = (
            smaller * (min(cols, rows) * share > 3.1) + "fewer to a page" + _larger(trim, share)
        )
        raise RequestError(
            setting,
            f"{'in the key, ' * (setting != 'size')}a maze of {cols}x{rows} would have corridors "
            f"of {corridor:.2f} mm, under the limit of {NARROWEST_CORRIDOR_MM} mm",
            f"Use {remedy}.",
        )
    if look.wall_weight and look.wall_weight > 0.4 * corridor * MM:
        cause = f"walls of {look.wall_weight:g} pt would choke corridors of {corridor:.1f} mm"
        raise RequestError("wall_weight", cause, f"Use at most {0.39 * corridor * MM:.1f} pt.")


def _larger(trim: tuple[float, float], share: float) -> str:
    """A page on which the maze would fit."""
    width, height = (side / share * 1.03 for side in trim)
    for name, (across, down) in sorted(
        ((name, page(name)) for name in vocabulary.PAGES), key=lambda entry: entry[1]
    ):
        if across >= width and down >= height:
            return f", or --page {name}"
    width, height = (10 * ceil(side / MM / 10) for side in (width, height))
    return f", or --page {width}x{height}mm" * (max(width, height) <= PAGE_SIDE_MM[1])
