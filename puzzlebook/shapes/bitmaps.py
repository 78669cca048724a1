"""Operations on black-and-white bitmaps, in integers, so that every platform agrees."""

from math import isqrt

import numpy as np
from numpy.typing import NDArray

Bitmap = NDArray[np.bool_]


def grown(bitmap: Bitmap, radius: int) -> Bitmap:
    """Every pixel within `radius` of a set one. The array keeps its shape."""
    result, widened, reach = bitmap.copy(), bitmap.copy(), 0
    # A disc is a stack of rows, each wider than the last towards the middle.
    for rise in range(min(radius, len(bitmap) - 1), -1, -1):
        while reach < isqrt(radius**2 - rise**2):
            reach += 1
            widened[:, reach:] |= bitmap[:, :-reach]
            widened[:, :-reach] |= bitmap[:, reach:]
        rows = len(bitmap) - rise
        result[rise:] |= widened[:rows]
        result[:rows] |= widened[rise:]
    return result


def shrunk(bitmap: Bitmap, radius: int) -> Bitmap:
    """Every pixel further than `radius` from a clear one. Beyond the edges all is clear."""
    return ~grown(~np.pad(bitmap, 1), radius)[1:-1, 1:-1]


def pieces(bitmap: Bitmap) -> NDArray[np.int32]:
    """Each pixel's piece, from 1 in reading order; 0 where clear. Corners do not connect."""
    # Runs of set pixels are joined, as they are far fewer than the pixels.
    stride = bitmap.shape[1] + 1
    changes = np.flatnonzero(np.diff(bitmap, axis=1, prepend=False, append=False))
    starts, ends = changes[::2], changes[1::2]
    first_below = np.searchsorted(ends, starts + stride, side="right")
    count_below = np.searchsorted(starts, ends + stride) - first_below
    upper = np.repeat(np.arange(len(starts)), count_below)
    lower = first_below[upper] + np.arange(len(upper)) - np.searchsorted(upper, upper)

    root = np.arange(len(starts))
    while (root[upper] != root[lower]).any():
        pairs = root[upper], root[lower]
        np.minimum.at(root, np.maximum(*pairs), np.minimum(*pairs))
        while (root[root] != root).any():
            root = root[root]

    labels = np.zeros(bitmap.shape, np.int32)
    labels[bitmap] = np.repeat(np.unique(root, return_inverse=True)[1] + 1, ends - starts)
    return labels


def filled(bitmap: Bitmap) -> Bitmap:
    """The bitmap with its holes filled."""
    not_outside: Bitmap = pieces(~np.pad(bitmap, 1)) != 1
    return not_outside[1:-1, 1:-1]


def bounds(bitmap: Bitmap) -> tuple[slice, slice]:
    """The rows and the columns that the set pixels span."""
    rows, columns = np.flatnonzero(bitmap.any(axis=1)), np.flatnonzero(bitmap.any(axis=0))
    if not len(rows):
        return slice(0), slice(0)
    return slice(int(rows[0]), int(rows[-1]) + 1), slice(int(columns[0]), int(columns[-1]) + 1)


def trimmed(bitmap: Bitmap) -> Bitmap:
    """The bitmap without its empty margins."""
    return bitmap[bounds(bitmap)]


def solid(bitmap: Bitmap, gap: int) -> Bitmap:
    """Line art with its inside. Breaks in the outline of up to about `2 * gap` are sealed."""
    margin = gap + 1
    sealed = filled(grown(np.pad(bitmap, margin), gap))
    return filled(shrunk(sealed, gap)[margin:-margin, margin:-margin])
