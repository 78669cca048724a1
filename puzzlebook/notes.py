"""What the user should know of a book that was made: where it is not all that was asked for."""

from collections.abc import Iterator, Sequence

from puzzlebook.mazes.levels import level_of
from puzzlebook.pages.book import Book
from puzzlebook.puzzles.orders import Order, count_of

MOST_NAMED = 12


def notes_on(book: Book) -> list[str]:
    if book.orders[0].is_fixed:
        closed = [order for order in book.orders if order.recipe.ends == "none"]
        return [f"{_named(closed)}: a maze with no ends has no key."] if closed else []
    return list(dict.fromkeys([*_shortfalls(book), *_unused(book)]))


def _named(orders: Sequence[Order]) -> str:
    numbers = ", ".join(str(order.number) for order in orders[:MOST_NAMED])
    others = f" and {len(orders) - MOST_NAMED} more" if len(orders) > MOST_NAMED else ""
    return f"Maze {numbers}" if len(orders) == 1 else f"Mazes {numbers}{others}"


def _shortfalls(book: Book) -> Iterator[str]:
    puzzles = ((order, book.stock[order]) for order in book.orders if not order.pupil)
    if missed := [o for o, p in puzzles if p.level not in (None, level_of(p.recipe.grade or 0))]:
        yield (
            f"{_named(missed)} could not reach the level asked for, and got the nearest label. "
            "Another size, or a shape with more body, would help."
        )
    if book.stock.uneven:
        yield f"{_named(book.stock.uneven)} could not be brought within 5% of the class's score."


def _unused(book: Book) -> Iterator[str]:
    spec = book.spec
    for section in spec.sections:
        count = count_of(section)
        for name in ("grid", "shape", "shape_text", "spell"):
            if count < (listed := len(getattr(section, name) or ())):
                yield f"{name}: only {count} of the {listed} were used. Raise the count for more."
        if count == 1 and len(set(section.difficulty)) > 1:
            yield "difficulty: a ramp of one maze stays at its first level."
    if (spec.year or spec.imprint) and not spec.copyright_page:
        yield "The year and the imprint are only printed with --copyright-page."
    if book.sheet.printer.plain_file and not spec.copyright_page:
        yield f"This printer allows no metadata, so note the seed: {spec.seed}."
