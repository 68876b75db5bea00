"""What a sweep keeps beside each state: the number of ways to it, or one way to it."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from omino.solver.arrays import Indices, Integers, Words
from omino.solver.sweep import states
from omino.solver.sweep.plan import Plan, Root, Stage

_LIMB_BITS = 32
_CARRY_AT = 1 << 40  # A merge adds up fewer than 2^24 limbs, so no limb can wrap.


class Widths(NamedTuple):
    """How many states to advance together."""

    probe: int
    first: int
    most: int


class Goal(Protocol):
    widths: Widths
    is_met: bool  # The sweep may stop.
    logged: int  # Entries that the goal holds for the states now alive. The sweep winds it back.

    def start(self, plan: Plan) -> Words: ...
    def tidied(self, pool: Words) -> Words: ...
    def merged(self, pool: Words) -> Words: ...
    def note(self, born: Words, stage: Stage, chosen: Indices) -> None: ...
    def finish(self, pool: Words) -> None: ...


class CountGoal:
    """Counts tilings. The ways to a state are as many 32-bit limbs as it takes, lowest first."""

    widths = Widths(200, 1_000_000, 1_000_000)  # A merge of more would be too long a step.

    def __init__(self) -> None:
        self.total = self.logged = self._words = 0
        self.is_met = self._is_large = False

    def start(self, plan: Plan) -> Words:
        self._words = plan.words
        weights = np.array([root.weight for root in plan.roots], np.uint64)
        return np.column_stack([plan.starts(), weights])

    def tidied(self, pool: Words) -> Words:
        if not self._is_large or pool[:, self._words :].max() < _CARRY_AT:
            return pool
        if pool[:, -1].max() >> _LIMB_BITS:
            pool = np.column_stack([pool, np.zeros(len(pool), np.uint64)])
        for limb in range(self._words, pool.shape[1] - 1):
            pool[:, limb + 1] += pool[:, limb] >> np.uint64(_LIMB_BITS)
            pool[:, limb] &= np.uint64((1 << _LIMB_BITS) - 1)
        return pool

    def merged(self, pool: Words) -> Words:
        copies, originals = states.repeats(pool, self._words)
        for limb in range(self._words, pool.shape[1]):
            ways = pool[:, limb]
            np.add.at(ways, originals, ways[copies])
            self._is_large |= bool(ways.max() >= _CARRY_AT)
        return states.without(pool, copies)

    def note(self, born: Words, stage: Stage, chosen: Indices) -> None:
        pass

    def finish(self, pool: Words) -> None:
        limbs = self.tidied(pool)[:, self._words :].sum(axis=0, dtype=np.uint64).tolist()
        self.total += sum(limb << (_LIMB_BITS * place) for place, limb in enumerate(limbs))


class TilingGoal:
    """Finds one tiling, or all. A state's last column points into a log of options laid.

    ```text
    entry    0  1 | 2  3  4        The first entries are the roots.
    before   -  - | 0  1  2        Entry 4 is root 0, then option 17, then option 52.
    option   -  - | 17 9  52
    ```
    """

    widths = Widths(1200, 4000, 60_000)

    def __init__(self, *, one_will_do: bool = False) -> None:
        self.one_will_do = one_will_do
        self.is_met = False
        self.logged = 0
        self._log = np.empty((2, 0), np.int32)
        self._finished: deque[tuple[Indices, Integers]] = deque()  # Roots, and rows of options.

    @property
    def roots(self) -> Sequence[Root]:
        return self._plan.roots

    def taken(self) -> Iterator[list[int]]:
        """The options of each tiling that was found since the last call."""
        while self._finished:
            for root, options in zip(*self._finished.popleft(), strict=True):
                yield [*self.roots[root].options, *[o for o in options.tolist() if o >= 0]]

    def start(self, plan: Plan) -> Words:
        self._plan, self.logged = plan, len(plan.roots)
        return np.column_stack([plan.starts(), np.arange(self.logged, dtype=np.uint64)])

    def tidied(self, pool: Words) -> Words:
        return pool

    def merged(self, pool: Words) -> Words:
        if not self.one_will_do:
            return pool
        return states.without(pool, states.repeats(pool, self._plan.words)[0])

    def note(self, born: Words, stage: Stage, chosen: Indices) -> None:
        start, end = self.logged, self.logged + len(born)
        if end > self._log.shape[1]:
            log = np.empty((2, end + end // 2), np.int32)
            log[:, : self._log.shape[1]] = self._log
            self._log = log
        self._log[0, start:end] = born[:, -1]
        self._log[1, start:end] = stage.options.take(chosen)
        born[:, -1] = np.arange(start, end, dtype=np.uint64)
        self.logged = end

    def finish(self, pool: Words) -> None:
        entries = pool[: 1 if self.one_will_do else None, -1].astype(np.intp)
        laid = [np.full(len(entries), -1, np.int32)]
        while (going := entries >= len(self.roots)).any():
            before, option = self._log.take(entries, axis=1, mode="clip")
            laid.append(np.where(going, option, np.int32(-1)))
            entries = np.where(going, before, entries)
        self._finished.append((entries, np.column_stack(laid)))
        self.is_met = self.one_will_do


def one_tiling_goal() -> TilingGoal:
    return TilingGoal(one_will_do=True)
