"""Randomness that is the same on every platform and in every release.

Python's and numpy's shuffles may change between versions. SHAKE-128 is fixed by its standard.
"""

from hashlib import shake_128

import numpy as np

from puzzlebook.arrays import Ints


def digest(*parts: int | str | bytes, bits: int) -> int:
    """A number of so many bits that depends on every part."""
    return int.from_bytes(shake_128(_joined(parts)).digest(8)) >> (64 - bits)


def _joined(parts: tuple[int | str | bytes, ...]) -> bytes:
    # Each part is preceded by its length, so that ("1", "23") is not ("12", "3").
    encoded = (part if isinstance(part, bytes) else str(part).encode() for part in parts)
    return b"".join(b"%d:%b" % (len(part), part) for part in encoded)


class Chance:
    """A stream of draws, fixed by its parts."""

    def __init__(self, *parts: int | str) -> None:
        self._key = _joined(parts)
        self._draws = 0

    def _bytes(self, count: int) -> bytes:
        self._draws += 1
        return shake_128(b"%b/%d" % (self._key, self._draws)).digest(count)

    def below(self, limit: int) -> int:
        return int.from_bytes(self._bytes(8)) % limit

    def numbers(self, count: int) -> Ints:
        """Numbers from 0 to 2**32 - 1."""
        return np.frombuffer(self._bytes(4 * count), "<u4").astype(np.int64)

    def spread(self, reach: int, *shape: int) -> Ints:
        """An array of numbers from -reach to reach."""
        return self.numbers(int(np.prod(shape))).reshape(shape) % (2 * reach + 1) - reach

    def order(self, count: int) -> Ints:
        """The numbers below `count`, shuffled."""
        # The index in the low bits breaks ties, so any sorting algorithm gives the same order.
        return np.sort(self.numbers(count) << 30 | np.arange(count)) & (2**30 - 1)

    def shuffled(self, items: Ints) -> Ints:
        return items[self.order(len(items))]
