"""A teacher's class list in, as it was saved or pasted; its pupils out."""

from puzzlebook.roster.pupils import Pupil, read_roster

__all__ = ["Pupil", "read_roster"]
