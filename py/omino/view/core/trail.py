"""The cells that a pointer's path means, however a thumb wobbles, hurries or cuts its corners.

The trail changes row or column only once the pointer is well over the edge, so a path along an edge
stays in its lane. Where the path does not show which way it went, the trail has a gap. A gap is
filled only if there is one way to do it: a guess would place a piece that was not meant.
"""

from __future__ import annotations

import math
from itertools import pairwise, product
from typing import NamedTuple

from omino.rules.cells import Cell, Cells, rectangle, shifted

Place = tuple[float, float]  # (row, col), with whole numbers at the centres of cells.

# All in cells.
_OVER = 0.65  # From a cell's centre to where the next one takes over.
_GRAZE = 0.24  # A corner's cell that is crossed in less was cut, and may be the wrong one.
_LEAP = 1.2  # Between events further apart than this, the straight line says nothing.
_PACE = 0.1

_MOST_CUTS = 3


class Trail(NamedTuple):
    visits: tuple[Cell, ...]  # In order. Two in a row that share no edge have a gap between them.
    place: Place
    dwell: float = math.inf  # The length of the path within the last visit.

    @staticmethod
    def at(cell: Cell, place: Place | None = None) -> Trail:
        return Trail((cell,), place or cell)

    def to(self, place: Place) -> Trail:
        (row, col), length = self.place, math.dist(self.place, place)
        paces = 1 if length > _LEAP else math.ceil(length / _PACE)
        visits, dwell = self.visits, self.dwell
        for pace in range(1, paces + 1):
            last, share = visits[-1], pace / paces
            cell = (
                _lane(last[0], row + (place[0] - row) * share),
                _lane(last[1], col + (place[1] - col) * share),
            )
            if cell != last:
                is_cut = dwell < _GRAZE and _are_diagonal(visits[-2], cell)
                visits, dwell = (*(visits[:-1] if is_cut else visits), cell), 0
            dwell += length / paces
        return Trail(visits, place, dwell)

    def cells(self, empty: Cells) -> Cells:
        found = set(self.visits)
        gaps = [pair for pair in pairwise(self.visits) if math.dist(*pair) > 1]
        for one, other in gaps:
            if one[0] == other[0] or one[1] == other[1]:
                found |= _box(one, other)
        for one, other in gaps:
            if {one, other} <= empty and len(way := _box(one, other) & empty) == _steps(one, other):
                found |= way
        return frozenset(found & empty)

    def fillings(self, empty: Cells) -> list[Cells]:
        """`cells`, with each way of rounding the corners that were cut."""
        cuts = {_box(*pair) - set(pair) for pair in pairwise(self.visits) if _are_diagonal(*pair)}
        cells = self.cells(empty)
        sides = [cut & empty for cut in cuts if cut.isdisjoint(cells)]
        return [cells.union(each) for each in product(*sides)] if len(sides) <= _MOST_CUTS else []


def _lane(lane: int, coordinate: float) -> int:
    off = coordinate - lane
    return lane + int(math.copysign(math.ceil(abs(off) - _OVER), off))


def _are_diagonal(one: Cell, other: Cell) -> bool:
    return abs(one[0] - other[0]) == abs(one[1] - other[1]) == 1


def _box(one: Cell, other: Cell) -> Cells:
    (top, bottom), (left, right) = map(sorted, zip(one, other, strict=True))
    return shifted(rectangle(bottom - top + 1, right - left + 1), (top, left))


def _steps(one: Cell, other: Cell) -> int:
    """The cells of a shortest way, both ends included."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) + 1
