"""Our own random numbers: `random` does not promise one sequence across Python versions."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Chance:
    """SplitMix64, seeded by the seed's text, so that any integer and any name will do."""

    def __init__(self, seed: int | str) -> None:
        self._state = 0
        for byte in str(seed).encode():
            self._state ^= byte
            self._state = self._next()

    def below(self, limit: int) -> int:
        """One of 0 … limit - 1."""
        return self._next() * limit >> 64

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Pass the items in a fixed order: never a set."""
        mixed = list(items)
        for last in range(len(mixed) - 1, 0, -1):
            other = self.below(last + 1)
            mixed[last], mixed[other] = mixed[other], mixed[last]
        return mixed

    def _next(self) -> int:
        self._state = z = (self._state + 0x9E3779B97F4A7C15) & _MASK
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        z = (z ^ z >> 27) * 0x94D049BB133111EB & _MASK
        return z ^ z >> 31
