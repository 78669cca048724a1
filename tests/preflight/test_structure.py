import pytest
from pypdf.annotations import Link
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
)

from tests.preflight.books import book, broken, check, operators


def pdf(value):
    """The PDF object for a Python value. Strings become names."""
    if isinstance(value, PdfObject):
        return value
    if isinstance(value, dict):
        return DictionaryObject({pdf(key): pdf(item) for key, item in value.items()})
    if isinstance(value, list):
        return ArrayObject(map(pdf, value))
    return NameObject(f"/{value}") if isinstance(value, str) else NumberObject(value)


def stream(writer, data, **entries):
    made = StreamObject()
    made.set_data(data)
    made.update(pdf(entries))
    return writer._add_object(made)


def listing(writer, resources):
    """Add resources to the first page only."""
    page = writer.pages[0]
    for kind, items in resources.items():
        listed = page["/Resources"].get(f"/{kind}", DictionaryObject()).get_object()
        page["/Resources"][pdf(kind)] = pdf({**listed, **items})
    return writer


def type3(writer, **entries):
    """A font whose one glyph, 'a', is a square of side 10 at size 1."""
    return {
        "Type": "Font",
        "Subtype": "Type3",
        "FontBBox": [0, 0, 10, 10],
        "FontMatrix": [1, 0, 0, 1, 0, 0],
        "CharProcs": {"a": stream(writer, b"10 0 0 0 10 10 d1 0 0 10 10 re f")},
        "Encoding": {"Differences": [97, "a"]},
        "FirstChar": 97,
        "LastChar": 97,
        "Widths": [10],
        **entries,
    }


MISSING = {"Font": {"F9": {"Type": "Font", "Subtype": "Type1", "BaseFont": "ABCDEF+Lost"}}}


def test_each_missing_font_is_one_fault():
    def draw(canvas):
        for font in ("Courier", "Times-Roman"):
            canvas.setFont(font, 12)
            canvas.drawString(100, 300, "Text")

    courier, times = check(book(draw))
    assert (courier.rule, courier.cause) == ("fonts", "the font 'Courier' is not embedded")
    assert "Times-Roman" in times.cause


def test_a_font_in_nested_forms_that_list_each_other():
    writer = book()
    inner = stream(writer, b"", Subtype="Form", Resources=MISSING)
    outer = stream(writer, b"", Subtype="Form", Resources={"XObject": {"Inner": inner}})
    inner["/Resources"][pdf("XObject")] = pdf({"Outer": outer})
    (fault,) = check(listing(writer, {"XObject": {"Outer": outer}}))
    assert (fault.pages, fault.cause) == ((1,), "the font 'Lost' is not embedded")


@pytest.mark.parametrize("embedded", [True, False])
def test_a_composite_font_is_embedded_if_its_descendant_is(embedded):
    writer = book()
    descriptor = {"FontFile2": stream(writer, b"glyphs")} if embedded else {}
    font = {"Subtype": "Type0", "DescendantFonts": [{"FontDescriptor": descriptor}]}
    assert broken(listing(writer, {"Font": {"F9": font}})) == [("fonts", (1,))] * (not embedded)


def test_a_type3_font_is_embedded_and_has_its_own_scale():
    writer = book(operators("BT /F9 1 Tf 100 300 Td (aa) Tj ET"))
    assert broken(listing(writer, {"Font": {"F9": type3(writer)}})) == []


def test_a_type3_font_may_need_another():
    writer = book()
    font = type3(writer, Resources=MISSING)
    assert broken(listing(writer, {"Font": {"F8": font}})) == [("fonts", (1,))]


def test_annotations_are_a_fault_in_bound_books():
    writer = book()
    writer.add_annotation(1, Link(rect=(0, 0, 50, 50), target_page_index=0))
    assert broken(writer) == broken(writer, "lulu") == [("annotations", (2,))]
    assert broken(writer, "home") == []


@pytest.mark.parametrize(
    ("add", "rule"),
    [
        (lambda writer: writer.add_outline_item(title="Start", page_number=0), "bookmarks"),
        (lambda writer: writer.add_metadata({"/Title": "Mazes"}), "metadata"),
        (lambda writer: setattr(writer, "xmp_metadata", b"<x:xmpmeta/>"), "metadata"),
    ],
)
def test_some_printers_want_a_plain_file(add, rule):
    writer = book()
    add(writer)
    assert broken(writer) == [(rule, ())]
    assert broken(writer, "lulu") == []
