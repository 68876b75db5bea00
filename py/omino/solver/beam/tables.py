"""All that a beam looks up. It depends on the shapes, not on where they lie, so it is small."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from omino.protocol.steps import Steps
from omino.rules.cells import imbalance
from omino.rules.puzzle import Placement
from omino.solver.arrays import Indices, Words, as_words
from omino.solver.beam.scoring import AROUND, FILLED, SIDES, K
from omino.solver.pacing import WORKING, Meter
from omino.solver.problem import Pose, Problem


@dataclass(frozen=True, eq=False)
class Moves:
    """Ways to cover a cell: a pose, and how far its first cell lies before that one."""

    masks: Words  # One row a word. Bit n is the cell at `Tables.window[n]`.
    pose: Indices
    kind: Indices
    lead: Indices


@dataclass(frozen=True, eq=False)
class Tables:
    """A board is the problem's grid with a filled row above and below, as one line of numbers."""

    problem: Problem
    poses: list[Pose]
    margin: int  # From a grid bit to its place in the line.
    board: NDArray[np.uint16]
    colour: NDArray[np.int32]  # For each place: 1 if dark, -1 if light.
    window: Indices  # From a cell to all those that a piece on it can reach.
    moves: list[Moves]  # By which sides of the cell are filled.
    kind: Indices  # For each pose, as are the next three.
    touched: Indices  # From its first cell to the cells whose numbers it changes,
    added: NDArray[np.uint16]  # and the bits that it adds to each.
    tilt: NDArray[np.int32]  # Its dark cells less its light ones, when the first is dark.
    awkwardness: NDArray[np.int32]  # For each kind.

    def placement(self, pose: int, place: int) -> Placement:
        cell = self.problem.grid.cell
        return frozenset([cell(place - self.margin + o) for o in self.poses[pose].offsets])


def tables_of(problem: Problem) -> Steps[Tables]:
    stride, meter = problem.grid.stride, Meter()
    around = [row * stride + col for row, col in AROUND]
    poses = [pose for kind in problem.kinds for pose in kind.poses]
    kinds = [index for index, kind in enumerate(problem.kinds) for _ in kind.poses]
    window = {step: bit for bit, step in enumerate(dict.fromkeys(around[:4]))}
    marks, masks, moves = [], [], []
    for number, pose in enumerate(poses):
        marks.append(_marks(pose, around))
        for lead in pose.offsets:
            masks.append(sum([1 << window.setdefault(o - lead, len(window)) for o in pose.offsets]))
            moves.append((number, kinds[number], lead))
        if meter.spend(20_000 + 1000 * len(pose.offsets) ** 2):
            yield WORKING
    words, depth = (len(window) + 63) // 64, max(map(len, marks))
    # The padding comes first, so that a real change to the same cell is written after it.
    touched, added = (
        np.zeros((len(poses), depth), np.intp),
        np.zeros((len(poses), depth), np.uint16),
    )
    tilts = []
    for number, own in enumerate(marks):
        touched[number, -len(own) :], added[number, -len(own) :] = list(own), list(own.values())
        cells = poses[number].shape.cells
        tilts.append(imbalance(cells) * imbalance(cells[:1]))
        if meter.spend(20_000):
            yield WORKING
    all_masks, columns = as_words(masks, words).T, np.array(moves, np.intp).T
    by_sides = []
    for sides in range(SIDES + 1):
        blocked = sum({1 << window[step] for n, step in enumerate(around[:4]) if sides >> n & 1})
        fitting = (all_masks[0] & np.uint64(blocked) == 0).nonzero()[0]
        by_sides.append(Moves(all_masks.take(fitting, axis=1), *columns.take(fitting, axis=1)))
        if meter.spend(20 * all_masks.size):
            yield WORKING
    margin = stride + 1
    board, colour = _board(problem, margin, around)
    return Tables(
        problem,
        poses,
        margin,
        board,
        colour,
        np.array([*window] + [0] * (64 * words - len(window)), np.intp),
        by_sides,
        np.array(kinds, np.intp),
        touched,
        added,
        np.array(tilts, np.int32),
        np.array([_awkwardness(kind.poses) for kind in problem.kinds], np.int32),
    )


def _marks(pose: Pose, around: list[int]) -> dict[int, int]:
    marks: dict[int, int] = {}
    for bit, step in enumerate(around):
        for offset in pose.offsets:
            marks[offset - step] = marks.get(offset - step, 0) | 1 << bit
    return marks | dict.fromkeys(pose.offsets, FILLED)


def _awkwardness(poses) -> int:
    if not poses:
        return 0
    cells = poses[0].shape.cells
    pose = Pose(poses[0].shape, tuple(r * 64 + c for r, c in cells), 0)
    marks = _marks(pose, [r * 64 + c for r, c in AROUND])
    ws = [(bits & SIDES).bit_count() for bits in marks.values() if bits != FILLED]
    sh = poses[0].shape
    cost = (
        K["o1"] * sum(ws)
        + K["o2"] * ws.count(2)
        + K["o3"] * (ws.count(3) + 2 * ws.count(4))
        + K["ext"] * max(sh.rows, sh.cols)
        + K["box"] * sh.rows * sh.cols
        + K["imb"] * abs(imbalance(cells))
    )
    return cost - round(K["ori"] * math.log(len(poses))) + K["size"] * len(cells)


def _board(
    problem: Problem, margin: int, around: list[int]
) -> tuple[NDArray[np.uint16], NDArray[np.int32]]:
    cells = sorted(problem.empty)
    places = np.array([problem.grid.bit(cell) + margin for cell in cells], np.intp)
    filled = np.ones(places[-1] + margin + 1, np.uint16)
    filled[places] = 0
    board = filled * np.uint16(FILLED)
    for bit, step in enumerate(around):
        board[places] |= filled[places + step] << np.uint16(bit)
    colour = np.zeros(len(board), np.int32)
    colour[places] = [imbalance([cell]) for cell in cells]
    return board, colour
