"""How a sweep packs a state into words, and what it does at each cell.

```text
  a slot for each cell near the frontier     three copies   one copy
... | 0 | 1 | 1 | 0 | 1 |                    | full | 0 1 |  | full |
```

A cell has a slot from the first stage that can cover it until its own stage; then the slot goes to
a later cell. A counter starts so that its last copy carries into `full`. An option therefore fits
when the state has none of its slots and not its `full` bit, and laying it is one addition.
"""

from __future__ import annotations

import heapq
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from omino.protocol.steps import WORKING, Steps
from omino.solver.arrays import Indices, Integers, Words, as_words
from omino.solver.limits import Meter
from omino.solver.sweep.cover import PLENTY, Cover

_TRAPS = 12  # Farther cells are seldom walled in: testing them costs more than it saves.
_CACHED_WORDS = 400_000


@dataclass(frozen=True)
class Root:
    """Options laid before the sweep starts. It stands for `weight` starts that are alike."""

    options: tuple[int, ...] = ()
    weight: int = 1


@dataclass(frozen=True)
class Counter:
    start: int = 0
    one: int = 0
    full: int = 0

    @property
    def field(self) -> int:
        return 2 * self.full - self.one


@dataclass(frozen=True, eq=False)
class Stage:
    """The tables for one cell. Those of two dimensions have one row a word."""

    word: int  # Where the cell's own slot is.
    bit: np.uint64
    options: Indices  # Those whose first cell this is.
    clashes: Words
    additions: Words
    traps: Callable[[], Words]  # Masks, and walls: `state & mask == walls` at a lone empty cell.
    ceilings: list[tuple[int, np.uint64, np.uint64]]  # Word, field, and its greatest value.
    due: Words | None  # The `full` bits of the kinds that have no later option.


class Plan:
    """Build one with `plan_of`."""

    def __init__(
        self, cover: Cover, order: list[int], roots: Sequence[Root], first: Indices, born: list[int]
    ) -> None:
        self.cover, self.order, self.roots = cover, order, roots
        self._born = born
        self._rank = {cell: rank for rank, cell in enumerate(order)}
        self._by_stage = np.argsort(first.astype(np.int16), kind="stable")
        self._starts = [0, *np.bincount(first, minlength=len(order)).cumsum().tolist()]
        self._counters, taken = _counters(cover)
        self._slots = _slots(order, born, taken)
        self.words = (max(taken, *self._slots).bit_length() + 63) // 64
        self._cell_words = as_words([*self._slots, 0], self.words).T.copy()
        self._ones = as_words([counter.one for counter in self._counters], self.words).T.copy()
        self._fulls = as_words([counter.full for counter in self._counters], self.words).T.copy()
        self._due = self._deadlines(first)
        self._shared = sorted(set(cover.kind[cover.amount > 1].tolist()))
        lone = (cover.options[1:] == len(order)).all(axis=0)
        self._fillable_alone = set(cover.options[0][lone].tolist())
        self._stages: dict[int, Stage] = {}
        self._trap_tables: dict[int, Words] = {}

    def starts(self) -> Words:
        """One row for each root."""
        cover, empty = self.cover, sum(counter.start for counter in self._counters)
        laid = {
            option: sum(self._slots[cell] for cell in cover.numbers(option))
            + self._counters[cover.kind[option]].one
            for option in {option for root in self.roots for option in root.options}
        }
        states = [empty + sum(laid[option] for option in root.options) for root in self.roots]
        return as_words(states, self.words)

    def stage(self, rank: int) -> Stage:
        stage = self._stages.get(rank) or self._stage(rank)
        if len(self._by_stage) * self.words <= _CACHED_WORDS:
            self._stages[rank] = stage
        return stage

    def _stage(self, rank: int) -> Stage:
        options = self._by_stage[self._starts[rank] : self._starts[rank + 1]]
        cells, kinds = self.cover.options.take(options, axis=1), self.cover.kind.take(options)
        slots = np.bitwise_or.reduce(self._cell_words.take(cells, axis=1), axis=1)
        due = self._due.get(rank)
        return Stage(
            *_located(self._slots[self.order[rank]]),
            options,
            slots | self._fulls.take(kinds, axis=1),
            slots + self._ones.take(kinds, axis=1) * self.cover.amount.take(options),
            partial(self._traps, rank, cells),
            [
                (*_located(counter.field), _located(counter.full)[1])
                for counter in (self._counters[kind] for kind in self._shared)
                if counter.full
            ],
            as_words([due], self.words)[0] if due else None,
        )

    def _traps(self, rank: int, cells: Integers) -> Words:
        if rank not in self._trap_tables:
            masks, walls = self._lone_cells(rank, set(cells.ravel().tolist()))
            both = as_words(masks + walls, self.words).reshape(2, -1, self.words, 1)
            self._trap_tables[rank] = both.swapaxes(1, 2)
        return self._trap_tables[rank]

    def _lone_cells(self, rank: int, reached: set[int]) -> tuple[list[int], list[int]]:
        adjacent, ranks, born, slots = self.cover.adjacent, self._rank, self._born, self._slots
        reached.discard(len(adjacent))
        beside = {other for cell in reached for other in adjacent[cell]} - self._fillable_alone
        masks: list[int] = []
        walls = []
        for cell in sorted(beside, key=ranks.__getitem__):
            if ranks[cell] <= rank:
                continue
            wall = 0
            for other in adjacent[cell]:
                if born[other] > rank:
                    break
                if ranks[other] > rank:
                    wall |= slots[other]
            else:
                walls.append(wall)
                masks.append(wall | (slots[cell] if born[cell] <= rank else 0))
                if len(masks) == _TRAPS:
                    break
        return masks, walls

    def _deadlines(self, first: Indices) -> dict[int, int]:
        due: dict[int, int] = {}
        if self.cover.needs_all:
            last = np.zeros(len(self._counters), np.intp)
            np.maximum.at(last, self.cover.kind, first)
            for counter, rank in zip(self._counters, last.tolist(), strict=True):
                due[rank] = due.get(rank, 0) | counter.full
        return due


def plan_of(cover: Cover, order: list[int], roots: Sequence[Root], meter: Meter) -> Steps[Plan]:
    size = len(order)
    rank = np.full(size + 1, size, np.intp)
    rank[order] = np.arange(size, dtype=np.intp)
    first = np.full(len(cover.kind), size, np.intp)
    for cells in cover.options:
        np.minimum(first, rank.take(cells), out=first)
        if meter.spend(20 * len(cells)):
            yield WORKING
    born = rank.copy()
    for cells in cover.options:
        np.minimum.at(born, cells, first)
        if meter.spend(20 * len(cells)):
            yield WORKING
    born[cover.options[:, [option for root in roots for option in root.options]]] = 0
    return Plan(cover, order, roots, first, born[:size].tolist())


def _counters(cover: Cover) -> tuple[list[Counter], int]:
    """A counter for each kind, none of them across two words; and the bits that they take."""
    # An option of a folded cover takes up to four copies, which must not carry past `full`.
    least = 2 if cover.amount.max(initial=1) > 1 else 0
    counters, taken, at = [], 0, 0
    for copies in cover.copies:
        if copies == PLENTY:
            counters.append(Counter())
            continue
        bits = max(least, (copies - 1).bit_length())
        if at % 64 + bits >= 64:
            at += -at % 64
        counters.append(Counter(((1 << bits) - copies) << at, 1 << at, 1 << (at + bits)))
        taken |= counters[-1].field
        at += bits + 1
    return counters, taken


def _slots(order: list[int], born: list[int], taken: int) -> list[int]:
    """Each cell's bit."""
    free = [bit for bit in range(taken.bit_length() + len(order)) if not taken >> bit & 1]
    unborn = sorted(order, key=born.__getitem__, reverse=True)
    slots = [0] * len(order)
    for rank, cell in enumerate(order):
        while unborn and born[unborn[-1]] <= rank:
            slots[unborn.pop()] = 1 << heapq.heappop(free)
        heapq.heappush(free, slots[cell].bit_length() - 1)
    return slots


def _located(mask: int) -> tuple[int, np.uint64]:
    word = (mask.bit_length() - 1) // 64
    return word, np.uint64(mask >> (64 * word))
