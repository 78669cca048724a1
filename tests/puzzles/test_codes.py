import json
import random
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from puzzlebook import RequestError, Spec, vocabulary
from puzzlebook.pages.book import Book
from puzzlebook.puzzles.codes import ALPHABET, code_of, recipe_of
from puzzlebook.puzzles.workshop import Workshop
from tests.printed import Printed, mazes, text_of
from tests.reading import Picture, check_lattice, links, read_square

CODE = mazes(count=1)[0].code


@pytest.mark.parametrize("grid", vocabulary.GRIDS)
@pytest.mark.parametrize(
    "settings",
    [
        {"difficulty": "easy..hard"},
        {"difficulty": "classic", "ends": "none"},
        {"shape": "cat", "ends": "centre"},
        {"size": 8, "start": "4,5", "finish": "7,7"},
    ],
)
def test_a_code_alone_brings_back_its_maze(grid, settings):
    book = Book(Spec(seed=3, count=3, grid=grid, **settings))
    for order in book.orders:
        puzzle, workshop = book.stock[order], Workshop()
        again = workshop.puzzle(recipe_of(code_of(puzzle), [], workshop))
        assert (again.maze.passages == puzzle.maze.passages).all()
        assert again.board[1:] == puzzle.board[1:]


def test_the_key_made_from_the_printed_code_solves_the_printed_maze(run):
    book = Printed(count=1, difficulty="hard")
    assert book.mazes[0]["code"] in book.text(1)
    assert (
        run(
            "answers", book.mazes[0]["code"], "-o", "k.pdf", "--manifest", "k.json", "--page", "a5"
        ).exit_code
        == 0
    )
    (maze,) = json.loads(Path("k.json").read_text())["mazes"]
    assert maze["puzzle"] is None
    taken = read_square(Picture(Path("k.pdf").read_bytes(), maze["answer"]), maze["size"])[2]
    assert taken == links(check_lattice(book.data, book.mazes[0]))


def test_a_puzzle_can_be_printed_again(run):
    assert run("answers", *CODE.split("-"), "--reprint", "-o", "again.pdf").exit_code == 0
    assert CODE in text_of(Path("again.pdf").read_bytes(), 1)


def test_a_code_is_short_and_forgives_case_spacing_and_look_alikes():
    assert len(CODE.replace("-", "")) == 20
    sloppy = CODE.lower().replace("-", " ").replace("0", "O").replace("1", "l")
    assert recipe_of(sloppy, [], Workshop()) == recipe_of(CODE, [], Workshop())


def test_every_single_slip_of_the_hand_is_refused():
    text = CODE.replace("-", "")
    slips = set()
    for i in range(len(text) + 1):
        slips |= {text[:i] + char + rest for char in ALPHABET for rest in (text[i:], text[i + 1 :])}
        slips |= {text[:i] + text[i + 1 :], text[:i] + text[i : i + 2][::-1] + text[i + 2 :]}
    for slip in slips - {text}:
        with pytest.raises(RequestError, match="mistyped"):
            recipe_of(slip, [], Workshop())


def test_random_text_is_never_a_code():
    chance = random.Random(1)
    for _ in range(2000):
        text = "".join(chance.choices(ALPHABET + "-u é\0ß", k=chance.randrange(70)))
        with pytest.raises(RequestError):
            recipe_of(text, [], Workshop())


def test_a_users_picture_or_text_is_needed_again_and_must_be_the_same(run):
    for name, box in (("disc.png", (9, 9, 190, 190)), ("oval.png", (9, 50, 190, 150))):
        picture = Image.new("L", (200, 200), 255)
        ImageDraw.Draw(picture).ellipse(box, 0)
        picture.save(name)
    for setting, right, wrong in (("shape", "disc.png", "oval.png"), ("shape-text", "Ana", "Ada")):
        code = mazes(count=1, **{setting: right})[0].code
        assert "Give the same one again" in run("answers", code).stderr
        assert "not the one given" in run("answers", code, f"--{setting}", wrong).stderr
        assert run("answers", code, f"--{setting}", f"{wrong},{right}").exit_code == 0
