"""Cut a grid to a shape, leaving one connected piece."""

from math import isqrt
from typing import NamedTuple

import numpy as np

from puzzlebook.arrays import Bools, Ints
from puzzlebook.errors import RequestError
from puzzlebook.grids.grid import UNIT, Grid
from puzzlebook.kruskal import kruskal, parts
from puzzlebook.shapes.bitmaps import filled
from puzzlebook.shapes.shape import Shape, Silhouette

FEWEST_CELLS = 6
SPECK = 80  # a part this many times smaller than the largest is dropped
FEWEST_CELLS_PER_EM = 15

Point = tuple[int, int]


class Cut(NamedTuple):
    grid: Grid
    letters: tuple[Point, Point] | None = None  # where a word begins and ends


def cut(grid: Grid, shape: Shape) -> Cut:
    silhouette, pixel = _largest(grid, shape)
    left, bottom, right, top = grid.bounds
    origin = (np.array([left + right, bottom + top]) - np.array(silhouette.size) * pixel // 16) // 2
    places = (grid.centres - origin) * 16 // pixel
    kept = _covered(silhouette, places, max(1, UNIT * 6 // pixel))
    if np.count_nonzero(kept) < FEWEST_CELLS:
        raise RequestError(
            "shape",
            f"at this size too few cells fit inside {shape.name}",
            "Use a larger --size, or a shape with more body.",
        )
    if word := silhouette.lettered:
        first, last = (np.array([word.beginning, word.end]) * pixel // 16 + origin).tolist()
        return Cut(grid.keeping(_bridged(grid, kept)), (tuple(first), tuple(last)))
    part = parts(len(grid), grid.pairs[kept[grid.pairs].all(axis=1)])
    sizes = np.bincount(part, kept)
    kept = _bridged(grid, kept & (sizes[part] >= min(sizes.max(), 2 + sizes.max() // SPECK)))
    return Cut(grid.keeping(kept | _false_holes(grid, kept, silhouette, places)))


def _largest(grid: Grid, shape: Shape) -> tuple[Silhouette, int]:
    """The layout that fills the grid best, and its pixel in sixteenths of a grid unit."""
    left, bottom, right, top = (16 * bound for bound in grid.bounds)

    def pixel(layout: Silhouette) -> int:
        width, height = layout.size
        if grid.traits.lines == "polar":
            return (right - left) // isqrt(width**2 + height**2)
        return min((right - left) // width, (top - bottom) // height)

    def merit(layout: Silhouette) -> tuple[bool, int, int]:
        word = layout.lettered
        legible = not word or word.em * pixel(layout) >= 16 * UNIT * FEWEST_CELLS_PER_EM
        return legible, -word.word_breaks if word else 0, pixel(layout)

    best = max(shape.layouts, key=merit)
    if not merit(best)[0]:
        raise RequestError(
            "size",
            f"the letters of {shape.name} would be too small to read",
            "Leave out --size, and one that suits them is chosen.",
        )
    return best, pixel(best)


def _covered(silhouette: Silhouette, places: Ints, reach: int) -> Bools:
    """The cells round whose centre nearly half is ink. Asking for less keeps thin legs."""
    (left, bottom), (right, top) = (
        (places + d).clip(0, silhouette.size).T for d in (-reach, reach)
    )
    sums = silhouette.sums
    ink = sums[top, right] - sums[top, left] - sums[bottom, right] + sums[bottom, left]
    return np.asarray(100 * ink.astype(np.int64) >= 45 * (2 * reach) ** 2)


def _bridged(grid: Grid, kept: Bools) -> Bools:
    """The kept cells, and the shortest bridges that join them into one piece."""
    part = parts(len(grid), grid.pairs[kept[grid.pairs].all(axis=1)])
    if np.ptp(part[kept]) == 0:
        return kept
    steps, back = grid.flood(np.flatnonzero(kept))
    shore = back
    while not kept[shore].all():
        shore = shore[shore]
    # Where the floods from two parts meet, a bridge can join them.
    links = part[shore][grid.pairs]
    meeting = np.flatnonzero(links[:, 0] != links[:, 1])
    order = meeting[np.argsort(steps[grid.pairs[meeting]].sum(axis=1), kind="stable")]
    span = grid.pairs[kruskal(len(grid), links, order)].ravel()
    kept = kept.copy()
    for _ in range(steps[span].max()):
        kept[span] = True
        span = back[span]
    return kept


def _false_holes(grid: Grid, kept: Bools, silhouette: Silhouette, places: Ints) -> Bools:
    """Gaps that the silhouette leaves open, but that cells close off."""
    gap = parts(len(grid), grid.pairs[~kept[grid.pairs].any(axis=1)])
    holes = np.pad(filled(silhouette.bitmap) & ~silhouette.bitmap, 1)
    x, y = (places.clip(-1, silhouette.size) + 1).T
    genuine = np.append(gap[grid.sides[grid.rim].max(axis=1)], gap[holes[y, x]])
    return ~np.isin(gap, genuine) & ~kept
