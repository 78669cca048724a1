import random

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from puzzlebook import vocabulary
from puzzlebook.spec.artwork import marker_pairs, named_shapes
from tests.printed import Printed, pixels, refusal
from tests.reading import Picture


def layers(book, page, scale=2):
    """The green start, the blue finish and the black ink."""
    red, green, blue = pixels(book.data, page, scale).transpose(2, 0, 1)
    black = np.maximum(np.maximum(red, green), blue) < 70
    return (green > red + 60) & (green > blue + 25), (blue > red + 70) & (blue > green + 50), black


@pytest.mark.parametrize("seed", range(28))
def test_markers_are_there_and_touch_neither_wall_nor_heading_nor_margin(seed):
    chance = random.Random(seed)
    book = Printed(
        seed=seed, count=1, answers="none", accent_colour="black", heading="ruled", frame="line",
        grid=list(vocabulary.GRIDS)[seed % 7],
        style=chance.choice(list(vocabulary.STYLES)),
        shape=chance.choice([None, *chance.sample(list(named_shapes()), 3)]),
        markers=chance.choice(["arrows", chance.choice(list(marker_pairs()))]),
        difficulty=chance.choice(list(vocabulary.LEVELS)),
        ends=chance.choice(["auto", "corners"]),
    )  # fmt: skip
    start, finish, black = layers(book, 1)
    assert start.sum() > 300 < finish.sum()
    assert not (ndimage.binary_dilation(start | finish, iterations=2) & black).any()
    assert (start | finish)[72:-72, 72:-72].sum() == (start | finish).sum()


def test_the_arrow_stands_at_the_opening():
    book = Printed(count=1, size=10, ends="corners", accent_colour="black")
    left, _, right, top = book.mazes[0]["puzzle"]["box"]
    rows, cols = layers(book, 1)[0].nonzero()
    assert 0 < rows.min() / 2 - top < 14
    assert cols[rows.argmin()] / 2 == pytest.approx(left + (right - left) / 20, abs=2)


def test_two_image_files_are_markers(tmp_path):
    for name, colour in (("a.png", (0, 150, 0, 255)), ("b.webp", (0, 0, 255, 255))):
        Image.new("RGBA", (40, 30), colour).save(tmp_path / name)
    book = Printed(
        count=1, markers=[tmp_path / "a.png", tmp_path / "b.webp"], accent_colour="black"
    )
    assert all(layer.sum() > 5000 for layer in layers(book, 1)[:2])
    Image.new("RGB", (9, 9), "white").save(tmp_path / "a.png")
    assert "'a.png' would print blank" in refusal(markers=[tmp_path / "a.png", "🧀"])


def test_walls_take_the_weight_and_colour_given():
    def ink(**settings):
        book = Printed(count=1, size=10, **settings)
        return Picture(book.data, book.mazes[0]["puzzle"])

    assert ink(wall_weight="6pt").ink.sum() == pytest.approx(
        2 * ink(wall_weight=3).ink.sum(), rel=0.2
    )
    assert ink(wall_colour="#d00").red.sum() > 10_000
    assert "choke" in refusal(wall_weight=20, size=30)


@pytest.mark.parametrize("ink", ["colour", "black"])
def test_in_grey_the_route_is_darker_and_wider_than_the_walls(ink):
    book = Printed(count=9, ink=ink, markers="none")
    place = book.mazes[0]["answer"]
    left, bottom, right, top = (round(side * 8) for side in place["box"])
    grey = pixels(book.data, place["page"], 8)[bottom:top, left:right] @ (0.299, 0.587, 0.114)
    route, walls = grey < 85, (grey > 95) & (grey < 125)
    widest = [ndimage.distance_transform_edt(layer).max() for layer in (route, walls)]
    assert widest[0] > 2.5 * widest[1] > 0
