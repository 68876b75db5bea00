"""What is left of a puzzle in a position: the empty cells, and the pieces still in the tray."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from omino.protocol.steps import Progress, Steps
from omino.rules.cells import Cell, Cells, bounds
from omino.rules.puzzle import Puzzle, Tiling
from omino.rules.shape import Shape

WORKING = Progress()
_STACKS_A_STEP = 40


@dataclass(frozen=True)
class Grid:
    """Sets of cells as the bits of one integer, with a blank column so that no shape wraps.

    ```text
    0 1 2 .     A board three cells wide has a stride of 4.
    4 5 6 .
    ```
    """

    top: int
    left: int
    stride: int

    @staticmethod
    def around(cells: Cells) -> Grid:
        top, left, _, cols = bounds(cells or [(0, 0)])
        return Grid(top, left, cols + 1)

    def bit(self, cell: Cell) -> int:
        return (cell[0] - self.top) * self.stride + cell[1] - self.left

    def cell(self, bit: int) -> Cell:
        row, col = divmod(bit, self.stride)
        return row + self.top, col + self.left

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum(1 << self.bit(cell) for cell in cells)

    def cells(self, mask: int) -> Cells:
        return frozenset(map(self.cell, bits_of(mask)))


@dataclass(frozen=True)
class Pose:
    """One orientation of a piece, and everywhere that it fits."""

    shape: Shape
    offsets: tuple[int, ...]  # From the grid bit of its first cell to those of all its cells.
    anchors: int  # The grid bits on which its first cell can lie.


@dataclass(frozen=True)
class Kind:
    """The pieces that one stack still has."""

    stack: int
    size: int
    copies: int
    imbalance: int  # How many more cells it covers of one chessboard colour than of the other.
    poses: tuple[Pose, ...]  # Only those that fit somewhere.


@dataclass(frozen=True)
class Problem:
    empty: Cells
    kinds: tuple[Kind, ...]
    use_all: bool
    grid: Grid

    @cached_property
    def piece_cells(self) -> int:
        return sum(kind.size * kind.copies for kind in self.kinds)

    @property
    def needs_all(self) -> bool:
        """No piece can be spared, by the rules or because there are only just enough."""
        return self.use_all or self.piece_cells == len(self.empty)

    @cached_property
    def placement_count(self) -> int:
        return sum(pose.anchors.bit_count() for kind in self.kinds for pose in kind.poses)


def problem_of(puzzle: Puzzle, placed: Tiling = frozenset()) -> Steps[Problem]:
    empty = puzzle.area.difference(*placed)
    grid = Grid.around(empty)
    free = grid.mask(empty)
    used = Counter(puzzle.stack_of(cells) for cells in placed)
    kinds = []
    for index, stack in enumerate(puzzle.stacks):
        if copies := stack.copies - used[index]:
            shapes = stack.shape.orientations(puzzle.moves)
            poses = tuple(pose for shape in shapes if (pose := _pose(shape, grid, free)))
            dark = sum((r + c) % 2 for r, c in stack.shape.cells)
            size = stack.shape.size
            kinds.append(Kind(index, size, copies, abs(size - 2 * dark), poses))
        if index % _STACKS_A_STEP == _STACKS_A_STEP - 1:
            yield WORKING
    return Problem(empty, tuple(kinds), puzzle.use_all, grid)


def bits_of(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def _pose(shape: Shape, grid: Grid, free: int) -> Pose | None:
    if shape.cols >= grid.stride:
        return None
    first = shape.cells[0][1]
    offsets = tuple([r * grid.stride + c - first for r, c in shape.cells])
    anchors = free
    for offset in offsets:
        anchors &= free >> offset
    return Pose(shape, offsets, anchors) if anchors else None
