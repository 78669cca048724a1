"""Divide a page into equal slots."""

from functools import lru_cache

from puzzlebook.marks import Box


@lru_cache(256)
def slots(area: Box, count: int, gap: float, aspect: float = 0.85) -> list[Box]:
    """Slots in reading order, in the rows and columns that best suit things of this aspect."""

    def slot_size(cols: int) -> tuple[float, float]:
        rows = count // cols
        return (area.width - gap * (cols - 1)) / cols, (area.height - gap * (rows - 1)) / rows

    choices = [cols for cols in range(1, count + 1) if count % cols == 0]
    cols = max(choices, key=lambda cols: min(slot_size(cols)[0] / aspect, slot_size(cols)[1]))
    width, height = slot_size(cols)
    first = Box(area.left, area.top - height, area.left + width, area.top)
    places = (divmod(index, cols) for index in range(count))
    return [first.moved(col * (width + gap), -row * (height + gap)) for row, col in places]
