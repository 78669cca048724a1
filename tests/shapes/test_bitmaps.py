import numpy as np
import pytest
from scipy import ndimage

from puzzlebook.shapes.bitmaps import filled, grown, pieces, shrunk, solid, trimmed

SHAPES = [(1, 1), (1, 9), (9, 1), (3, 40), (37, 53)]


def noise(shape, density):
    return np.random.default_rng(1).random(shape) < density


def disc(radius, reach=None):
    reach = reach or radius
    y, x = np.mgrid[-reach : reach + 1, -reach : reach + 1]
    return x * x + y * y <= radius * radius


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("radius", [0, 1, 2, 5, 12])
def test_growing_and_shrinking_agree_with_scipy(shape, radius):
    sparse = noise(shape, 0.03)
    assert np.array_equal(grown(sparse, radius), ndimage.binary_dilation(sparse, disc(radius)))
    assert np.array_equal(shrunk(~sparse, radius), ndimage.binary_erosion(~sparse, disc(radius)))


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("density", [0, 0.3, 0.6, 1])
def test_pieces_and_filling_agree_with_scipy(shape, density):
    bitmap = noise(shape, density)
    assert np.array_equal(pieces(bitmap), ndimage.label(bitmap)[0])
    assert np.array_equal(filled(bitmap), ndimage.binary_fill_holes(bitmap))


def test_trimming():
    assert np.array_equal(trimmed(np.pad(disc(4), ((1, 5), (7, 0)))), disc(4))
    assert trimmed(np.zeros((3, 3), bool)).shape == (0, 0)


def test_solid_seals_a_narrow_break_without_fattening():
    outline = disc(40) & ~disc(37, 40)
    outline[37:44, :10] = False
    body = solid(outline, 4)
    assert body[disc(35, 40)].all()
    assert body[outline].all()
    assert not body[~disc(40)].any()
    assert not solid(outline, 2)[40, 40]
