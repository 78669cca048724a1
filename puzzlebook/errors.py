"""The one error that means "the request was wrong", and help in wording it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Problem(NamedTuple):
    """One thing wrong with a request: the setting at fault, why, and what to do instead."""

    setting: str
    cause: str
    remedy: str

    def __str__(self) -> str:
        return f"{self.setting}: {self.cause}. {self.remedy}"


class RequestError(ValueError):
    """A request that cannot be met. `problems` holds everything found wrong with it."""

    def __init__(self, setting: str, cause: str, remedy: str, *more: Problem) -> None:
        super().__init__(setting, cause, remedy, *more)
        self.problems = (Problem(setting, cause, remedy), *more)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refuse_any(problems: Sequence[Problem]) -> None:
    """Report all the problems together, if there are any."""
    if problems:
        raise RequestError(*problems[0], *problems[1:])


def suggest(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """A remedy for a word that is not among the choices: the near miss, or else the choices."""
    from difflib import get_close_matches

    names = list(choices)
    if near := get_close_matches(word.casefold(), names, n=1, cutoff=0.65):
        return f"Did you mean '{near[0]}'?"
    return otherwise or f"Choose from: {', '.join(names)}."
