"""Read mazes and routes back from pixels, and solve them without the package's solver."""

from collections import deque
from itertools import pairwise

import numpy as np
from scipy import ndimage

from tests.printed import pixels

ALL_ROUND = np.ones((3, 3), bool)


class Picture:
    """One maze on a page, with about `across` pixels to its width."""

    def __init__(self, data, place, across=900):
        left, bottom, right, top = place["box"]
        scale = min(across / (right - left), 8)
        page = pixels(data, place["page"], scale)
        pad = round(4 * scale)
        x, y = max(round(left * scale) - pad, 0), max(round(bottom * scale) - pad, 0)
        rgb = page[y : round(top * scale) + pad, x : round(right * scale) + pad]
        self.origin = np.array([left * scale - x, bottom * scale - y])
        self.size = np.array([right - left, top - bottom]) * scale
        self.ink = (rgb.max(axis=2) < 185) & (np.ptp(rgb, axis=2) < 24)
        # Where the start's green dot meets the red route, their edges blend to a grey.
        self.ink &= ~ndimage.binary_dilation(rgb[..., 1] > rgb[..., 0] + 60, iterations=2)
        self.red = (rgb[..., 0] > 150) & (rgb[..., 1] < 110) & (np.ptp(rgb, axis=2) > 90)

    def at(self, layer, *points):
        """Whether the layer is anywhere on the line through points given as shares of the box."""
        ends = [self.origin + self.size * point for point in points]
        line = [np.linspace(a, b, 2 + int(abs(b - a).max())) for a, b in pairwise(ends)]
        x, y = np.concatenate(line or [ends]).astype(int).T
        return bool(layer[y.clip(0, len(layer) - 1), x.clip(0, layer.shape[1] - 1)].any())


def solve(cells, passages, start, finish):
    """The route, having checked that the maze is perfect."""
    beside = {cell: [] for cell in cells}
    for a, b in passages:
        beside[a].append(b)
        beside[b].append(a)
    came_from, queue = {start: None}, deque([start])
    while queue:
        cell = queue.popleft()
        for other in beside[cell]:
            if other not in came_from:
                came_from[other] = cell
                queue.append(other)
    assert len(came_from) == len(beside), "some cells are sealed off"
    assert len(passages) == len(beside) - 1, "there is a loop"
    route = [finish]
    while route[-1] != start:
        route.append(came_from[route[-1]])
    return route[::-1]


def links(route):
    return {frozenset(step) for step in pairwise(route)}


def read_square(picture, size):
    """Passages, those that the route takes, and the cells with an opening, from pixels alone."""
    cols, rows = size
    cells = [(x, y) for x in range(cols) for y in range(rows)]
    passages, taken, openings = set(), set(), []
    for x, y in cells:
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            here, door = ((np.array([x + dx * t, y + dy * t]) + 0.5) / size for t in (0, 0.5))
            if not picture.at(picture.ink, here, door):
                other = (x + dx, y + dy)
                if 0 <= other[0] < cols and 0 <= other[1] < rows:
                    passages.add(frozenset(((x, y), other)))
                    if picture.at(picture.red, door):
                        taken.add(frozenset(((x, y), other)))
                else:
                    openings.append(((x, y), picture.at(picture.red, door)))
    return cells, passages, taken, openings


def read_weave(picture, size):
    """As `read_square`, for corridors with their own edges, some of which pass under others."""
    cols, rows = size

    def on(layer, *points):
        return picture.at(layer, *((np.array(point) + 0.5) / size for point in points))

    def is_door(x, y, dx, dy):
        x, y = x + dx / 2, y + dy / 2
        return all(
            on(
                picture.ink,
                (x + s * 0.28 * dy, y + s * 0.28 * dx),
                (x + s * 0.44 * dy, y + s * 0.44 * dx),
            )
            for s in (-1, 1)
        )

    def is_tunnel(x, y, dx, dy):
        """Whether the corridor that enters this cell in this direction meets a bridge's edge."""
        four = all(is_door(x, y, *way) for way in ((1, 0), (0, 1), (-1, 0), (0, -1)))
        return four and on(
            picture.ink, (x - 0.3 * dx, y - 0.3 * dy), (x - 0.42 * dx, y - 0.42 * dy)
        )

    cells = [(x, y) for x in range(cols) for y in range(rows)]
    passages, taken, openings = set(), set(), []
    for x, y in cells:
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            if not is_door(x, y, dx, dy) or is_tunnel(x, y, -dx, -dy):
                continue
            is_red, other = on(picture.red, (x + dx * 0.42, y + dy * 0.42)), (x + dx, y + dy)
            if not (0 <= other[0] < cols and 0 <= other[1] < rows):
                openings.append(((x, y), is_red))
                continue
            if is_tunnel(*other, dx, dy):
                edge = (other[0] - 0.36 * dx, other[1] - 0.36 * dy)
                assert not on(picture.red, edge), "the route is drawn over a bridge's edge"
                other = (x + 2 * dx, y + 2 * dy)
            passages.add(frozenset(((x, y), other)))
            if is_red:
                taken.add(frozenset(((x, y), other)))
    return cells, passages, taken, openings


def check_lattice(data, maze, read=read_square):
    """The puzzle is perfect, and the key shows the same walls and the one route through them."""
    size, across = maze["size"], max(40 * maze["size"][0], 400)
    cells, passages, taken, openings = read(Picture(data, maze["puzzle"], across), size)
    assert not taken, "the puzzle shows its route"
    assert len(openings) == 2, "there are not two openings"
    route = solve(cells, passages, openings[0][0], openings[1][0])
    _, key_passages, key_taken, key_openings = read(Picture(data, maze["answer"], across), size)
    assert key_passages == passages, "the key has other walls"
    assert key_taken == links(route), "the key has another route"
    assert key_openings == [(cell, True) for cell, _ in openings], "the route stops short"
    assert len(route) == maze["route_cells"]
    return route


def check_any_tiling(data, maze, board, as_pipes=False):
    """The same for any grid. Only the places of the cells come from `board`, not the passages."""
    grid = board.grid
    left, bottom, right, top = grid.bounds

    def shares(points):
        return (points - (left, bottom)) / (right - left, top - bottom)

    centres = shares(grid.centres)
    doors = shares(grid.doorways(grid.doors[:, 0], grid.pairs[:, 0])[0])
    openings = [
        shares(grid.doorways(np.array([end.wall]), np.array([end.cell]))[0][0])
        for end in board.ends
        if end.wall is not None
    ]
    across = 34 * (right - left) // grid.traits.corridor
    puzzle, answer = (Picture(data, maze[kind], across) for kind in ("puzzle", "answer"))
    found = []
    for picture in (puzzle, answer):
        if as_pipes:
            plugs = [shares(grid.segments[end.wall]) for end in board.ends if end.wall is not None]
            inside = _inside_pipes(picture, plugs, doors)
            is_open = [picture.at(inside, door) for door in doors]
        else:
            is_open = [
                not picture.at(picture.ink, centres[a], door, centres[b])
                for (a, b), door in zip(grid.pairs, doors, strict=True)
            ]
        found.append({frozenset(pair) for pair in grid.pairs[is_open].tolist()})
    assert found[0] == found[1], "the key has other walls"
    route = solve(range(len(grid)), found[0], board.start.cell, board.finish.cell)
    is_taken = [answer.at(answer.red, door) for door in doors]
    assert {frozenset(pair) for pair in grid.pairs[is_taken].tolist()} == links(route)
    assert all(answer.at(ndimage.binary_dilation(answer.red), door) for door in openings)
    assert not puzzle.red.any()
    assert not (ndimage.binary_dilation(answer.red) & answer.ink).any(), "the route touches a wall"
    return puzzle, answer


def _inside_pipes(picture, plugs, doors):
    """The enclosed white that the most doors lie in, once the openings are plugged."""
    plugged = np.zeros_like(picture.ink)
    for a, b in plugs:
        x, y = (picture.origin + picture.size * np.linspace(a, b, 200)).T
        plugged[
            y.astype(int).clip(0, len(plugged) - 1), x.astype(int).clip(0, plugged.shape[1] - 1)
        ] = True
    ink = picture.ink | ndimage.binary_dilation(plugged)
    areas = ndimage.label(~ink)[0]
    x, y = (picture.origin + picture.size * doors).astype(int).T
    counts = np.bincount(areas[y, x], minlength=areas.max() + 1)
    counts[0] = counts[areas[[0, -1]]] = counts[areas[:, [0, -1]]] = 0
    return areas == counts.argmax()


def pieces(layer):
    labels, _ = ndimage.label(layer, ALL_ROUND)
    return int(np.count_nonzero(np.bincount(labels.ravel())[1:] > 12))


def sealed_areas(picture):
    return pieces(ndimage.binary_fill_holes(picture.ink) & ~picture.ink)
