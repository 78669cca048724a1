"""Arrays of lines and curves -> compact outlines."""

import numpy as np

from puzzlebook.arrays import Floats, Ints
from puzzlebook.marks import Outline, Points


def whole(points: Points) -> Ints:
    return np.rint(points).astype(np.int64) if points.dtype.kind == "f" else points


def lines(segments: Points) -> Outline:
    """Straight segments. Those that follow each other in one line become one."""
    segments = whole(segments)
    x0, y0, x1, y1 = segments.reshape(-1, 4).T
    dx, dy = x1 - x0, y1 - y0
    breaks = np.ones(len(segments) + 1, bool)
    breaks[1:-1] = (
        (x0[1:] != x1[:-1]) | (y0[1:] != y1[:-1]) | (dx[1:] * dy[:-1] != dy[1:] * dx[:-1])
    )
    points = segments.compress(breaks[:-1], axis=0)
    points[:, 1] = segments[:, 1].compress(breaks[1:], axis=0)
    return Outline("ML" * len(points), points.reshape(-1, 2))


def in_rows(segments: Points) -> Ints:
    """Level and upright segments, turned and sorted so that `lines` can merge them."""
    segments = whole(segments)
    (x, y), (dx, dy) = segments.min(axis=1).T, (segments[:, 1] - segments[:, 0]).T
    segments = np.where(
        ((dx < 0) | ((dx == 0) & (dy < 0)))[:, None, None], segments[:, ::-1], segments
    )
    return segments[np.lexsort((x + y, np.where(dy == 0, y, x), dy == 0))]


def curves(controls: Points) -> Outline:
    """Cubic curves. One that begins where the last ended continues it."""
    controls = whole(controls)
    written = np.ones((len(controls), 4), bool)
    written[1:, 0] = (controls[1:, 0] != controls[:-1, 3]).any(axis=1)
    verbs = np.frombuffer(b"MC", np.uint8)[np.nonzero(written[:, :2])[1]]
    return Outline(
        verbs.tobytes().decode(), controls.reshape(-1, 2).compress(written.ravel(), axis=0)
    )


def bends(tails: Floats, leaving: Floats, heads: Floats, arriving: Floats) -> Floats:
    """Curves between points with given unit directions: arcs of circles, where those allow it."""
    angles = np.arccos((leaving * arriving).sum(axis=1).clip(-1, 1))
    handles = (np.hypot(*(heads - tails).T) / (3 * np.cos(angles / 4) ** 2))[:, None]
    return np.stack([tails, tails + leaving * handles, heads - arriving * handles, heads], axis=1)


def along(controls: Floats, shares: Floats) -> tuple[Floats, Floats]:
    """The point on each curve at a share of its way, and the velocity there."""
    t = shares[:, None, None]
    while controls.shape[1] > 2:
        controls = controls[:, :-1] * (1 - t) + controls[:, 1:] * t
    step = controls[:, 1] - controls[:, 0]
    return controls[:, 0] + step * t[:, 0], 3 * step
