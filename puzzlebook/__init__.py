"""Printable maze books with answer keys. `docs/library.md` is the manual of these names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"
__all__ = [
    "Maze",
    "RequestError",
    "Result",
    "Spec",
    "check",
    "each_maze",
    "export",
    "make",
    "make_answers",
    "make_cover",
    "one_maze",
    "render",
    "render_cover",
    "render_key",
]  # fmt: skip

if TYPE_CHECKING:
    from puzzlebook.build import (
        Result,
        each_maze,
        export,
        make,
        make_answers,
        make_cover,
        one_maze,
        render,
        render_cover,
        render_key,
    )
    from puzzlebook.errors import RequestError
    from puzzlebook.preflight import check
    from puzzlebook.spec.spec import Spec
    from puzzlebook.view import Maze
else:

    def __getattr__(name: str) -> Any:
        """Each name is loaded when first used, so that `--help` does not wait for numpy."""
        if name not in __all__:
            raise AttributeError(f"module 'puzzlebook' has no attribute {name!r}")
        homes = {
            "Maze": "view",
            "RequestError": "errors",
            "Spec": "spec.spec",
            "check": "preflight",
        }
        return getattr(import_module(f"puzzlebook.{homes.get(name, 'build')}"), name)
