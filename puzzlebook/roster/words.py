"""What a cell's words mean, going by `templates/roster.toml`."""

import re
import unicodedata
from functools import cache

from puzzlebook.sources import bundled_table

NAME_ROLES = frozenset({"name", "whole", "whole_reversed", "first", "last", "second_last"})


def words_of(text: str) -> list[str]:
    """The words, without case, accents, punctuation or remarks in brackets."""
    letters = unicodedata.normalize("NFKD", re.sub(r"\([^()]*\)", "", text)).casefold()
    return re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters))


@cache
def vocabulary(topic: str) -> frozenset[str]:
    return frozenset(word for entry in bundled_table("roster")[topic] for word in words_of(entry))


def _key(words: list[str]) -> str:
    """Run together, so that `FirstName` and `first_name` are alike."""
    ignored = vocabulary("pupil"), vocabulary("filler")
    return "".join(word for word in words if not any(word in group for group in ignored))


@cache
def _meanings(topic: str) -> dict[str, str]:
    table = bundled_table("roster")[topic]
    return {_key(words_of(entry)): meaning for meaning in table for entry in table[meaning]}


def role_of(header: str) -> str | None:
    """What a column with this header holds: a key of the `headers` table."""
    words = words_of(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", header))
    if key := _key(words):
        return _meanings("headers").get(key)
    has_initial = re.search(r"\b[A-Z]\b", header) and not header.isupper()  # as in "D. Child"
    return "name" if vocabulary("pupil").intersection(words) and not has_initial else None


def level_names() -> list[str]:
    return list(bundled_table("roster")["levels"])


def level_of(cell: str) -> str | None:
    return _meanings("levels").get(" ".join(words_of(cell)))


def title_words(line: str) -> list[str]:
    """The words that titles use. One alone proves nothing: Kind and Child are surnames."""
    titles, pupils = vocabulary("title"), vocabulary("pupil")
    return [word for word in words_of(line) if word in titles or word in pupils]


def opens_like_title(line: str) -> bool:
    return "," not in line and not vocabulary("title").isdisjoint(words_of(line)[:1])


def is_title(line: str) -> bool:
    """Whether a line is surely no pupil, as "Class 3B", "Total" and "List of pupils" are not."""
    if len(title_words(line)) > 1:
        return True
    if re.fullmatch(r"\d+ \w+", line) and words_of(line)[-1] in vocabulary("pupil"):
        return True  # a count: "28 pupils"
    opening = line.partition(",")[0]
    return opens_like_title(opening) and bool(re.search(r"[\d:]|^\w+$", line))
