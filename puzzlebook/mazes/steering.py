"""The order in which Kruskal tries the walls: plain chance, or steered towards a level."""

from typing import NamedTuple

import numpy as np

from puzzlebook.arrays import Ints
from puzzlebook.chance import Chance
from puzzlebook.grids.grid import UNIT, Grid
from puzzlebook.kruskal import parts
from puzzlebook.mazes.levels import BEGINNER, LEVELS, MEDIUM, plays_as, tolerance
from puzzlebook.mazes.maze import Maze, carve, places_on, steps_of
from puzzlebook.mazes.measures import deep_wrong_turns, score
from puzzlebook.mazes.winding import wound_route

# Work is bounded: a large grid has few tries, and rarely needs a second.
MOST_TRIES = 24
FEWEST_TRIES = 3
CELLS_FOR_ALL_TRIES = 20_000
SWEEP = 12 * UNIT  # about how far apart a beginner's route crosses a large grid


class Faults(NamedTuple):
    """How a try falls short, the gravest first."""

    tenths_off: int  # of the target score
    plays_wrongly: bool
    points_off: int
    deep_for_a_beginner: int


def classic(grid: Grid, start: int, finish: int, chance: Chance) -> Maze:
    return carve(grid, chance.order(len(grid.pairs)), start, finish)


def steered(grid: Grid, start: int, finish: int, level: int, target: int, chance: Chance) -> Maze:
    """A maze with the target score and the level's wrong turns, or else the nearest found."""
    tries: dict[Faults, Maze] = {}
    for attempt in range(min(MOST_TRIES, FEWEST_TRIES + CELLS_FOR_ALL_TRIES // len(grid))):
        order = chance.order(len(grid.pairs))
        # The route is cut from a draft with the same texture as the rest, so it does not show.
        order = (
            _sweeping(grid, order, start) if level == BEGINNER else _textured(grid, order, level)
        )
        route = wound_route(carve(grid, order, start, finish), target, chance, level == BEGINNER)
        orders = [_around(grid, route, level, chance) for _ in range(LEVELS[level].layouts)]
        layouts = [carve(grid, order, start, finish) for order in orders]
        maze = max(layouts, key=deep_wrong_turns) if len(layouts) > 1 else layouts[0]
        miss = max(0, abs(score(grid, maze.route) - target) - tolerance(target))
        too_deep = deep_wrong_turns(maze) if level == BEGINNER else 0
        faults = Faults(10 * miss // target, not plays_as(level, maze), miss, too_deep)
        if not any(faults):
            return maze
        tries.setdefault(faults, maze)
        if attempt and min(tries).tenths_off:
            break  # a score that is far off twice is beyond this grid
    return tries[min(tries)]


def _around(grid: Grid, route: Ints, level: int, chance: Chance) -> Ints:
    """The route, then a few forks, then the walls off the route, then those along its sides."""
    order, steps = chance.order(len(grid.pairs)), steps_of(route, grid)
    if level == BEGINNER:
        # Cells join in order of their distance from the route, which keeps wrong turns short.
        # Only near the route may they also join sideways, to make choices worth the name.
        a, b = grid.flood(route)[0].take(grid.pairs.take(order, 0)).T
        distance = np.where(a + b > (4 if len(grid) < 200 else 2), a + b, 2 * np.maximum(a, b))
        return np.concatenate([steps, order[np.argsort(distance, kind="stable")]])
    free = (places_on(route, len(grid)) < 0).take(grid.pairs.take(order, 0))
    is_side = free[:, 0] != free[:, 1]
    sides, off_route = order[is_side], order[free[:, 0] & free[:, 1]]

    # The route cuts the other cells into pockets. Each gets forks in proportion to its size.
    pocket_of = parts(len(grid), grid.pairs.take(off_route, 0))
    pockets = pocket_of[grid.pairs[sides][free[is_side]]]
    by_pocket = np.argsort(pockets, kind="stable")
    pockets = pockets[by_pocket]
    rank = np.arange(len(pockets)) - np.searchsorted(pockets, pockets)
    forks = sides[by_pocket][rank < np.bincount(pocket_of)[pockets] // LEVELS[level].wrong_turn]
    return np.concatenate([steps, forks, _textured(grid, off_route, level), sides])


def _sweeping(grid: Grid, order: Ints, start: int) -> Ints:
    """Walls near a line that sweeps to and fro go first, so that the route passes near every cell.

    On a large grid, a more direct route would leave long wrong turns.
    """
    left, bottom, right, top = grid.bounds
    width, height = right - left, top - bottom
    if width + height < 2 * SWEEP:
        return order
    sweeps = (height + SWEEP) // (2 * SWEEP) * 2 + 1
    x, y = grid.centres[:, 0] - left, top - grid.centres[:, 1]
    y = y + UNIT // 7  # so that a line never lies just between two rows, and wavers
    x = width - x if 2 * x[start] > width else x
    pitch, inset = height // sweeps + 1, min(SWEEP * 3 // 10, width // 3)
    to_sweep = abs(y % pitch - pitch // 2) + np.maximum(
        abs(2 * x - width) // 2 - width // 2 + inset, 0
    )
    # Between two sweeps, the line runs down the far side and the near side in turn.
    to_side = abs(x - np.where((y - pitch // 2) // pitch % 2, inset, width - inset))
    distance = np.minimum(to_sweep, to_side).take(grid.pairs.take(order, 0)).max(axis=1)
    return order[np.argsort(distance, kind="stable")]


def _textured(grid: Grid, order: Ints, level: int) -> Ints:
    """From medium up, walls that make long corridors go before walls that make junctions."""
    if level < MEDIUM:
        return order
    passages = bytearray(len(grid))
    in_corridor = bytearray(len(order))
    for index, a, b in zip(range(len(order)), *grid.pairs.take(order, 0).T.tolist(), strict=True):
        if passages[a] < 2 and passages[b] < 2:
            passages[a] += 1
            passages[b] += 1
            in_corridor[index] = 1
    early = np.frombuffer(in_corridor, bool)
    return np.concatenate([order[early], order[~early]])
