"""A page -> plain SVG: real dimensions, presentation attributes, and text as outlines."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import count

from puzzlebook.colours import Colour, as_rgb
from puzzlebook.lettering.pen import outlined
from puzzlebook.marks import Group, Mark, Page, Path, Picture, Text, rectangle
from puzzlebook.units import MM

_COMMANDS = {"M": "M{0}", "L": "L{0}", "C": "C{0}{0}{0}"}


def svg_text(page: Page, transparent: bool = False) -> str:
    width, height = page.size
    ground = "" if transparent else f'<rect width="{width:.3f}" height="{height:.3f}" fill="#fff"/>'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width / MM:.3f}mm" height="{height / MM:.3f}mm" '
        f'viewBox="0 0 {width:.3f} {height:.3f}">{ground}'
        f'<g transform="matrix(1 0 0 -1 0 {height:.3f})">\n'
        + "\n".join(_elements(page.marks, count()))
        + "\n</g></svg>\n"
    )


def _elements(marks: Sequence[Mark], ids: Iterator[int]) -> Iterator[str]:
    for mark in marks:
        if isinstance(mark, Text):
            yield from _elements(outlined(mark), ids)
        elif isinstance(mark, Group):
            matrix, clipping = " ".join(f"{n:.8g}" for n in mark.matrix), ""
            if box := mark.clip:
                name = f"clip{next(ids)}"
                clipping = f' clip-path="url(#{name})"'
                area = rectangle(box).spelled(_COMMANDS)
                yield f'<clipPath id="{name}"><path d="{area}"/></clipPath>'
            yield f'<g transform="matrix({matrix})"{clipping}>'
            yield from _elements(mark.marks, ids)
            yield "</g>"
        else:
            yield _path(mark) if isinstance(mark, Path) else _image(mark)


def _colour(colour: Colour | None) -> str:
    return "#" + bytes(round(part * 255) for part in as_rgb(colour)).hex() if colour else "none"


def _path(path: Path) -> str:
    stroke = ""
    if path.stroke:
        join = "round" if path.cap == "round" else "miter"
        stroke = (
            f' stroke="{_colour(path.stroke)}" stroke-width="{path.width:.4f}"'
            f' stroke-linecap="{path.cap}" stroke-linejoin="{join}"'
        )
    if path.dash:
        lengths = " ".join(f"{length:.3f}" for length in path.dash)
        stroke += f' stroke-dasharray="{lengths}"'
    return f'<path d="{path.outline.spelled(_COMMANDS)}" fill="{_colour(path.fill)}"{stroke}/>'


def _image(picture: Picture) -> str:
    box, data = picture.box, BytesIO()
    picture.image.save(data, "PNG", compress_level=1)
    return (
        f'<image transform="matrix(1 0 0 -1 {box.left:.3f} {box.top:.3f})" '
        f'width="{box.width:.3f}" height="{box.height:.3f}" preserveAspectRatio="none" '
        f'xlink:href="data:image/png;base64,{b64encode(data.getvalue()).decode()}"/>'
    )
