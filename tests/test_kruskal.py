"""Kruskal, against facts from outside this project."""

import heapq
from collections import Counter
from fractions import Fraction
from itertools import permutations

import numpy as np
import pytest

from puzzlebook.chance import Chance
from puzzlebook.grids.tilings import TILINGS
from puzzlebook.kruskal import kruskal, parts
from tests.printed import mazes


def lay(name, cols, rows):
    return TILINGS[name].lay(cols, rows, Chance(0))


@pytest.mark.parametrize("tiling", TILINGS)
def test_prim_finds_the_same_tree_from_the_same_weights(tiling):
    grid = lay(tiling, 9, 11)
    order = Chance(tiling).order(len(grid.pairs))
    edges = [[] for _ in range(len(grid))]
    for weight, pair in enumerate(order.tolist()):
        a, b = grid.pairs[pair].tolist()
        edges[a].append((weight, pair, b))
        edges[b].append((weight, pair, a))
    reached, heap, tree = {0}, sorted(edges[0]), set()
    while heap:
        _, pair, cell = heapq.heappop(heap)
        if cell not in reached:
            reached.add(cell)
            tree.add(pair)
            for edge in edges[cell]:
                heapq.heappush(heap, edge)
    assert set(np.flatnonzero(kruskal(len(grid), grid.pairs, order))) == tree


def test_all_wall_orders_of_a_3x2_grid_give_the_known_distribution():
    grid = lay("square", 3, 2)
    seen = Counter(kruskal(6, grid.pairs, np.array(o)).tobytes() for o in permutations(range(7)))
    shares = Counter(Fraction(count, 5040) for count in seen.values())
    assert shares == {Fraction(1, 14): 9, Fraction(5, 84): 6}


def test_classic_mazes_have_kruskals_share_of_dead_ends():
    # Published: 393.8 with a standard deviation of 8.4. A uniform spanning tree has 378.9.
    book = mazes(count=100, size=36, difficulty="classic")
    dead_ends = [np.count_nonzero(np.bincount(np.ravel(maze.passages)) == 1) for maze in book]
    assert np.mean(dead_ends) == pytest.approx(393.8, abs=3.5)


def test_parts_are_named_by_their_lowest_cell():
    assert parts(6, np.array([(5, 3), (1, 4), (3, 2)])).tolist() == [0, 1, 2, 2, 1, 2]
