"""What a check finds, and how it is worded."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from puzzlebook.units import INCH


class Fault(NamedTuple):
    """One broken rule. `pages` count from 1, and are empty if the whole file is at fault."""

    rule: str
    pages: tuple[int, ...]
    cause: str
    remedy: str

    def __str__(self) -> str:
        spans = (
            str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs(self.pages)
        )
        label = {0: "file", 1: "page "}.get(len(self.pages), "pages ")
        return f"{label}{', '.join(spans)}: {self.cause}. {self.remedy}"


class Report(NamedTuple):
    """The file's page count and its faults. A file without faults passes."""

    pages: int
    faults: tuple[Fault, ...]


class Finding(NamedTuple):
    """A broken rule, not yet tied to pages. Its `cause` has a `{}` for `measure`, if it has one.

    Of two measures, the lower is the worse.
    """

    rule: str
    cause: str
    remedy: str
    measure: float | None = None


def gather(findings: Iterable[tuple[int, Finding]]) -> list[Fault]:
    """Make one fault of the same finding on many pages, with its worst measure."""
    pages: defaultdict[Finding, set[int]] = defaultdict(set)
    measures: defaultdict[Finding, list[float]] = defaultdict(list)
    for number, finding in findings:
        kind = finding._replace(measure=None)
        pages[kind].add(number)
        if finding.measure is not None:
            measures[kind].append(finding.measure)
    return [
        Fault(
            kind.rule,
            tuple(sorted(numbers)),
            kind.cause.format(f"{min(measures[kind]):g}") if kind in measures else kind.cause,
            kind.remedy,
        )
        for kind, numbers in pages.items()
    ]


def runs(numbers: Iterable[int]) -> list[list[int]]:
    """Split rising numbers into runs of consecutive ones."""
    found: list[list[int]] = []
    for number in numbers:
        if found and found[-1][-1] == number - 1:
            found[-1].append(number)
        else:
            found.append([number])
    return found


def inches(*lengths: float) -> str:
    """Lengths in points, as '0.25 in' or '6 x 9 in'."""
    return " x ".join(f"{round(length / INCH, 3):g}" for length in lengths) + " in"
