"""Outline -> bitmap, in integers. A library's rasteriser could change, and with it every maze."""

import numpy as np

from puzzlebook.arrays import Bools, Ints
from puzzlebook.marks import Outline

_PIECES = 8
_T = np.arange(1, _PIECES + 1)[:, None]
_WEIGHTS = np.hstack([(_PIECES - _T) ** (3 - i) * _T**i * n for i, n in enumerate((1, 3, 3, 1))])


def rasterised(outline: Outline, pixel: int) -> Bools:
    """The filled outline, from the lower left of its bounds, with pixels this many units wide."""
    tails, heads = _edges(outline) - outline.points.min(axis=0)
    width, height = np.ptp(outline.points, axis=0) // pixel + 2
    # An edge crosses the rows whose middles lie between its ends.
    from_row, to_row = ((ends[:, 1] + pixel // 2) // pixel for ends in (tails, heads))
    counts = abs(to_row - from_row)
    edge = np.repeat(np.arange(len(counts)), counts)
    rows = np.minimum(from_row, to_row)[edge] + np.arange(len(edge)) - np.searchsorted(edge, edge)
    (x, y), (dx, dy) = tails[edge].T, (heads - tails)[edge].T
    columns = (x + dx * (rows * pixel + (pixel - 1) // 2 - y) // dy + pixel // 2) // pixel
    winding = np.zeros((height, width), np.int8)
    np.add.at(winding, (rows, columns.clip(0, width - 1)), np.sign(dy))
    return np.asarray(winding.cumsum(axis=1, dtype=np.int8) != 0)


def _edges(outline: Outline) -> Ints:
    """The tails, and the heads, of the straight edges that approximate a closed outline."""
    contours: list[list[Ints]] = []
    index = 0
    for verb in outline.verbs.replace("Z", ""):
        if verb == "M":
            contours.append([])
        if verb == "C":
            contours[-1].append(_WEIGHTS @ outline.points[index - 1 : index + 3] // _PIECES**3)
        else:
            contours[-1].append(outline.points[index : index + 1])
        index += 3 if verb == "C" else 1
    loops = [np.concatenate(contour) for contour in contours]
    return np.hstack([(loop, np.roll(loop, -1, axis=0)) for loop in loops])
