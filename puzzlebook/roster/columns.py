"""Which columns of a listing hold the names and the levels."""

import re
from string import ascii_uppercase
from textwrap import shorten
from typing import NoReturn

from puzzlebook.errors import RequestError
from puzzlebook.roster.headers import Listing
from puzzlebook.roster.names import could_be_name, reads_as_name
from puzzlebook.roster.words import NAME_ROLES, level_of, role_of, words_of

# The headers that make up a name, first name first, in order of preference.
_NAME_FORMS = [
    ("first", "last"),
    ("whole",),
    ("whole_reversed",),
    ("name", "last"),
    ("first", "name"),
    ("name",),
    ("first",),
]
_MOST_LISTED = 20


def choices_in(name_column: str) -> list[str]:
    """The columns that the setting joins."""
    return [choice.strip() for choice in re.split("[+,]", name_column)]


def is_position(choice: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,4}|[A-Za-z]", choice))


def name_columns(listing: Listing, name_column: str | None) -> list[int]:
    """One column of whole names, or the first names' and then the surnames'."""
    if name_column:
        return _chosen(listing, name_column)
    columns = _by_header(listing) or _by_content(listing)
    if not columns:
        _ask(listing, "roster", f"{listing.place} has no column that holds names")
    return columns


def level_column(listing: Listing, names: list[int]) -> int | None:
    others = [column for column in listing.columns if column not in names]
    columns = [column for column in others if role_of(listing.header.at(column)) == "level"] or [
        column
        for column in others
        if not listing.header.at(column)
        and 2 * sum(bool(level_of(cell)) for cell in listing.values(column))
        >= len(listing.values(column))
    ]
    if len(columns) > 1:
        raise RequestError(
            "roster",
            f"{listing.place} has several columns of levels: {_described(listing, columns)}",
            "Rename or remove all but one.",
        )
    return columns[0] if columns else None


def _by_header(listing: Listing) -> list[int]:
    by_role: dict[str, list[int]] = {}
    for column, header in enumerate(listing.header.cells):
        role = role_of(header)
        # "Student" may head the pupils' numbers.
        if role in NAME_ROLES and any(map(could_be_name, listing.values(column))):
            by_role.setdefault(role, []).append(column)
    form = next((form for form in _NAME_FORMS if all(role in by_role for role in form)), ())
    columns = [column for role in form for column in by_role[role]]
    if len(columns) > len(form) and not _has_two_apellidos(listing, columns):
        _ask_which(listing)
    return columns + (by_role.get("second_last", []) if "last" in form else [])


def _has_two_apellidos(listing: Listing, columns: list[int]) -> bool:
    headers = [words_of(listing.header.at(column)) for column in columns[1:]]
    return headers == [["apellido"], ["apellido"]]


def _by_content(listing: Listing) -> list[int]:
    columns = [
        column
        for column in listing.columns
        if 2 * sum(map(reads_as_name, listing.values(column))) >= len(listing.values(column))
    ]
    # A few words that recur, such as "boy" and "girl", are not the names.
    varied = [
        column
        for column in columns
        if 2 * len(set(listing.values(column))) > len(listing.values(column))
    ]
    if len(varied or columns) > 1:
        _ask_which(listing)
    return varied or columns


def _chosen(listing: Listing, name_column: str) -> list[int]:
    if whole := _headed(listing, name_column) if "+" not in name_column else []:
        choices = [whole]
    else:
        choices = [
            _headed(listing, choice) or _placed(listing, choice)
            for choice in choices_in(name_column)
        ]
    columns = [column for choice in choices for column in choice]
    if any(len(choice) != 1 for choice in choices) or len(set(columns)) < len(columns):
        _ask(
            listing, "name_column", f"'{name_column}' does not pick out a column of {listing.place}"
        )
    return columns


def _headed(listing: Listing, choice: str) -> list[int]:
    wanted = words_of(choice)
    return [
        column
        for column in listing.columns
        if wanted and words_of(listing.header.at(column)) == wanted
    ]


def _placed(listing: Listing, choice: str) -> list[int]:
    if not is_position(choice):
        return []
    column = int(choice) - 1 if choice.isdigit() else ascii_uppercase.index(choice.upper())
    return [column] if column in listing.columns else []


def _ask_which(listing: Listing) -> NoReturn:
    _ask(listing, "roster", f"{listing.place} has several columns that may hold the names")


def _ask(listing: Listing, setting: str, cause: str) -> NoReturn:
    raise RequestError(
        setting,
        f"{cause}. Its columns are {_described(listing, listing.columns)}",
        "Choose one with --name-column, or join first and last names, as in --name-column 1+2.",
    )


def _described(listing: Listing, columns: list[int]) -> str:
    return ", ".join(
        f"{column + 1} '{shorten(listing.header.at(column) or listing.values(column)[0], 40)}'"
        for column in columns[:_MOST_LISTED]
    )
