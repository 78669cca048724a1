"""A table in; its header, if it has one, and the rows that hold pupils out."""

import re
from typing import NamedTuple

from puzzlebook.errors import RequestError
from puzzlebook.roster.names import reads_as_name, unnumbered
from puzzlebook.roster.tables import Row, Table
from puzzlebook.roster.words import (
    NAME_ROLES,
    is_title,
    opens_like_title,
    role_of,
    title_words,
    words_of,
)

_HEADER_DEPTH = 30


class Listing(NamedTuple):
    place: str
    header: Row  # without cells if the list has none
    rows: list[Row]

    @property
    def columns(self) -> list[int]:
        """Those that hold anything."""
        return sorted({index for row in self.rows for index, cell in enumerate(row.cells) if cell})

    def values(self, column: int) -> list[str]:
        return [row.at(column) for row in self.rows if row.at(column)]


def listing_of(table: Table, chosen_headers: list[str]) -> Listing:
    """Set aside the titles, the header, its repeats and the totals."""
    header = _header(table.rows, chosen_headers)
    if header:
        _refuse_pupils_above(header, table)
        rows = [row for row in table.rows if row.number > header.number]
        rows = [row for row in rows if row.filled != header.filled]
    else:
        rows = _below_title(table.rows)
    rows = [row for row in rows if not _is_caption(row)]
    if not header and len(rows) == 1 and _is_line_of_names(rows[0]):
        rows = [Row(rows[0].number, [cell]) for cell in rows[0].filled]
    return Listing(table.place, header or Row(0, []), rows)


def _header(rows: list[Row], chosen_headers: list[str]) -> Row | None:
    top = rows[:_HEADER_DEPTH]
    chosen = [words_of(header) for header in chosen_headers]
    named = [
        row
        for row in top
        if any(role_of(cell) in NAME_ROLES or words_of(cell) in chosen for cell in row.filled)
        and not _repeats_a_value(row, top)
    ]
    if named:  # the fullest, as a title may be a header's word too: "Pupils"
        return max(named, key=_fullness)
    first = next((row for row in top if len(row.filled) > 1), None)
    return first if first and _heads_other_data(first, rows) else None


def _fullness(row: Row) -> tuple[int, bool]:
    return sum(bool(role_of(cell)) for cell in row.filled), len(row.filled) > 1


def _repeats_a_value(row: Row, rows: list[Row]) -> bool:
    """Whether the row's header words recur in other rows, as "Student" may beside each name."""
    others = [other for other in rows if other.filled != row.filled and len(other.filled) > 1]
    known = [column for column, cell in enumerate(row.cells) if role_of(cell)]
    return bool(known) and all(
        any(other.at(column) == row.at(column) for other in others) for column in known
    )


def _heads_other_data(header: Row, rows: list[Row]) -> bool:
    """Whether a known header stands above levels, numbers or dates."""
    below = [row for row in rows if row.number > header.number]
    return any(
        role_of(cell) in ("level", "other")
        and any(row.at(column) for row in below)
        and not any(reads_as_name(row.at(column)) for row in below)
        for column, cell in enumerate(header.cells)
    )


def _refuse_pupils_above(header: Row, table: Table) -> None:
    """Sorting a list can carry its header down among the pupils."""
    above = [
        row
        for row in table.rows
        if row.number < header.number
        and len(row.filled) >= len(header.filled)
        and any(map(reads_as_name, row.filled))
        and not (title_words(row.filled[0]) or _is_heading(row))
    ]
    if len(above) > 1:
        raise RequestError(
            "roster",
            f"{table.place} seems to have pupils above its header, in row {header.number}",
            "Move the header to the top.",
        )


def _is_caption(row: Row) -> bool:
    """A title or a total, which may stand anywhere."""
    first, *others = row.filled
    if first.endswith(":") or not any(map(reads_as_name, others)):
        return is_title(first)
    return False


def _is_heading(row: Row) -> bool:
    """A line that is a title if it stands at the top: "Sunflowers:", "3B", "Spring 2027"."""
    first, *others = row.filled
    marked = re.search(r":$|^# |\b20\d\d\b|^\d", unnumbered(first))
    names_a_class = title_words(first) and re.search(r"\d.?\s?[A-Z]$", first)
    return not others and bool(marked or names_a_class or opens_like_title(first))


def _below_title(rows: list[Row]) -> list[Row]:
    """Without a header, a doubtful line stays: a spare sheet is better than a missing one."""
    for index, row in enumerate(rows[:_HEADER_DEPTH]):
        rest = rows[index + 1 :]
        is_heading = _is_heading(row) and not all(map(_is_heading, rest))
        if not (_is_caption(row) or is_heading or _is_above_number_one(row, rest)):
            return rows[index:]
    return rows[_HEADER_DEPTH:]


def _is_above_number_one(row: Row, rest: list[Row]) -> bool:
    return (
        len(row.filled) == 1
        and not row.filled[0][0].isdigit()
        and bool(rest and re.match(r"0?1\b", rest[0].filled[0]))
    )


def _is_line_of_names(row: Row) -> bool:
    """As in "Ana, Bruno, Carla". Two cells may be one pupil."""
    return len(row.filled) > 2 and all(map(reads_as_name, row.filled))
