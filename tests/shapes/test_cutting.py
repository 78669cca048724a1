import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy import ndimage

from puzzlebook import Spec, vocabulary
from puzzlebook.pages.book import Book
from puzzlebook.spec.artwork import marker_pairs, named_shapes
from tests.printed import Printed, mazes, refusal
from tests.reading import ALL_ROUND, Picture, sealed_areas, solve


def board(**settings):
    book = Book(Spec(seed=4, count=1, **settings))
    return book.stock[book.orders[0]].board


def holes(grid):
    """By Euler's formula."""
    return 1 - (len(np.unique(grid.walls)) - len(grid.walls) + len(grid))


def test_there_are_enough_named_shapes_and_markers():
    assert len(named_shapes()) >= 30
    assert len(marker_pairs()) >= 12


@pytest.mark.parametrize("grid", vocabulary.GRIDS)
def test_every_named_shape_is_one_perfect_maze_with_distant_ends(grid):
    names = list(named_shapes())
    for name, maze in zip(names, mazes(grid=grid, shape=names, count=len(names)), strict=True):
        start, finish = maze.route[0], maze.route[-1]
        assert solve(range(len(maze.cells)), maze.passages, start, finish) == maze.route
        apart = np.hypot(*np.subtract(maze.cells[start], maze.cells[finish]))
        assert apart > 0.5 * np.ptp(maze.cells, axis=0).max(), name


@pytest.mark.parametrize("grid", vocabulary.GRIDS)
@pytest.mark.parametrize(("word", "count"), [("BOB", 5), ("Leo", 2), ("pia", 2), ("Abe 8", 5)])
def test_letters_keep_their_holes(grid, word, count):
    assert holes(board(shape_text=word, grid=grid).grid) >= count


@pytest.mark.parametrize(("word", "way"), [("HELLO", 1), ("Tilly", 1), ("שלום", -1)])
def test_a_word_runs_from_its_first_letter_to_its_last(word, way):
    grid, start, finish, _ = board(shape_text=word)
    left, _, right, _ = grid.bounds
    first, last = ((grid.centres[end.cell, 0] - left) / (right - left) for end in (start, finish))
    assert (first, last)[::way][0] < 0.25
    assert (first, last)[::way][1] > 0.75


def test_letters_too_small_to_read_are_refused():
    assert "too small to read" in refusal(shape_text="Christopher", size=12)


def test_parts_are_bridged_specks_dropped_and_openings_never_on_a_hole(tmp_path):
    picture = Image.new("RGB", (600, 400), "white")
    pen = ImageDraw.Draw(picture)
    pen.ellipse((20, 20, 380, 380), "navy")
    pen.ellipse((130, 130, 270, 270), "white")
    pen.rectangle((460, 150, 580, 380), "orange")
    pen.ellipse((500, 30, 512, 42), "black")
    picture.save(path := tmp_path / "ring.png")
    for maze in mazes(shape=path, count=4):
        kept = np.zeros((60, 60), bool)
        kept[tuple(np.array(maze.cells, int).T)] = True
        assert ndimage.label(kept)[1] == 1
        assert not kept[kept.any(axis=1).nonzero()[0][-4] :, :6].any()
        outside = ~ndimage.binary_fill_holes(kept)
        for cell in (maze.route[0], maze.route[-1]):
            assert ndimage.binary_dilation(outside, ALL_ROUND)[tuple(map(int, maze.cells[cell]))]
    book = Printed(shape=path, count=1, markers="none")
    left, bottom, right, top = book.mazes[0]["puzzle"]["box"]
    assert (right - left) / (top - bottom) == pytest.approx(560 / 360, rel=0.08)
    assert sealed_areas(Picture(book.data, book.mazes[0]["puzzle"])) == 1


def test_any_emoji_of_the_font_works_and_others_are_named():
    assert len(mazes(shape="🐙, 👩‍🚀, ❤️, 👍🏽", count=4)) == 4
    assert "'⌘' is not one emoji" in refusal(shape="⌘")


@pytest.mark.parametrize("size", [9, 14, 21])
def test_no_crossing_cuts_a_woven_shape_in_two(size):
    names = ["anchor", "umbrella", "cross", "plane", "guitar", "flamingo", "tulip"]
    for maze in mazes(grid="weave", shape=names, size=size, count=70, difficulty="classic"):
        assert len(maze.passages) == len(maze.cells) - 1
