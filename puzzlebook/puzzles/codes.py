"""A recipe as a short code, and back. `docs/codes.md` describes the format."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from puzzlebook.chance import digest
from puzzlebook.errors import RequestError
from puzzlebook.grids.grid import Grid
from puzzlebook.grids.tilings import TILINGS
from puzzlebook.mazes.levels import EXPERT, GRADES_PER_LEVEL
from puzzlebook.puzzles.recipe import KEY_BITS, Puzzle, Recipe
from puzzlebook.puzzles.sizes import check_size
from puzzlebook.puzzles.workshop import Workshop

if TYPE_CHECKING:
    from puzzlebook.shapes.shape import Shape

VERSION = 1
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # without I, L, O and U, which are misread
# A prime above 32 catches every wrong character and every swap of two neighbours.
CHECK_BITS, CHECK_PRIME = 20, 1_048_573
_ENDS = ("auto", "corners", "centre", "none")
_CLASSIC = 127
_FIELDS = {"version": 5, "tiling": 4, "cols": 10, "rows": 10, "grade": 7, "ends": 2}
_FIELDS |= {"key": KEY_BITS, "extras": 6}
_EXTRAS = {"start": 20, "finish": 20, "glyph": 15, "outline": 25, "aim": 25}


def code_of(puzzle: Puzzle) -> str:
    recipe, shape = puzzle.recipe, puzzle.recipe.shape
    extras = {
        "start": recipe.start and recipe.start[0] << 10 | recipe.start[1],
        "finish": recipe.finish and recipe.finish[0] << 10 | recipe.finish[1],
        "glyph": shape.glyph if shape else None,
        "outline": _outline(puzzle.board.grid) if shape and not shape.glyph else None,
        "aim": recipe.aim,
    }
    values = {
        "version": VERSION,
        "tiling": list(TILINGS).index(recipe.tiling),
        "cols": recipe.size[0],
        "rows": recipe.size[1],
        "grade": _CLASSIC if recipe.grade is None else recipe.grade,
        "ends": _ENDS.index(recipe.ends),
        "key": recipe.key,
        "extras": sum(1 << bit for bit, value in enumerate(extras.values()) if value is not None),
    } | extras
    number = 0
    for name, bits in (_FIELDS | _EXTRAS).items():
        if (value := values[name]) is not None:
            number = number << bits | value
    number <<= CHECK_BITS
    number += -number % CHECK_PRIME
    shifts = range((number.bit_length() - 1) // 5 * 5, -1, -5)
    text = "".join([ALPHABET[number >> shift & 31] for shift in shifts])
    return "-".join([text[i : i + 5] for i in range(0, len(text), 5)])


def _outline(grid: Grid) -> int:
    """A fingerprint of the cells that a user's shape kept. It does not reveal a name."""
    return digest(grid.centres.astype("<i8").tobytes(), bits=_EXTRAS["outline"])


def recipe_of(code: str, shapes: Sequence["Shape"], workshop: Workshop) -> Recipe:
    """The recipe in a code. A user's shape is looked for among `shapes`."""
    values = _unpacked(code)
    start, finish = (divmod(values[n], 1024) if n in values else None for n in ("start", "finish"))
    grade = None if values["grade"] == _CLASSIC else values["grade"]
    tiling, size = list(TILINGS)[values["tiling"]], (values["cols"], values["rows"])
    check_size(tiling, size)
    recipe = Recipe(tiling, size, grade, values["key"], _ENDS[values["ends"]], start, finish)
    recipe = recipe._replace(aim=values.get("aim"))
    if "glyph" in values:
        from puzzlebook.shapes.silhouettes import emoji_shape

        return recipe._replace(shape=emoji_shape(values["glyph"]))
    if "outline" not in values:
        return recipe
    for shape in shapes:
        try:
            if _outline(workshop.board(recipe._replace(shape=shape)).grid) == values["outline"]:
                return recipe._replace(shape=shape)
        except RequestError:
            continue  # a shape that does not even fit this maze's size is not the one
    wrong = ", and it is not the one given" if shapes else ""
    raise RequestError(
        "shape",
        f"maze {code} was shaped by a picture or a text{wrong}",
        "Give the same one again with --shape or --shape-text, and the same --font.",
    )


def _unpacked(code: str) -> dict[str, int]:
    mistyped = RequestError(
        "code", f"'{code}' is mistyped, or is not a maze code", "Compare it with the printed one."
    )
    text = re.sub(r"[\s\-‐-―−]", "", code.upper()).translate(str.maketrans("OIL", "011"))
    if not re.fullmatch(f"[{ALPHABET}]{{20,60}}", text):
        raise mistyped
    bits = "".join(f"{ALPHABET.index(char):05b}" for char in text)
    if int(bits, 2) % CHECK_PRIME:
        raise mistyped
    if text[0] > ALPHABET[VERSION]:
        raise RequestError("code", f"'{code}' is in a newer format", "Upgrade puzzlebook.")
    values: dict[str, int] = {}
    for name, width in (_FIELDS | _EXTRAS).items():
        if name in _FIELDS or values["extras"] >> list(_EXTRAS).index(name) & 1:
            values[name], bits = int(bits[:width] or "0", 2), bits[width:]
    is_graded = values["grade"] <= EXPERT * GRADES_PER_LEVEL or values["grade"] == _CLASSIC
    is_known = values["version"] == VERSION and values["tiling"] < len(TILINGS) and is_graded
    if len(bits) != CHECK_BITS or not is_known:
        raise mistyped
    return values
