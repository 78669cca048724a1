"""A printer's rules, from `templates/printers.toml` and the user's overrides, in points."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from puzzlebook.errors import Problem, refuse_any, suggest
from puzzlebook.sources import bundled_table
from puzzlebook.units import INCH

# Page sizes within this many points of a trim size are that trim size.
TRIM_TOLERANCE = 0.75

Size = tuple[float, float]


class Printer(NamedTuple):
    """The fields are explained in `templates/printers.toml`. Lengths here are in points."""

    name: str
    dated: str
    binds: bool
    plain_file: bool
    trim_range: list[Size]
    fewest_pages: int
    most_pages: dict[str, int]
    most_pages_by_trim: list[dict[str, Any]]
    gutters: list[tuple[int, float]]
    margin: float
    margin_with_bleed: float
    bleed: float
    bleed_at_spine: bool
    thinnest_line: float
    smallest_type: float
    lowest_dpi: int
    most_blank_pages: int
    most_blank_pages_at_end: int
    page_thickness: dict[str, float]
    spine_extra: float
    spine_text_from: int
    spine_text_clearance: float
    barcode: Size
    barcode_inset: float

    def gutter(self, pages: int) -> float:
        """The least inside margin of a book of this many pages."""
        return next((width for most, width in self.gutters if pages <= most), self.gutters[-1][1])

    def outer_margin(self, bleed: bool) -> float:
        return self.margin_with_bleed if bleed else self.margin

    def prints(self, trim: Size) -> bool:
        """Whether the printer cuts books to this size."""
        return all(
            least - TRIM_TOLERANCE <= side <= most + TRIM_TOLERANCE
            for side, least, most in zip(trim, *self.trim_range, strict=True)
        )

    def page_range(self, trim: Size, paper: str) -> tuple[int, int]:
        """The fewest and the most pages that the printer binds."""
        for row in self.most_pages_by_trim:
            if all(
                abs(inches * INCH - side) <= TRIM_TOLERANCE
                for inches, side in zip(row["trim"], trim, strict=True)
            ):
                return self.fewest_pages, row[paper]
        return self.fewest_pages, self.most_pages[paper]

    def spine(self, pages: int, paper: str) -> float:
        return pages * self.page_thickness[paper] + self.spine_extra


_COUNTS = {"fewest_pages", "most_blank_pages", "most_blank_pages_at_end", "spine_text_from"}
_IN_INCHES = {
    *("trim_range", "margin", "margin_with_bleed", "bleed", "page_thickness"),
    *("spine_extra", "spine_text_clearance", "barcode", "barcode_inset"),
}


def load_printer(name: str, overrides: Mapping[str, Any] | None = None) -> Printer:
    """The named printer's rules. `overrides` has the keys and units of the shipped file."""
    printers = bundled_table("printers")
    rules = dict(printers[name])
    problems = []
    for key, value in (overrides or {}).items():
        if key not in rules:
            problems.append(Problem(f"rules.{key}", "no such rule", suggest(key, rules)))
        elif not _same_form(value, example := printers["kdp"][key]):
            remedy = f"Write it in the form of {example!r}."
            problems.append(Problem(f"rules.{key}", f"{value!r} does not fit this rule", remedy))
        else:
            rules[key] = math.floor(value) if key in _COUNTS else value
    refuse_any(problems)
    rules["gutters"] = [(pages, inches * INCH) for pages, inches in rules["gutters"]]
    return Printer(name, **{k: _points(v) if k in _IN_INCHES else v for k, v in rules.items()})


def _points(inches: Any) -> Any:
    if isinstance(inches, dict):
        return {key: _points(value) for key, value in inches.items()}
    return [_points(value) for value in inches] if isinstance(inches, list) else inches * INCH


def _same_form(value: object, example: object) -> bool:
    if isinstance(example, dict):
        return (
            isinstance(value, dict)
            and value.keys() == example.keys()
            and all(_same_form(value[key], example[key]) for key in example)
        )
    if isinstance(example, list):
        # A list of two is a pair; any other is a table with as many rows as the user likes.
        return (
            isinstance(value, list)
            and (
                len(value) == 2
                if len(example) == 2
                else bool(value) or isinstance(example[0], dict)
            )
            and all(_same_form(item, example[0]) for item in value)
        )
    if isinstance(example, bool | str):
        return type(value) is type(example)
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value < 1e6
