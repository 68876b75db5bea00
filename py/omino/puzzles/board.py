"""A named board, and the sets of pieces that fill such boards."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from omino.rules.cells import Cells
from omino.rules.puzzle import Puzzle
from omino.rules.sets import PENTOMINOES, TETROMINOES, free_shapes
from omino.rules.shape import Moves, Shape


class BoardDate(NamedTuple):
    """What a calendar's board leaves showing. It has no year."""

    month: int
    day: int
    weekday: int | None  # From 0 for Monday.


@dataclass(frozen=True)
class Board:
    """Players' records name a board by its id, so a released id never changes its puzzle."""

    id: str
    cells: Cells
    pieces: Callable[[], tuple[Shape, ...]]  # Lazy: start-up needs no hexominoes.
    total: int | None  # Its distinct solutions; None where they are too many to count.
    moves: Moves = Moves.ROTATE_FLIP
    date: BoardDate | None = None

    @cached_property
    def puzzle(self) -> Puzzle:
        """Not yet dealt."""
        pieces = self.pieces()
        is_exact = sum(shape.size for shape in pieces) == len(self.cells)
        return Puzzle.of(self.cells, pieces, self.moves, use_all=is_exact)

    def matches(self, puzzle: Puzzle) -> bool:
        """Whether `puzzle` is this one, however it was dealt."""
        return _essence(puzzle) == _essence(self.puzzle)


def _essence(puzzle: Puzzle) -> object:
    stacks = {(stack.shape.canonical(puzzle.moves), stack.copies) for stack in puzzle.stacks}
    return puzzle.board, puzzle.given, puzzle.moves, puzzle.use_all, stacks


def tetrominoes() -> tuple[Shape, ...]:
    return tuple(TETROMINOES.values())


def pentominoes() -> tuple[Shape, ...]:
    return tuple(PENTOMINOES.values())


def hexominoes() -> tuple[Shape, ...]:
    return free_shapes(6)
