"""Text that stays in its box, or is refused."""

from puzzlebook.errors import RequestError
from puzzlebook.lettering.pen import CENTRE, LEADING, Block, Pen
from puzzlebook.marks import Box, Mark


def set_text(
    pen: Pen, text: str, box: Box, setting: str, align: float = CENTRE, drop: float = 0.5
) -> list[Mark]:
    """Text that wraps and shrinks to stay in its box. `setting` is blamed if it cannot."""
    if not text:
        return []
    if "\n" not in text and pen.width(text) <= box.width and 1.2 * pen.size <= box.height:
        return Block(pen, [text], LEADING).write(box, align, drop)  # as most do, on every page
    block = pen.fit(text, box)
    if block.height > box.height + 0.01 or block.width > box.width + 0.01:
        shown = text if len(text) < 40 else text[:37] + "..."
        raise RequestError(
            setting,
            f"{shown!r} does not fit its place, even at {pen.smallest:g} pt",
            "Shorten it, or use a larger --page or fewer mazes to a page.",
        )
    return (block if "\n" in text else block.balanced()).write(box, align, drop)
