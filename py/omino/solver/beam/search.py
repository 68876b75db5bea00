"""Beams one after another, each wider than the last and by another route."""

import numpy as np
from numpy.typing import NDArray

from omino.protocol.steps import WORKING, Steps
from omino.rules.cells import Cell, parts
from omino.rules.puzzle import Tiling
from omino.solver import limits
from omino.solver.beam.routes import endings, route
from omino.solver.beam.run import Beam
from omino.solver.beam.tables import Tables
from omino.solver.limits import Meter

_FIRST_WIDTH, _MAX_WIDTH = 64, 40_000
_FIRST_MOVES = 14_000  # With hundreds of shapes to choose from, a narrow beam will do.
_FIRST_TURN = 1000  # Room for a tight place to be hurried to before the first.
_BEST_ENDINGS = 4
_TRAIL_BYTES = 12


class Beams:
    def __init__(self, tables: Tables, meter: Meter) -> None:
        self.tables, self.meter = tables, meter
        self.is_refuted = False  # A beam that dropped nothing has failed.
        self._endings: list[Cell] = []
        self._attempts = 0
        self._width = min(max(_FIRST_MOVES // len(tables.poses), 4), _FIRST_WIDTH)

    def attempt(self) -> Steps[Tiling | None]:
        """The placements that fill the area, if the next beam finds them."""
        self._endings = self._endings or (yield from endings(self.tables.problem.empty))
        choice = _BEST_ENDINGS + self._attempts // 4  # Poorer endings join in as the best fail.
        turns = self._turns(self._endings[self._attempts % min(choice, len(self._endings))])
        yield WORKING
        beam = Beam(self.tables, turns, self._width, self.meter)
        found = yield from beam.run()
        self.is_refuted = found is None and beam.is_exact
        self._attempts += 1
        self._width = min(self._width * 8 // 5, self._widest())
        return found

    def _turns(self, end: Cell) -> NDArray[np.uint16]:
        """The parts without `end` go first, the smallest first. Half the beams start at marks."""
        problem = self.tables.problem
        cells: list[Cell] = []
        for part in sorted(parts(problem.empty), key=lambda part: (end in part, len(part))):
            cells += reversed(route(part, end if end in part else max(part)))
        if self._attempts % 2 == 0:  # Or a mark's pieces may be used up before it is reached.
            cells.sort(key=lambda cell: cell not in problem.puzzle.marks)
        turns = np.full(len(self.tables.board), _FIRST_TURN, np.uint16)
        places = [problem.grid.bit(cell) + problem.grid.stride for cell in cells]
        turns[places] += np.arange(len(cells), dtype=np.uint16)
        return turns

    def _widest(self) -> int:
        problem = self.tables.problem
        levels = len(problem.empty) // min(kind.size for kind in problem.kinds)
        layer = self.tables.board.nbytes + 2 * len(problem.kinds)
        scratch = 24 * self.tables.stamps.touched.shape[1]
        return min(limits.BEAM_BYTES // (2 * layer + scratch + _TRAIL_BYTES * levels), _MAX_WIDTH)
