import pytest

from puzzlebook import vocabulary
from puzzlebook.sources import Source
from tests.printed import Printed, mazes, refusal

NAMES = ["Ana Sousa", "Bo Li", "Maximiliano Ruiz", "Zoë Müller", "Ana Sousa", "Ελένη Π", "Ivy Ng"]


def roster(lines=NAMES):
    return Source("class.csv", "\n".join(lines).encode())


def test_each_pupil_has_a_page_and_the_key_has_every_name():
    book = Printed(roster=roster(), per_page=2, count=1, template="worksheet")
    assert [maze["puzzle"]["page"] for maze in book.mazes] == list(range(1, 8))
    assert len({maze["code"] for maze in book.mazes}) == 7
    for maze, name in zip(book.mazes, NAMES, strict=True):
        assert maze["name"] == name
        assert name in book.text(maze["puzzle"]["page"])
        assert name in book.text(maze["answer"]["page"])


@pytest.mark.parametrize("difficulty", vocabulary.DIFFICULTIES)
@pytest.mark.parametrize(
    "settings",
    [{}, {"grid": "triangle"}, {"grid": "organic", "shape": "fish"}, {"shape_names": True}],
)
def test_scores_are_within_five_percent_of_one_target(difficulty, settings):
    if difficulty == "classic" and "shape_names" in settings:
        assert "equally hard" in refusal(roster=roster(), difficulty=difficulty, **settings)
        return
    book = Printed(roster=roster(), difficulty=difficulty, answers="none", **settings)
    scores = [maze["score"] for maze in book.mazes]
    assert max(scores) / 1.05 <= min(scores) / 0.95
    assert not book.notes


@pytest.mark.parametrize("answers", ["end", "following"])
@pytest.mark.parametrize("count", [1, 2])
def test_no_key_is_on_the_back_of_a_pupils_sheet(answers, count):
    book = Printed(roster=roster(), answers=answers, count=count, hints=True)
    sheets = {
        k: {(m[k]["page"] + 1) // 2 for m in book.mazes} for k in ("puzzle", "answer", "hint")
    }
    assert not sheets["puzzle"] & (sheets["answer"] | sheets["hint"])
    assert book.reader.root_object["/ViewerPreferences"]["/Duplex"] == "/Simplex"


def test_a_pupils_maze_stays_when_others_come_and_go():
    before = {maze.name: maze.code for maze in mazes(roster=roster())}
    after = {maze.name: maze.code for maze in mazes(roster=roster(["New One", "Ivy Ng", "Bo Li"]))}
    assert (after["Bo Li"], after["Ivy Ng"]) == (before["Bo Li"], before["Ivy Ng"])


def test_levels_differ_by_pupil_without_showing():
    book = Printed(roster=roster(["Name,Level", "Ana Sousa,easy", "Bo Li,hard", "Ivy Ng,"]))
    assert [maze["difficulty"] for maze in book.mazes] == ["easy", "hard", "medium"]
    assert not any(word in book.text(n) for n in (1, 2, 3) for word in ("Easy", "Hard", "Medium"))


def test_names_stay_out_of_metadata_and_bookmarks():
    book = Printed(roster=roster())
    assert book.reader.outline
    assert "Sousa" not in f"{book.reader.metadata} {book.reader.outline}"


def test_a_name_that_no_font_has_is_refused_by_name():
    message = refusal(roster=roster(["Ana Sousa", "山田 花子"]))
    assert message.startswith("roster:")
    assert "山" in message
    assert "--font" in message


def test_each_pupils_ramp_rises():
    book = mazes(roster=roster(), seed=2, count=10, size=12, difficulty="easy..medium")
    for first in range(0, len(book), 10):
        scores = [maze.score for maze in book[first : first + 10]]
        assert scores == sorted(scores)


def test_a_pupils_only_maze_fills_the_page_whatever_per_page_says():
    assert Printed(roster=roster(), per_page=4).data == Printed(roster=roster()).data
