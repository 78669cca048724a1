"""Union-find Kruskal: the one way in which passages are opened, on every grid and level."""

import numpy as np

from puzzlebook.arrays import Bools, Ints


def kruskal(cell_count: int, pairs: Ints, order: Ints) -> Bools:
    """Which pairs of cells are joined, when the walls between them are tried in this order.

    A wall opens if its two cells are not yet connected. A wall may appear in `order` again.
    """
    opened = np.zeros(len(pairs), bool)
    opened[order[_unite(list(range(cell_count)), pairs.take(order, axis=0))]] = True
    return opened


def parts(cell_count: int, pairs: Ints) -> Ints:
    """For each cell, the lowest cell that is connected to it."""
    leaders = list(range(cell_count))
    _unite(leaders, pairs)
    lowest = np.array(leaders)
    while (lowest[lowest] != lowest).any():
        lowest = lowest[lowest]
    return lowest


def _unite(leaders: list[int], pairs: Ints) -> Bools:
    """Merge the sets of each pair in turn, and tell which pairs were apart."""
    # This loop is most of a book's time, so the two finds are written out in it.
    were_apart = bytearray(len(pairs))
    for index, a, b in zip(range(len(pairs)), *pairs.T.tolist(), strict=True):
        while (above := leaders[a]) != a:
            leaders[a] = a = leaders[above]
        while (above := leaders[b]) != b:
            leaders[b] = b = leaders[above]
        if a < b:
            leaders[b] = a
            were_apart[index] = 1
        elif b < a:
            leaders[a] = b
            were_apart[index] = 1
    return np.frombuffer(were_apart, bool)
