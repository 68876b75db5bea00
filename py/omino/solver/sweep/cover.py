"""A problem as an exact cover in arrays: numbered cells, and the options that cover them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from omino.protocol.steps import WORKING, Steps
from omino.rules.cells import Cell, neighbours
from omino.rules.puzzle import Placement, Tiling
from omino.solver import limits
from omino.solver.limits import Meter
from omino.solver.problem import Problem

PLENTY = 0  # In `Cover.copies`: the kind cannot run out.


@dataclass(frozen=True, eq=False)
class Cover:
    """Column `o` of `options` lists the cells of option `o`, padded with `len(cells)`.

    ```text
    0 1 2      options   0 1 0      kind    0 0 1
    3 4 5                1 2 1      amount  1 1 1
                         6 6 3
    ```
    """

    cells: list[Cell]
    adjacent: list[list[int]]
    options: NDArray[np.int16]
    kind: NDArray[np.int32]
    amount: NDArray[np.uint8]  # How many copies it takes: more than one only in a folded cover.
    copies: list[int]
    needs_all: bool
    unfolded: dict[Cell, int] | None = None  # If folded: each cell of the area, and its orbit.
    gap: int | None = None  # The kind whose options leave a cell empty. They come last.

    @property
    def is_varied(self) -> bool:
        """Most pieces differ, so few states merge, and pruning counts for more than merging."""
        counted = [copies for copies in self.copies if copies != PLENTY]
        return 2 * len(counted) > len(self.copies) and sum(counted) <= 3 * len(counted)

    def numbers(self, option: int) -> list[int]:
        return [cell for cell in self.options[:, option].tolist() if cell < len(self.cells)]

    def placement(self, option: int) -> Placement:
        return frozenset([self.cells[number] for number in self.numbers(option)])

    def tiling(self, options: list[int]) -> Tiling:
        return frozenset(map(self.placement, self.pieces(options)))

    def pieces(self, options: list[int]) -> list[int]:
        return options if self.gap is None else [o for o in options if self.kind[o] != self.gap]

    def option_of(self, placement: Placement) -> int:
        wanted = [self.cells.index(cell) for cell in sorted(placement)]
        wanted += [len(self.cells)] * (len(self.options) - len(wanted))
        return int((self.options == np.array(wanted, np.int16)[:, None]).all(axis=0).argmax())


def cover_of(problem: Problem) -> Steps[Cover]:
    """Cells are numbered, and listed in each option, in reading order. Raises OutOfMemory."""
    if problem.placement_count > limits.MAX_OPTIONS:
        raise limits.OutOfMemory
    cells = sorted(problem.empty)
    number = {cell: index for index, cell in enumerate(cells)}
    bits = [problem.grid.bit(cell) for cell in cells]
    at_bit = np.zeros(bits[-1] + 1, np.int16)
    at_bit[bits] = np.arange(len(cells), dtype=np.int16)
    depth = max(kind.size for kind in problem.kinds)
    options = np.full((depth, problem.placement_count), len(cells), np.int16)
    kinds = np.empty(problem.placement_count, np.int32)
    meter, end = Meter(), 0
    for index, kind in enumerate(problem.kinds):
        for pose in kind.poses:
            packed = np.frombuffer(pose.anchors.to_bytes(bits[-1] // 8 + 1, "little"), np.uint8)
            anchors = np.unpackbits(packed, bitorder="little").nonzero()[0]
            start, end = end, end + len(anchors)
            covered = np.array(pose.offsets, np.intp)[:, None] + anchors
            options[: kind.size, start:end] = at_bit.take(covered)
            kinds[start:end] = index
            if meter.spend(20_000 + 15 * covered.size):
                yield WORKING
    return Cover(
        cells,
        [[number[other] for other in neighbours(cell) if other in number] for cell in cells],
        options,
        kinds,
        np.ones(end, np.uint8),
        [PLENTY if problem.is_plentiful(kind) else kind.copies for kind in problem.kinds],
        problem.needs_all,
        gap=len(problem.kinds) - 1 if problem.spare_cells else None,
    )
