"""A puzzle in the making: a tiled board whose pieces can be cut again, or locked as given."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cache

from omino.designer.player import Player, Stock, player_of
from omino.generator.chance import Chance
from omino.generator.dealing import puzzle_of
from omino.generator.grid import Mask, PieceGrid
from omino.generator.mixing import Mosaic, repeats
from omino.placements import placement_count, poses_of
from omino.protocol.steps import Steps
from omino.rules.cells import neighbours
from omino.rules.puzzle import Puzzle, in_order
from omino.rules.shape import Moves, Shape

_NOISE = 24  # Added to the cost of a cut at random, so that revising never goes round in circles.
_FORBIDDEN = 100_000
_AMBIGUOUS = 200


@dataclass(frozen=True)
class CutPreference:
    """Either figure may be negative."""

    awkward: int  # Pieces that fit in few ways: fewer solutions.
    varied: int  # Unequal pieces: more to try at each cell, and more solutions.
    most_copies: int
    unambiguous: bool = False  # Neighbours that fill their cells in one way only.


@cache
def ease(shape: Shape, moves: Moves) -> int:
    """Roughly ten times the logarithm of how often the piece turns up in random tilings."""
    cells = set(shape.cells)
    joints = sum(n in cells for cell in cells for n in neighbours(cell)) // 2
    squares = Counter(
        (r + down, c + right) for r, c in cells for down in (0, 1) for right in (0, 1)
    )
    corners = sum(count % 2 for count in squares.values())
    doublings = len(shape.orientations(moves)).bit_length() - 1
    return 7 * doublings + 5 * (joints - shape.size) - 2 * corners


class TiledDraft(Mosaic):
    def __init__(self, grid: PieceGrid, pieces: Sequence[Mask], moves: Moves) -> None:
        super().__init__(grid, pieces, moves)
        self.moves = moves
        self.locked: list[int] = []
        self._ease = [ease(shape, moves) for shape in self.shapes]

    @staticmethod
    def of(puzzle: Puzzle) -> "TiledDraft":
        """For a puzzle with a stored solution and pieces of one size."""
        grid = PieceGrid(puzzle.board, puzzle.stacks[0].shape.size)
        pieces = in_order(puzzle.given) + in_order(puzzle.solution or ())
        draft = TiledDraft(grid, [grid.mask(cells) for cells in pieces], puzzle.moves)
        draft.locked += range(len(puzzle.given))
        return draft

    @property
    def loose(self) -> list[int]:
        return [number for number in range(len(self.pieces)) if number not in self.locked]

    def stock(self, area: Mask, copies: Iterable[tuple[int, int]]) -> Stock:
        """For a player of `area` who has so many pieces of each of these sorts."""
        stride, shape_of = self.grid.stride, self.grid.forms.__getitem__
        return [(poses_of(map(shape_of, self.forms[s]), stride, area), n) for s, n in copies]

    def player(self, *, tidy: bool = False) -> Steps[Player]:
        return player_of(self.grid, *self._task(), tidy=tidy)

    @property
    def placement_count(self) -> int:
        return sum(placement_count(poses) for poses, _ in self._task()[1])

    def _task(self) -> tuple[Mask, Stock]:
        """The area and the pieces that are not locked."""
        pieces = [self.pieces[number] for number in self.loose]
        area = sum(pieces)
        return area, self.stock(area, sorted(Counter(self.sorts(pieces)).items()))

    def puzzle(self) -> Puzzle:
        cells = [self.grid.cells(piece) for piece in self.pieces]
        solution = frozenset(cells[number] for number in self.loose)
        given = frozenset(cells) - solution
        return puzzle_of(self.grid.cells(self.grid.board), solution, self.moves, given)

    def copy(self) -> "TiledDraft":
        twin = copy(self)
        twin.pieces, twin.locked = list(self.pieces), list(self.locked)
        return twin

    def recut(
        self, group: Sequence[int], preference: CutPreference, chance: Chance, *, force: bool
    ) -> int:
        """Cuts the group as `preference` likes best; with `force`, into other shapes if it can.

        Returns how many cuts were looked at.
        """
        others = self.copies_without(group)
        present = tuple(sorted(self.sorts([self.pieces[number] for number in group])))
        by_sorts: dict[tuple[int, ...], list[tuple[Mask, ...]]] = {}
        for cut in self.cuts(group):
            by_sorts.setdefault(tuple(sorted(self.sorts(cut))), []).append(cut)

        def cost(sorts: tuple[int, ...]) -> int:
            excess = sum(max(others[s] + sorts.count(s) - preference.most_copies, 0) for s in sorts)
            return (
                preference.awkward * sum(self._ease[sort] for sort in sorts)
                + preference.varied * repeats(sorts, others)
                + _FORBIDDEN * excess
                + _AMBIGUOUS * (preference.unambiguous and len(by_sorts[sorts]) > 1)
                + _AMBIGUOUS * (force and sorts == present)
                + chance.below(_NOISE)
            )

        self.replace(group, chance.choice(by_sorts[min(by_sorts, key=cost)]))
        return sum(map(len, by_sorts.values()))
