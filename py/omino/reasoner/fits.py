"""A puzzle's table of placements. A subject's fits are then one `&`."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from omino.generator.grid import PieceGrid, bits
from omino.placements import PlacementTable, placement_table, poses_of
from omino.protocol.steps import Steps
from omino.rules.cells import Cells
from omino.rules.puzzle import Puzzle

FitSet = int


@dataclass(frozen=True, eq=False)
class FitTable(PlacementTable):
    puzzle: Puzzle
    grid: PieceGrid

    def cells(self, fit: int) -> Cells:
        return self.grid.cells(self.mask(fit))

    def numbered(self, placements: Iterable[Cells]) -> FitSet:
        return sum(1 << self.number(self.grid.mask(cells)) for cells in placements)

    def in_fixed_order(self, fits: FitSet) -> list[int]:
        """For shuffling: the last pose first, each in reading order. Today's puzzle rests on it."""
        by_pose = groupby(bits(fits), self.forms.__getitem__)
        return [fit for _, of_pose in by_pose for fit in sorted(of_pose)]


def fit_table(puzzle: Puzzle) -> Steps[FitTable]:
    """Leaves out what covers another stack's mark. Raises TableTooLarge."""
    grid = PieceGrid(puzzle.board, 1)
    area, marked = grid.mask(puzzle.area), grid.mask(puzzle.marks)
    stacks = (
        poses_of(
            s.shape.orientations(puzzle.moves), grid.stride, area ^ marked | grid.mask(s.marks)
        )
        for s in puzzle.stacks
    )
    table = yield from placement_table(area, stacks)
    return FitTable(**vars(table), puzzle=puzzle, grid=grid)
