"""Choosing marks for a solution, so that the puzzle has a given grade."""

from dataclasses import replace
from typing import NamedTuple

from omino.generator.chance import Chance
from omino.generator.grid import Mask, bits
from omino.protocol.steps import Progress, Steps, reporting
from omino.reasoner.fits import FitTable
from omino.reasoner.judge import Judge
from omino.reasoner.known_solution import stalls, uncovered
from omino.rules.puzzle import Puzzle, Tiling

_NOISE = 4  # Rows or columns, times the grade, by which a mark may go out of its turn.
_DIRECTIONS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


class MarkingScore(NamedTuple):
    """Greater is better."""

    grade: int
    hard_steps: int  # Of that grade, up to the number wanted.
    is_spread: bool  # One of them comes after the opening.
    fewer_marks: int


class Marking(NamedTuple):
    score: MarkingScore
    marks: tuple[Mask, ...]  # By stack.


class Marker:
    """The marks that the table's puzzle already has are kept."""

    def __init__(self, table: FitTable, solution: Tiling, grade: int) -> None:
        self._table, self._grade, self._tiling = table, grade, solution
        self._solution = table.numbered(solution)
        self._fixed = table.grid.mask(table.puzzle.marks)
        self._fit_on = {c: fit for fit in bits(self._solution) for c in bits(table.mask(fit))}
        self._full = [0] * len(table.of_stack)
        for fit in bits(self._solution):
            self._full[table.stack(fit)] |= table.mask(fit)
        self._hard_steps = 0 if grade == 1 else 2 if len(solution) < 20 else 3

    def ambiguous(self) -> Steps[Mask]:
        """The cells that steps do not reach even when every cell is marked."""
        judge = Judge(self._table, self._full)
        return uncovered(judge, self._solution, self._grade, self._table.area)

    def is_good(self, score: MarkingScore) -> bool:
        return score[:3] == (self._grade, self._hard_steps, True)

    def thinned(self, chance: Chance) -> Steps[Marking]:
        """From every cell marked, takes away each mark that the grade can do without."""
        judge = Judge(self._table, self._full)
        order = self._far_end_first(chance)
        for done, cell in enumerate(order):
            if sum(judge.marks) == 1 << cell:
                break
            fit = self._fit_on[cell]
            judge.toggle_mark(self._table.stack(fit), cell)
            # Once its piece is down the mark means nothing, and the rest is known to follow.
            trial = uncovered(judge, self._solution, self._grade, 1 << cell)
            if (yield from reporting(trial, Progress(done / len(order)))):
                judge.toggle_mark(self._table.stack(fit), cell)
        return (yield from self._judged(judge))

    def with_spares(self, marking: Marking, chance: Chance) -> Steps[Marking]:
        """One more mark on each piece that has fewer than two, where the grade survives it."""
        judge = Judge(self._table, marking.marks)
        for fit in chance.shuffled(self._table.in_fixed_order(self._solution)):
            stack, piece = self._table.stack(fit), self._table.mask(fit)
            bare = list(bits(piece & ~judge.marks[stack]))
            if not bare or (piece & judge.marks[stack]).bit_count() >= 2:
                continue
            judge.toggle_mark(stack, cell := chance.choice(bare))
            richer = yield from self._judged(judge)
            if richer.score.grade == marking.score.grade:
                marking = richer
            else:
                judge.toggle_mark(stack, cell)
        return marking

    def puzzle(self, marking: Marking) -> Puzzle:
        puzzle, cells = self._table.puzzle, self._table.grid.cells
        marked = zip(puzzle.stacks, marking.marks, strict=True)
        stacks = tuple(replace(stack, marks=cells(marks)) for stack, marks in marked)
        return replace(puzzle, stacks=stacks, solution=self._tiling)

    def _far_end_first(self, chance: Chance) -> list[int]:
        """Marks that go first leave the end of the chain as hard as its start."""
        cells, stride = sorted(bits(self._table.area ^ self._fixed)), self._table.grid.stride
        down, across = chance.choice(_DIRECTIONS)
        noise = _NOISE * self._grade
        far = {c: down * (c // stride) + across * (c % stride) + chance.below(noise) for c in cells}
        return sorted(chance.shuffled(cells), key=far.__getitem__)

    def _judged(self, judge: Judge) -> Steps[Marking]:
        met = yield from stalls(judge, self._solution)
        grade = 0 if met is None else max((stall.grade for stall in met), default=1)
        hard = [stall.placed for stall in met or () if stall.grade == grade]
        is_spread = grade == 1 or 4 * max(hard, default=0) >= len(self._tiling)
        count = sum(judge.marks).bit_count()
        score = MarkingScore(grade, min(len(hard), self._hard_steps), is_spread, -count)
        return Marking(score, tuple(judge.marks))
