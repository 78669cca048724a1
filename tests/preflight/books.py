"""Small PDFs to check, each made with the one thing in it that a test is about."""

from io import BytesIO

from pypdf import PdfWriter
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from puzzlebook.preflight import preflight
from puzzlebook.printers import load_printer

WIDTH, HEIGHT = 432, 648
FONT = "PreflightVera"
registerFont(TTFont(FONT, "Vera.ttf"))  # comes with reportlab


def book(draw=None, on=(1,), pages=2, size=(WIDTH, HEIGHT), blank=()):
    """A 6 x 9 inch book without faults, but for what `draw` puts on the pages `on`."""
    file = BytesIO()
    canvas = Canvas(file, size, initialFontName=FONT)
    for number in range(1, pages + 1):
        canvas.setPageSize(size)
        if number not in blank:
            canvas.drawString(150, 150, f"Page {number}")
        if draw and number in on:
            draw(canvas)
        canvas.showPage()
    canvas.save()
    writer = PdfWriter(clone_from=file)
    writer.metadata = None
    return writer


def saved(writer):
    file = BytesIO()
    writer.write(file)
    return file.getvalue()


def check(writer, printer="kdp", rules=None, **options):
    """The faults, by a printer that takes short books unless other `rules` are given."""
    printer = load_printer(printer, {"fewest_pages": 1} if rules is None else rules)
    return preflight(saved(writer), "book.pdf", printer, **options).faults


def broken(writer, *args, **options):
    """Each fault's rule and pages."""
    return [(fault.rule, fault.pages) for fault in check(writer, *args, **options)]


def box(left, bottom, width=10, height=10):
    return lambda canvas: canvas.rect(left, bottom, width, height, stroke=0, fill=1)


def operators(text):
    return lambda canvas: canvas.addLiteral(text)


def in_form(draw, name="form"):
    def place(canvas):
        if not canvas.hasForm(name):
            canvas.beginForm(name)
            draw(canvas)
            canvas.endForm()
        canvas.doForm(name)

    return place


def steps(*draws):
    def draw_all(canvas):
        for draw in draws:
            draw(canvas)

    return draw_all
