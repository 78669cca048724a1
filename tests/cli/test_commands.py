import errno
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import puzzlebook
from puzzlebook import Spec
from puzzlebook.catalogue import TOPICS
from puzzlebook.sources import bundled_names
from puzzlebook.spec.settings import SETTINGS

COMMAND = [sys.executable, "-m", "puzzlebook"]


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def test_make_with_no_arguments(run):
    result = run("make")
    seed = re.fullmatch(r"Wrote mazes-(\d+)\.pdf: 12 pages, seed \1\.\n", result.stderr)[1]
    assert (result.exit_code, result.stdout) == (0, "")
    assert files() == {f"mazes-{seed}.pdf": puzzlebook.render(Spec(seed=seed))}


def test_a_default_name_never_replaces_another_book_or_leaves_the_folder(run):
    for count in (1, 2, 1):
        run("make", "--seed", "../Año 7", "-n", count)
    assert sorted(files()) == ["mazes--año-7-2.pdf", "mazes--año-7.pdf"]


def test_help_has_examples_groups_and_every_setting(run):
    text = run("make", "--help").stdout
    assert text.index("puzzlebook make -n 20") < text.index("Mazes ─") < text.index("Printing ─")
    assert all(f"--{name.replace('_', '-')}" in text for name in SETTINGS)
    assert run("--version").stdout == f"puzzlebook {puzzlebook.__version__}\n"


def test_a_wrong_request_exits_2_and_writes_nothing(run):
    result = run("make", "--grid", "hexx", "--wall-color", "nope")
    assert (result.exit_code, result.stderr.count("Error: "), files()) == (2, 2, {})
    assert "there is no folder" in run("make", "-o", "gone/a.pdf").stderr
    assert "is a folder" in run("make", "-o", ".").stderr


def test_no_output_replaces_an_input_or_another_output(run):
    Path("book.toml").write_text('count = 1\noutput = "book.pdf"')
    Path("a-answers.pdf").write_text("Ana\nBo")
    before = files()
    for words in (
        ("make", "book.toml", "-o", "./book.toml"),
        ("make", "book.toml", "--manifest", "book.toml"),
        ("make", "-o", "a.pdf", "--manifest", "a.pdf"),
        ("make", "--roster", "a-answers.pdf", "--answers", "separate", "-o", "a.pdf"),
        ("cover", "book.toml", "-o", "book.toml"),
        ("cover", "book.toml", "-o", "book.pdf"),
        ("make", "-o", "book.toml"),
    ):
        assert (run(*words).exit_code, files()) == (2, before)


@pytest.mark.parametrize(
    ("failure", "status"), [(OSError(errno.ENOSPC, "Full"), 1), (KeyboardInterrupt, 130)]
)
def test_a_failure_on_the_last_file_leaves_every_file_as_it_was(run, monkeypatch, failure, status):
    words = ("make", "-n", 1, "-o", "a b é.pdf", "--answers", "separate", "--manifest", "m.json")
    run(*words)
    before, calls = files(), []

    def fsync(_):
        calls.append(1)
        if len(calls) == 3:
            raise failure

    monkeypatch.setattr(os, "fsync", fsync)
    assert (run(*words).exit_code, len(calls), files()) == (status, 3, before)


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_long_work_shows_a_bar_in_a_terminal_and_ctrl_c_keeps_the_old_file(tmp_path):
    (book := tmp_path / "book.pdf").write_text("old")
    screen, terminal = os.openpty()
    words = [*COMMAND, "make", "-n", "9000", "--difficulty", "hard", "-o", book]
    with subprocess.Popen(words, stderr=terminal, env=os.environ | {"TERM": "xterm"}) as process:
        os.close(terminal)
        shown = b""
        while b"%" not in shown:
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        while b"Stopped" not in shown:
            shown += os.read(screen, 4096)
    os.close(screen)
    assert (process.returncode, list(tmp_path.iterdir()), book.read_text()) == (130, [book], "old")


def test_two_runs_to_one_output_leave_one_whole_book(tmp_path):
    runs = [
        subprocess.Popen([*COMMAND, "make", "--seed", s, "-o", "a.pdf"], cwd=tmp_path) for s in "12"
    ]
    assert [process.wait() for process in runs] == [0, 0]
    (path,) = tmp_path.iterdir()
    assert path.read_bytes() in [puzzlebook.render(Spec(seed=seed)) for seed in "12"]


@pytest.mark.parametrize("words", [["list", "shapes"], ["make", "--help"], ["make", "--seed", "Ω"]])
def test_a_terminal_that_is_not_utf8(tmp_path, words):
    plain = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert (
        subprocess.run(COMMAND + words, cwd=tmp_path, env=plain, capture_output=True).returncode
        == 0
    )


@pytest.mark.parametrize("template", bundled_names("books"))
def test_from_nothing_to_interior_and_cover_in_three_commands(run, template):
    for words in (("init", template), ("make", "book.toml"), ("cover", "book.toml")):
        assert run(*words).exit_code == 0
    before = files()
    assert sorted(before) == ["book-cover.pdf", "book.pdf", "book.toml"]
    assert run("check", "book.pdf", "--printer", Spec("book.toml").printer).exit_code == 0
    assert (run("init", template).exit_code, run("make", "book.toml").exit_code) == (2, 0)
    assert files() == before


def test_check_exits_1_on_faults_and_offers_json(run):
    run("make", "-o", "a.pdf")
    result = run("check", "a.pdf", "--printer", "KDP", "--json")
    rules = {fault["rule"] for fault in json.loads(result.stdout)["faults"]}
    assert result.exit_code == 1
    assert {"page-count", "colour", "bookmarks"} <= rules
    Path("a.pdf").write_text("no PDF")
    assert run("check", "a.pdf").exit_code == 2


def test_list_shows_every_topic(run):
    assert all(len(run("list", topic).stdout.splitlines()) >= 4 for topic in TOPICS)
    assert "weave" in run("list", "Grid").stdout
    assert "Did you mean 'shapes'" in run("list", "shpes").stderr
