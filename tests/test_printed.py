"""What is on the paper is a perfect maze, and its key is true."""

import random
from itertools import product

import numpy as np
import pytest

from puzzlebook import vocabulary
from puzzlebook.figures import artwork, walls
from puzzlebook.pages.book import Book
from tests.printed import Printed
from tests.reading import (
    Picture,
    check_any_tiling,
    check_lattice,
    links,
    pieces,
    read_square,
    read_weave,
    sealed_areas,
)

FLAT_GRIDS = [grid for grid in vocabulary.GRIDS if grid != "weave"]


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"difficulty": "classic", "size": "30x40", "count": 1},
        {"difficulty": "easy..expert", "per_page": 2, "page": "letter", "size": 14},
        {"size": "2x2", "difficulty": "classic", "count": 4, "per_page": 4},
        {"size": "19x4", "landscape": True, "ends": "corners", "answers": "following"},
        {"size": 9, "booklet": True, "hints": True},
    ],
)
def test_square_mazes_read_back_from_pixels_alone(settings):
    book = Printed(**{"count": 2} | settings)
    for maze in book.mazes:
        check_lattice(book.data, maze)


def spoil_walls(monkeypatch, change):
    def spoiled(puzzle):
        standing = walls.standing(puzzle)
        change(standing, ~puzzle.board.grid.rim)
        return standing

    monkeypatch.setattr(artwork, "standing", spoiled)


def test_reading_back_notices_a_missing_wall(monkeypatch):
    spoil_walls(monkeypatch, lambda up, inner: up.put(np.flatnonzero(up & inner)[5], False))
    book = Printed(count=1, size=8)
    with pytest.raises(AssertionError, match="loop"):
        check_lattice(book.data, book.mazes[0])


def test_reading_back_notices_an_extra_wall(monkeypatch):
    spoil_walls(monkeypatch, lambda up, inner: up.put(np.flatnonzero(~up & inner)[5], True))
    book = Printed(count=1, size=8)
    with pytest.raises(AssertionError, match="sealed"):
        check_lattice(book.data, book.mazes[0])


def test_reading_back_notices_a_route_that_stops_short(monkeypatch):
    true_route = artwork.route_outline
    monkeypatch.setattr(artwork, "route_outline", lambda p, style, n: true_route(p, style, n - 2))
    book = Printed(count=1, size=8)
    with pytest.raises(AssertionError, match="another route"):
        check_lattice(book.data, book.mazes[0])


def test_reading_back_notices_the_key_of_another_maze():
    book = Printed(count=2, size=8)
    with pytest.raises(AssertionError, match="other walls"):
        check_lattice(book.data, book.mazes[0] | {"answer": book.mazes[1]["answer"]})


@pytest.mark.parametrize(("grid", "style"), list(product(FLAT_GRIDS, vocabulary.STYLES)))
@pytest.mark.parametrize("is_shaped", [False, True])
def test_every_grid_in_every_style(grid, style, is_shaped):
    chance = random.Random(f"{grid} {style} {is_shaped}")
    shape = chance.choice(["heart", "dinosaur", "whale", "star", "rocket"]) if is_shaped else None
    ends = chance.choice(["auto", "corners", "centre"])
    book = Printed(
        seed=chance.random(), count=1, difficulty="easy", markers="none",
        grid=grid, style=style, shape=shape, ends=ends,
    )  # fmt: skip
    planned = Book(book.spec)
    board = planned.stock[planned.orders[0]].board
    puzzle, answer = check_any_tiling(book.data, book.mazes[0], board, style == "pipe")
    if style != "pipe":
        openings = sum(end.wall is not None for end in board.ends)
        assert pieces(puzzle.ink) == openings
        assert sealed_areas(puzzle) == 0
        assert pieces(answer.red) == 1


@pytest.mark.parametrize("style", ["line", "rounded", "pipe"])
@pytest.mark.parametrize("difficulty", ["classic", "hard"])
def test_weaves_read_back_with_their_crossings(style, difficulty):
    book = Printed(count=1, grid="weave", style=style, size="12x14", difficulty=difficulty)
    check_lattice(book.data, book.mazes[0], read_weave)
    passages = read_weave(Picture(book.data, book.mazes[0]["puzzle"], 480), (12, 14))[1]
    tunnels = [(a, b) for a, b in passages if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 2]
    assert len(tunnels) >= 8


def test_corners_run_from_top_left_to_bottom_right():
    book = Printed(count=3, size="7x9", ends="corners")
    for maze in book.mazes:
        route = check_lattice(book.data, maze)
        assert {route[0], route[-1]} == {(0, 8), (6, 0)}


def test_a_maze_with_no_ends_is_closed_and_has_no_key():
    book = Printed(count=1, size=7, ends="none")
    assert book.manifest["pages"] == 1
    assert book.mazes[0]["answer"] is None
    assert "Start" not in book.text(1)
    cells, passages, _, openings = read_square(Picture(book.data, book.mazes[0]["puzzle"]), (7, 7))
    assert (len(passages), openings) == (len(cells) - 1, [])


def test_inner_ends_are_marked_and_joined_by_the_key():
    book = Printed(count=1, size=9, start="3,2", finish="6,7")
    planned = Book(book.spec)
    board = planned.stock[planned.orders[0]].board
    assert (board.start, board.finish) == ((1 * 9 + 2, None), (6 * 9 + 5, None))
    check_any_tiling(book.data, book.mazes[0], board)
    assert "= Start = Finish" in book.text(1)


def test_a_hint_is_the_first_third_of_the_route():
    book = Printed(count=1, size=12, hints=True)
    maze = book.mazes[0]
    route = sorted((r := check_lattice(book.data, maze), r[::-1]), key=lambda r: -r[0][1])[0]
    taken = read_square(Picture(book.data, maze["hint"]), (12, 12))[2]
    assert taken == links(route[: -(-len(route) // 3)])
    assert maze["puzzle"]["page"] < maze["hint"]["page"] < maze["answer"]["page"]
