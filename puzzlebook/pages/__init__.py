"""Puzzles -> pages of marks. The plan of the pages exists before any of them is drawn."""
