"""The commands. Each imports what it needs when it runs, so that `--help` is quick."""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer

import puzzlebook
from puzzlebook.cli.console import (
    closing_line,
    counted,
    failures_explained,
    pages_in,
    progress_bar,
    say,
)
from puzzlebook.cli.options import with_settings
from puzzlebook.spec.settings import COVER, MAZES, SETTINGS
from puzzlebook.spec.spec import Spec
from puzzlebook.spec.values import setting_name

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"token_normalize_func": lambda name: setting_name(name).replace("_", "-")},
)
BookFile = Annotated[
    str | None, typer.Argument(metavar="BOOK.toml", help="A book file. Options override it.")
]
# A code already says which maze it is, but for a shape of the user's own.
_IN_A_CODE = [
    *(n for n, s in SETTINGS.items() if s.topic in (MAZES, COVER) and not n.startswith("shape")),
    *("roster", "name_column", "shape_names"),
]


def _show_version(is_asked: bool) -> None:
    if is_asked:
        print(f"puzzlebook {puzzlebook.__version__}")
        raise typer.Exit


@app.callback()
def main(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Make printable maze books with answer keys.

    \b
    puzzlebook make                      ten mazes and their key
    puzzlebook preview                   design a book in your browser
    puzzlebook make --roster class.xlsx  a named maze for each pupil
    puzzlebook init kids-book            begin a book to publish
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal may lack emoji and accents


@app.command(cls=with_settings())
def make(context: typer.Context, book: BookFile = None) -> None:
    """Make a book of mazes, with its answer key.

    \b
    puzzlebook make -n 20 --difficulty easy..hard --title "Rainy Day Mazes"
    puzzlebook make --shape dinosaur --markers dinosaur-egg --difficulty beginner
    puzzlebook make --roster class.xlsx --template worksheet --spell rainbow
    puzzlebook make book.toml --printer kdp
    """
    with failures_explained(), progress_bar() as progress:
        spec = Spec(book, **context.obj)
        result = puzzlebook.make(spec, progress)
    closing_line(result, f"{pages_in(result)}, seed {result.seed}")


@app.command(cls=with_settings(*_IN_A_CODE))
def answers(
    context: typer.Context,
    codes: Annotated[list[str], typer.Argument(metavar="CODE...", help="As printed by each maze.")],
    reprint: Annotated[bool, typer.Option("--reprint", help="Print the mazes again too.")] = False,
) -> None:
    """Make the key for printed mazes, from their codes.

    \b
    puzzlebook answers 10121-AG0GB-HVKZP-0VTPA
    puzzlebook answers 10121-AG0GB-HVKZP-0VTPA --reprint --page letter
    """
    if all(len(code) <= 5 for code in codes):
        codes = ["-".join(codes)]  # one code, typed with spaces
    with failures_explained(), progress_bar() as progress:
        result = puzzlebook.make_answers(
            codes, Spec(seed="codes", **context.obj), reprint, progress
        )
    closing_line(result, pages_in(result))


@app.command(cls=with_settings("output"))
def cover(
    context: typer.Context,
    book: BookFile = None,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", help="By default the book's NAME-cover.pdf.")
    ] = None,
) -> None:
    """Make the wrap-around cover for a book: back, spine and front.

    \b
    puzzlebook cover book.toml
    puzzlebook cover --template kids-book --printer kdp --title "Big Mazes" --seed 7
    """
    with failures_explained():
        result = puzzlebook.make_cover(Spec(book, **context.obj), output)
    closing_line(result, f"{pages_in(result)}, seed {result.seed}")


@app.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE.pdf", help="A book's interior.")],
    printer: Annotated[str, typer.Option(help="home, kdp or lulu.")] = "home",
    paper: Annotated[str, typer.Option(help="white or cream.")] = "white",
    bleed: Annotated[bool | None, typer.Option(help="By default told from the file.")] = None,
    ink: Annotated[str, typer.Option(help="black, or colour to allow colour.")] = "black",
    rules: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="Override a printer's rule.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Report in JSON.")] = False,
) -> None:
    """Check any PDF against a printer's rules. Exits with 1 if it has faults.

    \b
    puzzlebook check book.pdf --printer kdp
    """
    with failures_explained():
        spec = Spec(printer=printer, paper=paper, ink=ink, rules=rules)
        report = puzzlebook.check(file, spec, bleed)
    if as_json:
        import json

        faults = [fault._asdict() for fault in report.faults]
        print(json.dumps({"printer": spec.printer, "pages": report.pages, "faults": faults}))
    else:
        print(*report.faults, sep="\n", end="\n" * bool(report.faults))
    count = len(report.faults)
    say(f"{file}: {counted(count, 'fault') if count else 'no faults'} for {spec.printer}.")
    if count and report.pages == 1:
        say("If this is a cover, ignore them: these are the rules for a book's interior.")
    raise typer.Exit(1 if count else 0)


@app.command(cls=with_settings("output", "manifest", "hints"))
def export(
    context: typer.Context,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="DIR", help="The folder.")],
    book: BookFile = None,
    format: Annotated[str, typer.Option(help="svg or png.")] = "svg",
    dpi: Annotated[str, typer.Option(metavar="N", help="A PNG's resolution.")] = "300",
    transparent: Annotated[bool, typer.Option("--transparent", help="No white ground.")] = False,
) -> None:
    """Write each maze and its answer as pictures, for Canva, Word or InDesign.

    \b
    puzzlebook export book.toml --format png -o pictures
    """
    with failures_explained(), progress_bar() as progress:
        spec = Spec(book, **context.obj)
        result = puzzlebook.export(
            spec, output, format, dpi=dpi, transparent=transparent, progress=progress
        )
    closing_line(result, f"{output}: {counted(len(result.files), 'file')}, seed {result.seed}")


@app.command()
def init(
    template: Annotated[str, typer.Argument(help="See 'puzzlebook list templates'.")] = "kids-book",
    output: Annotated[Path, typer.Option("-o", "--output", help="The file.")] = Path("book.toml"),
) -> None:
    """Write a short book file to begin from. It never overwrites one.

    \b
    puzzlebook init adult-book -o evening.toml
    """
    from puzzlebook.starter import write_starter

    with failures_explained():
        write_starter(template, output)
    say(f"Wrote {output}. Edit it, then run: puzzlebook make {output}")


@app.command("list")
def list_topic(
    topic: Annotated[str, typer.Argument(help="grids, shapes, styles, markers, templates...")] = "",
) -> None:
    """Show what there is to choose from.

    \b
    puzzlebook list shapes
    """
    from puzzlebook.catalogue import listing

    with failures_explained():
        rows = listing(topic)
    width = max(map(len, rows))
    print(*(f"{name:{width}}  {about}" for name, about in rows.items()), sep="\n")


@app.command()
def preview(
    book: BookFile = None,
    port: Annotated[int | None, typer.Option(help="By default 8627, or any free one.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Design a book in your browser, and see each change at once.

    \b
    puzzlebook preview book.toml
    """
    from puzzlebook.preview import serve

    with failures_explained():
        serve(book, port, browser, say)
