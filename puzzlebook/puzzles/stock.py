"""Orders -> a book's puzzles: no repeats, ramps that only rise, class sets that are even."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

from puzzlebook.chance import digest
from puzzlebook.errors import RequestError
from puzzlebook.mazes.levels import target_score
from puzzlebook.puzzles.orders import Order
from puzzlebook.puzzles.recipe import KEY_BITS, Puzzle, Recipe
from puzzlebook.puzzles.workshop import Workshop
from puzzlebook.spec.spec import Spec

CLASS_TOLERANCE = 5  # percent
MOST_DRAWS_FOR_A_PUPIL = 60
# Repeats only happen on tiny grids. A classic maze is so cheap there that all can be found.
MOST_REPEATS, MOST_CLASSIC_REPEATS = 60, 5000
CELLS_IN_A_NAME = 700  # the size for which the score of a name-shaped maze is set


class Stock:
    """Makes the puzzles in order, and only as far as they are asked for."""

    def __init__(self, spec: Spec, orders: Sequence[Order], workshop: Workshop) -> None:
        self._workshop = workshop
        self._seen: set[tuple[object, ...]] = set()
        self._made: list[Puzzle] = []
        self._more = self._puzzles(spec, orders)
        self._class_score = cache(self._new_class_score)
        self.uneven: list[Order] = []  # pupils whose maze could not reach their class's score

    def __getitem__(self, order: Order) -> Puzzle:
        while len(self._made) < order.number:
            self._made.append(next(self._more))
        return self._made[order.number - 1]

    def _puzzles(self, spec: Spec, orders: Sequence[Order]) -> Iterator[Puzzle]:
        for (index, _), group in groupby(orders, lambda order: (order.section, order.seat)):
            members = list(group)
            first, last = members[0], members[-1]
            if first.is_fixed:
                yield from (self._workshop.puzzle(order.recipe) for order in members)
            elif first.pupil:
                yield from (self._for_pupil(o, spec.sections[index].shape_names) for o in members)
            elif first.recipe.grade == last.recipe.grade:
                yield from map(self._first_unseen, members)
            else:
                yield from _rising(list(map(self._first_unseen, members)))

    def _first_unseen(self, order: Order) -> Puzzle:
        return self._taken(next(self._unseen(order.recipe)))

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

    def _taken(self, puzzle: Puzzle) -> Puzzle:
        self._seen.add(_identity(puzzle))
        return puzzle

    def _for_pupil(self, order: Order, is_name: bool) -> Puzzle:
        recipe = order.recipe
        if is_name and recipe.grade is not None:
            target = target_score(recipe.grade, CELLS_IN_A_NAME, self._pace(recipe))
        else:
            target = self._class_score(recipe._replace(key=0))
        if recipe.shape and recipe.grade is not None:
            recipe = recipe._replace(aim=target)
        drawn = []
        for puzzle in self._unseen(recipe):
            if abs(puzzle.score - target) * 100 <= CLASS_TOLERANCE * target:
                return self._taken(puzzle)
            drawn.append(puzzle)
            if len(drawn) >= MOST_DRAWS_FOR_A_PUPIL // (1 if recipe.grade is None else 10):
                break
        self.uneven.append(order)
        return self._taken(min(drawn, key=lambda puzzle: abs(puzzle.score - target)))

    def _pace(self, recipe: Recipe) -> int:
        return self._workshop.board(recipe).grid.traits.pace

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


def _rising(puzzles: list[Puzzle]) -> list[Puzzle]:
    """The puzzles with each grid's sorted by score, in the places that the grid had."""
    ranked = sorted(puzzles, key=lambda puzzle: puzzle.score, reverse=True)
    piles = {p.recipe.tiling: list[Puzzle]() for p in puzzles}
    for puzzle in ranked:
        piles[puzzle.recipe.tiling].append(puzzle)
    return [piles[puzzle.recipe.tiling].pop() for puzzle in puzzles]
