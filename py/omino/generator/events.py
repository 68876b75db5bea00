"""What the generator yields: each step of its work, as a value that can be shown."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from omino.rules.cells import Cell, Cells

T = TypeVar("T")


class Take(NamedTuple):
    piece: int
    cell: Cell


@dataclass(frozen=True)
class Seeded:
    """Each piece of one part of the board has its first cell."""

    takes: tuple[Take, ...]


@dataclass(frozen=True)
class Grew:
    """A piece took a free cell next to it."""

    take: Take


@dataclass(frozen=True)
class Stuck:
    """A piece has no free cell next to it. Its neighbours would fall apart without `critical`."""

    piece: int
    critical: Cells


@dataclass(frozen=True)
class Stole:
    """The stuck piece robbed a neighbour, which robbed the next; the last took a free cell."""

    chain: tuple[Take, ...]


@dataclass(frozen=True)
class Restarted:
    """No piece could grow any more, so these cells are free again."""

    cells: Cells


@dataclass(frozen=True)
class Searched:
    """Growing kept jamming, so cuts are being tried one by one. `takes` is the one found."""

    takes: tuple[Take, ...] = ()


@dataclass(frozen=True)
class Mixed:
    """A few neighbours were merged and cut again. No `takes`: they had no better cut."""

    takes: tuple[Take, ...] = ()


Event = Seeded | Grew | Stuck | Stole | Restarted | Searched | Mixed

# A step lasts a few milliseconds at most, so a page can run some between two frames.
Making = Generator[Event, None, T]
