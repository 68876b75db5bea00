"""One beam: lay a piece in every state in every way, keep the best, and repeat."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from omino.protocol.steps import Steps
from omino.rules.cells import imbalance
from omino.rules.puzzle import Tiling
from omino.solver.arrays import GOLDEN, Indices, Integers, Words, disjoint_pairs
from omino.solver.beam.scoring import DEAD, FILLED, SIDES, K, cost_changes
from omino.solver.beam.tables import Moves, Tables
from omino.solver.pacing import WORKING, Meter

_PAIRS_AT_ONCE = 100_000
_PLACES_AT_ONCE = 300_000
_MAX_CANDIDATES = 100_000
_INDEX_BITS = 24

# A candidate is a row of these columns.
_RANKING, _SCORE, _PARENT, _POSE, _PLACE = range(5)
Candidates = NDArray[np.int32]


@dataclass(frozen=True, eq=False)
class Layer:
    """States with equally many pieces laid, the best first."""

    boards: NDArray[np.uint16]
    left: NDArray[np.int16]  # Copies of each kind.
    score: NDArray[np.int32]
    sums: NDArray[np.int32]  # Empty cells; their tilt; the pieces' imbalances; and their squares.
    key: Words


class Beam:
    def __init__(
        self, tables: Tables, delays: Integers, worth: Integers, width: int, meter: Meter
    ) -> None:
        self.tables, self.delays, self.worth = tables, delays, worth
        self.width, self.meter = width, meter
        self.is_exact = True  # No state was dropped, so a failure is a proof.
        kinds, area = tables.problem.kinds, len(tables.problem.empty)
        self._changes = cost_changes(any(kind.size == 1 for kind in kinds))
        self._uses = np.array([(k.size, 0, k.imbalance, k.imbalance**2) for k in kinds], np.int32)
        left = np.array([[min(kind.copies, area // kind.size) for kind in kinds]], np.int16)
        self._plenty = np.array(
            [round(K["cop"] * math.log(n or 1)) for n in range(left.max() + 1)], np.int32
        )
        if not tables.problem.needs_all:
            self._plenty = self._plenty * area // max(area, int(left[0] @ self._uses[:, 0]))
        sums = (left[0][:, None] * self._uses).sum(axis=0, dtype=np.int32)
        sums[:2] = area, imbalance(tables.problem.empty)
        keys = np.arange(1, len(tables.board) + len(kinds) + 1, dtype=np.uint64) * GOLDEN
        keys = (keys ^ (keys >> np.uint64(31))) * GOLDEN
        keys ^= keys >> np.uint64(29)
        self._place_keys, self._kind_keys = keys[: len(tables.board)], keys[len(tables.board) :]
        self.layer = Layer(tables.board[None], left, np.zeros(1, np.int32), sums[None], keys[:1])

    def run(self) -> Steps[Tiling | None]:
        trail: list[Candidates] = []
        while (empty := self.layer.sums[:, 0]).all():
            pieces = int(empty[0]) // int(self._uses[:, 0].max()) + 1
            width = max(self.width * K["taper"] // max(pieces, K["taper"]), 1)
            candidates = yield from self._candidates(width)
            if not len(candidates):
                return None
            chosen, self.layer = yield from self._grown(candidates, width)
            trail.append(chosen[:, _PARENT:].copy())
        state, placements = int(empty.argmin()), []
        for level in reversed(trail):
            state, pose, place = level[state].tolist()
            placements.append(self.tables.placement(pose, place))
        return frozenset(placements)

    def _candidates(self, width: int) -> Steps[Candidates]:
        places, sides, windows = yield from self._targets()
        found, count = [np.empty((0, 5), np.int32)], 0
        for pattern in np.bincount(sides).nonzero()[0].tolist():
            moves, parents = self.tables.moves[pattern], (sides == pattern).nonzero()[0]
            at_once = _PAIRS_AT_ONCE // (moves.masks.size + 1) + 1
            for start in range(0, len(parents), at_once):
                some = parents[start : start + at_once]
                found.append(self._scored(moves, some, places, windows))
                count += len(found[-1])
                if count > _MAX_CANDIDATES + 2 * width:
                    found, count = [self._best(np.concatenate(found), 2 * width)], 2 * width
                work = 250_000 + 8 * moves.masks.size * len(some) + 1000 * len(found[-1])
                if self.meter.spend(work):
                    yield WORKING
        return self._best(np.concatenate(found), 2 * width)

    def _targets(self) -> Steps[tuple[Indices, Integers, Words]]:
        """Each state's cell to fill next, its filled sides, and the filled cells around it."""
        boards, chosen = self.layer.boards, []
        at_once = _PLACES_AT_ONCE // boards.shape[1] + 1
        for start in range(0, len(boards), at_once):
            some = boards[start : start + at_once]
            walls = np.bitwise_count(some & np.uint16(SIDES)).astype(np.uint16)
            wait = self.delays - walls * np.uint16(K["tight"])
            wait |= (some & np.uint16(FILLED)) << np.uint16(7)
            places = wait.argmin(axis=1)
            flat = places + np.arange(len(some), dtype=np.intp) * boards.shape[1]
            # What is read beyond the edge does not matter: a piece would have to cross it first.
            seen = some.take(flat[:, None] + self.tables.window, mode="clip") >= FILLED
            windows = np.packbits(seen, axis=1, bitorder="little").view(np.uint64)
            chosen.append((places, some.take(flat) & np.uint16(SIDES), windows))
            if self.meter.spend(100_000 + 8 * some.size + 20 * seen.size):
                yield WORKING
        places, sides, windows = (np.concatenate(column) for column in zip(*chosen, strict=True))
        return places, sides, windows

    def _scored(
        self, moves: Moves, parents: Indices, places: Indices, windows: Words
    ) -> Candidates:
        tables, layer = self.tables, self.layer
        move, parent = disjoint_pairs(moves.masks, windows.take(parents, axis=0).T.copy())
        parent, kind = parents.take(parent), moves.kind.take(move)
        left = layer.left.take(parent * layer.left.shape[1] + kind)
        held = left.nonzero()[0]
        move, parent, kind, left = (column.take(held) for column in (move, parent, kind, left))
        pose, place = moves.pose.take(move), places.take(parent) - moves.lead.take(move)
        touched = tables.touched.take(pose, axis=0)
        touched += (parent * layer.boards.shape[1] + place)[:, None]
        index = (tables.added.astype(np.intp) << 9).take(pose, axis=0) + layer.boards.take(touched)
        cost = self._changes.take(index).sum(axis=1, dtype=np.int32)
        score = layer.score.take(parent) + self.worth.take(kind) + self._plenty.take(left) - cost
        _, tilt, reach, spread = self._sums(parent, pose, place).T
        ranking = score - K["par"] * tilt * tilt // (2 * spread + 2)
        alive = ((cost < DEAD // 2) & (abs(tilt) <= reach)).nonzero()[0]
        rows = np.stack([ranking, score, parent, pose, place], axis=1, dtype=np.int32)
        return rows.take(alive, axis=0)

    def _sums(self, parent: Integers, pose: Integers, place: Integers) -> NDArray[np.int32]:
        tables = self.tables
        sums = self.layer.sums.take(parent, axis=0) - self._uses.take(
            tables.kind.take(pose), axis=0
        )
        sums[:, 1] -= tables.tilt.take(pose) * tables.colour.take(place)
        return sums

    def _best(self, candidates: Candidates, count: int) -> Candidates:
        """In order. The index is part of the sort key, so that ties fall alike everywhere."""
        keys = -candidates[:, _RANKING].astype(np.int64) << _INDEX_BITS
        keys |= np.arange(len(keys), dtype=np.int64)
        if len(keys) > count:
            keys, self.is_exact = np.partition(keys, count)[:count], False
        self.meter.total += 50 * len(candidates)
        return candidates.take((np.sort(keys) & ((1 << _INDEX_BITS) - 1)).astype(np.intp), axis=0)

    def _grown(self, candidates: Candidates, width: int) -> Steps[tuple[Candidates, Layer]]:
        tables, layer = self.tables, self.layer
        _, _, parent, pose, place = candidates.T
        own = tables.added.take(pose, axis=0) == FILLED
        covered = self._place_keys.take(tables.touched.take(pose, axis=0) + place[:, None]) * own
        key = layer.key.take(parent) + covered.sum(axis=1, dtype=np.uint64)
        key += self._kind_keys.take(tables.kind.take(pose))
        if len(key) > width:
            self.is_exact = False
            firsts = np.sort(np.unique(key, return_index=True)[1])[:width]
            candidates, key = candidates.take(firsts, axis=0), key.take(firsts)
        if self.meter.spend(100_000 + 30 * covered.size):
            yield WORKING
        _, score, parent, pose, place = candidates.T
        rows = np.arange(len(parent), dtype=np.intp)
        boards, left = layer.boards.take(parent, axis=0), layer.left.take(parent, axis=0)
        touched = tables.touched.take(pose, axis=0) + (rows * boards.shape[1] + place)[:, None]
        boards.ravel()[touched] |= tables.added.take(pose, axis=0)
        left[rows, tables.kind.take(pose)] -= 1
        if self.meter.spend(100_000 + boards.size + 40 * touched.size):
            yield WORKING
        return candidates, Layer(boards, left, score.copy(), self._sums(parent, pose, place), key)
