"""Seeds and codes give these mazes on every platform, and must do so in every later release.

A failure here means that stored books and printed codes would change. Do not update the pins
to make it pass: give the new behaviour a new code version instead.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from puzzlebook import Spec, vocabulary
from puzzlebook.pages.book import Book
from puzzlebook.puzzles.codes import code_of, recipe_of
from puzzlebook.puzzles.workshop import Workshop
from puzzlebook.sources import Source, bundled_names
from puzzlebook.spec.artwork import named_shapes

HERE = Path(__file__).parent
PINS = json.loads((HERE / "pinned.json").read_text("utf-8"))
KITE = Source("kite.svg", (HERE.parents[1] / "examples/kite.svg").read_bytes())
CASES = {
    **{
        f"{g} {d}": {"grid": g, "difficulty": d}
        for g in vocabulary.GRIDS
        for d in vocabulary.DIFFICULTIES
    },
    **{f"{g} cat": {"grid": g, "shape": "cat", "ends": "centre"} for g in vocabulary.GRIDS},
    **{name: {"shape": name} for name in named_shapes()},
    **{name: {"template": name, "count": 3} for name in bundled_names("books")},
    "large beginner": {"size": "30x40", "difficulty": "beginner"},
    "own ends": {"size": 9, "start": "1,4", "finish": "6,6"},
    "words": {"shape_text": "Zoë 4B"},
    "picture": {"shape": KITE},
    "pupil": {"roster": Source("class.txt", b"Guilherme Reis\n"), "shape_names": True},
}


def fingerprint(puzzle):
    grid, start, finish, _ = puzzle.board
    facts = [grid.centres.tolist(), grid.pairs[puzzle.maze.passages].tolist(), start, finish]
    return sha256(json.dumps(facts).encode()).hexdigest()[:16]


def made(case):
    book = Book(Spec(**{"seed": "pinned", "count": 1} | CASES[case]))
    return book.stock[book.orders[-1]]


@pytest.mark.parametrize("case", CASES)
def test_a_seed_and_its_code_give_the_pinned_maze(case):
    code, pinned = PINS[case].split()
    puzzle, workshop = made(case), Workshop()
    assert (code_of(puzzle), fingerprint(puzzle)) == (code, pinned)
    assert fingerprint(workshop.puzzle(recipe_of(code, [puzzle.recipe.shape], workshop))) == pinned
