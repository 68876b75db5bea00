"""Colouring proofs beyond the chessboard, for large boards with few shapes.

Colour the cells by their row and column modulo a period. A tiling adds up its pieces' numbers of
each colour to the board's. So there is none if no sum of pieces does that, even when a piece may be
taken a negative number of times. This covers every stripe and diagonal argument of that period.
"""

from collections.abc import Iterable
from itertools import product

import numpy as np
from numpy.typing import NDArray

from omino.protocol.steps import WORKING, Steps
from omino.rules.cells import Cell
from omino.solver.limits import Meter
from omino.solver.problem import Problem

_MAX_POSES = 32  # More shapes than this can add up to nearly anything.
_PERIODS = {2, 3, 4}  # Besides the pieces' sizes.
_MODULUS = 2**5 * 3**3 * 5**2 * 7 * 11  # Keeps the numbers small. Any modulus gives true proofs.
_ROW_WORK = 15_000

Vector = NDArray[np.int64]


def refuting_period(problem: Problem) -> Steps[int]:
    """The period of a colouring that the pieces cannot add up to, or 0 if none is found."""
    if not problem.spare_cells and sum(len(kind.poses) for kind in problem.kinds) <= _MAX_POSES:
        meter = Meter()
        for period in sorted(_PERIODS | {kind.size for kind in problem.kinds}):
            if not (yield from _adds_up(problem, period, meter)):
                return period
    return 0


def _adds_up(problem: Problem, period: int, meter: Meter) -> Steps[bool]:
    """When every piece is needed, each kind's number of copies has to add up as well."""
    counted = problem.kinds if problem.needs_all else ()
    sums = _Lattice(period**2 + len(counted), meter)
    for kind in problem.kinds:
        copies = [int(other is kind) for other in counted]
        for pose, down, across in product(kind.poses, range(period), range(period)):
            cells = [(row + down, col + across) for row, col in pose.shape.cells]
            yield from sums.add(_vector(cells, period, copies))
    return sums.has(_vector(problem.empty, period, [kind.copies for kind in counted]))


def _vector(cells: Iterable[Cell], period: int, copies: list[int]) -> Vector:
    colours = [0] * period**2
    for row, col in cells:
        colours[row % period * period + col % period] += 1
    return np.array(colours + copies, np.int64)


class _Lattice:
    """The whole-number combinations of some vectors. Row n of the basis starts in column n."""

    def __init__(self, size: int, meter: Meter) -> None:
        self._basis = list(np.eye(size, dtype=np.int64) * _MODULUS)
        self._meter = meter

    def add(self, vector: Vector) -> Steps[None]:
        for column, row in enumerate(self._basis):
            while vector[column]:  # Euclid's algorithm, on whole rows.
                if row[column] > vector[column]:
                    row, vector = vector, row
                vector = (vector - vector[column] // row[column] * row) % _MODULUS
                if self._meter.spend(_ROW_WORK):
                    yield WORKING
            self._basis[column] = row

    def has(self, vector: Vector) -> bool:
        for column, row in enumerate(self._basis):
            vector = (vector - vector[column] // row[column] * row) % _MODULUS
        return not vector.any()
