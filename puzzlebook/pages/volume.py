"""A book's pages as they go into a file: with bookmarks, and folded if it is a booklet."""

from collections.abc import Iterator

from puzzlebook.marks import Box, Page, placed
from puzzlebook.pages.book import Book
from puzzlebook.pages.plan import Volume

# Where each maze is in the file: its page and its box, by the kind of page and the maze's number.
Places = dict[tuple[str, int], tuple[int, Box]]


def page_count(book: Book, volume: Volume) -> int:
    return len(volume.leaves) // 2 if _is_folded(book, volume) else len(volume.leaves)


def _is_folded(book: Book, volume: Volume) -> bool:
    return book.spec.booklet and not volume.is_key_only


def pages(book: Book, volume: Volume, places: Places) -> Iterator[Page]:
    """The file's pages, one at a time. `places` is filled in as they are drawn."""
    is_folded, (width, height) = _is_folded(book, volume), book.sheet.size
    bookmarks = {} if is_folded else _bookmarks(book, volume)
    for side in range(1, page_count(book, volume) + 1):
        numbers = _on_side(side, len(volume.leaves)) if is_folded else (side,)
        halves = []
        for half, number in enumerate(numbers):
            page, boxes = book.draw(number, volume)
            halves.append(placed(page.marks, half * width, 0))
            for maze, box in boxes.items():
                places[volume.leaves[number - 1].kind, maze] = side, box.moved(half * width, 0)
        if is_folded:
            yield Page((2 * width, height), Box(0, 0, 2 * width, height), halves)
        else:
            yield page._replace(bookmarks=bookmarks.get(side, ()))


def _on_side(side: int, count: int) -> tuple[int, int]:
    """The left and the right page on one side of a booklet's sheet. Odd sides are fronts."""
    return (count + 1 - side, side) if side % 2 else (side, count + 1 - side)


def _bookmarks(book: Book, volume: Volume) -> dict[int, list[tuple[int, str]]]:
    """Parts, and mazes within them. Pupils' names stay out, as bookmarks are metadata."""
    words, found, part = book.design.words, {}, None
    titles = {"hints": "hints", "answers": "answer_key", "title": "untitled"}
    titles |= {kind: kind for kind in ("how_to_play", "contents", "certificate")}
    for number, leaf in enumerate(volume.leaves, 1):
        marks = []
        if leaf.kind in ("opener", "puzzles"):
            section = leaf.orders[0].section
            if part != section:
                part = section
                marks.append((0, book.spec.sections[section].title or words("mazes")))
            if leaf.kind == "puzzles":
                marks += [(1, words("maze", number=order.number)) for order in leaf.orders]
        elif leaf.kind in titles:
            label = words(titles.pop(leaf.kind))
            is_within = (
                leaf.kind == "answers" and book.spec.answers == "following" and part is not None
            )
            marks.append(
                (int(is_within), book.spec.title or label if leaf.kind == "title" else label)
            )
        found[number] = marks
    return found
