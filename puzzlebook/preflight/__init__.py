"""Any finished PDF and a printer's rules in, a report of faults out."""

from puzzlebook.preflight.check import preflight
from puzzlebook.preflight.faults import Fault, Report

__all__ = ["Fault", "Report", "preflight"]
