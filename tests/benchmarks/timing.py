"""Time whole processes, and print Markdown tables."""

import os
import shlex
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

PUZZLEBOOK = Path(sys.executable).with_name("puzzlebook")


class Run(NamedTuple):
    seconds: float
    mebibytes: float


def timed(program, arguments, folder, repeats=3):
    """The quickest of a few runs."""
    runs = []
    for _ in range(repeats):
        began = time.perf_counter()
        process = subprocess.Popen(
            [program, *shlex.split(arguments)],
            cwd=folder,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        if status:
            sys.exit(f"{arguments}: {process.stderr.read().decode()}")
        runs.append(Run(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)))
    return min(runs)


def heading(*titles):
    print()
    row(*titles)
    row(*["---"] * len(titles))


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)
