"""Which page holds what. Only counting is done here, so page numbers are known at once."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from math import ceil
from typing import Literal, NamedTuple

from puzzlebook.errors import RequestError
from puzzlebook.pages.sheet import Sheet
from puzzlebook.puzzles.orders import Order
from puzzlebook.spec.spec import Spec

Kind = Literal[
    "blank", "title", "copyright", "belongs_to", "how_to_play", "contents", "opener",
    "puzzles", "hints", "answers", "certificate",
]  # fmt: skip
KEY_LAYOUTS = (9, 6, 4, 2, 1)
CONTENTS_ROWS, BACK_MATTER_ROWS = 16, 3


class Leaf(NamedTuple):
    kind: Kind
    orders: Sequence[Order] = ()
    slots: int = 1
    part: int = 0  # which page of the contents it is


class Volume(NamedTuple):
    """The pages of one file."""

    leaves: Sequence[Leaf]
    is_key_only: bool = False


BLANK = Leaf("blank")
# How many answers like this one stay legible on a page.
Most = Callable[[Order], int]


def key_leaves(spec: Spec, kind: Kind, orders: Sequence[Order], most: Most) -> list[Leaf]:
    """Pages of hints or answers, each with as many as stay legible."""
    keyed = [order for order in orders if order.recipe.ends != "none"]
    limits = [most(order) for order in keyed]
    if len(set(limits)) == 1:
        # Of the layouts that need no more pages, take the one with the largest answers.
        pages = ceil(len(keyed) / limits[0])
        limits = [min(n for n in KEY_LAYOUTS if n * pages >= len(keyed))] * len(keyed)
    leaves, done = [], 0
    while done < len(keyed):
        slots = spec.answers_per_page or max(
            n for n in KEY_LAYOUTS if n <= min(limits[done : done + n])
        )
        leaves.append(Leaf(kind, keyed[done : done + slots], slots))
        done += slots
    return leaves


def plan(spec: Spec, sheet: Sheet, orders: Sequence[Order], most_answers: Most) -> list[Leaf]:
    leaves: list[Leaf] = []
    for leaf, wants_recto in _in_order(spec, sheet, orders, most_answers):
        leaves += [BLANK] * (wants_recto and len(leaves) % 2 == 1) + [leaf]
        leaves += [BLANK] * (leaf.kind == "puzzles" and spec.blank_backs)
    multiple = 4 if spec.booklet else 2 if sheet.is_facing else 1
    return leaves + [BLANK] * (-len(leaves) % multiple)


def _in_order(
    spec: Spec, sheet: Sheet, orders: Sequence[Order], most: Most
) -> Iterator[tuple[Leaf, bool]]:
    """Each page, and whether it must be on the right: the front of a sheet."""
    facing = sheet.is_facing
    # However a class set is printed, no pupil may find a key on the back of their sheet.
    key_on_front = facing or bool(spec.roster) or spec.blank_backs
    front: list[tuple[Kind, bool, bool]] = [
        ("title", spec.title_page, True),
        ("copyright", spec.copyright_page, False),
        ("belongs_to", spec.belongs_to, facing),
        ("how_to_play", spec.how_to_play, False),
    ]
    yield from ((Leaf(kind), recto) for kind, wanted, recto in front if wanted)
    if spec.contents:
        for part in range(ceil((len(spec.sections) + BACK_MATTER_ROWS) / CONTENTS_ROWS)):
            yield Leaf("contents", part=part), facing and not part

    follows = spec.answers == "following"
    for (index, _), group in groupby(orders, lambda order: (order.section, order.seat)):
        section, members = spec.sections[index], list(group)
        if spec.openers and section.title and not spec.roster:
            yield Leaf("opener", members), facing
        for first in range(0, len(members), section.per_page):
            on_page = members[first : first + section.per_page]
            is_first = first == 0 and members[0] is orders[0]
            recto = (
                spec.blank_backs
                or (key_on_front and follows)
                or (facing and is_first and not section.title)
            )
            yield Leaf("puzzles", on_page, section.per_page), recto
            for n, leaf in enumerate(key_leaves(spec, "answers", on_page, most) if follows else ()):
                yield leaf, bool(spec.roster) and not n

    back: list[tuple[Kind, bool]] = [("hints", spec.hints), ("answers", spec.answers == "end")]
    for kind, wanted in back:
        for n, leaf in enumerate(key_leaves(spec, kind, orders, most) if wanted else ()):
            yield leaf, key_on_front and not n
    if spec.certificate:
        yield Leaf("certificate"), facing


def check_length(spec: Spec, sheet: Sheet, orders: Sequence[Order], most_answers: Most) -> None:
    """Refuse a book that the printer would not bind, with the count that would fit."""

    pupils = [list(own) for _, own in groupby(orders, lambda order: order.seat)]

    def pages(count: int) -> int:
        resized = [own[min(n, len(own) - 1)] for own in pupils for n in range(count)]
        return len(plan(spec, sheet, resized, most_answers))

    fewest, most = sheet.printer.page_range(sheet.trim, spec.paper)
    if fewest <= (actual := pages(len(pupils[0]))) <= most:
        return
    if actual < fewest:
        remedy = f"at least {bisect_left(range(12 * fewest), fewest, 1, key=pages)}"
    else:
        remedy = f"at most {bisect_left(range(len(pupils[0])), most + 1, 1, key=pages) - 1}"
    if len(spec.sections) > 1:
        remedy = f"Change the sections' counts to make {remedy} mazes in all."
    else:
        remedy = f"Use a --count of {remedy}."
    raise RequestError(
        "count",
        f"the book would have {actual} pages, and {spec.printer} binds {fewest} to {most}",
        remedy,
    )
