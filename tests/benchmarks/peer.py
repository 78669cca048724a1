"""puzzlebook beside ctrlgrid, in one run: python -m tests.benchmarks.peer

It installs ctrlgrid into an environment of its own, and takes about three minutes.
"""

import subprocess
import tempfile
import venv
from pathlib import Path

from tests.benchmarks.timing import PUZZLEBOOK, heading, row, timed

DEFINITION = """version: 1
page: {{format: a4, margin: 12mm}}
generator: maze
cells: {{x: {cols}, y: {rows}}}
algorithm: kruskal
wall_weight: {weight}pt
solution: separate_page
"""
# Mazes, columns, rows, our other options, and how many times faster we mean to be.
WORK = [
    (1, 20, 20, "--difficulty classic", 1),
    (100, 30, 40, "--difficulty classic", 12),
    (1000, 30, 40, "--difficulty classic", 22),
    (1, 500, 500, "--difficulty classic --page 1200x1200mm", 18),
    (100, 30, 40, "--difficulty expert", 4),
]


def main(folder):
    venv.create(folder / "peer", with_pip=True)
    programs = folder / "peer/bin"
    subprocess.run([programs / "pip", "install", "-q", "ctrlgrid==0.12.0", "rl_accel"], check=True)
    heading("Work", "ctrlgrid", "puzzlebook", "Faster", "Target", "Memory", "File")
    for count, cols, rows, options, target in WORK:
        weight = 0.25 if cols > 100 else 0.5
        (folder / "maze.yaml").write_text(DEFINITION.format(cols=cols, rows=rows, weight=weight))
        theirs = timed(
            programs / "ctrlgrid",
            f"generate -d maze.yaml --pages {count} --seed 1 -o theirs.pdf --force --quiet",
            folder,
            repeats=3 if count * cols * rows < 200_000 else 1,
        )
        ours = timed(
            PUZZLEBOOK,
            f"make -n {count} --size {cols}x{rows} --seed 1 -o ours.pdf {options}",
            folder,
        )
        their_size, our_size = (
            (folder / f"{who}.pdf").stat().st_size for who in ("theirs", "ours")
        )
        row(
            f"{count:,} {options.split()[1]}, {cols}x{rows}",
            f"{theirs.seconds:.2f} s, {theirs.mebibytes:.0f} MiB, {their_size / 1e6:.2f} MB",
            f"{ours.seconds:.2f} s, {ours.mebibytes:.0f} MiB, {our_size / 1e6:.2f} MB",
            f"{theirs.seconds / ours.seconds:.1f}x",
            f"{target}x",
            f"{ours.mebibytes / theirs.mebibytes:.0%}",
            f"{our_size / their_size:.0%}",
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
