"""Progress, results and failures, all on standard error."""

import errno
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

import typer

from puzzlebook.errors import RequestError

if TYPE_CHECKING:
    from puzzlebook.build import Result

PATIENCE = 0.4  # seconds before a progress bar appears
_REMEDIES = {
    errno.ENOSPC: "Free some space, or choose another place with -o.",
    errno.EACCES: "Close the file if it is open, or choose another place with -o.",
}


def say(message: str) -> None:
    print(message, file=sys.stderr)


@contextmanager
def failures_explained() -> Iterator[None]:
    """A wrong request exits with 2, and a failure of the system with 1."""
    # Being told to stop should tidy up as Ctrl-C does.
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except RequestError as error:
        for problem in error.problems:
            say(f"Error: {problem}")
        raise typer.Exit(2) from None
    except BrokenPipeError:
        raise
    except OSError as error:
        remedy = _REMEDIES.get(error.errno or 0, "Choose another place with -o.")
        say(f"Error: cannot write '{error.filename}': {error.strerror}. {remedy}")
        raise typer.Exit(1) from None
    except MemoryError:
        say("Error: there is not enough memory. Make fewer or smaller mazes at a time.")
        raise typer.Exit(1) from None
    except KeyboardInterrupt:
        say("Stopped. No file was changed.")
        raise typer.Exit(130) from None
    finally:
        signal.signal(signal.SIGTERM, previous)


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """In a terminal, a bar that appears once the work has proved to be long."""
    due = time.monotonic() + PATIENCE
    bar: Any = None

    def report(done: int, total: int) -> None:
        nonlocal bar
        if bar is None and time.monotonic() > due and sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import Progress

            bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
            bar.add_task("Drawing")
        if bar is not None:
            bar.update(bar.task_ids[0], completed=done, total=total)

    with ExitStack() as stack:
        yield report


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def closing_line(result: "Result", summary: str) -> None:
    for note in result.notes:
        say(note)
    say(f"Wrote {summary}.")


def pages_in(result: "Result") -> str:
    return f"{' and '.join(map(str, result.files))}: {counted(result.pages, 'page')}"
