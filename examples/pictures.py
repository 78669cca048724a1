"""Draw the README's picture and the gallery: python examples/pictures.py [FOLDER]"""

import sys
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

import puzzlebook
from puzzlebook import Spec
from puzzlebook.catalogue import listing
from puzzlebook.sources import BUNDLED

HERE = Path(__file__).parent
LABEL = ImageFont.truetype(str(BUNDLED / "fonts/Nunito-ExtraBold.ttf"), 20)
DESK = "#e9edf1"


def page(pdf, number, height):
    """A page lying on the desk."""
    sheet = pypdfium2.PdfDocument(pdf)[number - 1]
    image = sheet.render(2 * height / sheet.get_height()).to_pil().reduce(2)
    shadow = ImageOps.expand(Image.new("RGB", image.size, "#98a2ad"), 14, DESK)
    shadow = shadow.filter(ImageFilter.GaussianBlur(4))
    shadow.paste(image, (13, 11))
    return shadow


def book_page(number, height=520, book=None, **settings):
    return page(
        puzzlebook.render(Spec(book, **({} if book else {"seed": 7}) | settings)), number, height
    )


def maze(side, solved=False, **settings):
    spec = Spec(**{"seed": 7, "count": 1, "page": "190x215mm"} | settings)
    png = puzzlebook.one_maze(spec).png(solved, dpi=130)
    return ImageOps.pad(Image.open(BytesIO(png)).convert("RGB"), (side, side), color="white")


def save(path, tiles, columns, ground="white"):
    """Tiles in rows. Each is a picture and the label under it."""
    width = max(image.width for image, _ in tiles) + 12
    height = max(image.height + 34 * bool(label) for image, label in tiles) + 12
    sheet = Image.new("RGB", (width * columns, height * -(-len(tiles) // columns)), ground)
    for index, (image, label) in enumerate(tiles):
        x, y = index % columns * width + width // 2, index // columns * height + 6
        sheet.paste(image, (x - image.width // 2, y))
        ImageDraw.Draw(sheet).text((x, y + image.height + 4), label, "#1d4f91", LABEL, "ma")
    sheet.quantize(128, Image.Quantize.FASTOCTREE if ground == "white" else None).save(
        path, optimize=True
    )


def main(folder):
    dinosaurs, evening = HERE / "dinosaur-book.toml", HERE / "evening-book.toml"
    showcase = [
        book_page(1, title="Rainy Day Mazes"),
        book_page(
            1,
            shape="dinosaur",
            style="rounded",
            markers="dinosaur-egg",
            heading="banner",
            typeface="playful",
        ),
        book_page(
            1, template="worksheet", roster=HERE / "class.csv", spell="rainbow", grid="circle"
        ),
        book_page(5, count=4, grid="weave,circle,hex,organic", style="rounded"),
    ]
    save(folder / "pages.png", [(image, "") for image in showcase], 4, DESK)

    combinations = [(grid, style) for grid in listing("grids") for style in listing("styles")]
    tiles = [
        (maze(340, style == "pipe", grid=grid, style=style, difficulty="easy"), f"{grid}, {style}")
        for grid, style in combinations
    ]
    save(folder / "grids.png", tiles, 4)
    tiles = [(maze(230, shape=name, markers="none"), name) for name in listing("shapes")]
    save(folder / "shapes.png", tiles, 7)
    tiles = [
        (maze(440, shape_text="Happy Birthday"), '--shape-text "Happy Birthday"'),
        (maze(440, shape=HERE / "kite.svg", grid="hex"), "--shape kite.svg --grid hex"),
        (maze(440, shape="🐙", grid="organic", difficulty="hard"), "an emoji, on the organic grid"),
    ]
    save(folder / "own-shapes.png", tiles, 3)
    tiles = [(maze(270, markers=name, size="5x3", page="a6"), name) for name in listing("markers")]
    save(folder / "markers.png", tiles, 5)
    tiles = [(maze(290, True, difficulty=level), level) for level in list(listing("levels"))[:5]]
    save(folder / "levels.png", tiles, 5)

    without_front = dict.fromkeys(
        ("title_page", "copyright_page", "belongs_to", "how_to_play", "contents"), False
    )
    tiles = [
        (book_page(1, 480, template=name, count=3, **without_front), name)
        for name in listing("templates")
    ]
    save(folder / "templates.png", tiles, 3, DESK)
    covers = [page(puzzlebook.render_cover(Spec(book)), 1, 460) for book in (dinosaurs, evening)]
    save(folder / "covers.png", [(image, "") for image in covers], 2, DESK)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else HERE.parent / "docs/pictures")
