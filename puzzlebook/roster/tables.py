"""A text file or a workbook in; tables of tidy text out."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import BytesIO, StringIO
from typing import NamedTuple

from puzzlebook.errors import RequestError
from puzzlebook.roster.names import reads_as_name, tidied
from puzzlebook.roster.words import role_of
from puzzlebook.sources import Source

MOST_ROWS = 20_000
_COMMON_WESTERN_LETTERS = "àáâãäåçèéêëíîïñòóôõöúûüß"
MOST_CELLS = 1_000_000
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_FORMATS = re.compile(r"\A\s*(%PDF|\{\\rtf|<[?!a-zA-Z])|[\x00-\x08]")
_SEPARATORS = "\t;|,"  # the comma last, as names hold commas too
_SAVE_AGAIN = "Save the list as xlsx, ods or CSV UTF-8, without a password."


class Row(NamedTuple):
    number: int  # as the teacher's editor shows it
    cells: list[str]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Table(NamedTuple):
    place: str  # the file and the sheet, for messages
    rows: list[Row]  # none is empty


def read_tables(source: Source, columns_chosen: bool) -> list[Table]:
    """Every visible sheet, or a text's one table. Choosing columns makes every comma part them."""
    if source.data.startswith(_WORKBOOK_SIGNATURES):
        sheets = _sheets(source)
        return [
            _table(f"'{source.name}'" + (f", sheet '{name}'" if len(sheets) > 1 else ""), rows)
            for name, rows in sheets.items()
        ]
    try:
        return [_table(f"'{source.name}'", _records(_text(source), columns_chosen))]
    except csv.Error:
        raise RequestError(
            "roster",
            f"'{source.name}' has a quotation mark out of place, or an endless line",
            "Put quotation marks only around whole cells.",
        ) from None


def _table(place: str, records: Iterable[Sequence[object]]) -> Table:
    rows: list[Row] = []
    for number, record in enumerate(records, 1):
        row = Row(number, [_cell_text(value) for value in record])
        if row.filled:
            rows.append(row)
        if len(rows) > MOST_ROWS:
            raise RequestError("roster", f"{place} has over {MOST_ROWS:,} rows", "Split the list.")
    return Table(place, rows)


def _cell_text(value: object) -> str:
    if isinstance(value, float | int):
        return f"{value:.15g}"
    text = tidied(str(getattr(value, "value", value)))  # an error, such as #REF!, has a value
    return text if text.strip("-–—=_:+ ") else ""  # a dash or a rule stands for nothing


def _sheets(source: Source) -> dict[str, Sequence[Sequence[object]]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        with CalamineWorkbook.from_filelike(BytesIO(source.data)) as workbook:
            sheets = [
                workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
                for sheet in workbook.sheets_metadata
                if (sheet.typ, sheet.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
            ]
            if (
                sum((sheet.total_height + 1) * (sheet.total_width + 1) for sheet in sheets)
                <= MOST_CELLS
            ):
                return {
                    sheet.name: sheet.to_python(skip_empty_area=False, preserve_errors=True)
                    for sheet in sheets
                }
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # some damage makes calamine panic, and a panic is no Exception
        raise RequestError(
            "roster", f"'{source.name}' is damaged, locked or not a spreadsheet", _SAVE_AGAIN
        ) from None
    raise RequestError(
        "roster",
        f"'{source.name}' spans over {MOST_CELLS:,} cells",
        "Copy the list to a new workbook.",
    )


def _text(source: Source) -> str:
    try:
        text = source.text()
    except UnicodeError:
        raise RequestError(
            "roster", f"'{source.name}' is not text in any known encoding", _SAVE_AGAIN
        ) from None
    if _OTHER_FORMATS.search(text):
        raise RequestError(
            "roster", f"'{source.name}' is neither plain text nor a spreadsheet", _SAVE_AGAIN
        )
    if _is_a_guess(source, text):
        cause = f"'{source.name}' is in an old encoding, whose accents can be read in two ways"
        raise RequestError("roster", cause, _SAVE_AGAIN)
    return "\n".join(text.removeprefix("\ufeff").removesuffix("\x1a").splitlines())


def _is_a_guess(source: Source, text: str) -> bool:
    """Whether the names read as well in the Western code page as in the one detected.

    The same bytes are Muñoz in one and Muńoz in another, and the detector sometimes errs.
    """
    western = source.data.decode("cp1252", "replace")
    is_latin = 2 * len(text.encode("ascii", "ignore")) > len(text)
    if len(western) != len(text) or not is_latin:
        return False
    disputed = {letter for letter, read in zip(western, text, strict=True) if letter != read}
    return bool(disputed) and set("".join(disputed).lower()) <= set(_COMMON_WESTERN_LETTERS)


def _records(text: str, columns_chosen: bool) -> list[list[str]]:
    if declared := re.match(r'"?sep=([^"\n])"?\n', text):  # Excel's own convention
        return _split("\n" + text[declared.end() :], declared[1])
    aligned = [re.split(" {2,}", line.strip()) for line in text.splitlines()]
    if any(_is_aligned_header(line) for line in aligned[:10]):
        return aligned  # only a header tells columns of spaces from stray spaces
    separator = max(_SEPARATORS, key=lambda separator: _fitness(text, separator))
    records = _split(text, separator)
    if separator == "," and not columns_chosen and _is_surname_comma_name(text, records):
        return [[", ".join(record)] for record in records]
    return records


def _is_aligned_header(cells: list[str]) -> bool:
    has_separator = any(separator in cell for cell in cells for separator in _SEPARATORS)
    is_one_header = role_of(" ".join(cells)) in ("first", "last", "whole")
    return not (has_separator or is_one_header) and sum(bool(role_of(cell)) for cell in cells) > 1


def _split(text: str, separator: str, strict: bool = True) -> list[list[str]]:
    """Strictly, or an unclosed quotation mark would swallow the pupils after it."""
    text = re.sub(rf'(?<=\S") +(?={re.escape(separator)}|$)', "", text, flags=re.MULTILINE)
    lines = StringIO(text)
    return list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict))


def _fitness(text: str, separator: str) -> tuple[bool, float]:
    """Whether the separator parts a header, and the share of lines that it parts, up to half."""
    records = [record for record in _split(text, separator, strict=False) if record][:100]
    parted = [record for record in records if len(record) > 1]
    parts_header = any(role_of(cell) for record in parted for cell in record)
    return parts_header, min(0.5, len(parted) / max(1, len(records)))


def _is_surname_comma_name(text: str, records: list[list[str]]) -> bool:
    """Whether the lines are like "Silva, Ana", and not columns or several pupils each."""
    parted = [record for record in records if len(record) > 1]
    tails = [record[1] for record in parted if not role_of(record[1])]
    return (
        len(text.strip().splitlines()) > 1
        and not re.search(r",\S", text)
        and all(len(record) == 2 and not all(map(role_of, record)) for record in parted)
        and not any(role_of(record[0]) for record in parted)
        and all(map(reads_as_name, tails))
        and (len(tails) == 1 or any(len(tail.split()) == 1 for tail in tails))
    )
