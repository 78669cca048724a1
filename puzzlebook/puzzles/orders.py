"""Spec -> a numbered order for each maze. No maze is made yet, so this is quick."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from puzzlebook import limits
from puzzlebook.chance import digest
from puzzlebook.errors import RequestError
from puzzlebook.lettering.emoji import emoji_glyph
from puzzlebook.lettering.fonts import Fonts
from puzzlebook.mazes.levels import GRADES_PER_LEVEL, MEDIUM
from puzzlebook.puzzles.recipe import KEY_BITS, Recipe
from puzzlebook.puzzles.sizes import Room, Size, cell_count, check_size, default_size
from puzzlebook.spec.settings import Settings
from puzzlebook.spec.spec import Spec
from puzzlebook.vocabulary import LEVEL_NAMES

if TYPE_CHECKING:
    from puzzlebook.roster import Pupil
    from puzzlebook.shapes.shape import Shape

DEFAULT_COUNT = 10
CELL_FOR_A_LETTER, CELL_FOR_A_DIGIT = 90, 35  # tenths of a millimetre


class Order(NamedTuple):
    number: int
    section: int
    turn: int  # its place in the section, or among a pupil's mazes: what lists take turns by
    recipe: Recipe  # the first to be tried
    pupil: "Pupil | None" = None
    seat: int = 0  # the pupil's place in the list, since two may share a name
    is_fixed: bool = False  # it came from a code, so no other recipe will do


def orders_of(spec: Spec, rooms: Sequence[Room], fonts: Fonts) -> list[Order]:
    """`rooms` is the space for a maze in each section, and `fonts` are for word shapes."""
    pupils: Sequence[Pupil | None] = [None]
    if spec.roster:
        from puzzlebook.roster import read_roster

        pupils = read_roster(spec.roster, spec.name_column or None)
    if (total := len(pupils) * sum(map(count_of, spec.sections))) > limits.MOST_MAZES:
        remedy = f"Make at most {limits.MOST_MAZES:,} at a time."
        raise RequestError("count", f"that comes to {total:,} mazes", remedy)

    orders: list[Order] = []
    names = _told_apart([pupil.name.casefold() if pupil else "" for pupil in pupils])
    for seat, (pupil, name) in enumerate(zip(pupils, names, strict=True)):
        for index, section_name in enumerate(_section_names(spec)):
            section = spec.sections[index]
            for turn, recipe in enumerate(_recipes(section, pupil, rooms[index], fonts)):
                key = digest(section.seed, section_name, name, turn, bits=KEY_BITS)
                recipe = recipe._replace(key=key)
                orders.append(Order(len(orders) + 1, index, turn, recipe, pupil, seat))
    check_work(orders)
    return orders


def check_work(orders: Sequence[Order]) -> None:
    total = 0
    for (tiling, size), count in Counter(order.recipe[:2] for order in orders).items():
        check_size(tiling, size)
        total += count * cell_count(tiling, size)
    if total > limits.MOST_CELLS_IN_A_BOOK:
        fitting = len(orders) * limits.MOST_CELLS_IN_A_BOOK // total
        raise RequestError(
            "count",
            f"the book would have {total:,} cells, over the limit of "
            f"{limits.MOST_CELLS_IN_A_BOOK:,}",
            f"Make at most {fitting:,} such mazes at a time, or use a smaller --size.",
        )


def count_of(section: Settings) -> int:
    words = len(section.spell or ())
    return section.count or (words if words > 1 else 1 if section.roster else DEFAULT_COUNT)


def _told_apart(names: list[str]) -> list[str]:
    """Each name with how often it has come before, which does not depend on the other names."""
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        seen[name] += 1
        distinct.append(f"{name}/{seen[name]}")
    return distinct


def _section_names(spec: Spec) -> list[str]:
    """What a section's mazes are drawn from: its title if it has its own, or else its place."""
    titles = [section.title for section in spec.sections]
    return [
        title if title and titles.index(title) == place else f"\n{place}"
        for place, title in enumerate(titles)
    ]


def _recipes(
    section: Settings, pupil: "Pupil | None", room: Room, fonts: Fonts
) -> Iterator[Recipe]:
    count, shapes = count_of(section), shapes_of(section, fonts, pupil)
    levels = (pupil.level, pupil.level) if pupil and pupil.level else section.difficulty
    if section.shape_names:
        # The shortest way through a long name is already too long for a beginner's score.
        levels = (levels[0].replace("beginner", "easy"), levels[1].replace("beginner", "easy"))
    known: dict[tuple[object, ...], Recipe] = {}
    for turn in range(count):
        tiling, grade = section.grid[turn % len(section.grid)], _grade(levels, turn, count)
        shape = shapes[turn % len(shapes)] if shapes else None
        if (kind := (tiling, grade, shape)) not in known:
            size = _size(section, tiling, grade, room, shape)
            ends = section.ends, section.start, section.finish
            known[kind] = Recipe(tiling, size, grade, 0, *ends, shape)
        yield known[kind]


def _grade(levels: tuple[str, str], turn: int, count: int) -> int | None:
    if levels[0] == "classic":
        return None
    low, high = (LEVEL_NAMES.index(level) * GRADES_PER_LEVEL for level in levels)
    grade = low + (high - low) * turn // max(count - 1, 1)
    # A maze just halfway between two levels could earn either label.
    return grade + (grade % GRADES_PER_LEVEL == GRADES_PER_LEVEL // 2)


def _size(
    section: Settings, tiling: str, grade: int | None, room: Room, shape: "Shape | None"
) -> Size:
    if section.size is None:
        grade = MEDIUM * GRADES_PER_LEVEL if grade is None else grade
        return default_size(tiling, grade, room, shape, _narrowest_cell(section))
    cols, rows, is_one_number = section.size
    if tiling == "circle" and not is_one_number:
        cols = rows = max(2, min(cols, rows) // 2)
    return cols, rows


def _narrowest_cell(section: Settings) -> int:
    """A cell must have room for its letter, or for the digits of its number."""
    if section.count_by:
        digits = len(str(limits.MOST_NUMBERS * section.count_by))
        return CELL_FOR_A_LETTER + CELL_FOR_A_DIGIT * max(digits - 2, 0)
    return CELL_FOR_A_LETTER if section.spell else 0


def shapes_of(section: Settings, fonts: Fonts, pupil: "Pupil | None" = None) -> list["Shape"]:
    texts = [pupil.first_name] if pupil and section.shape_names else section.shape_text
    if not (texts or section.shape):
        return []
    from puzzlebook.shapes.silhouettes import emoji_shape, picture_shape, text_shape

    if texts:
        return [text_shape(text, fonts) for text in texts]
    return [
        emoji_shape(emoji_glyph(art, "shape")) if isinstance(art, str) else picture_shape(art)
        for art in section.shape or ()
    ]
