"""Unicode's bidirectional rules, as far as one line without embedding controls needs them."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

T = TypeVar("T")

# One letter for each class lets the rules be written as substitutions. N is any neutral.
_CLASSES = {
    **{"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2"},
    **{"ES": "+", "CS": ",", "ET": "%", "NSM": "m", "BN": "m"},
}
_CLOSING = {")": "(", "]": "[", "}": "{"}


def levels(text: str) -> list[int]:
    """Each character's embedding level. Those at odd levels run from right to left."""
    kinds = "".join(_CLASSES.get(unicodedata.bidirectional(char), "N") for char in text)
    if not re.search("[RA2]", kinds):
        return [0] * len(text)
    base = "R" if re.match("[^L]*[RA]", kinds) else "L"
    kinds = re.sub("(.)m+", lambda m: m[1] * len(m[0]), base + kinds)
    kinds = re.sub("A[^LR]*", lambda m: m[0].replace("1", "2").replace("A", "R"), kinds)
    kinds = re.sub("(?<=1)[+,](?=1)", "1", re.sub("(?<=2),(?=2)", "2", kinds))
    kinds = re.sub("%*1[1%]*", lambda m: "1" * len(m[0]), kinds)
    kinds = re.sub("L[^R]*", lambda m: m[0].replace("1", "L"), re.sub("[+,%]", "N", kinds))
    kinds = _with_brackets(" " + text, kinds, base) + base
    kinds = re.sub("(?<=L)N+(?=L)", lambda m: "L" * len(m[0]), kinds)
    kinds = re.sub("(?<=[R12])N+(?=[R12])", lambda m: "R" * len(m[0]), kinds)
    level = {"L": 2 if base == "R" else 0, "R": 1, "1": 2, "2": 2}
    return [level[kind] for kind in kinds.replace("N", base)[1:-1]]


def _with_brackets(text: str, kinds: str, base: str) -> str:
    """Both brackets of a pair take one direction, from what they hold and what precedes them."""
    resolved, opened = list(kinds), []
    strong = re.sub("[12]", "R", kinds)
    for index, char in enumerate(text):
        if char in _CLOSING.values():
            opened.append(index)
        elif opened and _CLOSING.get(char) == text[opened[-1]]:
            first = opened.pop()
            if inside := set(strong[first:index]) - {"N"}:
                before = strong[:first].rstrip("N")[-1]
                resolved[first] = resolved[index] = base if base in inside else before
    return "".join(resolved)


def left_to_right(runs: Sequence[tuple[int, T]], level: int = 0) -> list[T]:
    """Runs, given in reading order with their levels, in the order in which they are printed."""
    blocks: list[list[T]] = []
    for is_deeper, group in groupby(runs, lambda run: run[0] > level):
        if is_deeper:
            blocks.append(left_to_right(list(group), level + 1))
        else:
            blocks += [[item] for _, item in group]
    return [item for block in (blocks[::-1] if level % 2 else blocks) for item in block]
