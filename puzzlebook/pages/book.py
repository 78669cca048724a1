"""A planned book. Any one page can be drawn without drawing the others."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from puzzlebook.chance import digest
from puzzlebook.errors import Problem, RequestError, refuse_any
from puzzlebook.figures.figure import Reveal
from puzzlebook.marks import Box, Mark, Page
from puzzlebook.pages.design import Design
from puzzlebook.pages.key_page import key_heading, key_page, key_slots
from puzzlebook.pages.legibility import Gauge, room_for_maze
from puzzlebook.pages.plan import Kind, Leaf, Volume, check_length, key_leaves, plan
from puzzlebook.pages.puzzle_page import FOOT_ROW, Drawn, Entry, puzzle_page
from puzzlebook.pages.sheet import sheet_of
from puzzlebook.puzzles.orders import Order, orders_of
from puzzlebook.puzzles.recipe import KEY_BITS, Puzzle, Recipe
from puzzlebook.puzzles.sizes import Room, default_size
from puzzlebook.puzzles.stock import Stock
from puzzlebook.puzzles.workshop import Workshop
from puzzlebook.spec.spec import Spec

if TYPE_CHECKING:
    from puzzlebook.puzzles.lessons import Lesson


_PRINTED_SETTINGS = ("title", "subtitle", "author", "imprint", "blurb", "ages")


class Book:
    def __init__(
        self, spec: Spec, workshop: Workshop | None = None, orders: Sequence[Order] | None = None
    ) -> None:
        self.spec, self.workshop, self.sheet = spec, workshop or Workshop(), sheet_of(spec)
        self.design = Design(spec, self.sheet)
        self.designs = [Design(section, self.sheet) for section in spec.sections]
        rooms = [room_for_maze(design, self.sheet) for design in self.designs]
        self.orders = orders or orders_of(spec, rooms, self.design.shape_fonts)
        self._check_lettering()
        self.stock = Stock(spec, self.orders, self.workshop)
        self._gauge = Gauge(self.sheet, self.designs, self.orders, self.workshop)
        self.main = Volume(plan(spec, self.sheet, self.orders, self._gauge.most_answers))
        content = self.sheet.content(1, len(self.main.leaves))
        for order in self._gauge.samples:
            self._gauge.check(order, content, has_title=any(self._running_title(order)))

    @cached_property
    def key(self) -> Volume:
        """The answer key as a file of its own. It has no pages if no maze has an answer."""
        # Hints stay with the mazes, but from codes there may be no mazes to stay with.
        has_hints = self.spec.hints and self.orders[0].is_fixed
        kinds: list[Kind] = ["hints", "answers"] if has_hints else ["answers"]
        parts = (key_leaves(self.spec, k, self.orders, self._gauge.most_answers) for k in kinds)
        return Volume([leaf for part in parts for leaf in part], is_key_only=True)

    def check_length(self) -> None:
        if self.sheet.printer.binds:
            check_length(self.spec, self.sheet, self.orders, self._gauge.most_answers)

    def _check_lettering(self) -> None:
        """Name every text with a character that no font has, whether or not a page shows it yet."""
        texts = [("roster", order.pupil.name) for order in self.orders if order.pupil]
        texts += [("labels", self.design.words.labels[key]) for key in self.spec.labels]
        for part in (self.spec, *self.spec.sections):
            texts += [(key, getattr(part, key)) for key in _PRINTED_SETTINGS]
            texts += [("spell", word) for word in part.spell or ()]
        problems: list[Problem] = []
        for setting, text in dict.fromkeys(texts):
            try:
                self.design.text.width(text.replace("\n", " "))
            except RequestError as error:
                problems.append(error.problems[0]._replace(setting=setting))
        refuse_any(problems[:10])

    def _running_title(self, order: Order) -> tuple[str, str]:
        """The title and the author that head a page of mazes, if no page of their own has them."""
        spec, section = self.spec, self.spec.sections[order.section]
        section_title = "" if spec.openers and not spec.roster else section.title
        if spec.title_page:
            return section_title, ""
        return " · ".join(filter(None, (spec.title, section_title))), spec.author

    @cached_property
    def pages_of(self) -> dict[int, dict[str, int]]:
        """For each maze's number, its page in the main file by the kind of page."""
        pages: dict[int, dict[str, int]] = {order.number: {} for order in self.orders}
        for page, leaf in enumerate(self.main.leaves, 1):
            for order in leaf.orders:
                pages[order.number][leaf.kind] = page
        return pages

    def lesson(self, order: Order) -> "Lesson | None":
        section = self.spec.sections[order.section]
        if not (section.spell or section.count_by):
            return None
        from puzzlebook.puzzles.lessons import counting, spelling

        if section.spell:
            return spelling(self.stock[order], section.spell[order.turn % len(section.spell)])
        return counting(self.stock[order], section.count_by or 1)

    @cached_property
    def showpiece(self) -> Order:
        """The first of the most striking kind: a named shape, or else a circle."""

        def appeal(order: Order) -> tuple[bool, bool]:
            shape = order.recipe.shape
            return bool(shape and not shape.is_text), order.recipe.tiling == "circle"

        return max(self.orders, key=appeal)

    def specimen(self, order: Order, purpose: str, grade: int, room: Room) -> Puzzle:
        """A maze like the order's, to illustrate with: showing its route gives nothing away."""
        tiling, shape = order.recipe.tiling, order.recipe.shape
        shape = None if shape and shape.is_text else shape
        key = digest(self.spec.seed, purpose, order.section, bits=KEY_BITS)
        size = default_size(tiling, grade, room, shape)
        return self.workshop.puzzle(Recipe(tiling, size, grade, key, shape=shape))

    def draw(
        self, number: int, volume: Volume | None = None, solved: bool = False
    ) -> tuple[Page, dict[int, Box]]:
        """A page, counting from 1, and the boxes of the mazes on it."""
        volume = volume or self.main
        leaf, content = volume.leaves[number - 1], self.sheet.content(number, len(self.main.leaves))
        if leaf.kind == "puzzles":
            first = leaf.orders[0]
            entries = self._entries(leaf)
            design, title = self.designs[first.section], self._running_title(first)
            marks, boxes = puzzle_page(design, content, entries, title, solved)
        elif leaf.kind in ("hints", "answers"):
            marks, boxes = self._key_page(leaf, content)
        elif leaf.kind == "blank":
            marks, boxes = [], {}
        else:
            from puzzlebook.pages.front_and_back import matter_page

            marks, boxes = matter_page(self, leaf, content), {}
        if leaf.kind in ("puzzles", "hints", "answers", "how_to_play", "contents"):
            marks = marks + self._page_number(number, content)
        return Page(self.sheet.size, self.sheet.trim_box(number), marks), boxes

    def _entries(self, leaf: Leaf) -> list[Entry]:
        return [
            Entry(o, self.stock[o], self.lesson(o), self.pages_of[o.number]) for o in leaf.orders
        ]

    def _key_page(self, leaf: Leaf, content: Box) -> Drawn:
        reveal: Reveal = "hint" if leaf.kind == "hints" else "route"
        places = key_slots(self.design, content, leaf.slots, self._gauge.aspect)
        marks, boxes = key_page(self.designs, places, self._entries(leaf), reveal)
        shows_seed = not self.sheet.is_facing and not leaf.orders[0].is_fixed
        aside = self.design.seed_line if shows_seed else ""
        return Drawn(key_heading(self.design, content, reveal, aside) + marks, boxes)

    def _page_number(self, number: int, content: Box) -> list[Mark]:
        pen = self.design.small
        return pen.sized(pen.size * 1.15, self.design.text.colour).centred(
            str(number), content.x, content.bottom + pen.size * FOOT_ROW / 2
        )
