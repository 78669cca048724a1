"""The fixed text of a book, in its language and with the user's rewordings."""

import re
from collections.abc import Mapping

from puzzlebook.errors import Problem, refuse_any, suggest
from puzzlebook.limits import LONGEST_LINE, LONGEST_MARKER_WORD
from puzzlebook.sources import bundled_table
from puzzlebook.spec.values import InvalidError, text

_BLANK = re.compile(r"\{(\w*)\}")


class Words:
    def __init__(self, lang: str, rewordings: Mapping[str, object]) -> None:
        self.labels: dict[str, str] = dict(bundled_table(f"languages/{lang}"))
        problems = []
        for key, value in rewordings.items():
            try:
                self.labels[key] = self._checked(key, value)
            except InvalidError as error:
                problems.append(Problem(f"labels.{key}", *error.args))
        refuse_any(problems)

    def _checked(self, key: str, value: object) -> str:
        if key not in self.labels:
            remedy = suggest(key, self.labels, "Run 'puzzlebook list labels'.")
            raise InvalidError("there is no such label", remedy)
        label = text(value, LONGEST_MARKER_WORD if key in ("start", "finish") else LONGEST_LINE)
        if unknown := set(_BLANK.findall(label)) - set(_BLANK.findall(self.labels[key])):
            remedy = f"Follow the original: {self.labels[key]!r}."
            raise InvalidError(f"it has nothing to put in {{{min(unknown)}}}", remedy)
        return label

    def __call__(self, key: str, **blanks: object) -> str:
        return _BLANK.sub(lambda blank: str(blanks[blank[1]]), self.labels[key])
