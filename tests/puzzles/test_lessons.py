import pytest

from puzzlebook import Spec, vocabulary
from puzzlebook.lettering.shaping import script_of
from puzzlebook.pages.book import Book
from tests.printed import Printed, refusal
from tests.reading import solve


def lessons(**settings):
    book = Book(Spec(seed=2, **settings))
    return [(book.stock[order].maze, book.lesson(order)) for order in book.orders]


@pytest.mark.parametrize("grid", vocabulary.GRIDS)
@pytest.mark.parametrize("shape", [None, "heart"])
def test_the_route_spells_the_word_and_decoys_lie_off_it(grid, shape):
    words = ["maçã", "ΘΑΛΑΣΣΑ", "ice cream", "кот"]
    for word, (maze, lesson) in zip(
        words, lessons(spell=words, grid=grid, shape=shape), strict=True
    ):
        labels = lesson.on_route | lesson.decoys
        assert "".join(labels.get(cell, "") for cell in maze.route.tolist()) == word.replace(
            " ", ""
        )
        kinds = {(script_of(letter), letter.isupper()) for letter in lesson.decoys.values()}
        assert kinds == {(script_of(word[0]), word.isupper())}
        off_route = len(maze.grid) - len(maze.route)
        density = len(lesson.on_route) / len(maze.route)
        assert len(lesson.decoys) / off_route == pytest.approx(density, rel=0.3)


@pytest.mark.parametrize("step", [1, 2, 3, 7, 25])
def test_counting_passes_the_multiples_and_no_wrong_turn_has_the_next(step):
    for maze, lesson in lessons(count_by=step, count=3):
        labels, route = lesson.on_route | lesson.decoys, maze.route.tolist()
        numbers = [int(labels[cell]) for cell in route if cell in labels]
        assert numbers == [step * n for n in range(1, len(numbers) + 1)]
        passages = maze.grid.pairs[maze.passages].tolist()
        for cell, decoy in lesson.decoys.items():
            way = solve(range(len(maze.grid)), passages, route[0], cell)
            expected = step * (1 + sum(other in lesson.on_route for other in way))
            assert 0 < abs(int(decoy) - expected) <= 3


def test_the_key_shows_the_word_and_the_sequence():
    assert "rainbow" in Printed(spell="rainbow", count=1).text(2)
    assert "5, 10, 15, 20" in Printed(count_by=5, count=1).text(2)


def test_what_cannot_fit_is_refused_with_a_size_that_does():
    for settings in (
        {"spell": "supercalifragilistic", "size": 4},
        {"count_by": 9, "size": "60x80"},
    ):
        size = refusal(count=1, **settings).split("--size of about ")[1].split(",")[0].rstrip(".")
        assert Printed(count=1, **settings | {"size": size}).mazes[0]["lesson"]
