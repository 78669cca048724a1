"""The order in which Kruskal tries the walls: plain chance, or steered towards a level."""

import numpy as np

from puzzlebook.arrays import Ints
from puzzlebook.chance import Chance
from puzzlebook.grids.grid import Grid
from puzzlebook.kruskal import parts
from puzzlebook.mazes.levels import BEGINNER, LEVELS, MEDIUM, plays_as, tolerance
from puzzlebook.mazes.maze import Maze, carve, places_on, steps_of
from puzzlebook.mazes.measures import deep_wrong_turns, score
from puzzlebook.mazes.winding import wound_route

# Work is bounded: a large grid has few tries, and rarely needs a second.
MOST_TRIES = 24
FEWEST_TRIES = 3
CELLS_FOR_ALL_TRIES = 20_000


def classic(grid: Grid, start: int, finish: int, chance: Chance) -> Maze:
    return carve(grid, chance.order(len(grid.pairs)), start, finish)


def steered(grid: Grid, start: int, finish: int, level: int, target: int, chance: Chance) -> Maze:
    """A maze with the target score and the level's wrong turns, or else the nearest found."""
    tries = []
    for _ in range(min(MOST_TRIES, FEWEST_TRIES + CELLS_FOR_ALL_TRIES // len(grid))):
        # The route is cut from a draft with the same texture as the rest, so it does not show.
        draft = carve(grid, _textured(grid, chance.order(len(grid.pairs)), level), start, finish)
        route = wound_route(draft, target, chance)
        orders = [_around(grid, route, level, chance) for _ in range(LEVELS[level].layouts)]
        layouts = [carve(grid, order, start, finish) for order in orders]
        maze = max(layouts, key=deep_wrong_turns) if len(layouts) > 1 else layouts[0]
        miss = max(0, abs(score(grid, maze.route) - target) - tolerance(target))
        faults = (20 * miss // target, not plays_as(level, maze), miss)
        if not any(faults):
            return maze
        tries.append((faults, maze))
        # A score that is far off twice is beyond this grid.
        if len(tries) >= 2 and min(faults[0] for faults, _ in tries) >= 2:
            break
    return min(tries, key=lambda entry: entry[0])[1]


def _around(grid: Grid, route: Ints, level: int, chance: Chance) -> Ints:
    """The route, then a few forks, then the walls off the route, then those along its sides."""
    order, steps = chance.order(len(grid.pairs)), steps_of(route, grid)
    if level == BEGINNER:
        # Cells join in order of their distance from the route, which keeps wrong turns short.
        distance = grid.flood(route)[0][grid.pairs[order]].max(axis=1)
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
