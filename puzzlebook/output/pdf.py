"""Pages -> PDF bytes.

reportlab makes the document and embeds the fonts. Paths and text go in as ready-made
operators, because a call for each line would take most of a book's time, and because reportlab's
own text has no kerning. That needs the canvas's document, `_doc`, which is not public.
"""

import threading
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from hashlib import md5
from io import BytesIO
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from puzzlebook.colours import Colour
from puzzlebook.errors import RequestError
from puzzlebook.lettering.fonts import bundled_font
from puzzlebook.marks import Font, Group, Mark, Outline, Page, Path, Picture, Text

_CAPS = {"butt": "0 J 0 j", "round": "1 J 1 j", "square": "2 J 0 j"}
_OPERATORS = {"M": "{0}m ", "L": "{0}l ", "C": "{0}{0}{0}c ", "Z": "h "}
_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB"}
_FIRST_FONT = "Nunito-Medium"
_SMALLEST_FORM = 40  # points in an outline; a smaller one is cheaper to repeat
# reportlab's fonts are shared by all documents, and read from one position in their file.
_ONE_AT_A_TIME = threading.Lock()


class About(NamedTuple):
    """What a file says of itself."""

    info: Mapping[str, str]
    lang: str | None = None
    has_bookmarks: bool = True
    duplex: str | None = None  # a hint to the print dialogue


def pdf_bytes(pages: Iterable[Page], about: About) -> bytes:
    with _ONE_AT_A_TIME:
        writer = _Writer(about)
        for page in pages:
            writer.add(page)
        return writer.finished()


@cache
def _registered(font: Font) -> Any:
    try:
        loaded: Any = TTFont(font.name, BytesIO(font.data), asciiReadable=False)
    except Exception as error:  # reportlab's parser raises whatever a damaged table leads to
        raise RequestError("font", f"it cannot be embedded ({error})", "Use another.") from None
    # reportlab would take any earlier font with the same PostScript name for this one.
    loaded.face.name = font.name.encode()
    pdfmetrics.registerFont(loaded)
    return loaded


class _Info(pdfdoc.PDFDictionary):
    """Only the entries given: reportlab's own would add a date and placeholders."""

    def digest(self, _: object) -> None:
        pass


class _Writer:
    def __init__(self, about: About) -> None:
        self.about = about
        # Without a first font of our own, every page would list an unembedded Helvetica.
        first_font = _registered(bundled_font(_FIRST_FONT)).fontName
        self.canvas: Any = Canvas(
            BytesIO(), invariant=1, pageCompression=0, initialFontName=first_font, lang=about.lang
        )
        self.document = vars(self.canvas)["_doc"]
        self.document.defaultStreamFilters = [pdfdoc.PDFZCompress]  # and no ASCII85
        self.write = self.canvas.addLiteral
        self.forms: set[str] = set()
        self.fingerprint = md5(usedforsecurity=False)

    def add(self, page: Page) -> None:
        canvas = self.canvas
        canvas.setPageSize(page.size)
        if tuple(page.trim) != (0, 0, *page.size):
            canvas.setTrimBox(page.trim)
            canvas.setBleedBox((0, 0, *page.size))
        if page.bookmarks and self.about.has_bookmarks:
            for index, (depth, title) in enumerate(page.bookmarks):
                key = f"{canvas.getPageNumber()}-{index}"
                canvas.bookmarkPage(key)
                canvas.addOutlineEntry(title, key, depth, closed=True)
        self.draw(page.marks)
        self.fingerprint.update("".join(canvas._code).encode())
        canvas.showPage()

    def finished(self) -> bytes:
        self.canvas.setViewerPreference("PrintScaling", "None")
        if self.about.duplex:
            preferences = self.document.Catalog.ViewerPreferences
            preferences.dict["Duplex"] = pdfdoc.PDFName(self.about.duplex)
        info = {key: pdfdoc.PDFString(value) for key, value in self.about.info.items() if value}
        self.document.info = _Info(info)
        self.document.signature = self.fingerprint
        data: bytes = self.canvas.getpdfdata()
        return data

    def draw(self, marks: Sequence[Mark]) -> None:
        for mark in marks:
            if isinstance(mark, Group):
                self.write("q %.7f %.7f %.7f %.7f %.3f %.3f cm" % mark.matrix)  # noqa: UP031
                if clip := mark.clip:
                    self.write(
                        f"{clip.left:f} {clip.bottom:f} {clip.width:f} {clip.height:f} re W n"
                    )
                self.draw(mark.marks)
                self.write("Q")
            elif isinstance(mark, Path):
                self.path(mark)
            elif isinstance(mark, Text):
                self.text(mark)
            else:
                self.picture(mark)

    def path(self, path: Path) -> None:
        outline = path.outline
        if path.fill:
            self.write(_colour(path.fill))
        if path.stroke:
            dash = " ".join([f"{length:.3f}" for length in path.dash])
            # Rounding up keeps a line that is just at a printer's minimum from falling under it.
            width = path.width + 0.00005
            self.write(
                f"{_colour(path.stroke).upper()} {width:.4f} w {_CAPS[path.cap]} [{dash}] 0 d"
            )
        paint = "B" if path.fill and path.stroke else "f" if path.fill else "S"
        if not outline.name or len(outline.points) < _SMALLEST_FORM:
            self.write(outline.spelled(_OPERATORS) + paint)
        else:
            self.stored(f"{outline.name}-{paint}", lambda: _form(outline, paint))

    def text(self, text: Text) -> None:
        font, shown, done = _registered(text.font), [], 0
        kerns = _kerns(text.font, text.text, text.advances)
        for subset, codes in font.splitString(text.text, self.document):
            digits, items, begun = codes.hex(), [], 0
            for index in range(len(codes)):
                if kern := kerns[done + index]:
                    items.append(f"<{digits[2 * begun : 2 * index + 2]}> {kern}")
                    begun = index + 1
            done += len(codes)
            name = font.getSubsetInternalName(subset, self.document)
            shown.append(
                f"{name} {text.size:.3f} Tf [{' '.join(items)} <{digits[2 * begun :]}>] TJ"
            )
        self.write(f"BT {_colour(text.colour)} {text.x:.2f} {text.y:.2f} Td {' '.join(shown)} ET")

    def picture(self, picture: Picture) -> None:
        box, image = picture.box, picture.image
        name = f"picture-{image.width}-{md5(image.tobytes(), usedforsecurity=False).hexdigest()}"
        self.write(f"q {box.width:.3f} 0 0 {box.height:.3f} {box.left:.3f} {box.bottom:.3f} cm")
        self.stored(name, lambda: _image(picture))
        self.write("Q")

    def stored(self, name: str, make: Callable[[], Any]) -> None:
        """Draw something that the file holds only once."""
        if name not in self.forms:
            self.forms.add(name)
            self.document.addForm(name, make())
        self.canvas.doForm(name)


@lru_cache(256)
def _colour(colour: Colour) -> str:
    return " ".join(f"{part:.3f}" for part in colour) + (" g" if len(colour) == 1 else " rg")


@lru_cache(256)
def _kerns(font: Font, text: str, advances: tuple[float, ...]) -> list[int]:
    """How much less than its own width each character advances."""
    widths = _registered(font).face.charWidths
    return [int(widths.get(ord(c), 0) - advance) for c, advance in zip(text, advances, strict=True)]


def _form(outline: Outline, paint: str) -> Any:
    """A path stored once. It takes its colour and its weight from the page that uses it."""
    # The box only has to be large enough: it clips, and the weight is not known here.
    reach = 2 * int(abs(outline.points).max()) + 1000
    box = f"[{-reach} {-reach} {reach} {reach}]"
    data = (outline.spelled(_OPERATORS) + paint).encode()
    return _object(data, Subtype="/Form", BBox=box, Resources="<< >>")


def _image(picture: Picture) -> Any:
    (width, height), space = picture.image.size, _SPACES[picture.image.mode]
    entries = {"Width": width, "Height": height, "ColorSpace": space, "BitsPerComponent": 8}
    return _object(picture.image.tobytes(), Subtype="/Image", **entries)


def _object(data: bytes, **entries: object) -> Any:
    """Compressed at once, so that a long book does not hold all its paths as text."""
    dictionary = pdfdoc.PDFDictionary({"Type": "/XObject", "Filter": "/FlateDecode", **entries})
    return pdfdoc.PDFStream(dictionary, zlib.compress(data, 1))
