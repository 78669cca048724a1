"""What a shape is, however it was made."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from puzzlebook.arrays import Bools, Ints


class Lettered(NamedTuple):
    """What sets a word apart from a picture. All of it is in the bitmap's pixels."""

    em: int
    beginning: tuple[int, int]  # the upper outer corner of the first letter
    end: tuple[int, int]  # the lower outer corner of the last
    word_breaks: int  # how often a line ends inside a word


@dataclass(frozen=True, eq=False)
class Silhouette:
    bitmap: Bools  # row 0 is the bottom
    lettered: Lettered | None = None

    @property
    def size(self) -> tuple[int, int]:
        return self.bitmap.shape[1], self.bitmap.shape[0]

    @cached_property
    def sums(self) -> Ints:
        """The ink below and to the left of each pixel corner."""
        return np.pad(self.bitmap.cumsum(0, np.int32).cumsum(1, np.int32), ((1, 0), (1, 0)))


@dataclass(frozen=True, eq=False)
class Shape:
    """A word has a layout for each way to break it into lines; a picture has just one."""

    name: str
    layouts: tuple[Silhouette, ...]
    glyph: int | None = None  # the emoji; a maze code can hold this, but not a user's shape

    @property
    def is_text(self) -> bool:
        return self.layouts[0].lettered is not None
