"""Orders -> a book's puzzles: no repeats, ramps that only rise, class sets that are even."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby, islice

from puzzlebook.chance import digest
from puzzlebook.errors import RequestError
from puzzlebook.mazes.levels import target_score, tolerance
from puzzlebook.puzzles.orders import Order
from puzzlebook.puzzles.recipe import KEY_BITS, Puzzle, Recipe
from puzzlebook.puzzles.workshop import Workshop
from puzzlebook.spec.spec import Spec

CLASS_TOLERANCE = 5  # percent
# How many mazes are drawn in search of a score. A classic one only has it by luck.
MOST_DRAWS, MOST_CLASSIC_DRAWS = 6, 60
# Repeats only happen on tiny grids. A classic maze is so cheap there that all can be found.
MOST_REPEATS, MOST_CLASSIC_REPEATS = 60, 5000
CELLS_IN_A_NAME = 700  # the size for which the score of a name-shaped maze is set


class Stock:
    """Makes the puzzles in order, and only as far as they are asked for."""

    def __init__(self, spec: Spec, orders: Sequence[Order], workshop: Workshop) -> None:
        self._spec, self._workshop = spec, workshop
        self._seen: set[tuple[object, ...]] = set()
        self._made: list[Puzzle] = []
        self._more = self._puzzles(orders)
        self._class_score = cache(self._new_class_score)
        self.uneven: list[Order] = []  # pupils whose maze could not reach their class's score
        self.on_made: Callable[[], None] = lambda: None

    def __getitem__(self, order: Order) -> Puzzle:
        while len(self._made) < order.number:
            self._made.append(next(self._more))
        return self._made[order.number - 1]

    def _puzzles(self, orders: Sequence[Order]) -> Iterator[Puzzle]:
        for _, group in groupby(orders, lambda order: (order.section, order.seat)):
            members = list(group)
            is_ramp = members[0].recipe.grade != members[-1].recipe.grade
            if is_ramp and not members[0].is_fixed:
                yield from _sorted_by_grid(self._ramp(members))
            else:
                yield from (self._taken(self._draw(order)) for order in members)

    def _draw(self, order: Order) -> Puzzle:
        if order.is_fixed:
            return self._workshop.puzzle(order.recipe)
        return self._for_pupil(order) if order.pupil else next(self._unseen(order.recipe))

    def _taken(self, puzzle: Puzzle) -> Puzzle:
        self._seen.add(_identity(puzzle))
        self.on_made()
        return puzzle

    def _unseen(self, recipe: Recipe) -> Iterator[Puzzle]:
        repeats, most = 0, MOST_CLASSIC_REPEATS if recipe.grade is None else MOST_REPEATS
        while repeats < most:
            puzzle = self._workshop.puzzle(recipe)
            if _identity(puzzle) in self._seen:
                repeats += 1
            else:
                yield puzzle
            recipe = recipe._replace(key=digest(recipe.key, bits=KEY_BITS))
        found = sum(seen[:-1] == _identity(puzzle)[:-1] for seen in self._seen)
        raise RequestError(
            "count",
            f"this size and difficulty gave only {found} different mazes",
            f"Use a larger --size, or a --count of at most {found}.",
        )

    def _ramp(self, orders: Sequence[Order]) -> list[Puzzle]:
        """Shapes differ in size, so each is steered above the one before, to keep its turn."""
        has_turns = len({order.recipe.shape for order in orders}) > 1 and not orders[0].pupil
        puzzles: list[Puzzle] = []
        highest: dict[str, int] = {}
        for order in orders:
            puzzle, floor = self._draw(order), highest.get(order.recipe.tiling, 0)
            # A shape with under half the score is too small to follow, and is left to the sort.
            if has_turns and puzzle.score < floor < 2 * puzzle.score:
                aimed = self._unseen(order.recipe._replace(aim=floor + tolerance(floor) // 2))
                puzzle = min(islice(aimed, MOST_DRAWS), key=lambda p: (p.score < floor, p.score))
            highest[order.recipe.tiling] = max(floor, puzzle.score)
            puzzles.append(self._taken(puzzle))
        return puzzles

    def _for_pupil(self, order: Order) -> Puzzle:
        recipe = order.recipe
        if self._spec.sections[order.section].shape_names and recipe.grade is not None:
            pace = self._workshop.board(recipe).grid.traits.pace
            target = target_score(recipe.grade, CELLS_IN_A_NAME, pace)
        else:
            target = self._class_score(recipe._replace(key=0))
        if recipe.shape and recipe.grade is not None:
            recipe = recipe._replace(aim=target)
        drawn = []
        most = MOST_CLASSIC_DRAWS if recipe.grade is None else MOST_DRAWS
        for puzzle in islice(self._unseen(recipe), most):
            if abs(puzzle.score - target) * 100 <= CLASS_TOLERANCE * target:
                return puzzle
            drawn.append(puzzle)
        self.uneven.append(order)
        return min(drawn, key=lambda puzzle: abs(puzzle.score - target))

    def _new_class_score(self, recipe: Recipe) -> int:
        """The middle score of a few such mazes: one that this grid is known to reach.

        It depends on no pupil, so each pupil's maze stays the same as others come and go.
        """
        samples = (self._workshop.puzzle(recipe._replace(key=key)) for key in range(5))
        return sorted(puzzle.score for puzzle in samples)[2]


def _identity(puzzle: Puzzle) -> tuple[object, ...]:
    """Mazes with the same walls are the same, wherever their ends are."""
    recipe = puzzle.recipe
    return recipe.tiling, recipe.size, recipe.shape, puzzle.maze.passages.tobytes()


def _sorted_by_grid(puzzles: list[Puzzle]) -> list[Puzzle]:
    """The puzzles with each grid's in order of score, in the places that the grid had."""
    ranked = sorted(puzzles, key=lambda puzzle: (puzzle.recipe.tiling, puzzle.score))
    piles = {grid: iter(list(pile)) for grid, pile in groupby(ranked, lambda p: p.recipe.tiling)}
    return [next(piles[puzzle.recipe.tiling]) for puzzle in puzzles]
