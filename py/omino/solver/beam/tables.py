"""All that a beam looks up. But for marks it depends on the shapes alone, so it is small."""

from __future__ import annotations

from bisect import bisect
from dataclasses import dataclass, replace
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from omino.placements import Pose
from omino.protocol.steps import WORKING, Steps
from omino.rules.cells import imbalance
from omino.rules.puzzle import Placement
from omino.solver import limits
from omino.solver.arrays import Indices, Words, as_words, scrambled
from omino.solver.beam.scoring import AROUND, FILLED, SIDES, awkwardness, cost_changes
from omino.solver.limits import Meter
from omino.solver.problem import Problem


@dataclass(frozen=True, eq=False)
class CoverOptions:
    """Ways to cover a cell: a pose, and how far its first cell lies before that one."""

    masks: Words  # One row a word. Bit n is the cell at `Tables.window[n]`.
    pose: Indices
    kind: Indices
    lead: Indices


@dataclass(frozen=True, eq=False)
class Stamps:
    """What laying each pose does to a board. One row a pose."""

    own: Indices  # From its first cell to all its cells. The padding leads off the board.
    touched: Indices  # From its first cell to the cells whose bytes it changes,
    added: NDArray[np.uint8]  # and the bits that it adds to each.
    tilt: NDArray[np.int32]  # Its dark cells less its light ones, when the first is dark.
    kind: Indices


@dataclass(frozen=True, eq=False)
class Tables:
    """A board is the problem's grid with a filled row above and below, as one line of places."""

    problem: Problem
    poses: list[Pose]
    stamps: Stamps
    window: Indices  # From a cell to all those that a piece on it can reach.
    moves: list[CoverOptions]  # By which sides of the cell are filled.
    board: NDArray[np.uint8]
    colour: NDArray[np.int32]  # For each place: 1 if dark, -1 if light.
    place_keys: Words  # A state's key is the sum of those of its filled places
    kind_keys: Words  # and those of its pieces.
    awkwardness: NDArray[np.int32]  # For each kind.
    cost_changes: NDArray[np.int16]
    anchors: NDArray[np.uint8] | None  # With marks: a row for each pose, a bit for each place.

    def placement(self, pose: int, place: int) -> Placement:
        grid = self.problem.grid
        return frozenset([grid.cell(place - grid.stride + o) for o in self.poses[pose].offsets])


def thinned(problem: Problem) -> Problem:
    """Of thousands of spare shapes, those marked or with the most places; else `problem` itself."""
    if sum(kind.size * len(kind.poses) for kind in problem.kinds) <= limits.MAX_MOVES:
        return problem
    kinds = sorted(problem.kinds, key=lambda k: (bool(k.marks), k.placement_count), reverse=True)
    moves = accumulate(kind.size * len(kind.poses) for kind in kinds)
    return replace(problem, kinds=tuple(kinds[: bisect(list(moves), limits.MAX_MOVES)]))


def tables_of(problem: Problem, meter: Meter) -> Steps[Tables]:
    kinds = problem.kinds
    around = [row * problem.grid.stride + col for row, col in AROUND]
    poses = [pose for kind in kinds for pose in kind.poses]
    kind_of = [index for index, kind in enumerate(kinds) for _ in kind.poses]
    stamps = yield from _stamps(poses, kind_of, around, meter)
    window, moves = yield from _moves(poses, kind_of, around, meter)
    board, colour = _board(problem, around)
    keys = scrambled(np.arange(len(board) + len(kinds), dtype=np.uint64))
    worths = []
    for kind in kinds:
        worths.append(awkwardness(kind))
        if meter.spend(50_000):
            yield WORKING
    return Tables(
        problem,
        poses,
        stamps,
        window,
        moves,
        board,
        colour,
        keys[: len(board)],
        keys[len(board) :],
        np.array(worths, np.int32),
        cost_changes(any(kind.size == 1 for kind in kinds)),
        _anchors(poses, problem.grid.stride, len(board)) if problem.marks else None,
    )


def _anchors(poses: list[Pose], stride: int, places: int) -> NDArray[np.uint8]:
    return as_words([pose.anchors << stride for pose in poses], places // 64 + 1).view(np.uint8)


def _stamps(poses: list[Pose], kinds: list[int], around: list[int], meter: Meter) -> Steps[Stamps]:
    largest = max(pose.shape.size for pose in poses)
    most = 3 * largest + 2  # A straight piece touches the most.
    own = np.full((len(poses), largest), -(1 << 20), np.intp)
    touched, added = np.zeros((len(poses), most), np.intp), np.zeros((len(poses), most), np.uint8)
    tilts = []
    for number, pose in enumerate(poses):
        marks: dict[int, int] = {}
        for side, step in enumerate(around):
            for offset in pose.offsets:
                marks[offset - step] = marks.get(offset - step, 0) | 1 << side
        marks |= dict.fromkeys(pose.offsets, FILLED)
        # The padding comes first, so that the real change to the same place is written after it.
        touched[number, -len(marks) :] = list(marks)
        added[number, -len(marks) :] = list(marks.values())
        own[number, : pose.shape.size] = pose.offsets
        tilts.append(imbalance(pose.shape.cells) * imbalance(pose.shape.cells[:1]))
        if meter.spend(20_000 + 4000 * pose.shape.size):
            yield WORKING
    return Stamps(own, touched, added, np.array(tilts, np.int32), np.array(kinds, np.intp))


def _moves(
    poses: list[Pose], kinds: list[int], around: list[int], meter: Meter
) -> Steps[tuple[Indices, list[CoverOptions]]]:
    window = {step: bit for bit, step in enumerate(dict.fromkeys(around))}
    masks: list[int] = []
    moves = np.empty((3, sum(pose.shape.size for pose in poses)), np.intp)
    for number, pose in enumerate(poses):
        own = moves[:, len(masks) : len(masks) + pose.shape.size]
        own[0], own[1], own[2] = number, kinds[number], pose.offsets
        for lead in pose.offsets:
            masks.append(sum([1 << window.setdefault(o - lead, len(window)) for o in pose.offsets]))
        if meter.spend(15_000 + 500 * pose.shape.size**2):
            yield WORKING
    words = (len(window) + 63) // 64
    all_masks, by_sides = as_words(masks, words).T, []
    for sides in range(SIDES + 1):
        walls = sum({1 << window[step] for side, step in enumerate(around) if sides >> side & 1})
        fitting = np.logical_not(all_masks[0] & np.uint64(walls)).nonzero()[0]
        by_sides.append(CoverOptions(all_masks.take(fitting, axis=1), *moves.take(fitting, axis=1)))
        if meter.spend(20 * all_masks.size):
            yield WORKING
    return np.array([*window] + [0] * (64 * words - len(window)), np.intp), by_sides


def _board(problem: Problem, around: list[int]) -> tuple[NDArray[np.uint8], NDArray[np.int32]]:
    cells, grid = sorted(problem.empty), problem.grid
    places = np.array([grid.bit(cell) + grid.stride for cell in cells], np.intp)
    filled = np.ones(places[-1] + grid.stride + 1, np.uint8)
    filled[places] = 0
    board = filled * np.uint8(FILLED)
    for side, step in enumerate(around):
        board[places] |= filled[places + step] << np.uint8(side)
    colour = np.zeros(len(board), np.int32)
    colour[places] = [imbalance([cell]) for cell in cells]
    return board, colour
