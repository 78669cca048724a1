"""Spec -> numbered puzzles: sizes, seeds, ends, no repeats, codes and lessons. No drawing."""
