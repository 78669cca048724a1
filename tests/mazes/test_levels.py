"""The levels' promises, measured again here from the passages alone."""

from functools import cache
from itertools import pairwise
from math import dist
from statistics import median

import pytest

from puzzlebook import Spec, vocabulary
from puzzlebook.pages.book import Book
from tests.printed import Printed, mazes
from tests.reading import solve


@cache
def sample(level):
    return mazes(difficulty=level, size="30x40", count=60, seed="levels")


def wrong_turns(maze):
    """Each one's place along the route, first cell and depth."""
    beside = [[] for _ in maze.cells]
    for a, b in maze.passages:
        beside[a].append(b)
        beside[b].append(a)
    seen = set(maze.route)
    for place, cell in enumerate(maze.route):
        for mouth in (other for other in beside[cell] if other not in seen):
            front, depth = [mouth], 0
            while front:
                seen.update(front)
                front, depth = [b for a in front for b in beside[a] if b not in seen], depth + 1
            yield place, mouth, depth


def test_the_measures_are_what_they_are_said_to_be():
    for maze in sample("hard")[:5]:
        route = solve(range(1200), maze.passages, maze.route[0], maze.route[-1])
        steps = [b - a for a, b in pairwise(route)]
        turns = sum(a != b for a, b in pairwise(steps))
        assert (maze.route, maze.turns, maze.score) == (route, turns, len(steps) + 4 * turns)
        assert maze.deep_wrong_turns == sum(depth >= 10 for *_, depth in wrong_turns(maze))


def test_score_ranges_do_not_overlap_and_labels_hold():
    for lower, higher in pairwise(vocabulary.LEVELS):
        assert max(m.score for m in sample(lower)) < min(m.score for m in sample(higher))
    assert all(m.difficulty == level for level in vocabulary.LEVELS for m in sample(level))


def test_expert_outdoes_a_backtracker_in_score_and_wrong_turns():
    assert median(maze.score for maze in sample("expert")) >= 1800
    assert median(maze.deep_wrong_turns for maze in sample("expert")) >= 15


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_hard_mazes_mislead_in_each_third_and_from_either_end(level):
    for maze in sample(level):
        route, cells = maze.route, maze.cells
        deep = [(place, mouth) for place, mouth, depth in wrong_turns(maze) if depth >= 10]
        assert {3 * place // len(route) for place, _ in deep} == {0, 1, 2}
        for goal, step in ((cells[route[-1]], 1), (cells[route[0]], -1)):
            assert any(
                dist(cells[mouth], goal) < dist(cells[route[place + step]], goal)
                for place, mouth in deep
                if 0 <= place + step < len(route)
            )


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_the_route_bends_as_often_as_other_corridors_and_favours_no_axis(level):
    bends, axes = {True: [], False: []}, []
    for maze in sample(level)[:20]:
        beside, on_route = [[] for _ in maze.cells], set(maze.route)
        for a, b in maze.passages:
            beside[a].append(b)
            beside[b].append(a)
        for cell, others in enumerate(beside):
            if len(others) == 2:
                bends[cell in on_route].append(sum(others) != 2 * cell)
        axes += [abs(b - a) == 1 for a, b in pairwise(maze.route)]
    on, off = (sum(found) / len(found) for found in bends.values())
    assert on == pytest.approx(off, abs=0.05)
    assert sum(axes) / len(axes) == pytest.approx(0.5, abs=0.04)


def test_beginners_have_choices_but_no_long_wrong_turn():
    for maze in mazes(difficulty="beginner", count=100):
        depths = [depth for *_, depth in wrong_turns(maze)]
        assert max(depths) <= 5
        assert sum(depth >= 2 for depth in depths) >= 3


def test_even_a_large_beginners_maze_has_no_deep_wrong_turn():
    assert max(depth for maze in sample("beginner") for *_, depth in wrong_turns(maze)) < 10


@pytest.mark.parametrize("grid", vocabulary.GRIDS)
@pytest.mark.parametrize("shape", [None, "heart", "rabbit", "dinosaur"])
def test_every_grid_and_shape_reaches_every_level(grid, shape):
    for level in vocabulary.LEVELS:
        book = mazes(grid=grid, shape=shape, difficulty=level, count=3)
        assert [maze.difficulty for maze in book] == [level] * 3


def test_a_tiny_grid_is_labelled_with_the_level_that_it_reaches():
    book = Printed(size=4, difficulty="expert", count=3)
    assert not {maze["difficulty"] for maze in book.mazes} & {"hard", "expert"}
    assert "Expert" not in book.text(1)
    assert "Mazes 1, 2, 3 could not reach the level" in book.notes[0]


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"size": 20},
        {"size": 6},
        {"grid": "hex"},
        {"shape": "cat, star"},
        {"grid": "circle, weave"},
    ],
)
def test_a_ramp_never_falls_on_one_grid(settings):
    book = mazes(difficulty="beginner..expert", count=60, **settings)
    for grid in {maze.grid for maze in book}:
        scores = [maze.score for maze in book if maze.grid == grid]
        assert scores == sorted(scores)
        assert scores[-1] > 1.5 * scores[0]


def test_a_ramp_grows_smoothly_through_every_level():
    book = mazes(difficulty="easy..expert", count=100)
    levels = [list(vocabulary.LEVELS).index(maze.difficulty) for maze in book]
    assert levels == sorted(levels)
    assert set(levels) == {1, 2, 3, 4}
    assert max(b.score / a.score for a, b in pairwise(book)) < 1.25
    assert len(book[-1].cells) > 10 * len(book[0].cells)


def test_shapes_keep_their_turns_in_a_ramp():
    book = Book(Spec(seed=1, count=30, shape="cat,fish,heart", difficulty="easy..medium"))
    assert all(book.stock[order].recipe.shape is order.recipe.shape for order in book.orders)
