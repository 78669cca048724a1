"""Any finished PDF and a printer's rules in, a report of faults out."""

import os
from pathlib import Path

from puzzlebook.preflight.faults import Fault, Report
from puzzlebook.preflight.inspection import preflight
from puzzlebook.printers import load_printer
from puzzlebook.sources import read_source
from puzzlebook.spec.spec import Spec

__all__ = ["Fault", "Report", "check", "preflight"]

MOST_PDF_BYTES = 1024 * 2**20


def check(file: str | os.PathLike[str], spec: Spec, bleed: bool | None = None) -> Report:
    """Check a PDF against the spec's printer, rules, paper and ink."""
    source = read_source(Path(file), "file", MOST_PDF_BYTES)
    printer = load_printer(spec.printer, spec.rules)
    return preflight(source.data, source.name, printer, spec.paper, bleed, spec.ink == "colour")
