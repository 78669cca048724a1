"""A maze and as much of its route as is shown, in the grid's own units."""

from hashlib import sha256

import numpy as np

from puzzlebook.colours import WHITE, Colour, tinted
from puzzlebook.figures.look import PIPE_WIDTH, Look
from puzzlebook.figures.strokes import lines
from puzzlebook.figures.tracks import has_pipes, is_angular, pipe_outline, route_outline
from puzzlebook.figures.walls import floor_outline, standing, wall_outlines
from puzzlebook.marks import Cap, Mark, Outline, Path, placed
from puzzlebook.puzzles.recipe import Puzzle

SHAPE_RIM = 1.7  # a heavier outer wall makes a shape stand out from its passages
LIP = 0.45  # of the corridor: how far a pipe stands out from the maze at an opening
WHITE_LIP = LIP + 0.03  # a little farther, so that no dark fringe closes the opening
FINEST_STEP = 5  # grid units; finer than this cannot be seen and only swells the file

_ONE_NUMBER = (1 << 32, 1)  # turns a point into a number, to look it up by


def floor(puzzle: Puzzle, look: Look) -> list[Mark]:
    grid, shape = puzzle.board.grid, puzzle.recipe.shape
    if look.floor:
        return [Path(floor_outline(grid), look.floor, look.floor, grid.traits.corridor * 0.45)]
    is_shaded = look.shade and (has_pipes(grid, look.style) or (shape and shape.is_text))
    return [Path(floor_outline(grid), look.shade)] if is_shaded else []


def artwork(puzzle: Puzzle, look: Look, scale: float, shown: int) -> list[Mark]:
    """`scale` is points to a grid unit, and `shown` counts cells from the route's start."""
    grid = puzzle.board.grid
    corridor, as_pipes = grid.traits.corridor * scale, has_pipes(grid, look.style)
    wall = look.wall_width(corridor, as_pipes) / scale
    route = look.route_width(corridor, as_pipes) / scale
    marks = _pipes(puzzle, look, wall) if as_pipes else _walls(puzzle, look, wall)
    if shown:
        marks.append(_stroke(route_outline(puzzle, look.style, shown), look.route, route))
    if len(grid.crossings.cells):
        marks += _bridges(puzzle, look, wall, route, shown)
    return marks


def _stroke(outline: Outline, colour: Colour, width: float, cap: Cap = "round") -> Mark:
    """A stroked path, with its coordinates made as small as they can be."""
    points, step = outline.points, int(np.gcd.reduce(outline.points, axis=None))
    if step < FINEST_STEP:
        points, step = points + FINEST_STEP // 2, FINEST_STEP
    path = Path(
        Outline(outline.verbs, points // step, outline.name), None, colour, width / step, cap
    )
    return placed([path], 0, 0, step)


def _named(outline: Outline) -> Outline:
    """The name, which comes from the points, lets the answer reuse the puzzle's walls."""
    points = outline.points.astype("<i4").tobytes()
    return Outline(outline.verbs, outline.points, f"maze-{sha256(points).hexdigest()[:16]}")


def _cap(puzzle: Puzzle, look: Look) -> Cap:
    return "square" if is_angular(puzzle.board.grid, look.style) else "round"


def _walls(puzzle: Puzzle, look: Look, width: float) -> list[Mark]:
    walls, rim = standing(puzzle), puzzle.board.grid.rim
    groups = [walls & ~rim, walls & rim] if puzzle.recipe.shape else [walls]
    outlines = wall_outlines(puzzle, look.style, groups)
    return [
        _stroke(_named(outline), look.wall, width * weight, _cap(puzzle, look))
        for outline, weight in zip(outlines, (1, SHAPE_RIM), strict=False)
        if outline.verbs
    ]


def _pipes(puzzle: Puzzle, look: Look, edge: float) -> list[Mark]:
    """A wide dark line with a narrower white one on it leaves two edges that join cleanly."""
    grid = puzzle.board.grid
    outline, width = _named(pipe_outline(puzzle, look.style)), PIPE_WIDTH * grid.traits.corridor
    doors, outwards = puzzle.board.doorways()
    marks = []
    for colour, across, lip in ((look.wall, width + edge, LIP), (WHITE, width - edge, WHITE_LIP)):
        marks.append(_stroke(outline, colour, across, _cap(puzzle, look)))
        if len(doors):
            mouths = np.stack([doors, doors + outwards * lip * grid.traits.corridor], axis=1)
            marks.append(_stroke(lines(mouths), colour, across, "butt"))
    return marks


def _bridges(puzzle: Puzzle, look: Look, edge: float, route: float, shown: int) -> list[Mark]:
    """Each upper passage again, over the route that goes under it, with a shadow either side."""
    grid = puzzle.board.grid
    width = PIPE_WIDTH * grid.traits.corridor
    spans = grid.segments[grid.crossings.bridges].mean(axis=2)
    centres = spans.mean(axis=1, keepdims=True)

    def decks(length: float) -> Outline:
        return lines(centres + (spans - centres) * length / grid.traits.corridor)

    marks = [
        _stroke(decks(width - edge), tinted(look.wall, 0.3), width + edge + width / 3, "butt"),
        _stroke(decks(width + edge), look.wall, width + edge, "butt"),
        _stroke(decks(width + 2 * edge), WHITE, width - edge, "butt"),
    ]
    crossed = np.isin(grid.crossings.cells, puzzle.maze.route[:shown])
    if crossed.any():
        marks.append(_stroke(lines(spans[crossed]), look.route, route))
    # Dots across the bridge show where the route is out of sight, unless it is on the bridge too.
    steps = grid.centres[puzzle.maze.route[:shown]]
    tails, heads = steps[:-1], steps[1:]
    under = abs(heads - tails).sum(axis=1) > grid.traits.corridor
    under &= ~np.isin((tails + heads) // 2 @ _ONE_NUMBER, steps @ _ONE_NUMBER)
    if under.any():
        dots = np.concatenate([(tails + (heads - tails) * t)[under] for t in (0.43, 0.57)])
        marks.append(
            _stroke(lines(np.stack([dots, dots + FINEST_STEP], 1)), look.route, route * 0.55)
        )
    return marks
