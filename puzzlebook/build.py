"""The public functions. The command line and the preview call these and add no logic."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from puzzlebook import __version__
from puzzlebook.errors import RequestError
from puzzlebook.notes import notes_on
from puzzlebook.output.files import beside, check_targets, unused_name, write_all
from puzzlebook.output.pdf import About, pdf_bytes
from puzzlebook.pages.book import Book
from puzzlebook.pages.design import Design
from puzzlebook.pages.plan import Volume
from puzzlebook.pages.sheet import sheet_of
from puzzlebook.pages.volume import Places, page_count, pages
from puzzlebook.puzzles.codes import recipe_of
from puzzlebook.puzzles.orders import Order, check_work, shapes_of
from puzzlebook.puzzles.workshop import Workshop
from puzzlebook.spec import values
from puzzlebook.spec.spec import Spec

if TYPE_CHECKING:
    from puzzlebook.view import Maze

T = TypeVar("T")
# Called with the work done so far, and the work in all.
Progress = Callable[[int, int], None]


class Result(NamedTuple):
    files: list[Path]  # the main one first
    pages: int  # in that file; 0 for pictures
    seed: str
    notes: list[str]  # what the user should know, such as how to print a booklet


def make(spec: Spec, progress: Progress | None = None) -> Result:
    """Write the book, with its separate key and its manifest if they are asked for."""
    _check_targets(spec, spec.output)
    book = _checked(Book(spec))
    return _write(book, book.main, f"mazes-{spec.seed}", progress)


def render(spec: Spec) -> bytes:
    """The book as a PDF: the same bytes that `make` writes."""
    book = _checked(Book(spec))
    return pdf_bytes(pages(book, book.main, {}), _about(book, book.main))


def render_key(spec: Spec) -> bytes:
    """The answer key alone, as a PDF."""
    book = Book(spec)
    return pdf_bytes(pages(book, _key_of(book), {}), _about(book, book.key))


def render_cover(spec: Spec) -> bytes:
    """The cover as a PDF of one page: back, spine and front."""
    return _cover(_checked(Book(spec)))


def make_cover(spec: Spec, output: Path | None = None) -> Result:
    """Write the cover: to `output`, or else beside the book as NAME-cover.pdf."""
    from puzzlebook.pages.cover import has_spine_text

    interior = [spec.output, beside(spec.output, "answers")] if spec.output else []
    output = output or (spec.output and beside(spec.output, "cover"))
    check_targets({"output": output}, [*spec.inputs, *interior])
    book = _checked(Book(spec))
    data = _cover(book)
    output = output or unused_name(f"mazes-{spec.seed}-cover", {"": data})
    note = f"The spine is for {len(book.main.leaves)} pages"
    note += "." if has_spine_text(book) else ", and is too thin for text."
    return Result(write_all([(output, data)]), 1, spec.seed, [note])


def make_answers(
    codes: Sequence[str], spec: Spec, reprint: bool = False, progress: Progress | None = None
) -> Result:
    """Write the key to the mazes with these codes; with `reprint`, the mazes as well."""
    if not codes:
        raise RequestError("code", "no code was given", "Type the code that is under the maze.")
    _check_targets(spec, spec.output)
    workshop, fonts = Workshop(), Design(spec, sheet_of(spec)).shape_fonts
    shapes = [shape for section in spec.sections for shape in shapes_of(section, fonts)]
    recipes = [recipe_of(code, shapes, workshop) for code in codes]
    orders = [Order(n + 1, 0, n, recipe, is_fixed=True) for n, recipe in enumerate(recipes)]
    check_work(orders)
    book = Book(spec, workshop, orders)
    if reprint:
        return _write(_checked(book), book.main, f"maze-{codes[0].upper()}", progress)
    return _write(book, _key_of(book), f"answers-{codes[0].upper()}", progress)


def each_maze(spec: Spec) -> Iterator["Maze"]:
    """The book's mazes in order, each made when it is reached."""
    from puzzlebook.view import Maze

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
    from puzzlebook.view import Maze

    format = values.checked("format", values.choice, format, ("svg", "png"))
    resolution = values.checked("dpi", values.whole, dpi, 36, 2400)
    book, folder = Book(spec), Path(folder)
    digits = max(3, len(str(len(book.orders))))
    wanted = {
        folder / f"maze-{order.number:0{digits}}-{name}.{format}": (order, name == "solution")
        for order in book.orders
        for name in ("puzzle", "solution")
        if name == "puzzle" or "none" not in (order.recipe.ends, spec.answers)
    }
    if folder.exists() and not folder.is_dir():
        raise RequestError("output", f"'{folder}' is a file", "Give the name of a folder.")

    def picture(order: Order, solved: bool) -> bytes:
        maze = Maze(book, order)
        if format == "svg":
            return maze.svg(solved, transparent).encode()
        return maze.png(solved, transparent, resolution)

    def files() -> Iterator[tuple[Path, bytes]]:
        for path in _Tally(len(wanted), progress).counting(wanted):
            data = picture(*wanted[path])
            folder.mkdir(parents=True, exist_ok=True)
            check_targets({"picture": path}, spec.inputs)
            yield path, data

    return Result(write_all(files()), 0, spec.seed, notes_on(book))


class _Tally:
    def __init__(self, total: int, progress: Progress | None) -> None:
        self.done, self.total, self.progress = 0, total, progress

    def advance(self) -> None:
        self.done += 1
        if self.progress:
            self.progress(self.done, self.total)

    def counting(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            yield item
            self.advance()


def _checked(book: Book) -> Book:
    book.check_length()
    return book


def _key_of(book: Book) -> Volume:
    if not book.key.leaves:
        cause = "a maze with no ends has no key"
        raise RequestError("ends", cause, "To print it again from its code, add --reprint.")
    return book.key


def _cover(book: Book) -> bytes:
    from puzzlebook.pages.cover import cover_page

    return pdf_bytes([cover_page(book)], _about(book, None))


def _check_targets(spec: Spec, output: Path | None) -> None:
    has_key = spec.answers == "separate" and output and output.name
    key = beside(output, "answers") if output and has_key else None
    check_targets({"output": output, "answers": key, "manifest": spec.manifest}, spec.inputs)


def _write(book: Book, main: Volume, stem: str, progress: Progress | None) -> Result:
    """`stem` names the file if the spec does not."""
    spec, places, volumes = book.spec, Places(), {"": main}
    if spec.answers == "separate" and not main.is_key_only and book.key.leaves:
        volumes["answers"] = book.key
    tally = _Tally(len(book.orders) + sum(page_count(book, v) for v in volumes.values()), progress)
    book.stock.on_made = tally.advance
    contents = {
        part: pdf_bytes(tally.counting(pages(book, volume, places)), _about(book, volume))
        for part, volume in volumes.items()
    }
    output = spec.output or unused_name(stem, contents)
    _check_targets(spec, output)
    files = [(beside(output, part), data) for part, data in contents.items()]
    if spec.manifest:
        from puzzlebook.manifest import manifest

        files.append((spec.manifest, manifest(book, page_count(book, main), places)))
    notes = notes_on(book)
    if spec.booklet and not main.is_key_only:
        notes.append("Print on both sides, flipping on the short edge; then fold and staple.")
    return Result(write_all(files), page_count(book, main), spec.seed, notes)


def _about(book: Book, volume: Volume | None) -> About:
    spec = book.spec
    duplex = "Simplex" if spec.roster else "DuplexFlipShortEdge" if spec.booklet else None
    if book.sheet.printer.plain_file:
        return About({}, has_bookmarks=False)
    info = {
        "Title": spec.title or book.design.words("untitled"),
        "Author": spec.author,
        "Subject": "" if book.orders[0].is_fixed else f"Seed {spec.seed}",
        "Creator": f"puzzlebook {__version__}",
    }
    return About(info, spec.lang, duplex=duplex if volume is book.main else None)
