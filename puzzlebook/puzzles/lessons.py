"""Learning mazes: a word or a times table along the route, and decoys on the wrong turns."""

from typing import NamedTuple

import numpy as np

from puzzlebook.arrays import Ints
from puzzlebook.chance import Chance
from puzzlebook.errors import RequestError
from puzzlebook.lettering.shaping import clusters, script_of
from puzzlebook.limits import MOST_NUMBERS
from puzzlebook.mazes.maze import Maze, branches
from puzzlebook.puzzles.recipe import Puzzle
from puzzlebook.sources import bundled_table

FEWEST_NUMBERS, CELLS_PER_NUMBER = 3, 3


class Lesson(NamedTuple):
    answer: str
    on_route: dict[int, str]  # by cell, in the route's order
    decoys: dict[int, str]


def spelling(puzzle: Puzzle, phrase: str) -> Lesson:
    letters = [letter for letter in clusters(phrase) if letter != " "]
    chance = Chance(puzzle.recipe.key, "spell")
    right, wrong = _cells(puzzle.maze, len(letters), chance, "spell", f"'{phrase}'")
    alphabets = bundled_table("alphabets")
    # Each decoy mimics a letter of the word, so neither case nor accents show the route.
    decoys = []
    for number in chance.numbers(len(wrong)).tolist():
        number, model = divmod(number, len(letters))
        alphabet = alphabets.get(script_of(letters[model][0]), "")
        if number % 3 == 0 or letters[model].lower() not in alphabet:
            decoys.append(letters[model])
        else:
            letter = alphabet[number // 3 % len(alphabet)]
            decoys.append(letter.upper() if letters[model].isupper() else letter)
    return Lesson(phrase, _by_cell(right, letters), _by_cell(wrong, decoys))


def counting(puzzle: Puzzle, step: int) -> Lesson:
    maze, chance = puzzle.maze, Chance(puzzle.recipe.key, "count")
    count = min(MOST_NUMBERS, max(FEWEST_NUMBERS, len(maze.route) // CELLS_PER_NUMBER))
    right, wrong = _cells(maze, count, chance, "count_by", f"{count} numbers")
    fork = branches(maze.onward, maze.route).fork
    expected = (np.searchsorted(fork[right], fork[wrong], side="right") + 1) * step
    misses = [miss for miss in (-2, -1, 1, 2) if miss % step] or [1, 2, 3]
    decoys = expected + np.array(misses)[chance.numbers(len(wrong)) % len(misses)]
    numbers = [str(step * n) for n in range(1, count + 1)]
    return Lesson(
        ", ".join(numbers), _by_cell(right, numbers), _by_cell(wrong, list(map(str, decoys)))
    )


def _by_cell(cells: Ints, labels: list[str]) -> dict[int, str]:
    return dict(zip(cells.tolist(), labels, strict=True))


def _cells(maze: Maze, count: int, chance: Chance, setting: str, what: str) -> tuple[Ints, Ints]:
    """So many cells evenly along the route, and cells as thickly spread over the wrong turns."""
    free = np.ones(len(maze.grid), bool)
    free[maze.grid.crossings.cells] = free[maze.route[[0, -1]]] = False
    along = maze.route[free[maze.route]]
    if len(along) < count:
        raise RequestError(
            setting,
            f"the route has room for {len(along)} characters, too few for {what}",
            f"Use a harder --difficulty, or a --size of about {count}x{count}.",
        )
    free[maze.route] = False
    wrong = chance.shuffled(np.flatnonzero(free))
    right = along[(2 * np.arange(count) + 1) * len(along) // (2 * count)]
    return right, wrong[: max(count, len(wrong) * count // len(along))]
