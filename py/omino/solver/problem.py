"""What is left of a puzzle in a position: the empty cells, and the pieces still in the tray.

Marks and gaps become placements here, so that every search keeps to them. No piece lies on another
stack's mark, and a stack's last piece covers all of its empty marks. The cells that may stay empty
are one more stack of one-cell pieces, which fit on unmarked cells and are left out of solutions.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from omino.placements import Pose, bits_of, placement_count, poses_of
from omino.protocol.steps import WORKING, Steps
from omino.rules.cells import Cell, Cells, bounds
from omino.rules.puzzle import Puzzle, Stack, Tiling
from omino.rules.shape import Shape
from omino.rules.symmetry import Symmetry, symmetries

GAP = -1  # In place of a stack: the cells that may stay empty, as that many one-cell pieces.
_STACKS_A_STEP = 40


@dataclass(frozen=True)
class BitBoard:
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
    def around(cells: Cells) -> BitBoard:
        top, left, _, cols = bounds(cells or [(0, 0)])
        return BitBoard(top, left, cols + 1)

    def bit(self, cell: Cell) -> int:
        return (cell[0] - self.top) * self.stride + cell[1] - self.left

    def cell(self, bit: int) -> Cell:
        row, col = divmod(bit, self.stride)
        return row + self.top, col + self.left

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum(1 << self.bit(cell) for cell in cells)

    def cells(self, mask: int) -> Cells:
        return frozenset(map(self.cell, bits_of(mask)))

    def parts(self, mask: int) -> Iterator[int]:
        """The edge-connected parts, in reading order."""
        while mask:
            part, grown = 0, mask & -mask
            while grown != part:
                part = grown
                spread = part << 1 | part >> 1 | part << self.stride | part >> self.stride
                grown = part | (spread & mask)
            yield part
            mask ^= part


@dataclass(frozen=True)
class PieceKind:
    """The pieces that one stack still has."""

    stack: int
    size: int
    copies: int
    imbalance: int  # How many more cells it covers of one chessboard colour than of the other.
    poses: tuple[Pose, ...]  # Only those that fit somewhere.
    marks: int = 0  # The grid bits of its marks that are still empty.

    @property
    def is_gap(self) -> bool:
        return self.stack == GAP

    @property
    def placement_count(self) -> int:
        return placement_count(self.poses)


@dataclass(frozen=True)
class Problem:
    puzzle: Puzzle
    placed: Tiling
    empty: Cells
    kinds: tuple[PieceKind, ...]  # That of the gaps, if there is one, comes last.
    grid: BitBoard
    marks: int = 0  # The grid bits of all empty marked cells.

    @property
    def is_done(self) -> bool:
        """Nothing is left to lay or to cover. For a problem that has no `obstacle`."""
        return self.spare_cells == len(self.empty)

    @property
    def spare_cells(self) -> int:
        """How many cells are to stay empty."""
        return self.kinds[-1].copies if self.kinds and self.kinds[-1].is_gap else 0

    @cached_property
    def rest(self) -> Puzzle:
        """The same as a puzzle of its own, with one stack for each kind of piece."""
        puzzle = self.puzzle
        stacks = tuple(
            Stack(puzzle.stacks[kind.stack].shape, kind.copies, self.grid.cells(kind.marks))
            for kind in self.kinds
            if not kind.is_gap
        )
        return Puzzle(self.empty, stacks, puzzle.moves, puzzle.use_all, gaps=puzzle.gaps)

    @cached_property
    def symmetries(self) -> list[Symmetry]:
        return symmetries(self.rest)

    @cached_property
    def piece_cells(self) -> int:
        return sum(kind.size * kind.copies for kind in self.kinds)

    @property
    def needs_all(self) -> bool:
        """No piece can be spared, by the rules or because there are only just enough."""
        return self.puzzle.use_all or self.piece_cells == len(self.empty)

    @cached_property
    def placement_count(self) -> int:
        return sum(kind.placement_count for kind in self.kinds)

    def is_plentiful(self, kind: PieceKind) -> bool:
        """Its copies cannot run out, so a search need not count them."""
        return kind.copies >= len(self.empty) // kind.size


def problem_of(puzzle: Puzzle, placed: Tiling = frozenset()) -> Steps[Problem]:
    empty = puzzle.area.difference(*placed)
    grid = BitBoard.around(empty)
    free = grid.mask(empty)
    marks = grid.mask(empty.intersection(puzzle.marks))
    used = Counter(puzzle.stack_of(cells) for cells in placed)
    kinds = []
    for index, stack in enumerate(puzzle.stacks):
        if copies := stack.copies - used[index]:
            shapes = stack.shape.orientations(puzzle.moves)
            own = grid.mask(stack.marks & empty)
            room, needed = free ^ marks | own, own if copies == 1 else 0
            poses = poses_of(shapes, grid.stride, room, needed)
            dark = sum((r + c) % 2 for r, c in stack.shape.cells)
            size = stack.shape.size
            kinds.append(PieceKind(index, size, copies, abs(size - 2 * dark), poses, own))
        if index % _STACKS_A_STEP == _STACKS_A_STEP - 1:
            yield WORKING
    if puzzle.gaps and (spare := len(puzzle.area) - puzzle.piece_cells) > 0:
        gap = poses_of([Shape.of([(0, 0)])], grid.stride, free ^ marks)
        kinds.append(PieceKind(GAP, 1, spare, 1, gap))
    return Problem(puzzle, placed, empty, tuple(kinds), grid, marks)
