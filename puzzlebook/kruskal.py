"""Union-find Kruskal: the one way in which passages are opened, on every grid and level."""

import numpy as np

from puzzlebook.arrays import Bools, Ints


def kruskal(cell_count: int, pairs: Ints, order: Ints) -> Bools:
    """Which pairs of cells are joined, when the walls between them are tried in this order.

    A wall opens if its two cells are not yet connected. A wall may appear in `order` again.
    """
    leaders, opened = list(range(cell_count)), np.zeros(len(pairs), bool)
    early, late = order[: len(order) * 5 // 9], order[len(order) * 5 // 9 :]
    opened[early[_unite(leaders, pairs.take(early, axis=0))]] = True
    # By now most walls stand between connected cells, and those can be passed over all at once.
    sets = _lowest(leaders).take(pairs.take(late, axis=0))
    apart = sets[:, 0] != sets[:, 1]
    opened[late[apart][_unite(leaders, sets.compress(apart, axis=0))]] = True
    return opened


def parts(cell_count: int, pairs: Ints) -> Ints:
    """For each cell, the lowest cell that is connected to it."""
    leaders = list(range(cell_count))
    _unite(leaders, pairs)
    return _lowest(leaders)


def _lowest(leaders: list[int]) -> Ints:
    lowest = np.fromiter(leaders, np.int64, len(leaders))
    while ((higher := lowest.take(lowest)) != lowest).any():
        lowest = higher
    return lowest


def _unite(leaders: list[int], pairs: Ints) -> Bools:
    """Merge the sets of each pair in turn, and tell which pairs were apart.

    This is Rem's union-find, as the loop is much of a book's time: both cells climb towards their
    lowest leader together, and the one that is behind is hung on the other's path as it goes.
    """
    were_apart = bytearray(len(pairs))
    for index, a, b in zip(range(len(pairs)), *pairs.T.tolist(), strict=True):
        above_a, above_b = leaders[a], leaders[b]
        while above_a != above_b:
            if above_a < above_b:
                a, b = b, a
                above_a, above_b = above_b, above_a
            leaders[a] = above_b
            if a == above_a:
                were_apart[index] = 1
                break
            a, above_a = above_a, leaders[above_a]
    return np.frombuffer(were_apart, bool)
