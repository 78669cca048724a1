"""The manual's commands run, its links lead somewhere, and what is generated is current."""

import re
import runpy
import shlex
import shutil
from pathlib import Path
from textwrap import dedent

import pytest

from puzzlebook import Spec, render
from puzzlebook.sources import Source
from puzzlebook.spec.artwork import named_shapes

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# These tell of files that only the reader has, or of a server that does not end.
ILLUSTRATIVE = {"class-lists.md", "preflight.md", "preview.md"}


def blocks(page, language):
    return [
        dedent(block)
        for block in re.findall(f"```{language}\n(.*?)```", page.read_text("utf-8"), re.S)
    ]


@pytest.mark.parametrize(
    "page", [p for p in PAGES if p.name not in ILLUSTRATIVE], ids=lambda p: p.name
)
def test_the_commands_and_code_on_a_page_work(page, run):
    shutil.copytree(ROOT / "examples", "examples")
    for line in "\n".join(blocks(page, "sh")).splitlines():
        if line.startswith("puzzlebook "):
            result = run(*shlex.split(line)[1:])
            assert result.exit_code == 0, f"{line}: {result.stderr}"
    for block in blocks(page, "toml"):
        assert render(Spec(Source("book.toml", block.encode()), count=24)).startswith(b"%PDF")
    for block in blocks(page, "python"):
        exec(block, {})


def test_every_link_leads_to_a_file():
    for page in PAGES:
        for target in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_the_settings_reference_and_the_count_of_shapes_are_current(capsys):
    runpy.run_path(ROOT / "examples/settings.py")
    assert capsys.readouterr().out == (ROOT / "docs/settings.md").read_text("utf-8")
    assert f"{len(named_shapes())} named shapes" in PAGES[0].read_text("utf-8")


def test_the_examples_draw_every_picture_and_give_the_stated_scores(tmp_path, capsys):
    for script in ("pictures", "scores"):
        runpy.run_path(ROOT / f"examples/{script}.py")["main"](tmp_path)
    drawn = {path.name for path in tmp_path.iterdir()}
    assert drawn == {path.name for path in ROOT.glob("docs/pictures/*")} - {"preview.png"}
    assert capsys.readouterr().out in (ROOT / "docs/difficulty.md").read_text("utf-8")
