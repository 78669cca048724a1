"""The `puzzlebook` command."""

import gc
import os


def main() -> None:
    # A run is short and makes few cycles, so collecting them only costs time. No matrix is ever
    # multiplied in floating point, so numpy's thread pool would only cost time too.
    gc.set_threshold(100_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from puzzlebook.cli.commands import app

    try:
        app(prog_name="puzzlebook")
    finally:
        gc.freeze()  # or Python would search every object for cycles on its way out


if __name__ == "__main__":
    main()
