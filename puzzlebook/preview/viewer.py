"""A spec -> the pages that are in view, and what is needed to turn to the others."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from puzzlebook.errors import Problem, RequestError
from puzzlebook.marks import Page
from puzzlebook.output.svg import svg_text
from puzzlebook.pages.book import Book
from puzzlebook.pages.cover import cover_page
from puzzlebook.pages.plan import Volume
from puzzlebook.puzzles.workshop import Workshop
from puzzlebook.spec.spec import Spec

MOST_CELLS_REMEMBERED = 3_000_000


class View(NamedTuple):
    part: str  # "book", "cover", or "key" for a key in a file of its own
    page: int | None
    kind: str  # without a page, the book opens at the first of this kind, or else the first maze
    is_solved: bool
    has_room_for_two: bool


class Viewer:
    """Remembers mazes between requests, so that a change of look makes none again."""

    def __init__(self) -> None:
        self._workshop = Workshop()

    def show(self, spec: Spec, view: View) -> tuple[dict[str, Any], Sequence[Problem]]:
        """The problems are those that stop a book being printed, but not being seen."""
        if self._workshop.cells_made > MOST_CELLS_REMEMBERED:
            self._workshop = Workshop()
        book = Book(spec, self._workshop)
        has_key = bool(book.key.leaves)
        is_key_apart = has_key and spec.answers == "separate"
        if view.part == "cover":
            shown = {"part": "cover", "pages": [_drawn(1, "cover", cover_page(book))]}
        elif view.part == "key" and is_key_apart:
            shown = {"part": "key", **_opened(book, book.key, view)}
        else:
            shown = {"part": "book", **_opened(book, book.main, view)}
        summary = {
            "mazes": len(book.orders),
            "count": sum(order.section == order.seat == 0 for order in book.orders),
            "pages": len(book.main.leaves),
            "sections": len(spec.sections),
            "has_key": has_key,
            "is_key_apart": is_key_apart,
        }
        return {**shown, "book": summary}, _length_problems(book)


def _opened(book: Book, volume: Volume, view: View) -> dict[str, Any]:
    kinds: list[str] = [leaf.kind for leaf in volume.leaves]
    landmarks = {kind: kinds.index(kind) + 1 for kind in dict.fromkeys(kinds) if kind != "blank"}
    page = view.page or landmarks.get(view.kind) or landmarks.get("puzzles", 1)
    page = max(1, min(page, len(kinds)))
    is_spread = view.has_room_for_two and book.sheet.is_facing and not volume.is_key_only
    left = page - page % 2
    numbers = [n for n in (left, left + 1) if 1 <= n <= len(kinds)] if is_spread else [page]
    return {
        "pages": [
            _drawn(n, kinds[n - 1], book.draw(n, volume, view.is_solved)[0]) for n in numbers
        ],
        "last_page": len(kinds),
        "is_spread": is_spread,
        "landmarks": list(landmarks.items()),
    }


def _drawn(number: int, kind: str, page: Page) -> dict[str, Any]:
    return {"number": number, "kind": kind, "size": page.size, "svg": svg_text(page)}


def _length_problems(book: Book) -> Sequence[Problem]:
    try:
        book.check_length()
    except RequestError as error:
        return error.problems
    return ()
