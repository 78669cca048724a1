import random

import pytest

import puzzlebook
from puzzlebook import RequestError, Spec
from puzzlebook.sources import Source
from puzzlebook.spec.settings import SETTINGS
from tests.printed import mazes, refusal

BOOK = 'title = "Crème brûlée à São João"\nseed = 3\ncount = 2\n[[section]]\ngrid = "hex"\n'


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("size", ["30x40", "30X40", "30×40", " 30 x 40 ", (30, 40)]),
        ("page", ["letter", "LETTER", "8.5x11in", "8,5 x 11 in", '8.5"x11"', "612x792pt"]),
        ("ink", ["colour", "Color"]),
        ("ends", ["centre", "CENTER"]),
        ("difficulty", ["easy..expert", "Easy .. Expert", "easy-expert", "easy to expert"]),
        ("grid", ["hex,circle", "Hex, Circle,", ["hex", "circle"]]),
        ("markers", ["mouse-cheese", "Mouse Cheese", "🐁🧀", "🐁, 🧀", ["🐁", "🧀"]]),
        ("shape", ["t-rex", "T_Rex", "🦖"]),
        ("seed", [7, "7", " 7 "]),
        ("wall_colour", ["navy", "#000080", "000080"]),
        ("hints", [True, "yes", "On"]),
        ("start", ["3,4", "3, 4", [3, 4]]),
    ],
)
def test_spellings_of_one_value_are_the_same(name, spellings):
    assert len({getattr(Spec(**{name: spelling}), name) for spelling in spellings}) == 1


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"grid": "hexx"}, "grid: there is no 'hexx'. Did you mean 'hex'?"),
        ({"difficulty": "meduim"}, "Did you mean 'medium'?"),
        ({"difficulty": "hard..easy"}, "Write easy..hard."),
        ({"shape": "dinosuar"}, "Did you mean 'dinosaur'?"),
        ({"shape": "gone.png"}, "shape: cannot read 'gone.png'"),
        ({"page": "leter"}, "Did you mean 'letter'?"),
        ({"page": "6x9"}, "with its unit"),
        ({"titel": "x"}, "Did you mean 'title'?"),
        ({"count": 0}, "Use 1 to 10,000."),
        ({"count": 10_001}, "Use 1 to 10,000."),
        ({"count": 2.5}, "not a whole number"),
        ({"size": 1}, "Use 2 to 1,000."),
        ({"size": "1001x5"}, "Use 2 to 1,000."),
        ({"size": 708, "grid": "octagon"}, "at most 1,000,000 cells"),
        ({"size": "31x40", "count": 10_000}, "Make at most 9,677"),
        ({"page": "5001x300mm"}, "50 to 5,000 mm"),
        ({"title": "x" * 201}, "Use at most 200."),
        ({"margin": 0.5}, "as in 0.5in"),
        ({"name_column": 2}, "there is no class list"),
        ({"printer": "kdp", "rules": {"fewest_pages": 30.5}}, "binds 30 to"),
        ({"blurb": "迷"}, "blurb: no font has"),
        ({"wall_colour": "yellow"}, "too pale"),
        ({"size": 5, "start": "6,1"}, "lies outside a maze of 5 columns"),
        ({"start": "2,2", "finish": "2,2"}, "same cell"),
        ({"shape": "heart", "start": "1,20"}, "outside the maze's shape"),
        ({"ends": "none", "spell": "cat"}, "no route"),
        ({"shape": "cat", "shape_text": "Cat"}, "Choose one of them."),
        ({"page": "50x50mm", "per_page": 12}, "no room"),
    ],
)
def test_a_wrong_request_names_cause_and_remedy(settings, words):
    assert words in refusal(**settings)


def test_everything_wrong_with_a_file_is_reported_together():
    text = b'cuont = 3\nstyle = "pipes"\n[[section]]\n[[section]]\ngrid = 5\npage = "a4"'
    with pytest.raises(RequestError) as raised:
        Spec(Source("book.toml", text))
    settings = [problem.setting for problem in raised.value.problems]
    assert settings == ["cuont", "style", "section 2: grid", "section 2: page"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_a_windows_editor_gives_the_same_book(encoding):
    saved = Source(
        "book.toml", BOOK.replace("\n", "\r\n").replace("count", "Count").encode(encoding)
    )
    assert puzzlebook.render(Spec(saved)) == puzzlebook.render(Spec(Source("b", BOOK.encode())))


def test_template_then_file_then_section_then_flags(tmp_path):
    (tmp_path / "mine.toml").write_text('style = "pipe"\ncount = 7\nframe = "line"\nshape = "cat"')
    (tmp_path / "book.toml").write_text(
        'template = "mine.toml"\noutput = "out.pdf"\ncount = 5\n[[section]]\ngrid = "hex"\n'
        '[[section]]\ncount = 2\nstyle = "sketch"\nshape_text = "Hi"'
    )
    spec = Spec(tmp_path / "book.toml", grid="circle")
    summary = [(s.count, s.style, s.grid, bool(s.shape)) for s in spec.sections]
    assert summary == [(5, "pipe", ("circle",), True), (2, "sketch", ("circle",), False)]
    assert (spec.frame, spec.output) == ("line", tmp_path / "out.pdf")
    assert set(spec.inputs) == {tmp_path / "book.toml", tmp_path / "mine.toml"}


def test_a_file_without_a_seed_still_always_gives_the_same_book():
    assert len({Spec(Source("b", b"count = 1")).seed for _ in range(3)}) == 1


def test_a_spec_cannot_be_changed():
    with pytest.raises(AttributeError):
        Spec().count = 3


def test_one_number_counts_a_circles_rings():
    assert [len(m.cells) for m in mazes(grid="circle,square", size=3, count=2)] == [41, 9]


PIECES = [
    *'0123456789x×,.-"# =[]{}\n\0é🧀\u200d٣²',
    "..",
    "easy",
    "in",
    "mm",
    "none",
    "1e9",
    "9" * 30,
]
ODDITIES = [
    -1,
    10**400,
    1.5,
    float("nan"),
    float("inf"),
    True,
    [],
    [[]],
    [1, [2]],
    {},
    {1: 2},
    b"x",
]


def test_no_value_of_any_setting_escapes_as_another_error():
    chance = random.Random(8)
    for name in SETTINGS:
        typed = ["".join(chance.choices(PIECES, k=chance.randrange(6))) for _ in range(40)]
        for value in typed + ODDITIES:
            try:
                Spec(**{name: value})
            except RequestError as error:
                assert all(map(all, error.problems))


def test_no_damaged_book_file_escapes_as_another_error():
    chance = random.Random(9)
    outcomes = set()
    for _ in range(300):
        data = bytearray(BOOK.encode())
        for _ in range(chance.randrange(1, 4)):
            place = chance.randrange(len(data))
            data[place : place + chance.randrange(3)] = chance.choice(
                [*map(str.encode, PIECES), b"\xff"]
            )
        try:
            outcomes.add(type(Spec(Source("book.toml", bytes(data)))))
        except RequestError:
            outcomes.add(RequestError)
    assert outcomes == {Spec, RequestError}


@pytest.mark.parametrize("title", ["Niños", "Tom’s Mazes", "São João", "Größe", "6–9"])
def test_a_single_accent_in_an_ansi_file_is_read_rightly(title):
    assert Spec(Source("book.toml", f'title = "{title}"'.encode("cp1252"))).title == title


def test_backslashes_that_toml_took_for_escapes_are_refused():
    assert "write / between folders" in refusal(Source("book.toml", rb'output = "books\new.pdf"'))


def test_no_break_spaces_and_bare_carriage_returns_are_read():
    assert Spec(Source("book.toml", "seed = 1\rcount\xa0=\xa03".encode())).count == 3


def test_a_title_option_does_not_reseed_a_file():
    file = Source("book.toml", b"count = 1")
    assert Spec(file, title="Other").seed == Spec(file).seed
