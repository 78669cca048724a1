"""Puzzle + look + frame -> marks. One function draws puzzle, hint and answer."""
