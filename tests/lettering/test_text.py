import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection

from puzzlebook import vocabulary
from puzzlebook.lettering.direction import left_to_right, levels
from puzzlebook.lettering.fonts import bundled_font, shaper, with_fallbacks
from puzzlebook.lettering.shaping import shaped
from tests.printed import Printed, pixels, refusal

FONTS = with_fallbacks("Nunito-Medium", bold=False)


@pytest.mark.parametrize("typeface", vocabulary.TYPEFACES)
def test_titles_are_real_text_as_typed_in_embedded_fonts(typeface):
    title = "Q&A <img> (ﬁ) 100% Лабиринт Λαβύρινθος Nguyễn"
    book = Printed(count=1, title=title, typeface=typeface)
    assert title.replace("ﬁ", "fi") in book.text(1).replace("ﬁ", "fi")
    assert book.reader.metadata.title == title
    for font in book.reader.pages[0]["/Resources"]["/Font"].values():
        assert "/FontFile2" in font.get_object()["/FontDescriptor"]
    assert b"Helvetica" not in book.data


def test_decomposed_accents_and_line_breaks_print_as_clean_text():
    assert "José Müller" in Printed(count=1, title="Jose\u0301\t\nMu\u0308ller").text(1)


@pytest.mark.parametrize("title", ["A rather long title for a book " * 6, "W" * 150])
def test_a_long_title_wraps_or_shrinks_inside_the_margins(title):
    book = Printed(count=1, title=title)
    assert title.replace(" ", "") in book.text(1).replace(" ", "")
    page = pixels(book.data, 1, 1)
    assert min(page[:, :35].min(), page[:, -35:].min(), page[-35:].min()) == 255


def test_a_character_that_no_font_has_is_named():
    message = refusal(title="Maze 迷路")
    assert message.startswith("title: no font has the character '迷' (U+8FF7")
    assert "--font" in message


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("אבג 123", "123 גבא"),
        ("Ana אבג 12 Bo", "Ana 12 גבא Bo"),
        ("אב Class 4B גד", "דג Class 4B בא"),
        ("אב 3.5% ג", "ג 3.5% בא"),
        ("سن ١٢ 34", "34 ١٢ نس"),
        ("אב (cd) ef", "ef )cd( בא"),
        ("Bo (אב)!", "Bo (בא)!"),
    ],
)
def test_mixed_directions_are_put_in_order(typed, printed):
    assert "".join(left_to_right(list(zip(levels(typed), typed, strict=True)))) == printed


def names(text):
    return [
        shaper(r.font).glyph_to_string(glyph) for r in shaped(text, FONTS) for glyph in r.glyphs
    ]


def test_complex_scripts_are_shaped():
    assert names("ببب") == ["uniFE90", "uniFE92", "uniFE91"]  # final, medial, initial
    assert names("कि")[1] == names("क")[0]  # the vowel sign goes before its consonant
    assert len(names("क्ष")) == 1
    assert names("אב 12")[:2] == ["one", "two"]
    (thai,) = shaped("น้ำ", FONTS)
    assert (thai.font, len(thai.glyphs)) == (bundled_font("NotoSansThai-Regular"), 4)


def block_font(is_ttf, side):
    """A font whose one character is a black square."""
    pen = TTGlyphPen(None) if is_ttf else T2CharStringPen(1000, None)
    pen.moveTo((0, 0))
    for point in ((0, side), (side, side), (side, 0)):
        pen.lineTo(point)
    pen.closePath()
    builder, names = FontBuilder(1000, isTTF=is_ttf), [".notdef", "block"]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord("迷"): "block"})
    if is_ttf:
        builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    else:
        builder.setupCFF("Same", {}, dict.fromkeys(names, pen.getCharString()), {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Same", "styleName": "Regular", "psName": "Same"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    return builder.font


@pytest.mark.parametrize(
    ("suffix", "side"), [("ttf", 400), ("ttf", 700), ("otf", 600), ("ttc", 500)]
)
def test_a_users_font_is_used_whatever_its_kind_and_name(tmp_path, suffix, side):
    font = block_font(suffix != "otf", side)
    if suffix == "ttc":
        font, fonts = TTCollection(), [font]
        font.fonts = fonts
    font.save(path := tmp_path / f"font.{suffix}")
    book = Printed(count=1, title="迷", font=path)
    ink = (pixels(book.data, 1, 4)[-290:].max(axis=2) < 100).sum() / 16
    assert ink == pytest.approx((side / 1000 * 24.2) ** 2, rel=0.1)
    assert ("迷" in book.text(1)) == (suffix != "otf")


def test_a_file_that_is_no_font_is_refused(tmp_path):
    (tmp_path / "a.ttf").write_bytes(b"not a font")
    assert "'a.ttf' is damaged" in refusal(font=tmp_path / "a.ttf")
