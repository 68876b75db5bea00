"""A puzzle: a board, the pieces dealt, and the moves allowed."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import chain

from omino.rules.cells import Cell, Cells, is_connected, rectangle
from omino.rules.errors import IllegalMove, InvalidPuzzle
from omino.rules.shape import Moves, Shape

MAX_BOARD_CELLS = 1000
MAX_SIDE = 100
MAX_PIECE_CELLS = 12
MAX_COPIES = 10**30  # Of a whole stack: far past any use, and short of what Python will not print.
_STRIDE = 2 * MAX_PIECE_CELLS  # Of a piece drawn in bits, with room to turn about its corner.
_FRAME_BITS = _STRIDE**2

Placement = Cells  # The cells that one piece covers. Equal pieces need no identity of their own.
Tiling = frozenset[Placement]


@dataclass(frozen=True)
class Stack:
    """Equal pieces, in the orientation in which they are dealt."""

    shape: Shape
    copies: int = 1
    marks: Cells = frozenset()  # Cells of the area to fill that pieces of this stack must cover.


@dataclass(frozen=True)
class Puzzle:
    """Build one with `Puzzle.of`, which checks it."""

    board: Cells
    stacks: tuple[Stack, ...]
    moves: Moves = Moves.ROTATE_FLIP
    use_all: bool = True
    given: Tiling = frozenset()
    title: str = ""
    solution: Tiling | None = None  # See `rules.check.with_solution`.
    gaps: bool = False  # Every piece must be placed, and unmarked cells may stay empty.

    @staticmethod
    def of(
        board: Iterable[Cell],
        pieces: Iterable[Stack | Shape],
        moves: Moves = Moves.ROTATE_FLIP,
        *,
        use_all: bool = True,
        given: Iterable[Placement] = (),
        title: str = "",
        gaps: bool = False,
    ) -> Puzzle:
        """Equal pieces are merged into the first one's stack. Raises InvalidPuzzle."""
        cells, locked = frozenset(board), list(given)
        check_board(cells)
        _check_given(cells, locked)
        if gaps and not use_all:
            raise InvalidPuzzle("rule.gaps_and_spares")
        stacks = _stacked(pieces, moves)
        puzzle = Puzzle(cells, stacks, moves, use_all, frozenset(locked), title, gaps=gaps)
        _check_marks(puzzle)
        return puzzle

    @cached_property
    def area(self) -> Cells:
        """The area to fill: the board without the given pieces."""
        return self.board.difference(*self.given)

    @cached_property
    def marks(self) -> dict[Cell, int]:
        """The index of the stack that each marked cell asks for, in reading order."""
        marked = ((cell, index) for index, stack in enumerate(self.stacks) for cell in stack.marks)
        return dict(sorted(marked))

    def wrong_marks(self, stack: int, cells: Iterable[Cell]) -> Cells:
        """Those of `cells` that are marked for another stack."""
        return frozenset(cell for cell in cells if self.marks.get(cell, stack) != stack)

    @cached_property
    def piece_count(self) -> int:
        return sum(stack.copies for stack in self.stacks)

    @property
    def piece_cells(self) -> int:
        return sum(stack.copies * stack.shape.size for stack in self.stacks)

    def stack_of(self, cells: Collection[Cell]) -> int | None:
        """The index of the stack whose pieces can cover exactly `cells`."""
        return self._stack_by_key.get(_key_of(frozenset(cells), self.moves)) if cells else None

    def stack_index(self, cells: Collection[Cell]) -> int:
        """`stack_of`, for cells that are known to be a piece. Raises IllegalMove if not."""
        stack = self.stack_of(cells)
        if stack is None:
            raise IllegalMove("rule.move_piece")
        return stack

    @cached_property
    def _stack_by_key(self) -> dict[int | Shape, int]:
        return {_stack_key(s.shape, self.moves): index for index, s in enumerate(self.stacks)}


def in_order(placements: Iterable[Placement]) -> list[Placement]:
    """By first cell in reading order: the order of a set differs between platforms."""
    return sorted(placements, key=min)


def check_board(board: Cells) -> None:
    if not board:
        raise InvalidPuzzle("rule.board_empty")
    if len(board) > MAX_BOARD_CELLS:
        raise InvalidPuzzle("rule.board_cells", cells=len(board), limit=MAX_BOARD_CELLS)
    if not set(range(MAX_SIDE)).issuperset(chain.from_iterable(board)):
        raise InvalidPuzzle("rule.board_side", limit=MAX_SIDE)


def check_piece(cells: Collection[Cell], number: int) -> None:
    if not 1 <= len(cells) <= MAX_PIECE_CELLS:
        raise InvalidPuzzle(
            "rule.piece_cells", piece=number, cells=len(cells), limit=MAX_PIECE_CELLS
        )
    if not is_connected(cells):
        raise InvalidPuzzle("rule.piece_apart", piece=number)


def _check_given(board: Cells, given: list[Placement]) -> None:
    free = set(board)
    for number, cells in enumerate(given, 1):
        if not (len(cells) <= MAX_PIECE_CELLS and is_connected(cells)):
            raise InvalidPuzzle("rule.given_shape", piece=number, limit=MAX_PIECE_CELLS)
        if not cells <= board:
            raise InvalidPuzzle("rule.given_outside", piece=number)
        if not cells <= free:
            raise InvalidPuzzle("rule.given_overlap", piece=number)
        free -= cells


def _check_marks(puzzle: Puzzle) -> None:
    seen: set[Cell] = set()
    for stack in puzzle.stacks:
        for row, col in sorted(stack.marks):
            if (row, col) not in puzzle.area:
                raise InvalidPuzzle("rule.mark_outside", row=row, col=col)
            if (row, col) in seen:
                raise InvalidPuzzle("rule.mark_twice", row=row, col=col)
        seen |= stack.marks


def _stacked(pieces: Iterable[Stack | Shape], moves: Moves) -> tuple[Stack, ...]:
    stacks: dict[int | Shape, Stack] = {}
    for number, piece in enumerate(pieces, 1):
        stack = piece if isinstance(piece, Stack) else Stack(piece)
        check_piece(stack.shape.cells, number)
        if stack.copies < 1:
            raise InvalidPuzzle("rule.copies", piece=number)
        key = _stack_key(stack.shape, moves)
        if first := stacks.get(key):
            stack = Stack(first.shape, first.copies + stack.copies, first.marks | stack.marks)
        stacks[key] = stack
        if stack.copies > MAX_COPIES:
            raise InvalidPuzzle("rule.copies_many", piece=number)
    return tuple(stacks.values())


@lru_cache(maxsize=2048)  # A list of solutions has the same placements checked again and again.
def _key_of(cells: Placement, moves: Moves) -> int | Shape:
    return _stack_key(Shape.of(cells), moves)


@lru_cache(maxsize=4096)
def _stack_key(shape: Shape, moves: Moves) -> int | Shape:
    """Equal for equal pieces, like `Shape.canonical`, but quick enough for thousands of shapes.

    All orientations are drawn at once, each in a frame of bits, and the least drawing is the key.
    """
    images = _cell_images(moves)
    try:
        frames, drawings = sum([images[cell] for cell in shape.cells]), []
    except KeyError:  # It is too long for a piece.
        return shape.canonical(moves)
    while frames:
        frame = frames & ((1 << _FRAME_BITS) - 1)
        drawings.append(frame >> ((frame & -frame).bit_length() - 1))
        frames >>= _FRAME_BITS
    return min(drawings)


@cache
def _cell_images(moves: Moves) -> dict[Cell, int]:
    """For each cell that a piece can have, its bit in the frame of each transform."""
    middle = MAX_PIECE_CELLS * (_STRIDE + 1)
    return {
        cell: sum(
            1 << (index * _FRAME_BITS + middle + row * _STRIDE + col)
            for index, (row, col) in enumerate(transform(cell) for transform in moves.transforms)
        )
        for cell in rectangle(MAX_PIECE_CELLS, MAX_PIECE_CELLS)
    }
