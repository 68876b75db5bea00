"""One beam: lay a piece in every state in every way, keep the best, and repeat."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from omino.placements import bits_of
from omino.protocol.steps import WORKING, Steps
from omino.rules.cells import imbalance
from omino.rules.puzzle import Tiling
from omino.solver.arrays import Indices, Integers, Words, disjoint_pairs
from omino.solver.beam.scoring import DEAD, FILLED, SIDES, plenty, tilt_penalty
from omino.solver.beam.tables import CoverOptions, Tables
from omino.solver.limits import Meter

_PAIRS_AT_ONCE = 60_000
_PLACES_AT_ONCE = 300_000
_SPARE_CANDIDATES = 50_000
_INDEX_BITS = 24
_LAST_PIECES = 18  # These are laid at the full width.
_HURRY = 26  # Each filled side brings a place's turn forward by this many cells.

Candidates = NDArray[np.int32]  # One row each: ranking, score, parent, pose, place.


@dataclass(frozen=True, eq=False)
class Layer:
    """States with equally many pieces laid, the best first. One row a state."""

    boards: NDArray[np.uint8]
    left: NDArray[np.int16]  # Copies of each kind.
    score: NDArray[np.int32]
    sums: NDArray[np.int32]  # Empty cells, their tilt, the pieces' imbalances, and their squares.
    key: Words


class Beam:
    """`turns` says when each place is to be filled."""

    def __init__(self, tables: Tables, turns: NDArray[np.uint16], width: int, meter: Meter) -> None:
        self.tables, self.turns, self.width, self.meter = tables, turns, width, meter
        self.is_exact = True  # No state was dropped, so a failure is a proof.
        kinds, area = tables.problem.kinds, len(tables.problem.empty)
        self._uses = np.array([(k.size, 0, k.imbalance, k.imbalance**2) for k in kinds], np.int32)
        left = np.array([[min(kind.copies, area // kind.size) for kind in kinds]], np.int16)
        sums = (left.T * self._uses).sum(axis=0, dtype=np.int32)
        # The more pieces there are to spare, the less it matters which are used.
        self._worth = tables.awkwardness * area // max(area, int(sums[0]))
        self._plenty = plenty(int(left.max())) * area // max(area, int(sums[0]))
        self._spare_cells = tables.problem.spare_cells
        grid, marks = tables.problem.grid, bits_of(tables.problem.marks)
        self._marks = np.array([mark + grid.stride for mark in marks], np.intp)
        sums[:2] = area, imbalance(tables.problem.empty)
        nothing = np.zeros(1, np.int32)
        self.layer = Layer(tables.board[None], left, nothing, sums[None], nothing.astype(np.uint64))

    def run(self) -> Steps[Tiling | None]:
        trail: list[Candidates] = []
        largest = int(self._uses[:, 0].max())
        while (owed := self._owed()).all():
            # Far from the end nearly every state can be finished, so fewer will do.
            pieces = int(owed[0]) // largest
            width = max(self.width * _LAST_PIECES // max(pieces, _LAST_PIECES), 1)
            candidates = yield from self._candidates(width)
            if not len(candidates):
                return None
            chosen, self.layer = yield from self._grown(candidates, width)
            trail.append(chosen[:, 2:].copy())
        state, placements = int(owed.argmin()), []
        kinds = self.tables.problem.kinds
        for level in reversed(trail):
            state, pose, place = level[state].tolist()
            if not kinds[self.tables.stamps.kind[pose]].is_gap:
                placements.append(self.tables.placement(pose, place))
        return frozenset(placements)

    def _owed(self) -> Integers:
        """For each state, about how many cells it has yet to cover: 0 just when it is finished."""
        layer = self.layer
        if not self._spare_cells:
            return layer.sums[:, 0]
        marks = (layer.boards.take(self._marks, axis=1) < FILLED).sum(axis=1, dtype=np.int32)
        owed: Integers = np.maximum(layer.sums[:, 0] - layer.left[:, -1], marks)
        return owed

    def _candidates(self, width: int) -> Steps[Candidates]:
        """Twice the width, since some will turn out to be the same state."""
        places, sides, windows = yield from self._targets()
        found, count = [np.empty((0, 5), np.int32)], 0
        for pattern in np.bincount(sides).nonzero()[0].tolist():
            moves, parents = self.tables.moves[pattern], (sides == pattern).nonzero()[0]
            at_once = _PAIRS_AT_ONCE // (moves.masks.size + 1) + 1
            for start in range(0, len(parents), at_once):
                some = parents[start : start + at_once]
                found.append(self._scored(moves, some, places, windows))
                count += len(found[-1])
                work = 250_000 + 8 * moves.masks.size * len(some) + 700 * len(found[-1])
                if count > _SPARE_CANDIDATES + 2 * width:
                    found, count = [self._best(np.concatenate(found), 2 * width)], 2 * width
                if self.meter.spend(work):
                    yield WORKING
        return self._best(np.concatenate(found), 2 * width)

    def _targets(self) -> Steps[tuple[Indices, Integers, Words]]:
        """Each state's place to fill next, its filled sides, and the filled places around it."""
        boards, chosen = self.layer.boards, []
        at_once = _PLACES_AT_ONCE // (boards.shape[1] + len(self.tables.window)) + 1
        for start in range(0, len(boards), at_once):
            some = boards[start : start + at_once]
            wait = np.subtract(self.turns, np.bitwise_count(some) * _HURRY, dtype=np.uint16)
            wait |= (some >= FILLED) * np.uint16(1 << 15)
            places = wait.argmin(axis=1)
            flat = places + np.arange(len(some), dtype=np.intp) * boards.shape[1]
            # What is read beyond the edge does not matter: a piece would have to cross it first.
            seen = some.take(flat[:, None] + self.tables.window, mode="clip") >= FILLED
            windows = np.packbits(seen, axis=1, bitorder="little").view(np.uint64)
            chosen.append((places, some.take(flat) & np.uint8(SIDES), windows))
            if self.meter.spend(100_000 + 8 * some.size + 20 * seen.size):
                yield WORKING
        places, sides, windows = (np.concatenate(column) for column in zip(*chosen, strict=True))
        return places, sides, windows

    def _scored(
        self, moves: CoverOptions, some: Indices, places: Indices, windows: Words
    ) -> Candidates:
        stamps, layer = self.tables.stamps, self.layer
        move, parent = disjoint_pairs(moves.masks, windows.take(some, axis=0).T.copy())
        parent, kind = some.take(parent), moves.kind.take(move)
        left = layer.left.take(parent * layer.left.shape[1] + kind)
        held = left.nonzero()[0]
        move, parent, kind, left = (column.take(held) for column in (move, parent, kind, left))
        pose, place = moves.pose.take(move), places.take(parent) - moves.lead.take(move)
        if (anchors := self.tables.anchors) is not None:
            fit = (anchors[pose, place >> 3] >> (place & 7) & 1).nonzero()[0]
            parent, kind, left, pose, place = (
                column.take(fit) for column in (parent, kind, left, pose, place)
            )
        if self._spare_cells:  # Having many gaps left is no reason to spend one.
            left[kind == layer.left.shape[1] - 1] = 1
        touched = stamps.touched.take(pose, axis=0)
        touched += (parent * layer.boards.shape[1] + place)[:, None]
        change = (stamps.added.take(pose, axis=0).astype(np.intp) << 5) + layer.boards.take(touched)
        cost = self.tables.cost_changes.take(change).sum(axis=1, dtype=np.int32)
        score = layer.score.take(parent) + self._worth.take(kind) + self._plenty.take(left) - cost
        _, tilt, reach, spread = self._sums(parent, pose, place).T
        alive = ((cost < DEAD // 2) & (abs(tilt) <= reach)).nonzero()[0]
        columns = [score - tilt_penalty(tilt, spread), score, parent, pose, place]
        rows: Candidates = np.stack(columns, axis=1, dtype=np.int32).take(alive, axis=0)
        return rows

    def _sums(self, parent: Integers, pose: Integers, place: Integers) -> NDArray[np.int32]:
        stamps = self.tables.stamps
        sums = self.layer.sums.take(parent, axis=0)
        sums -= self._uses.take(stamps.kind.take(pose), axis=0)
        sums[:, 1] -= stamps.tilt.take(pose) * self.tables.colour.take(place)
        return sums

    def _best(self, candidates: Candidates, count: int) -> Candidates:
        """In order. The index is part of the sort key, so that ties fall alike everywhere."""
        keys = -candidates[:, 0].astype(np.int64) << _INDEX_BITS
        keys |= np.arange(len(keys), dtype=np.int64)
        if len(keys) > count:
            keys, self.is_exact = np.partition(keys, count)[:count], False
        self.meter.total += 50 * len(candidates)
        return candidates.take((np.sort(keys) & ((1 << _INDEX_BITS) - 1)).astype(np.intp), axis=0)

    def _unlike(self, candidates: Candidates, width: int) -> Steps[tuple[Candidates, Words]]:
        """The best `width` different states, and their keys."""
        tables, stamps = self.tables, self.tables.stamps
        _, _, parent, pose, place = candidates.T
        key = self.layer.key.take(parent) + tables.kind_keys.take(stamps.kind.take(pose))
        covered = tables.place_keys.take(
            stamps.own.take(pose, axis=0) + place[:, None], mode="clip"
        )
        key += covered.sum(axis=1, dtype=np.uint64)
        if self.meter.spend(100_000 + 30 * covered.size):
            yield WORKING
        if len(key) <= width:  # Keys can collide, so a beam that may still be a proof keeps all.
            return candidates, key
        self.is_exact = False
        firsts = np.sort(np.unique(key, return_index=True)[1])[:width]
        return candidates.take(firsts, axis=0), key.take(firsts)

    def _grown(self, candidates: Candidates, width: int) -> Steps[tuple[Candidates, Layer]]:
        stamps, layer = self.tables.stamps, self.layer
        candidates, key = yield from self._unlike(candidates, width)
        _, score, parent, pose, place = candidates.T
        rows = np.arange(len(parent), dtype=np.intp)
        boards, left = layer.boards.take(parent, axis=0), layer.left.take(parent, axis=0)
        if self.meter.spend(100_000 + boards.size + 200 * len(rows)):
            yield WORKING
        touched = stamps.touched.take(pose, axis=0) + (rows * boards.shape[1] + place)[:, None]
        boards.ravel()[touched] |= stamps.added.take(pose, axis=0)
        left[rows, stamps.kind.take(pose)] -= 1
        if self.meter.spend(100_000 + 40 * touched.size):
            yield WORKING
        return candidates, Layer(boards, left, score.copy(), self._sums(parent, pose, place), key)
