import pytest

from puzzlebook import Spec
from puzzlebook.output.svg import svg_text
from puzzlebook.pages.book import Book
from puzzlebook.preview import viewer
from puzzlebook.preview.app import create_app
from puzzlebook.preview.thumbnails import PICKERS
from puzzlebook.spec.settings import SETTINGS

SMALL = {"seed": "7", "count": "5", "difficulty": "beginner"}


def numbers(reply):
    return [page["number"] for page in reply.json["pages"]]


def test_every_setting_but_the_output_paths_has_one_place_in_the_form():
    form = create_app().test_client().get("/api/form").json
    placed = [name for _, names in form["steps"] + form["topics"] for name in names]
    assert sorted(placed) == sorted(set(SETTINGS) - {"output", "manifest"})


@pytest.mark.parametrize("setting", PICKERS)
def test_each_choice_has_a_picture_of_its_own(setting):
    client = create_app().test_client()
    replies = [client.get(f"/thumbnails/{setting}/{choice}.svg") for choice in PICKERS[setting]]
    assert {reply.mimetype for reply in replies} == {"image/svg+xml"}
    assert len({reply.data for reply in replies}) == len(replies)


@pytest.mark.parametrize("solved", [False, True])
def test_a_page_is_the_books_own(post, solved):
    reply = post(f"/api/pages?page=3&solved={str(solved).lower()}", SMALL)
    expected = svg_text(Book(Spec(**SMALL)).draw(3, solved=solved)[0])
    assert [page["svg"] for page in reply.json["pages"]] == [expected]


@pytest.mark.parametrize(
    ("facing", "page", "expected"),
    [(True, 1, [1]), (True, 2, [2, 3]), (True, 3, [2, 3]), (True, 99, [8]), (False, 2, [2])],
)
def test_only_bound_books_open_as_spreads(post, facing, page, expected):
    settings = SMALL | {"facing": facing, "answers_per_page": "6"}
    assert numbers(post(f"/api/pages?spread=true&page={page}", settings)) == expected


@pytest.mark.parametrize(
    ("query", "kind"),
    [("", "puzzles"), ("kind=title", "title"), ("kind=hints", "puzzles"), ("part=cover", "cover")],
)
def test_where_the_book_opens(post, query, kind):
    reply = post(f"/api/pages?{query}", SMALL | {"title_page": True})
    assert reply.json["pages"][0]["kind"] == kind


@pytest.mark.parametrize(("answers", "kind"), [("separate", "answers"), ("end", "puzzles")])
def test_the_key_is_a_part_only_when_it_is_a_file(post, answers, kind):
    reply = post("/api/pages?part=key", SMALL | {"answers": answers})
    assert reply.json["pages"][0]["kind"] == kind


def test_a_book_too_short_to_bind_is_shown_but_not_downloaded(post):
    settings = SMALL | {"printer": "kdp"}
    shown, refused = post("/api/pages", settings), post("/api/download/book", settings)
    assert (numbers(shown), refused.status_code) == ([1], 422)
    assert shown.json["problems"] == refused.json["problems"]


def test_values_come_from_every_layer(post, tmp_path):
    book = tmp_path / "book.toml"
    book.write_text('template = "pocket"\nCount = 3\nshape = "cat"\n[labels]\nstart = "Go"')
    values = post("/api/pages", {"grid": "Hexagon", "shape_text": "A"}, book=book).json["values"]
    expected = {"style": "line", "page": "5x8in", "difficulty": "easy..hard", "facing": True}
    expected |= {"count": "3", "labels": "start=Go", "grid": "hex", "shape": "", "shape_text": "A"}
    assert {name: values[name] for name in expected} == expected


@pytest.mark.parametrize(("most_cells", "workshops"), [(10**6, 1), (1, 2)])
def test_mazes_are_remembered_up_to_a_limit(monkeypatch, most_cells, workshops):
    made = []

    class CountedWorkshop(viewer.Workshop):
        def __init__(self):
            super().__init__()
            made.append(self)

    monkeypatch.setattr(viewer, "Workshop", CountedWorkshop)
    monkeypatch.setattr(viewer, "MOST_CELLS_REMEMBERED", most_cells)
    client = create_app().test_client()
    assert [client.post("/api/pages").status_code for _ in range(2)] == [200, 200]
    assert len(made) == workshops
