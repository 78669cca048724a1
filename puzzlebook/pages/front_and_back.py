"""What a book's front and back pages say about the rest of it."""

from typing import TYPE_CHECKING

from puzzlebook.marks import Box, Mark
from puzzlebook.mazes.levels import EASY, GRADES_PER_LEVEL
from puzzlebook.pages import matter
from puzzlebook.pages.matter import ContentsLine
from puzzlebook.pages.plan import CONTENTS_ROWS, Leaf
from puzzlebook.puzzles.orders import Order
from puzzlebook.puzzles.recipe import Recipe
from puzzlebook.vocabulary import LEVEL_NAMES

if TYPE_CHECKING:
    from puzzlebook.pages.book import Book

_EMBLEM_ROOM = (1200, 1100)
_EXAMPLE = Recipe("square", (7, 5), grade=4, key=3, ends="corners")


def matter_page(book: "Book", leaf: Leaf, content: Box) -> list[Mark]:
    design, grade = book.design, EASY * GRADES_PER_LEVEL
    if leaf.kind == "title":
        specimen = book.specimen(book.showpiece, "title", grade, _EMBLEM_ROOM)
        return matter.title_page(design, content, specimen)
    if leaf.kind == "opener":
        first = leaf.orders[0]
        specimen = book.specimen(first, "opener", grade, _EMBLEM_ROOM)
        note = _range(book, first, leaf.orders[-1])
        return matter.opener_page(book.designs[first.section], content, note, specimen)
    if leaf.kind == "how_to_play":
        has_bridges = any(order.recipe.tiling == "weave" for order in book.orders)
        example = book.workshop.puzzle(
            _EXAMPLE._replace(tiling="weave" if has_bridges else "square")
        )
        key_page = _first_page(book, "answers") if book.spec.answers == "end" else None
        return matter.how_to_play_page(book.designs[0], content, example, has_bridges, key_page)
    if leaf.kind == "contents":
        lines = _contents(book)[leaf.part * CONTENTS_ROWS :][:CONTENTS_ROWS]
        specimen = book.specimen(book.orders[0], "contents", grade, _EMBLEM_ROOM)
        return matter.contents_page(design, content, lines, specimen)
    plain = {"copyright": matter.copyright_page, "belongs_to": matter.belongs_to_page}
    return plain.get(leaf.kind, matter.certificate_page)(design, content)


def _first_page(book: "Book", kind: str) -> int | None:
    return next((n for n, leaf in enumerate(book.main.leaves, 1) if leaf.kind == kind), None)


def _range(book: "Book", first: Order, last: Order) -> str:
    if first.number == last.number:
        return book.design.words("maze", number=first.number)
    return book.design.words("maze_range", first=first.number, last=last.number)


def _contents(book: "Book") -> list[ContentsLine]:
    """A line for each section or, in a ramp with no sections, for each level."""
    spec, words = book.spec, book.design.words
    by_level = len(spec.sections) == 1 and len(set(spec.difficulty)) > 1 and spec.show_level
    parts: dict[int, list[Order]] = {}
    highest = 0
    for order in book.orders:
        highest = max(highest, book.stock[order].level or 0) if by_level else order.section
        parts.setdefault(highest, []).append(order)
    lines = []
    for part, (first, *_) in parts.items():
        title = words(f"level_{LEVEL_NAMES[part]}") if by_level else spec.sections[part].title
        page = min(book.pages_of[first.number].values())
        lines.append(
            ContentsLine(title or words("mazes"), _range(book, first, parts[part][-1]), page)
        )
    back = {"hints": "hints", "certificate": "certificate"}
    back |= {"answers": "answer_key"} if spec.answers == "end" else {}
    pages = ((_first_page(book, kind), label) for kind, label in back.items())
    return lines + sorted(
        (ContentsLine(words(label), "", page) for page, label in pages if page),
        key=lambda x: x.page,
    )
