import os
import subprocess
import sys

import puzzlebook
from puzzlebook import Spec
from tests.printed import Printed, mazes, refusal


def codes(**settings):
    return [maze.code for maze in mazes(**settings)]


def test_another_process_in_another_setting_writes_the_same_bytes(tmp_path):
    settings = {"seed": "Tuesday", "grid": "organic,weave", "style": "sketch", "title": "Ωμέγα"}
    options = [f"--{key}={value}" for key, value in settings.items()]
    elsewhere = {
        "PYTHONHASHSEED": "5",
        "SOURCE_DATE_EPOCH": "9",
        "TZ": "Asia/Tokyo",
        "LANG": "tr_TR",
    }
    command = [sys.executable, "-m", "puzzlebook", "make", "-o", tmp_path / "a.pdf", *options]
    subprocess.run(command, check=True, env=os.environ | elsewhere)
    assert (tmp_path / "a.pdf").read_bytes() == puzzlebook.render(Spec(**settings))


def test_a_maze_stays_the_same_as_the_book_grows_or_is_restyled():
    assert codes(count=300)[:5] == codes(count=5)
    assert codes(size=3, difficulty="classic", count=90)[:40] == codes(
        size=3, difficulty="classic", count=40
    )
    assert codes(title="Mine", style="pipe", ink="black", markers="none", answers="none") == codes()


def test_neighbouring_seeds_share_no_maze():
    assert not set(codes(seed=7, count=50)) & set(codes(seed=8, count=50))


def test_a_tiny_grid_gives_every_maze_once_and_then_says_so():
    book = mazes(size="3x2", difficulty="classic", count=15)
    assert len({tuple(maze.passages) for maze in book}) == 15
    assert "only 15 different mazes" in refusal(size="3x2", difficulty="classic", count=16)


def test_a_chosen_seed_is_recorded_and_remakes_the_book():
    book = Printed(seed=None, count=1)
    assert book.reader.metadata.subject == f"Seed {book.spec.seed}"
    assert Printed(seed=book.spec.seed, count=1).data == book.data
    assert len({Spec().seed for _ in range(5)}) > 1


def test_changing_adding_or_removing_a_section_leaves_the_others_alone():
    first, second = {"title": "A", "count": 3}, {"title": "B", "count": 4}
    before = codes(section=[first, second])[-4:]
    assert codes(section=[first | {"count": 9, "grid": "hex"}, second])[-4:] == before
    assert codes(section=[{"count": 1}, first, second])[-4:] == before
    assert codes(section=[second]) == before
