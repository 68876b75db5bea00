"""Beams one after another: each wider, by another route, and wiser about the pieces."""

from itertools import count

import numpy as np
from numpy.typing import NDArray

from omino.protocol.steps import Steps
from omino.rules.cells import Cell, parts
from omino.rules.puzzle import Tiling
from omino.solver import memory
from omino.solver.beam.routes import endings, route
from omino.solver.beam.run import Beam
from omino.solver.beam.scoring import K
from omino.solver.beam.tables import Tables
from omino.solver.pacing import WORKING, Meter

_FIRST_WIDTH = 64
_MAX_WIDTH = 40_000
_ENDINGS = 4
_TRAIL_BYTES = 12


class Beams:
    def __init__(self, tables: Tables, meter: Meter) -> None:
        self.tables, self.meter = tables, meter
        self.is_refuted = False  # A beam that dropped nothing has failed.
        self._endings: list[Cell] = []
        self._worth = tables.awkwardness.copy()
        self._attempts = count()
        self._width = _FIRST_WIDTH

    def attempt(self) -> Steps[Tiling | None]:
        """The placements that fill the area, if the next beam finds them."""
        if not self._endings:
            self._endings = endings(self.tables.problem.empty)[:_ENDINGS]
            yield WORKING
        delays = self._delays(self._endings[next(self._attempts) % len(self._endings)])
        yield WORKING
        beam = Beam(self.tables, delays, self._worth, self._width, self.meter)
        found = yield from beam.run()
        self.is_refuted = found is None and beam.is_exact
        self._width = min(self._width * K["grow"] // 100, self._widest())
        self._learn(beam)
        return found

    def _learn(self, beam: Beam) -> None:
        """The pieces that were left over are more awkward than they looked."""
        if self.tables.problem.needs_all:
            left = beam.layer.left
            self._worth += K["learn"] * (left > 0).sum(axis=0, dtype=np.int32) // len(left)

    def _delays(self, end: Cell) -> NDArray[np.uint16]:
        """When each place's turn comes. The parts without `end` go first, small to large."""
        problem, cells = self.tables.problem, []
        for part in sorted(parts(problem.empty), key=lambda part: (end in part, len(part))):
            cells += reversed(route(part, end if end in part else max(part)))
        delays = np.full(len(self.tables.board), 1000, np.uint16)
        places = [problem.grid.bit(cell) + problem.grid.stride for cell in cells]
        delays[places] += np.arange(len(cells), dtype=np.uint16)
        return delays

    def _widest(self) -> int:
        problem = self.tables.problem
        levels = len(problem.empty) // min(kind.size for kind in problem.kinds)
        layer = self.tables.board.nbytes + 2 * len(problem.kinds)
        scratch = 40 * self.tables.stamps.touched.shape[1]
        return min(memory.BEAM_BYTES // (2 * layer + scratch + _TRAIL_BYTES * levels), _MAX_WIDTH)
