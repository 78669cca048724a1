"""Every feature through every interface: python -m tests.benchmarks.wide

Each run draws a fresh seed, so nothing can be tuned to it. It takes about five minutes.
"""

import json
import shlex
import tempfile
import time
from itertools import product
from pathlib import Path

import puzzlebook
from puzzlebook import Spec, vocabulary
from puzzlebook.preview.app import create_app
from puzzlebook.sources import bundled_names
from tests.benchmarks.timing import PUZZLEBOOK, heading, row, timed

SEED = Spec().seed
COUNTS = (4, 40, 400)
PICTURE = Path(__file__).parents[2] / "examples/kite.svg"
FEATURES = [
    {},
    *({"grid": grid} for grid in list(vocabulary.GRIDS)[1:]),
    *({"style": style} for style in list(vocabulary.STYLES)[1:]),
    {"shape": "dinosaur"},
    {"shape": "cat,rocket,bell,whale,castle"},
    {"shape": PICTURE.name},
    {"shape_text": "Hello"},
    *({"difficulty": level} for level in vocabulary.DIFFICULTIES if level != "medium"),
    {"difficulty": "easy..expert"},
    {"markers": "dog-bone"},
    {"spell": "rainbow"},
    {"printer": "kdp", "rules": "fewest_pages=2"},
    {"printer": "lulu", "rules": "fewest_pages=2"},
    {"booklet": True},
    *({"template": name} for name in bundled_names("books")),
]


def options(settings):
    flags = (
        f"--{name.replace('_', '-')}" + f"={value}" * (value is not True)
        for name, value in settings.items()
    )
    return shlex.join(flags)


def seconds(function, *arguments, **keywords):
    began = time.perf_counter()
    function(*arguments, **keywords)
    return time.perf_counter() - began


def preview_seconds(settings):
    """The server's time for a shuffle, and then for a new title, of a 100-maze book."""
    client, times = create_app().test_client(), []
    for change in ({"seed": "warm"}, {"seed": SEED}, {"seed": SEED, "title": "New"}):
        with PICTURE.open("rb") as upload:
            form = {
                "settings": json.dumps(settings | change | {"count": 100}),
                "files": (upload, PICTURE.name),
            }
            began = time.perf_counter()
            assert client.post("/api/pages", data=form).status_code == 200
        times.append(time.perf_counter() - began)
    return times[1:]


def features(folder):
    heading(
        "Feature",
        "Command, 4 / 40 / 400 mazes (s)",
        "40, to plain",
        "400 to 40",
        "Library, 4 / 40 / 400 (s)",
        "Preview: shuffle / title (ms)",
    )
    plain = None
    for settings in FEATURES:
        arguments = f"make --seed {SEED} -o book.pdf {options(settings)}"
        command = [timed(PUZZLEBOOK, f"{arguments} -n {n}", folder, 2).seconds for n in COUNTS]
        uploads = {PICTURE.name: PICTURE.read_bytes()}
        specs = [Spec(uploads=uploads, seed=SEED, count=n, **settings) for n in COUNTS]
        library = [seconds(puzzlebook.render, spec) for spec in specs]
        plain = plain or command[1]
        row(
            options(settings).partition(" --rules")[0] or "plain",
            " / ".join(f"{t:.2f}" for t in command),
            f"{command[1] / plain:.1f}x",
            f"{command[2] / command[1]:.1f}x",
            " / ".join(f"{t:.2f}" for t in library),
            " / ".join(f"{t * 1000:.0f}" for t in preview_seconds(settings)),
        )


def commands(folder):
    names = [f"Ana{a}{b} Lima{c}" for a, b, c in product("abcdefghij", repeat=3)]
    for count in (35, 1000):
        (folder / f"class{count}.txt").write_text("\n".join(names[:count]))
    codes = [maze.code for maze in puzzlebook.each_maze(Spec(seed=SEED, count=400))]
    kdp = "--template kids-book --printer kdp -n 300"
    poster = "-n 1 --difficulty expert --page 1200x1200mm"
    work = {
        "--help": "--help",
        "list shapes": "list shapes",
        "A class of 35": "make --roster class35.txt -o book.pdf",
        "A class of 35, shaped as names": "make --roster class35.txt --shape-names -o book.pdf",
        "1,000 pupils": "make --roster class1000.txt -o book.pdf",
        "A 300-maze kids-book for KDP": f"make {kdp} -o book.pdf",
        "check, of that book": "check book.pdf --printer kdp",
        "cover, of that book": f"cover {kdp} -o cover.pdf",
        **{f"answers, {n} codes": f"answers {' '.join(codes[:n])} -o key.pdf" for n in COUNTS},
        **{
            f"export, {n} as {kind}": f"export -n {n} --format {kind} -o out"
            for kind in ("svg", "png")
            for n in COUNTS
        },
        **{
            f"One expert maze of {n}x{n}": f"make {poster} --size {n} -o book.pdf"
            for n in (100, 316, 500)
        },
    }
    heading("Command", "Seconds", "MiB")
    for name, arguments in work.items():
        run = timed(PUZZLEBOOK, arguments, folder, repeats=1)
        row(name, f"{run.seconds:.2f}", f"{run.mebibytes:.0f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        Path(temporary, PICTURE.name).write_bytes(PICTURE.read_bytes())
        # The commands go first: a child's peak memory counts this process's, which grows later.
        commands(Path(temporary))
        features(Path(temporary))
