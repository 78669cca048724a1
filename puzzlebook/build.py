"""The public functions. The command line and the preview call these and add no logic."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from puzzlebook import __version__
from puzzlebook.errors import RequestError
from puzzlebook.marks import Page
from puzzlebook.mazes.levels import level_of
from puzzlebook.output.files import beside, check_targets, unused_name, write_all
from puzzlebook.output.pdf import About, pdf_bytes
from puzzlebook.pages.book import Book, Volume
from puzzlebook.pages.design import Design
from puzzlebook.pages.sheet import sheet_of
from puzzlebook.pages.volume import Places, page_count, pages
from puzzlebook.puzzles.codes import recipe_of
from puzzlebook.puzzles.orders import Order, check_work, shapes_of
from puzzlebook.puzzles.workshop import Workshop
from puzzlebook.spec import values
from puzzlebook.spec.spec import Spec

if TYPE_CHECKING:
    from puzzlebook.report import Maze

# Called with the work done so far, and the work in all.
Progress = Callable[[int, int], None]


class Result(NamedTuple):
    files: list[Path]  # the main one first
    pages: int
    seed: str
    notes: list[str]  # what the user should know, such as how to print a booklet


def make(spec: Spec, progress: Progress | None = None) -> Result:
    """Write the book, with its separate key and its manifest if they are asked for."""
    has_key = spec.answers == "separate"
    _check_targets(spec, spec.output, has_key)
    book = _checked_book(spec)
    volumes = {"": book.main} | ({"answers": book.key} if has_key and book.key.leaves else {})
    return _write(book, volumes, f"mazes-{spec.seed}", progress)


def render(spec: Spec) -> bytes:
    """The book as a PDF: the same bytes that `make` writes."""
    book = _checked_book(spec)
    return _pdf(book, pages(book, book.main, {}))


def render_key(spec: Spec) -> bytes:
    """The answer key alone, as a PDF."""
    book = Book(spec)
    return _pdf(book, pages(book, _key_of(book), {}), is_key=True)


def render_cover(spec: Spec) -> bytes:
    """The cover as a PDF of one page: back, spine and front."""
    from puzzlebook.pages.cover import cover_page

    book = _checked_book(spec)
    return _pdf(book, [cover_page(book)], is_key=True)


def make_cover(spec: Spec, output: Path | None = None) -> Result:
    """Write the cover: to `output`, or else beside the book as NAME-cover.pdf."""
    output = output or (spec.output and beside(spec.output, "cover"))
    check_targets({"output": output}, spec.inputs)
    data = render_cover(spec)
    output = output or unused_name(f"mazes-{spec.seed}-cover", {"": data})
    return Result(write_all([(output, data)]), 1, spec.seed, [])


def make_answers(
    codes: Sequence[str], spec: Spec, reprint: bool = False, progress: Progress | None = None
) -> Result:
    """Write the key to the mazes with these codes; with `reprint`, the mazes as well."""
    if not codes:
        raise RequestError("code", "no code was given", "Type the code that is under the maze.")
    has_key = reprint and spec.answers == "separate"
    _check_targets(spec, spec.output, has_key)
    workshop, fonts = Workshop(), Design(spec, sheet_of(spec)).shape_fonts
    shapes = [shape for section in spec.sections for shape in shapes_of(section, fonts)]
    recipes = [recipe_of(code, shapes, workshop) for code in codes]
    orders = [Order(n + 1, 0, n, recipe, is_fixed=True) for n, recipe in enumerate(recipes)]
    check_work(orders)
    book = Book(spec, workshop, orders)
    volumes = {"": book.main if reprint else _key_of(book)}
    volumes |= {"answers": book.key} if has_key and book.key.leaves else {}
    return _write(book, volumes, f"{'maze' if reprint else 'answers'}-{codes[0].upper()}", progress)


def each_maze(spec: Spec) -> Iterator["Maze"]:
    """The book's mazes in order, each made when it is reached."""
    from puzzlebook.report import Maze

    book = Book(spec)
    return (Maze(book, order) for order in book.orders)


def one_maze(spec: Spec) -> "Maze":
    """The book's first maze."""
    return next(each_maze(spec))


def export(
    spec: Spec,
    folder: str | Path,
    format: str = "svg",
    *,
    dpi: int | str = 300,
    transparent: bool = False,
    progress: Progress | None = None,
) -> Result:
    """Write each maze, and its answer, as a picture in the folder."""
    from puzzlebook.report import Maze

    format = values.checked("format", values.choice, format, ("svg", "png"))
    resolution = values.checked("dpi", values.whole, dpi, 36, 2400)
    book, folder = Book(spec), Path(folder)
    digits = max(3, len(str(len(book.orders))))
    wanted = {
        folder / f"maze-{order.number:0{digits}}-{name}.{format}": (order, name == "solution")
        for order in book.orders
        for name in ("puzzle", "solution")[: 1 + (order.recipe.ends != "none")]
    }
    if folder.exists() and not folder.is_dir():
        raise RequestError("output", f"'{folder}' is a file", "Give the name of a folder.")

    def picture(order: Order, solved: bool) -> bytes:
        maze = Maze(book, order)
        if format == "svg":
            return maze.svg(solved, transparent).encode()
        return maze.png(solved, transparent, resolution)

    def files() -> Iterator[tuple[Path, bytes]]:
        for path in _counted(wanted, len(wanted), progress):
            data = picture(*wanted[path])
            folder.mkdir(parents=True, exist_ok=True)
            check_targets({"output": path}, spec.inputs)
            yield path, data

    return Result(write_all(files()), len(wanted), spec.seed, _notes(book))


def _checked_book(spec: Spec) -> Book:
    book = Book(spec)
    book.check_length()
    return book


def _key_of(book: Book) -> Volume:
    if not book.key.leaves:
        cause = "a maze with no ends has no key"
        raise RequestError("ends", cause, "To print it again from its code, add --reprint.")
    return book.key


def _check_targets(spec: Spec, output: Path | None, has_key: bool) -> None:
    key = beside(output, "answers") if has_key and output and output.name else None
    check_targets({"output": output, "answers": key, "manifest": spec.manifest}, spec.inputs)


def _write(
    book: Book, volumes: Mapping[str, Volume], stem: str, progress: Progress | None
) -> Result:
    spec, places, contents = book.spec, Places(), {}
    for part, volume in volumes.items():
        drawn = _counted(pages(book, volume, places), page_count(book, volume), progress)
        contents[part] = _pdf(book, drawn, volume.is_key_only)
    output = spec.output or unused_name(stem, contents)
    _check_targets(spec, output, "answers" in contents)
    files = [(beside(output, part), data) for part, data in contents.items()]
    count = page_count(book, volumes[""])
    if spec.manifest:
        import json

        from puzzlebook.report import manifest

        text = json.dumps(manifest(book, count, places), indent=1, ensure_ascii=False)
        files.append((spec.manifest, f"{text}\n".encode()))
    notes = _notes(book)
    if spec.booklet and not volumes[""].is_key_only:
        notes.append("Print on both sides, flipping on the short edge; then fold and staple.")
    return Result(write_all(files), count, spec.seed, notes)


def _counted(items: Iterable[Any], total: int, progress: Progress | None) -> Iterator[Any]:
    for done, item in enumerate(items, 1):
        yield item
        if progress:
            progress(done, total)


def _pdf(book: Book, drawn: Iterable[Page], is_key: bool = False) -> bytes:
    spec, words = book.spec, book.design.words
    duplex = "Simplex" if spec.roster else "DuplexFlipShortEdge" if spec.booklet else None
    if book.sheet.printer.plain_file:
        return pdf_bytes(drawn, About({}, has_bookmarks=False))
    info = {
        "Title": spec.title or words("untitled"),
        "Author": spec.author,
        "Subject": "" if book.orders[0].is_fixed else f"Seed {spec.seed}",
        "Creator": f"puzzlebook {__version__}",
    }
    return pdf_bytes(drawn, About(info, spec.lang, duplex=None if is_key else duplex))


def _notes(book: Book) -> list[str]:
    """Where the grid was too small or too narrow for what was asked."""
    puzzles = [book.stock[order] for order in book.orders if not (order.pupil or order.is_fixed)]
    missed = sum(p.level not in (None, level_of(p.recipe.grade or 0)) for p in puzzles)
    notes = []
    if missed:
        notes.append(
            f"At this size and shape, {missed} of the mazes could not reach their level. "
            "They are labelled with the nearest."
        )
    if uneven := book.stock.uneven:
        numbers = ", ".join(str(order.number) for order in uneven[:20])
        notes.append(f"Mazes {numbers} could not be brought within 5% of their class's score.")
    return notes
