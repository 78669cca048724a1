"""One cell's text in; the name to print, or what is wrong with it, out."""

import re
import unicodedata

from puzzlebook.roster.words import level_of, vocabulary, words_of

MOST_CHARACTERS = 100

_LIST_MARK = re.compile(r"^(?:[#(]?\d+(?:\.?[º°]?\s*[-–.):]\s*|\.?[º°]?\s+)|[-–•·*]\s*)(?=[^\W\d])")
_OTHER_DATA = re.compile(r"\d[-/.:]\d|[@;|]|://|^[#=]")
_GREEK_TO_THAI = "[\u0370-\u0e7f]"
# The traces of a wrong encoding: lost letters, UTF-8 read as Latin, two alphabets in one word.
_GARBLED = re.compile(
    r"[\x00-\x1f\x7f-\x9f\ufffd\u2500-\u259f]|\w\?+\w|\?\?|[ÃÂ][\xa1-\xbf]|â€"
    rf"|[A-Za-z]{_GREEK_TO_THAI}|{_GREEK_TO_THAI}[A-Za-z]"
)
# Invisible characters and Markdown come along with pasted text.
_LITTER = re.compile(r"[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]|\*\*|^```\w*$")


def tidied(cell: str) -> str:
    """In NFC, without stray spaces. Line breaks stay, as they may part two pupils."""
    lines = unicodedata.normalize("NFC", _LITTER.sub("", cell)).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines).strip()


def unnumbered(cell: str) -> str:
    """Without a list's number or bullet."""
    return _LIST_MARK.sub("", cell)


def could_be_name(cell: str) -> bool:
    name = unnumbered(cell)
    letters, digits = sum(map(str.isalpha, name)), sum(map(str.isdigit, name))
    return letters > digits and not _OTHER_DATA.search(name)


def reads_as_name(cell: str) -> bool:
    """Whether the cell suggests that its column holds names: "F" and "easy" do not."""
    return could_be_name(cell) and not (cell.isascii() and len(cell) == 1) and not level_of(cell)


def fault_of(cell: str) -> tuple[str, str] | None:
    """Why the cell cannot be printed as a name, and the remedy."""
    if len(cell) > MOST_CHARACTERS:
        return f"is over {MOST_CHARACTERS} characters long", "Shorten it."
    if "\n" in cell or len(_comma_parts(cell)[0]) > 2:
        return "may be several names", "Give each pupil one line."
    if _GARBLED.search(cell):
        return "has garbled letters", "Correct them, or save the list as xlsx or CSV UTF-8."
    if not could_be_name(cell):
        return "is not a name", "Correct or remove it, or choose a column with --name-column."
    return None


def _comma_parts(name: str) -> tuple[list[str], list[str]]:
    """The parts of the name itself, and suffixes such as "Jr."."""
    first, *others = [part.strip() for part in name.split(",") if part.strip()] or [""]
    suffixes = [part for part in others if "".join(words_of(part)) in vocabulary("suffix")]
    return [first, *(part for part in others if part not in suffixes)], suffixes


def from_whole(cell: str, surname_leads: bool) -> tuple[str, str]:
    """The name to print and the first name, from one cell."""
    parts, suffixes = _comma_parts(unnumbered(cell))
    name = ", ".join([" ".join(reversed(parts)), *suffixes])
    words = parts[-1].split()
    if len(parts) > 1:
        return name, words[0]
    # Without a comma the surname's end is not certain, so the order is left as it is.
    after_capitals = [word for word in words if not word.isupper()]
    if after_capitals and words[0].isupper() and words[0].isalpha() and len(words[0]) > 2:
        return name, after_capitals[0]
    return name, words[-1 if surname_leads else 0]


def from_parts(cells: list[str]) -> tuple[str, str]:
    """The name to print and the first name, from the first name's cell and the surnames'."""
    parts = [unnumbered(cell).strip(", ") for cell in cells]
    first, last = parts[:2]
    # One of the two columns may hold the whole name already.
    if len(parts) == 2 and (last.startswith(f"{first} ") or last.endswith(f", {first}")):
        return from_whole(last, False)
    if len(parts) == 2 and first.endswith(f" {last}"):
        return from_whole(first, False)
    name = " ".join(filter(None, parts))
    return name, name.split()[0]
