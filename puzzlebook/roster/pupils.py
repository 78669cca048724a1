"""The pupils of every sheet of a class list, each row checked."""

from typing import NamedTuple

from puzzlebook.errors import Problem, RequestError, refuse_any
from puzzlebook.roster.columns import choices_in, is_position, level_column, name_columns
from puzzlebook.roster.headers import Listing, listing_of
from puzzlebook.roster.names import fault_of, from_parts, from_whole, reads_as_name
from puzzlebook.roster.tables import Row, read_tables
from puzzlebook.roster.words import level_names, level_of, role_of
from puzzlebook.sources import Source

MOST_PUPILS = 5_000
_MOST_PROBLEMS = 10


class Pupil(NamedTuple):
    name: str
    first_name: str
    level: str | None


def read_roster(source: Source, name_column: str | None = None) -> list[Pupil]:
    """The pupils in the list's order. `name_column` is only needed where the list is ambiguous."""
    choices = [name_column, *choices_in(name_column)] if name_column else []
    headers = [choice for choice in choices if not is_position(choice)]
    listings = [listing_of(table, headers) for table in read_tables(source, bool(name_column))]
    listings = [listing for listing in listings if listing.rows]

    classes: dict[tuple[str, ...], list[Pupil]] = {}
    for listing in [listing for listing in listings if _is_class(listing)] or listings:
        pupils = _pupils(listing, name_column)
        # Sheets for marks or attendance repeat the class. One of them may have the levels.
        names = tuple(sorted(pupil.name for pupil in pupils))
        if not any(pupil.level for pupil in classes.get(names, [])):
            classes[names] = pupils
    pupils = [pupil for members in classes.values() for pupil in members]

    if not pupils:
        raise RequestError("roster", f"'{source.name}' lists no pupils", "Give one name a line.")
    if len(pupils) > MOST_PUPILS:
        raise RequestError(
            "roster", f"'{source.name}' lists over {MOST_PUPILS:,} pupils", "Split the list."
        )
    return pupils


def _is_class(listing: Listing) -> bool:
    """Whether a sheet lists pupils, and not notes: it has a header, or capitalised names."""
    return bool(listing.header.cells) or any(
        sum(
            reads_as_name(cell) and not cell.split()[-1].islower()
            for cell in listing.values(column)
        )
        > max(1, len(listing.rows) // 2)
        for column in listing.columns
    )


def _pupils(listing: Listing, name_column: str | None) -> list[Pupil]:
    if all("".join(row.cells).isdigit() for row in listing.rows):
        return []  # a numbered form that nobody has filled in
    names = name_columns(listing, name_column)
    levels = level_column(listing, names)
    pupils: list[Pupil] = []
    problems: list[Problem] = []
    for row in listing.rows:
        try:
            if name := _name(listing, row, names):
                pupils.append(
                    Pupil(*name, None if levels is None else _level(listing, row, levels))
                )
        except RequestError as error:
            problems += error.problems
    refuse_any(problems[:_MOST_PROBLEMS])
    return pupils


def _name(listing: Listing, row: Row, columns: list[int]) -> tuple[str, str] | None:
    """The name to print and the first name; nothing for a spare row that has only its number."""
    cells = [row.at(column) for column in columns]
    if not any(cells):
        if len(row.filled) > 1 or reads_as_name(row.filled[0]):
            fault = "has no name in the names' column", "Add the name, or remove the row."
            raise _refusal(listing, row, " ".join(row.filled), *fault)
        return None
    for cell in cells:
        if cell and (wrong := fault_of(cell)):
            raise _refusal(listing, row, cell, *wrong)
    if 0 < len(listing.header.cells) < len(row.filled) and reads_as_name(row.at(max(columns) + 1)):
        fault = "has more cells than the header", "Put a name with a comma in quotation marks."
        raise _refusal(listing, row, ", ".join(row.filled), *fault)
    if len(cells) > 1:
        return from_parts(cells)
    return from_whole(cells[0], role_of(listing.header.at(columns[0])) == "whole_reversed")


def _level(listing: Listing, row: Row, column: int) -> str | None:
    cell = row.at(column)
    by_number = {str(number): level for number, level in enumerate(level_names(), 1)}
    level = level_of(cell) or by_number.get(cell.removesuffix(".0"))
    if cell and not level:
        remedy = f"Use {', '.join(level_names())} or 1 to 5, or give the column another header."
        raise _refusal(listing, row, cell, "is not a level", remedy)
    return level


def _refusal(listing: Listing, row: Row, text: str, fault: str, remedy: str) -> RequestError:
    return RequestError(
        "roster", f"{listing.place}, row {row.number}: {text[:60]!r} {fault}", remedy
    )
