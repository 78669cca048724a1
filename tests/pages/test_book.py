import re

import pytest

from puzzlebook import vocabulary
from puzzlebook.sources import bundled_names, bundled_table
from tests.printed import Printed, pixels, refusal, text_of

MM = 72 / 25.4


def test_the_default_book():
    book = Printed()
    assert [maze["puzzle"]["page"] for maze in book.mazes] == list(range(1, 11))
    assert {maze["difficulty"] for maze in book.mazes} == {"medium"}
    assert list(map(float, book.reader.pages[0].mediabox)) == pytest.approx(
        [0, 0, 210 * MM, 297 * MM]
    )
    assert book.reader.metadata.title == "Mazes"
    mazes, numbered, key = book.reader.outline
    assert (mazes.title, numbered[9].title, key.title) == ("Mazes", "Maze 10", "Answer key")
    assert book.reader.get_destination_page_number(key) == 10


@pytest.mark.parametrize("per_page", vocabulary.PER_PAGE)
def test_puzzles_and_answers_point_to_each_other(per_page):
    book = Printed(count=13, per_page=per_page, difficulty="easy")
    for maze in book.mazes:
        puzzle, answer = maze["puzzle"]["page"], maze["answer"]["page"]
        assert puzzle == (maze["number"] - 1) // per_page + 1
        assert f"Answer on page {answer}" in book.text(puzzle)
        assert f"Maze {maze['number']} page {puzzle}" in book.text(answer)
        assert book.text(answer).startswith("Answer key")
        assert book.text(answer).endswith(str(answer))


@pytest.mark.parametrize("settings", [{}, {"page": "letter"}, {"landscape": True}, {"page": "a5"}])
def test_the_maze_fills_the_page_and_is_centred(settings):
    book = Printed(count=1, **settings)
    (left, bottom, right, top), page = book.mazes[0]["puzzle"]["box"], book.reader.pages[0].mediabox
    assert left == pytest.approx(page.width - right, abs=0.01)
    assert right - left > 0.94 * (page.width - 72)
    assert top - bottom > 0.7 * (page.height - 72)


def test_answers_can_follow_or_be_left_out():
    book = Printed(count=3, answers="following")
    assert [(m["puzzle"]["page"], m["answer"]["page"]) for m in book.mazes] == [
        (1, 2),
        (3, 4),
        (5, 6),
    ]
    book = Printed(count=3, answers="none")
    assert (book.manifest["pages"], book.mazes[0]["answer"]) == (3, None)
    assert "Answer" not in book.text(1)


def test_answers_can_be_a_file_of_their_own(run, tmp_path):
    assert run("make", "-n", 3, "--answers", "separate", "-o", "quiz.pdf").exit_code == 0
    assert "Maze 3 page 3" in text_of((tmp_path / "quiz-answers.pdf").read_bytes(), 1)
    assert "Answer" not in text_of((tmp_path / "quiz.pdf").read_bytes(), 3)


def test_each_key_page_holds_as_many_as_stay_legible():
    book = Printed(count=40, difficulty="beginner..expert")
    pages = [maze["answer"]["page"] for maze in book.mazes]
    assert (pages.count(pages[0]), pages.count(pages[-5])) == (9, 4)
    for maze in book.mazes:
        left, _, right, _ = maze["answer"]["box"]
        assert (right - left) / maze["size"][0] > 2 * MM
    assert Printed(count=6, answers_per_page=2).manifest["pages"] == 9


@pytest.mark.parametrize("grid", ["square", "hex", "circle"])
def test_a_narrow_corridor_is_refused_with_a_size_and_a_page_that_fit(grid):
    message = refusal(size=140, grid=grid, count=1, difficulty="classic")
    assert "under the limit of 1.5 mm" in message
    size, page = re.search(r"--size (\w+), or --page (\w+)", message).groups()
    for remedy in ({"size": size}, {"size": 140, "page": page}):
        assert Printed(grid=grid, count=1, difficulty="classic", **remedy).mazes


def test_a_key_too_small_to_read_is_refused():
    assert refusal(size=60, answers_per_page=9).startswith("answers_per_page: in the key")


def test_front_and_back_matter_with_true_page_numbers():
    sections = [{"title": "Sea", "count": 3}, {"title": "Sky", "count": 4, "grid": "hex"}]
    book = Printed(
        template="kids-book",
        title="Trip",
        author="A. N. Other",
        year=2027,
        hints=True,
        section=sections,
    )
    pages = {n: book.text(n) for n in range(1, book.manifest["pages"] + 1)}
    assert pages[1] == "Trip A. N. Other"
    assert "Copyright © 2027 A. N. Other" in pages[2]
    assert pages[3] == "This book belongs to"
    assert pages[4].startswith("How to play")
    entries = re.findall(r"(Sea|Sky|Hints|Answer key|Certificate) (\d+)", pages[5])
    assert len(entries) == 5
    for title, page in entries:
        assert int(page) % 2 == 1
        assert title in pages[int(page)]
        assert title not in pages[int(page) - 1]
    assert f"begin on page {book.mazes[0]['answer']['page']}." in pages[4]


def test_blank_backs_leave_every_maze_alone_on_its_sheet():
    book = Printed(count=3, blank_backs=True, title_page=True)
    for maze in book.mazes:
        assert maze["puzzle"]["page"] % 2 == 1
        assert book.is_blank(maze["puzzle"]["page"] + 1)


def test_a_booklet_folds_back_into_its_order():
    book = Printed(count=9, booklet=True, answers="none")
    sheets = len(book.reader.pages) // 2
    assert (sheets, round(book.reader.pages[0].mediabox.width / MM)) == (3, 297)

    def half(side, is_right):
        words = []

        def note(text, matrix, text_matrix, *_):
            if (matrix[4] + text_matrix[4] > 148.5 * MM) == is_right:
                words.append(text)

        book.reader.pages[side].extract_text(visitor_text=note)
        return re.findall(r"Maze (\d+)", "".join(words))

    # Inwards through the folded stack, then out again.
    inwards = [half(2 * s + back, not back) for s in range(sheets) for back in (0, 1)]
    outwards = [half(2 * s + back, bool(back)) for s in reversed(range(sheets)) for back in (1, 0)]
    assert inwards + outwards == [[str(n)] for n in range(1, 10)] + [[]] * 3
    assert "short edge" in book.notes[0]


@pytest.mark.parametrize("lang", bundled_names("languages"))
def test_every_language_has_every_label_and_prints_it(lang):
    labels, english = bundled_table(f"languages/{lang}"), bundled_table("languages/en")
    blanks = [{k: set(re.findall("{.*?}", v)) for k, v in t.items()} for t in (labels, english)]
    assert blanks[0] == blanks[1]
    book = Printed(lang=lang, template="kids-book", count=2)
    text = " ".join(book.text(n + 1) for n in range(book.manifest["pages"]))
    for key in ("belongs_to", "how_to_play", "contents", "answer_key", "certificate", "level_hard"):
        assert labels[key] in text
    assert book.reader.root_object["/Lang"] == lang


def test_any_label_can_be_reworded():
    assert "Puzzle no. 1" in Printed(count=1, labels={"maze": "Puzzle no. {number}"}).text(1)
    assert "Did you mean 'start'?" in refusal(labels={"strat": "Go"})
    assert "{page.__class__}" in Printed(count=1, labels={"start": "{page.__class__}"}).text(1)
    assert "nothing to put in {name}" in refusal(labels={"maze": "{name}"})


def test_black_ink_has_no_colour_in_it():
    book = Printed(count=1, ink="black", markers="mouse-cheese", wall_colour="navy")
    for page in (1, 2):
        rgb = pixels(book.data, page, 1)
        assert (rgb == rgb[..., :1]).all()


@pytest.mark.parametrize(
    "settings",
    [
        {"size": "7x2", "style": "pipe"},
        {"page": "a5", "per_page": 12, "answers_per_page": 24},
        {"page": "a5", "size": 5, "start": "1,3", "labels": {"start": "W" * 20}},
    ],
)
def test_markers_never_squeeze_a_maze_below_the_limit(settings):
    for maze in Printed(count=9, difficulty="beginner", **settings).mazes:
        for left, _, right, _ in (maze["puzzle"]["box"], maze["answer"]["box"]):
            assert (right - left) / maze["size"][0] >= 1.5 * MM


def test_a_puzzle_points_to_its_hint():
    assert "Hint on page 2 · Answer on page 3" in Printed(count=1, hints=True).text(1)


def test_what_could_not_be_used_is_said():
    assert "spell: only 2 of the 3 were used" in Printed(spell="cat,dog,bird", count=2).notes[0]
    assert "--copyright-page" in Printed(year=2020, count=1).notes[0]
    assert Printed(template="kids-book", count=100).notes == []


def test_a_seed_that_no_font_has_is_kept_off_the_page():
    book = Printed(seed="日本", count=1, copyright_page=True)
    assert book.reader.metadata.subject == "Seed 日本"
