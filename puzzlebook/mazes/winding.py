"""Lengthen or shorten a maze's route until it has the score that is wanted.

Opening a wall between two wrong turns gives a way round part of the route, and closing a passage
in that part makes the way round the only one. Each round makes many such swaps at once, so the
work grows little faster than the grid.
"""

import numpy as np

from puzzlebook.arrays import Ints
from puzzlebook.chance import Chance
from puzzlebook.grids.grid import Grid
from puzzlebook.mazes.levels import tolerance
from puzzlebook.mazes.maze import Maze, branches, follow
from puzzlebook.mazes.measures import score

LOCAL_SPAN = 6
MOST_ROUNDS = 80
MOST_ROUNDS_WITHOUT_GAIN = 10


def wound_route(maze: Maze, target: int, chance: Chance, keeps_course: bool) -> Ints:
    """A route between the maze's ends whose score is as near to the target as could be found.

    Long ways round go first: they spread the route over the grid, where short ones would knot it.
    With `keeps_course`, only short stretches are bypassed while that is enough.
    """
    grid, route, onward = maze.grid, maze.route, maze.onward.tolist()
    fixed = {frozenset(pair) for pair in grid.pairs[grid.crossings.pairs].tolist()}
    best_route, best_miss, best_round = route, None, 0
    for round_number in range(MOST_ROUNDS):
        measured = score(grid, route)
        miss = abs(target - measured)
        if best_miss is None or miss < best_miss:
            best_route, best_miss, best_round = route, miss, round_number
        if miss <= tolerance(target) or round_number - best_round >= MOST_ROUNDS_WITHOUT_GAIN:
            break
        steps_wanted = (target - measured) * (len(route) - 1) // measured
        cells = route.tolist()
        for a, b, leave, rejoin in _swaps(
            grid, np.array(onward), route, steps_wanted, chance, keeps_course
        ):
            _divert(onward, a, b, cells[leave : rejoin + 1], fixed)
        route = follow(onward, cells[0])
    return best_route


def _swaps(
    grid: Grid, onward: Ints, route: Ints, steps_wanted: int, chance: Chance, keeps_course: bool
) -> list[tuple[int, int, int, int]]:
    """Walls to open, as their two cells and the two forks at which those cells meet the route.

    They bypass separate stretches, and together add about `steps_wanted`.
    """
    fork, _, depth = branches(onward, route)
    a, b = grid.pairs[:, 0], grid.pairs[:, 1]
    span = abs(fork[a] - fork[b])
    way_round = depth[a] + depth[b] + 1
    usable = np.flatnonzero((span > 0) & (span + way_round > 2))
    if not len(usable):
        return []
    gains = (way_round - span)[usable] * (1 if steps_wanted > 0 else -1)
    room = abs(steps_wanted)
    fitting = (gains > 0) & (gains <= room)
    if keeps_course and (local := fitting & (span[usable] <= LOCAL_SPAN)).any():
        fitting = local
    if not fitting.any():
        # Any swap that keeps the length about the same changes the turns, and the next choices.
        misses = abs(gains - room)
        fitting = misses <= misses.min() + 2
    tries = chance.shuffled(np.flatnonzero(fitting))[: 12 + len(route) // 6]
    tries = tries[np.argsort(-gains[tries], kind="stable")]
    pairs = grid.pairs[usable[tries]]

    swaps: list[tuple[int, int, int, int]] = []
    taken = bytearray(len(route))
    rows = np.column_stack([pairs, fork[pairs], gains[tries]]).tolist()
    for first, second, leave, rejoin, gain in rows:
        if leave > rejoin:
            first, second, leave, rejoin = second, first, rejoin, leave
        if (not swaps or 0 < gain <= room) and taken.find(1, leave, rejoin + 1) < 0:
            taken[leave : rejoin + 1] = b"\1" * (rejoin + 1 - leave)
            swaps.append((first, second, leave, rejoin))
            room -= gain
    return swaps


def _divert(
    onward: list[int], a: int, b: int, bypassed: list[int], fixed: set[frozenset[int]]
) -> None:
    """Send the route from the first bypassed cell out to `a`, through to `b` and so back."""
    places = range(len(bypassed) - 1)
    cuts = [i for i in places if frozenset(bypassed[i : i + 2]) not in fixed] if fixed else places
    if not cuts:
        return
    for place in range(cuts[len(cuts) // 2]):
        onward[bypassed[place + 1]] = bypassed[place]
    while a != bypassed[0]:
        nearer = onward[a]
        onward[a] = b
        a, b = nearer, a
    onward[a] = b
