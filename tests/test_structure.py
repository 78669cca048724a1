"""Data flows one way, and a run loads only what it uses."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "puzzlebook"
GROUNDWORK = {
    "units",
    "arrays",
    "chance",
    "colours",
    "errors",
    "kruskal",
    "limits",
    "sources",
    "vocabulary",
}
# What each part may import, besides the groundwork. A part only names parts above it.
MAY_IMPORT = {
    **dict.fromkeys(GROUNDWORK, ""),
    "marks": "",
    "pictures": "",
    "printers": "",
    "roster": "",
    "grids": "",
    "mazes": "grids",
    "lettering": "marks",
    "shapes": "grids lettering marks pictures",
    "spec": "lettering",
    "language": "spec",
    "catalogue": "spec",
    "puzzles": "grids lettering mazes roster shapes spec",
    "figures": "grids lettering marks mazes puzzles",
    "pages": "figures grids language lettering marks mazes pictures printers puzzles spec",
    "output": "lettering marks",
    "preflight": "printers spec",
    "starter": "output spec",
    "view": "figures grids marks mazes output pages puzzles",
    "manifest": "pages puzzles view",
    "notes": "mazes pages puzzles",
    "build": "manifest notes output pages puzzles spec view",
    "preview": "build catalogue lettering marks output pages puzzles spec",
    "cli": "build catalogue preview spec starter",
}


def imported_parts(path):
    nodes = [
        node
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom)
    ]
    names = [f"{node.module}.{alias.name}".split(".") for node in nodes for alias in node.names]
    return {name[1] for name in names if name[0] == "puzzlebook"} - {"__version__"}


def test_imports_run_one_way():
    order = list(MAY_IMPORT)
    for path in PACKAGE.rglob("*.py"):
        part = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        if not part.startswith("__"):
            allowed = set(MAY_IMPORT[part].split())
            assert imported_parts(path) <= GROUNDWORK | allowed | {part}, path
            assert all(order.index(other) < order.index(part) for other in allowed)


@pytest.mark.parametrize(
    ("words", "unwanted"),
    [
        (["--help"], "numpy reportlab PIL uharfbuzz flask pypdf"),
        (
            ["make", "-n", "1"],
            "rich flask pypdf pypdfium2 chardet python_calamine resvg_py puzzlebook.shapes.cutting "
            "puzzlebook.roster puzzlebook.pages.cover puzzlebook.pages.matter puzzlebook.view",
        ),
    ],
)
def test_a_run_loads_nothing_that_it_does_not_use(tmp_path, words, unwanted):
    script = "import atexit, sys; atexit.register(lambda: print(*sys.modules)); "
    script += "from puzzlebook.__main__ import main; main()"
    run = subprocess.run(
        [sys.executable, "-c", script, *words], cwd=tmp_path, capture_output=True, check=True
    )
    loaded = set(run.stdout.decode().splitlines()[-1].split())
    assert "typer" in loaded
    assert not loaded & set(unwanted.split())
