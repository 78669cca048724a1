"""Features combined at random: each spec gives a clear refusal or a sound book.

Set SPECS to draw more than the quick default.
"""

import os
import random
from itertools import combinations

import numpy as np
import pytest

from puzzlebook import RequestError, each_maze, render_cover, vocabulary
from puzzlebook.marks import Box, Group, Text
from puzzlebook.output.pdf import About, pdf_bytes
from puzzlebook.pages.book import Book
from puzzlebook.preflight import preflight
from puzzlebook.sources import Source, bundled_names
from puzzlebook.spec.artwork import marker_pairs, named_shapes
from tests.printed import Printed, pixels
from tests.reading import check_any_tiling, solve

NAMES = "Ana Sousa\nBartholomew Featherstonehaugh-Cholmondeley\nنور حداد\nLi"
CHOICES = {
    "template": bundled_names("books"),
    "difficulty": [*vocabulary.DIFFICULTIES, "beginner..expert"],
    "size": [2, 3, "2x9", "25x3", 8, "14x19", 33],
    "grid": [*vocabulary.GRIDS, "hex,circle,weave"],
    "shape": list(named_shapes()),
    "shape_text": ["Hi", "i", "Good luck", "Wolfgang", "कमल"],
    "ends": list(vocabulary.ENDS),
    "start": ["1,1", "2,2", "1,3", "5,5"],
    "finish": ["2,1", "3,3", "8,2"],
    "style": list(vocabulary.STYLES),
    "markers": ["none", *list(marker_pairs())[:5]],
    "ink": ["colour", "black"],
    "wall_weight": [0.3, 2, 5],
    "typeface": list(vocabulary.TYPEFACES),
    "text_size": [8, 16, 24],
    "heading": vocabulary.HEADINGS,
    "frame": vocabulary.FRAMES,
    "page": [*vocabulary.PAGES, "6x9in", "8.5x8.5in", "90x300mm"],
    "per_page": vocabulary.PER_PAGE,
    "answers": ["following", "none"],
    "answers_per_page": [1, 3, 5, 12],
    "title": ["Q&A", "The very long title of a very small book " * 3, "ספר 12"],
    "subtitle": ["Some words below"],
    "author": ["Zoë", "Somebody with a really rather long name indeed"],
    "lang": bundled_names("languages"),
    "roster": [Source("class.txt", NAMES.encode())],
    "spell": ["cat", "ice cream,ΘΑΛΑΣΣΑ", "a long phrase to spell out"],
    "count_by": [1, 7, 250],
    "printer": ["kdp", "lulu"],
}
SWITCHES = "landscape hints title_page copyright_page belongs_to how_to_play contents openers "
SWITCHES += "certificate name_lines bleed facing blank_backs booklet"
RARE = {"shape_text", "start", "finish", "roster", "spell", "count_by", "wall_weight", "text_size"}

# Numbers in wobbly pipes, a weave cut in two by a crossing, and markers at neighbouring openings.
ONCE_FAULTY = (215, 1143, 1153, 2165)


def draw_settings(seed):
    chance = random.Random(seed)
    settings = {
        name: chance.choice(choices)
        for name, choices in CHOICES.items()
        if chance.random() < (0.12 if name in RARE else 0.35)
    }
    settings |= {name: True for name in SWITCHES.split() if chance.random() < 0.12}
    if chance.random() < 0.2:
        settings["section"] = [
            {"title": "One"},
            {"title": "A second, longer section", "grid": "hex"},
        ]
    if "printer" in settings:
        settings |= {"rules": {"fewest_pages": 2}, "booklet": False}
    return settings | {"seed": seed, "count": chance.randint(1, 4)}


def split_off_text(marks, boxes, x=0, y=0):
    """The marks without their text, whose boxes (up to the small letters' height) are collected."""
    for mark in marks:
        if isinstance(mark, Text):
            width = sum(mark.advances) * mark.size / 1000
            boxes.append(Box(0, 0, width, 0.55 * mark.size).moved(x + mark.x, y + mark.y))
        elif isinstance(mark, Group):
            inner = split_off_text(mark.marks, boxes, x + mark.matrix[4], y + mark.matrix[5])
            yield mark._replace(marks=list(inner))
        else:
            yield mark


def apart(a, b):
    return min(a.right - b.left, b.right - a.left, a.top - b.bottom, b.top - a.bottom) < 0.05


def check_nothing_overlaps(page, mazes):
    boxes = []
    bare = page._replace(marks=list(split_off_text(page.marks, boxes)))
    assert all(apart(a, b) for a, b in combinations(boxes, 2)), "texts overlap"
    assert all(apart(a, b) for a, b in combinations(mazes, 2)), "mazes overlap"
    ground = pixels(pdf_bytes([bare], About({})), 1, 3)
    for box in boxes:
        left, bottom, right, top = (round(3 * side) for side in box.shrunk(0.7))
        behind = ground[bottom:top, left:right]
        assert not behind.size or np.ptp(behind, axis=(0, 1)).max() < 110, f"a line crosses {box}"


@pytest.mark.parametrize("seed", sorted({*range(int(os.environ.get("SPECS", 40))), *ONCE_FAULTY}))
def test_a_random_spec_is_refused_clearly_or_is_sound(seed):
    settings = draw_settings(seed)
    try:
        printed = Printed(**settings)
    except RequestError as error:
        assert all(
            problem.cause and problem.remedy.endswith((".", "?")) for problem in error.problems
        )
        return
    spec, book = printed.spec, Book(printed.spec)

    for maze in each_maze(spec):
        start, finish = (maze.route[0], maze.route[-1]) if maze.route else (0, 0)
        assert solve(range(len(maze.cells)), maze.passages, start, finish) == (maze.route or [0])

    # Reading pixels needs a red route, nothing else in the corridors, and room to see them.
    order, maze = book.orders[0], printed.mazes[0]
    board, design = book.stock[order].board, book.designs[0]
    is_plain = not (
        spec.spell or spec.count_by or spec.roster or spec.wall_weight or spec.heading == "badge"
    )
    if maze["answer"] and design.in_colour and is_plain and maze["grid"] != "weave":
        check_any_tiling(printed.data, maze, board, design.settings.style == "pipe")

    for number in range(1, len(book.main.leaves) + 1):
        page, boxes = book.draw(number)
        check_nothing_overlaps(page, list(boxes.values()))

    report = preflight(printed.data, "book.pdf", book.sheet.printer, colour=spec.ink == "colour")
    assert list(map(str, report.faults)) == []
    if spec.printer != "home":
        assert render_cover(spec).startswith(b"%PDF")
