"""Puzzles, sets and solutions as a script sees them. The engine's own values stay behind these."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from omino.api.errors import wrong_argument
from omino.formats.picture import format_svg
from omino.formats.set_id import with_id
from omino.formats.text import format_grid, format_text
from omino.rules import puzzle as rules
from omino.rules import puzzle_set
from omino.rules.cells import Cell, bounds

SortedCells = tuple[Cell, ...]  # Each is (row, col), from 0. In reading order.


class Piece(NamedTuple):
    """Equal pieces, as they are dealt."""

    cells: SortedCells
    copies: int
    marks: SortedCells  # Cells of the board that these pieces must cover.


@dataclass(frozen=True, repr=False)
class Puzzle:
    """From `read`, `generate` or `calendar`. It prints and draws itself unsolved."""

    _core: rules.Puzzle
    notes: tuple[str, ...] = field(default=(), compare=False)  # What was chosen for the caller.

    @property
    def title(self) -> str:
        return self._core.title

    @property
    def board(self) -> SortedCells:
        return tuple(sorted(self._core.board))

    @property
    def pieces(self) -> tuple[Piece, ...]:
        stacks = self._core.stacks
        return tuple(Piece(s.shape.cells, s.copies, tuple(sorted(s.marks))) for s in stacks)

    @property
    def given(self) -> tuple[SortedCells, ...]:
        """Pieces that lie on the board from the start."""
        return _in_order(self._core.given)

    @property
    def moves(self) -> str:
        return self._core.moves.value

    @property
    def use(self) -> str:
        """As in its file: "all", or "some" if pieces may be left over."""
        return "all" if self._core.use_all else "some"

    @property
    def gaps(self) -> bool:
        return self._core.gaps

    @property
    def solution(self) -> "Solution | None":
        """The one that its file stores. No search is made."""
        stored = self._core.solution
        return None if stored is None else Solution(self, stored)

    def __str__(self) -> str:
        return format_text(self._core).rstrip("\n")

    def __repr__(self) -> str:
        _, _, rows, cols = bounds(self._core.board)
        cells, pieces = len(self._core.board), self._core.piece_count
        return f"<Puzzle {rows}x{cols}, cells: {cells}, pieces: {pieces}>"

    def _repr_svg_(self) -> str:
        return format_svg(self._core, is_small=True)


@dataclass(frozen=True, repr=False)
class Solution:
    """It has passed the rules' own check. It prints as a letter grid."""

    puzzle: Puzzle
    _tiling: rules.Tiling

    @cached_property
    def pieces(self) -> tuple[SortedCells, ...]:
        """The cells of each piece that is laid, given ones apart."""
        return _in_order(self._tiling)

    @property
    def empty(self) -> SortedCells:
        """The cells left uncovered, in a puzzle with gaps."""
        return tuple(sorted(self.puzzle._core.area.difference(*self._tiling)))

    def __str__(self) -> str:
        return format_grid(self.puzzle._core, self._tiling).rstrip("\n")

    def __repr__(self) -> str:
        return f"<Solution {'/'.join(str(self).replace(' ', '').splitlines())}>"

    def _repr_svg_(self) -> str:
        return format_svg(self.puzzle._core, self._tiling, is_small=True)


@dataclass(frozen=True, repr=False)
class PuzzleSet:
    """Puzzles in playing order."""

    _core: puzzle_set.PuzzleSet
    notes: tuple[str, ...] = field(default=(), compare=False)

    @property
    def title(self) -> str:
        return self._core.title

    @property
    def id(self) -> str:
        return with_id(self._core).id

    @cached_property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return tuple(map(Puzzle, self._core.puzzles))

    def __iter__(self) -> Iterator[Puzzle]:
        return iter(self.puzzles)

    def __len__(self) -> int:
        return len(self.puzzles)

    def __getitem__(self, index: int) -> Puzzle:
        return self.puzzles[index]

    def __repr__(self) -> str:
        return f"<PuzzleSet {self.title!r}, puzzles: {len(self)}>"


def core_of(puzzle: object) -> rules.Puzzle:
    """For an argument that has to be one puzzle. Raises InputError."""
    if not isinstance(puzzle, Puzzle):
        raise wrong_argument("python.puzzle", "puzzle", puzzle)
    return puzzle._core


def with_title(puzzle: Puzzle, title: str) -> Puzzle:
    return Puzzle(replace(puzzle._core, title=title))


def solved_by(solution: Solution) -> Puzzle:
    """Its puzzle, with this as the stored solution."""
    return Puzzle(replace(solution.puzzle._core, solution=solution._tiling))


def _in_order(pieces: Iterable[rules.Placement]) -> tuple[SortedCells, ...]:
    return tuple(sorted([tuple(sorted(cells)) for cells in pieces]))
