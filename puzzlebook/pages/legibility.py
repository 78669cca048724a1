"""Will the mazes be large enough to use? This is answered before any of them is made."""

from collections.abc import Sequence
from math import ceil

from puzzlebook import vocabulary
from puzzlebook.errors import RequestError
from puzzlebook.figures.fitting import fit, rough_corridor
from puzzlebook.figures.look import Look
from puzzlebook.limits import NARROWEST_CORRIDOR_MM, PAGE_SIDE_MM
from puzzlebook.marks import Box
from puzzlebook.pages.design import Design
from puzzlebook.pages.key_page import answer_frame, key_slots
from puzzlebook.pages.plan import KEY_LAYOUTS
from puzzlebook.pages.puzzle_page import layout, maze_frame
from puzzlebook.pages.sheet import Sheet
from puzzlebook.puzzles.orders import Order
from puzzlebook.puzzles.sizes import Room
from puzzlebook.puzzles.workshop import Workshop
from puzzlebook.spec.values import page
from puzzlebook.units import MM

# Corridors in the key. Up to four to a page they may be finer, as that saves so many pages.
LEGIBLE_MM, COMFORTABLE_MM = 1.56, 2.1
SMALLEST_FRAME = 12 * MM
NARROWEST_CAPTION = 9  # in multiples of the text size
# The height that arrows, and pictures, take from a frame, as shares of its shorter side.
ARROW_ALLOWANCE, PICTURE_ALLOWANCE = 0.125, 0.25


def room_for_maze(design: Design, sheet: Sheet) -> Room:
    """The space that sets default sizes, in tenths of a millimetre.

    It ignores the title and the page count, so that those can change and leave the mazes alone.
    """
    settings = design.settings
    frame = layout(design, sheet.content(1, 1), has_title=False)[0].inside
    _check_room(frame, "page" if settings.per_page == 1 else "per_page")
    allowance = ARROW_ALLOWANCE if isinstance(settings.markers[0], str) else PICTURE_ALLOWANCE
    height = frame.height - allowance * min(frame.width, frame.height)
    height *= 0.92 if settings.spell else 1
    return round(frame.width / MM * 10), round(height / MM * 10)


def _kind(order: Order) -> tuple[object, ...]:
    return order.section, order.recipe.tiling, order.recipe.size, order.recipe.shape


class Gauge:
    """Measures one maze of each kind in a book, as a puzzle and as an answer."""

    def __init__(
        self, sheet: Sheet, designs: Sequence[Design], orders: Sequence[Order], workshop: Workshop
    ) -> None:
        self.sheet, self.designs, self.workshop = sheet, designs, workshop
        # One key for all, so that the page count, and with it the spine, is the same for any seed.
        kinds = {_kind(order): order for order in reversed(orders)}.values()
        self.samples = [order._replace(recipe=order.recipe._replace(key=0)) for order in kinds]
        boxes = (Box(*workshop.board(order.recipe).grid.bounds) for order in self.samples)
        self.aspect = sorted(box.width / box.height for box in boxes)[len(self.samples) // 2]

        content = sheet.content(1, len(orders))
        self._most = {_kind(order): self._most_legible(order, content) for order in self.samples}

    def most_answers(self, order: Order) -> int:
        """How many answers like this one stay legible on a page."""
        return self._most[_kind(order)]

    def _most_legible(self, order: Order, content: Box) -> int:
        design = self.designs[order.section]
        for count in KEY_LAYOUTS:
            frame = self._answer_frame(order, content, count)
            if (
                frame.width > NARROWEST_CAPTION * design.unit
                and frame.height > SMALLEST_FRAME
                and self._roughly(order, design.key_look, frame)
                >= (COMFORTABLE_MM if count > 4 else LEGIBLE_MM)
            ):
                break
        return count

    def _answer_frame(self, order: Order, content: Box, count: int) -> Box:
        design = self.designs[order.section]
        return answer_frame(design, key_slots(design, content, count, self.aspect)[0])

    def _roughly(self, order: Order, look: Look, frame: Box) -> float:
        return rough_corridor(self.workshop.board(order.recipe).grid, look, frame) / MM

    def check(self, order: Order, content: Box, has_title: bool) -> None:
        design = self.designs[order.section]
        settings = design.settings
        frame = maze_frame(design, layout(design, content, has_title)[0], order.turn)[0]
        self._check(order, design.look(order.turn), frame, "size")
        if order.recipe.ends != "none" and (settings.answers != "none" or settings.hints):
            count = settings.answers_per_page or self.most_answers(order)
            frame = self._answer_frame(order, content, count)
            self._check(order, design.key_look, frame, "answers_per_page" if count > 1 else "size")

    def _check(self, order: Order, look: Look, frame: Box, setting: str) -> None:
        settings = self.designs[order.section].settings
        is_shared = setting != "size" or settings.per_page > 1
        _check_room(
            frame, "page" if not is_shared else "per_page" if setting == "size" else setting
        )
        if not look.wall_weight and self._roughly(order, look, frame) > 1.3 * NARROWEST_CORRIDOR_MM:
            return  # placing markers exactly is slow, and each figure is checked as it is drawn
        corridor = fit(self.workshop.board(order.recipe), look, frame).corridor / MM
        if (share := corridor / NARROWEST_CORRIDOR_MM) < 1:
            fewer, where = (
                "fewer to a page" if is_shared else "",
                "in the key, " if look.is_key else "",
            )
            ways = filter(None, [_smaller(order, share), fewer, _larger(self.sheet, share)])
            cols, rows = order.recipe.size
            raise RequestError(
                setting,
                f"{where}a maze of {cols}x{rows} would have corridors of "
                f"{int(corridor * 100) / 100} mm, under the limit of {NARROWEST_CORRIDOR_MM} mm",
                f"Use {', or '.join(ways) or 'a simpler maze'}.",
            )
        if look.wall_weight and look.wall_weight > 0.4 * corridor * MM:
            cause = f"walls of {look.wall_weight:g} pt would choke corridors of {corridor:.1f} mm"
            raise RequestError("wall_weight", cause, f"Use at most {0.38 * corridor * MM:.1f} pt.")


def _check_room(frame: Box, setting: str) -> None:
    if min(frame.width, frame.height) < SMALLEST_FRAME:
        raise RequestError(
            setting,
            "the page leaves no room for a maze",
            "Use a larger --page, fewer mazes to a page, or a smaller --margin or --text-size.",
        )


def _smaller(order: Order, share: float) -> str:
    """A size that would fit, unless smaller letters could not be read."""
    tiling, shape = order.recipe.tiling, order.recipe.shape
    cols, rows = (int(side * share * 0.97) - (tiling != "square") for side in order.recipe.size)
    if order.is_fixed or min(cols, rows) < 2 or (shape and shape.is_text):
        return ""
    return f"--size {cols}" if tiling == "circle" else f"--size {cols}x{rows}"


def _larger(sheet: Sheet, share: float) -> str:
    """A page on which the maze would fit, if the printer has one."""
    width, height = (side / share * 1.03 for side in sheet.trim)
    sizes = sorted((page(name), name) for name in vocabulary.PAGES)
    millimetres = [10 * ceil(side / MM / 10) for side in (width, height)]
    if max(millimetres) <= PAGE_SIDE_MM[1]:
        name = "{}x{}mm".format(*millimetres)
        sizes.append((page(name), name))
    fitting = (
        name for s, name in sizes if s[0] >= width and s[1] >= height and sheet.printer.prints(s)
    )
    return next((f"--page {name}" for name in fitting), "")
