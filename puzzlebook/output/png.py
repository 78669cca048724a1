"""A page -> PNG, by rendering its PDF, so that the two cannot differ."""

import threading
from io import BytesIO

import pypdfium2

from puzzlebook.errors import RequestError
from puzzlebook.limits import MOST_PNG_PIXELS
from puzzlebook.marks import Page
from puzzlebook.output.pdf import About, pdf_bytes

_PDFIUM = threading.Lock()  # it is not thread-safe


def png_bytes(page: Page, dpi: int = 300, transparent: bool = False) -> bytes:
    scale = dpi / 72
    if (pixels := page.size[0] * page.size[1] * scale**2) > MOST_PNG_PIXELS:
        cause = f"the picture would have over {MOST_PNG_PIXELS // 10**6} megapixels"
        most = int(dpi * (MOST_PNG_PIXELS / pixels) ** 0.5)
        raise RequestError("dpi", cause, f"Use a --dpi of at most {most}, or --format svg.")
    ground = (255, 255, 255, 0 if transparent else 255)
    pdf, data = pdf_bytes([page], About({})), BytesIO()
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        image = document[0].render(scale, fill_color=ground, rev_byteorder=True).to_pil()
        image.save(data, "PNG", dpi=(dpi, dpi), compress_level=3)
    return data.getvalue()
