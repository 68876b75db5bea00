"""Cells, sets of cells, and the eight ways to turn and mirror them."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

Cell = tuple[int, int]  # (row, col); rows count downwards.
Cells = frozenset[Cell]


class Transform(NamedTuple):
    """A turn or mirror about (0, 0): the matrix [[rr, rc], [cr, cc]]."""

    rr: int
    rc: int
    cr: int
    cc: int

    def __call__(self, cell: Cell) -> Cell:
        row, col = cell
        return self.rr * row + self.rc * col, self.cr * row + self.cc * col

    @property
    def mirrors(self) -> bool:
        return self.rr * self.cc - self.rc * self.cr < 0

    @property
    def inverse(self) -> Transform:
        return Transform(self.rr, self.cr, self.rc, self.cc)


IDENTITY = Transform(1, 0, 0, 1)
TURN_RIGHT = Transform(0, 1, -1, 0)
HALF_TURN = Transform(-1, 0, 0, -1)
TURN_LEFT = Transform(0, -1, 1, 0)
FLIP_LEFT_RIGHT = Transform(1, 0, 0, -1)
FLIP_TOP_BOTTOM = Transform(-1, 0, 0, 1)
TURNS = (IDENTITY, TURN_RIGHT, HALF_TURN, TURN_LEFT)
MIRRORS = (FLIP_LEFT_RIGHT, FLIP_TOP_BOTTOM, Transform(0, 1, 1, 0), Transform(0, -1, -1, 0))
TRANSFORMS = TURNS + MIRRORS


class Bounds(NamedTuple):
    top: int
    left: int
    rows: int
    cols: int


def bounds(cells: Collection[Cell]) -> Bounds:
    rows, cols = [r for r, _ in cells], [c for _, c in cells]
    top, left = min(rows), min(cols)
    return Bounds(top, left, max(rows) - top + 1, max(cols) - left + 1)


def rectangle(rows: int, cols: int) -> Cells:
    return frozenset((r, c) for r in range(rows) for c in range(cols))


def shifted(cells: Iterable[Cell], by: Cell) -> Cells:
    return frozenset((r + by[0], c + by[1]) for r, c in cells)


def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    row, col = cell
    return (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)


def parts(cells: Iterable[Cell]) -> list[Cells]:
    """The edge-connected parts, in the reading order of their first cells."""
    unseen = set(cells)
    found = []
    for start in sorted(unseen):
        if start not in unseen:
            continue
        unseen.remove(start)
        part = [start]
        for cell in part:
            for neighbour in neighbours(cell):
                if neighbour in unseen:
                    unseen.remove(neighbour)
                    part.append(neighbour)
        found.append(frozenset(part))
    return found


def is_connected(cells: Iterable[Cell]) -> bool:
    unseen = set(cells)
    reached = [unseen.pop()] if unseen else []
    for row, col in reached:
        for cell in (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col):
            if cell in unseen:
                unseen.remove(cell)
                reached.append(cell)
    return bool(reached) and not unseen


def imbalance(cells: Iterable[Cell]) -> int:
    """Dark cells less light ones on a chessboard where (0, 0) is dark."""
    return sum(-1 if (r + c) % 2 else 1 for r, c in cells)


def from_drawing(rows: Iterable[str]) -> Cells:
    """The cells marked `#`."""
    return frozenset(drawn_cells(rows))


def drawn_cells(rows: Iterable[str]) -> list[Cell]:
    """The same in reading order."""
    return [(r, c) for r, row in enumerate(rows) for c in _marked_columns(row)]


@lru_cache(maxsize=256)
def _marked_columns(row: str) -> tuple[int, ...]:
    return tuple([col for col, mark in enumerate(row) if mark == "#"])


def to_drawing(cells: Collection[Cell]) -> list[str]:
    """Rows of `#` and `.`, from (0, 0) so that coordinates survive."""
    top, left, rows, cols = bounds(cells)
    marks = [["."] * (left + cols) for _ in range(top + rows)]
    for r, c in cells:
        marks[r][c] = "#"
    return list(map("".join, marks))
