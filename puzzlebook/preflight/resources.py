"""A page's resources in, however deeply nested; what matters in them to a printer out."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from pypdf import PageObject

from puzzlebook.preflight.reading import entry, require_intact

SUBSET_TAG = re.compile(r"^[A-Z]{6}\+")


class Inventory(NamedTuple):
    """Names of the fonts not embedded, and pixel sizes of the images that have soft masks."""

    missing_fonts: set[str]
    masked_images: set[tuple[int, int]]


def take_inventories(pages: Iterable[PageObject]) -> Iterator[Inventory]:
    """One inventory for each page."""
    # Some programs give every page the same dictionary, listing all that the book holds.
    known: dict[int, Inventory] = {}
    for page in pages:
        resources = entry(page, "/Resources")
        if id(resources) not in known:
            known[id(resources)] = _take_inventory(resources)
        yield known[id(resources)]


def _take_inventory(resources: Any) -> Inventory:
    inventory = Inventory(set(), set())
    for kind, item in _nested(resources, set()):
        subtype = entry(item, "/Subtype")
        if kind == "/Font" and not _is_embedded(item):
            name = str(entry(item, "/BaseFont") or "unnamed").removeprefix("/")
            inventory.missing_fonts.add(SUBSET_TAG.sub("", name))
        elif subtype == "/Image" and _has_soft_mask(item):
            inventory.masked_images.add((entry(item, "/Width"), entry(item, "/Height")))
        elif subtype == "/Form":
            require_intact(item)
    return inventory


def _nested(resources: Any, seen: set[int]) -> Iterator[tuple[str, Any]]:
    """Each resource with its kind. Forms, patterns and Type 3 fonts have resources of their own."""
    for kind in ("/Font", "/XObject", "/Pattern"):
        listed = entry(resources, kind)
        for key in listed or ():
            item = entry(listed, key)
            if item is not None and id(item) not in seen:
                seen.add(id(item))
                yield kind, item
                yield from _nested(entry(item, "/Resources"), seen)


def _is_embedded(font: Any) -> bool:
    if entry(font, "/Subtype") == "/Type3":  # its glyphs are drawings in the file
        return True
    if descendants := entry(font, "/DescendantFonts"):
        font = descendants[0].get_object()
    programs = ("/FontFile", "/FontFile2", "/FontFile3")
    return any(entry(font, "/FontDescriptor", program) is not None for program in programs)


def _has_soft_mask(image: Any) -> bool:
    return entry(image, "/SMask") is not None or bool(entry(image, "/SMaskInData"))
