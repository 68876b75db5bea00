"""The sweep's main loop, and how it stays within its memory."""

import math
from dataclasses import dataclass

import numpy as np

from omino.protocol.steps import Progress, Steps
from omino.solver import limits
from omino.solver.arrays import Words
from omino.solver.limits import Meter
from omino.solver.sweep import states
from omino.solver.sweep.goals import Goal
from omino.solver.sweep.plan import Plan, Stage

_POOLS_AT_ONCE = 6  # One stage holds the pool, its two halves, the children and their sum.
_LOG_BYTES = 20  # An entry's own 8, with room to grow and to be copied.
_MIN_WIDTH = 64
_MIN_MERGED = 100  # With fewer states, looking for equal ones costs more than it saves.
_PAIRS_AT_ONCE = 250_000
_STAGE_WORK = 250_000
_STATE_WORK = 70  # For each state at each stage, all told.


@dataclass(frozen=True, eq=False)
class _Batch:
    """States that wait at one stage, and their share of the whole job."""

    rank: int
    pool: Words
    share: float
    logged: int


class Sweep:
    """When a pool outgrows `width`, the excess waits until the rest has been swept to the end.

    That costs merges but no tilings. The width doubles each time, as far as memory allows, so a
    narrow start reaches a first tiling early and a long search is still done in bulk.
    """

    def __init__(self, plan: Plan, goal: Goal, meter: Meter, width: int) -> None:
        self.plan, self.goal, self.meter, self.width = plan, goal, meter, width
        self._waiting: list[_Batch] = []
        self._done, self._share = 0.0, 1.0

    def run(self) -> Steps[None]:
        """Raises OutOfMemory."""
        self._waiting.append(_Batch(0, self.goal.start(self.plan), 1.0, self.goal.logged))
        while self._waiting and not self.goal.is_met:
            yield from self._sweep(self._waiting.pop())
            self._done = min(self._done + self._share, 1.0)
            self.width = min(2 * self.width, self.goal.widths.most)

    def _sweep(self, batch: _Batch) -> Steps[None]:
        pool, first, stages = batch.pool, batch.rank, len(self.plan.order)
        self._share, self.goal.logged = batch.share, batch.logged
        del batch
        for rank in range(first, stages):
            if not len(pool):
                return
            pool = yield from self._advanced(pool, rank)
            earned = self._share / (stages - rank)
            self._done, self._share = min(self._done + earned, 1.0), self._share - earned
        if len(pool):
            self.goal.finish(pool)

    def _advanced(self, pool: Words, rank: int) -> Steps[Words]:
        stage, width = self.plan.stage(rank), self._width_for(pool)
        pool = self.goal.tidied(self._narrowed(pool, rank, width))
        covered, empty = states.divided(pool, stage)
        columns = pool.shape[1]
        if self.meter.spend(_STAGE_WORK + (10 + 5 * columns) * len(pool)):
            yield Progress(self._done)
        if len(empty) >= _MIN_MERGED:
            empty = self.goal.merged(empty)
            if self.meter.spend(_STAGE_WORK // 2 + (60 + 20 * columns) * len(empty)):
                yield Progress(self._done)
        born = yield from self._children(empty, stage, rank, width)
        pool = np.concatenate([covered, *born])
        pool[:, stage.word] &= ~stage.bit
        return pool if stage.due is None else states.on_time(pool, stage.due)

    def _children(self, parents: Words, stage: Stage, rank: int, width: int) -> Steps[list[Words]]:
        batches: list[Words] = []
        count, at_once = 0, min(_PAIRS_AT_ONCE // (len(stage.options) + 4), width // 2) + 1
        for start in range(0, len(parents), at_once):
            if count > 2 * width:
                self._set_aside(parents[start:], rank, 1 - start / len(parents))
                break
            some = parents[start : start + at_once]
            born, chosen = states.children(some, stage)
            self.goal.note(born, stage, chosen)
            batches.append(born)
            count += len(born)
            work = 4 * len(some) * len(stage.options) + 150 * len(born)
            if self.meter.spend(60_000 + work * self.plan.words):
                yield Progress(self._done)
        return batches

    def _narrowed(self, pool: Words, rank: int, width: int) -> Words:
        if len(pool) <= width:
            return pool
        kept = min(width, len(pool) // 2)
        self._set_aside(pool[kept:], rank, 1 - kept / len(pool))
        return pool[:kept]

    def _set_aside(self, pool: Words, rank: int, part: float) -> None:
        self._waiting.append(_Batch(rank, pool.copy(), self._share * part, self.goal.logged))
        self._share *= 1 - part

    def _width_for(self, pool: Words) -> int:
        held = sum(batch.pool.nbytes for batch in self._waiting) + self.goal.logged * _LOG_BYTES
        row = pool.shape[1] * pool.itemsize
        # The more batches wait, the less each new one gets, so that the stack can grow deep.
        pools = _POOLS_AT_ONCE + 2 * len(self._waiting)
        affordable = (limits.SWEEP_BYTES - held) // (pools * row)
        if affordable < _MIN_WIDTH:
            raise limits.OutOfMemory
        return min(self.width, affordable)


class Probe(Sweep):
    """Follows an even sample of the states, to estimate the work of a full sweep."""

    def __init__(self, plan: Plan, goal: Goal, meter: Meter, width: int) -> None:
        super().__init__(plan, goal, meter, width)
        self.estimate = 0
        self._scale = 1  # How many states each one in the sample stands for.

    @property
    def is_exact(self) -> bool:
        return self._scale == 1

    def _narrowed(self, pool: Words, rank: int, width: int) -> Words:
        self.estimate += _STATE_WORK * len(pool) * self._scale
        stride = -(-len(pool) // width)
        self._scale *= stride
        return np.ascontiguousarray(pool[stride // 2 :: stride])

    def _set_aside(self, pool: Words, rank: int, part: float) -> None:
        self._scale = self._scale * math.ceil(1 / (1 - part))
