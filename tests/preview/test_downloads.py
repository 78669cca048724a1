from io import BytesIO
from zipfile import ZipFile

import pytest

SMALL = {"seed": "7", "count": "3", "difficulty": "beginner"}
OPTIONS = [word for name, value in SMALL.items() for word in (f"--{name}", value)]
SECTIONS = """
title = "Two parts"
shape = "art/hill.png"
difficulty = "easy"
count = 2
[labels]
start = "Go"
[[section]]
title = "First"
grid = "hex"
shape-text = "O"
[[section]]
title = "Second"
seed = "own"
count = 1
shape = "heart"
[[section]]
"""


@pytest.fixture
def remade(post, command, tmp_path):
    """Download the book file into a folder of its own, and make the book from it there."""

    def remade(*request):
        reply, folder = post("/api/download/book-file", *request), tmp_path / "downloads"
        folder.mkdir()
        if reply.headers["Content-Disposition"].endswith(".zip"):
            ZipFile(BytesIO(reply.data)).extractall(folder)
        else:
            (folder / "book.toml").write_bytes(reply.data)
        return command("make", folder / "book.toml")

    return remade


def test_the_book_key_and_cover_are_the_command_lines(post, command, tmp_path):
    settings, options = SMALL | {"answers": "separate"}, [*OPTIONS, "--answers", "separate"]
    assert post("/api/download/book", settings).data == command("make", *options)
    key = (tmp_path / "command-answers.pdf").read_bytes()
    assert post("/api/download/key", settings).data == key
    assert post("/api/download/cover", settings).data == command("cover", *options)


@pytest.mark.parametrize(
    "changes",
    [
        {"title": 'A "quoted" \\ título', "labels": "start=Go", "rules": "margin=0.4"},
        {"template": "large-print", "wall_weight": "auto", "title_page": False},
        {"template": "toddler", "markers": "🐈🐟", "blurb": "One.\n\nTwo."},
    ],
)
def test_the_book_file_remakes_the_book(post, remade, changes):
    assert remade(SMALL | changes) == post("/api/download/book", SMALL | changes).data


def test_uploads_come_with_the_book_file(post, remade, silhouette):
    settings = {"seed": "7", "template": "toddler", "roster": "names.txt", "shape": ["a, b.png"]}
    settings |= {"markers": ["a, b.png", "🧀"]}
    uploads = {"names.txt": "Inês\nTomás".encode(), "a, b.png": silhouette}
    assert remade(settings, uploads) == post("/api/download/book", settings, uploads).data


def test_packed_files_stay_in_their_folder_and_apart(post):
    settings = {"roster": "../a.txt", "cover_image": "..:a.txt"}
    reply = post("/api/download/book-file", settings, {"../a.txt": b"Ana", "..:a.txt": b"other"})
    names = ZipFile(BytesIO(reply.data)).namelist()
    assert sorted(names) == ["book.toml", "files/-a.txt", "files/2--a.txt"]


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"title": "Renamed", "grid": "triangle", "count": "1", "labels": "finish=Stop"},
        {"seed": "9", "shape": "star"},
        {"shape_text": "D"},
        {"shape": "none"},
    ],
)
@pytest.mark.parametrize("is_template", [False, True])
def test_sections_are_kept_and_changes_apply_as_options_do(
    post, remade, command, tmp_path, silhouette, changes, is_template
):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "hill.png").write_bytes(silhouette)
    (tmp_path / "own.toml").write_text(SECTIONS)
    book = tmp_path / "book.toml"
    book.write_text('template = "own.toml"' if is_template else SECTIONS)
    options = [f"--{name}={value}" for name, value in changes.items()]
    expected = command("make", book, *options)
    assert post("/api/download/book", changes, book=book).data == expected
    assert remade(changes, {}, book) == expected
