"""Turning any solvable puzzle into one of a chosen grade, by marks alone."""

from contextlib import closing
from dataclasses import replace
from typing import cast

from omino.designer.logic import best_marked
from omino.designer.marking import Marker
from omino.generator.chance import Chance
from omino.generator.grid import bits
from omino.placements import TableTooLarge
from omino.protocol.designing import AddMarks, MarkedPuzzle, Unmarkable
from omino.protocol.solving import Answer, Solve, Verdict
from omino.protocol.steps import Progress, Steps, reporting
from omino.reasoner.chain import chain
from omino.reasoner.fits import fit_table
from omino.reasoner.judge import Judge
from omino.rules.puzzle import Tiling

_SEARCH_STEPS = 3000  # Pieces laid in one search for a solution.
_SEARCH_WORK = 900_000  # Over the area: pieces laid in all of them.


def add_marks(request: AddMarks) -> Steps[MarkedPuzzle | Unmarkable]:
    puzzle, grade, chance = request.puzzle, request.grade, Chance(request.seed)
    if puzzle.gaps:
        return Unmarkable.GAPS
    try:
        judge = Judge((yield from fit_table(puzzle)))
    except TableTooLarge:
        return Unmarkable.TOO_LARGE
    now = yield from reporting(chain(judge, judge.start()), Progress(0))
    if now.dead_end:
        return Unmarkable.NO_SOLUTION
    if now.grade and now.grade <= grade:  # More marks could only make it easier.
        only = frozenset(step.fit.cells for step in now.steps)
        return MarkedPuzzle(replace(puzzle, solution=only), now.grade)
    solutions = _Solutions(judge, grade, chance)
    if not (yield from reporting(solutions.find_first(), Progress(0))):
        return solutions.lack
    best = yield from best_marked(solutions.next, len(puzzle.area), grade, request.spare, chance)
    return MarkedPuzzle(best[1], best[0]) if best else Unmarkable.AMBIGUOUS


class _Solutions:
    """The stored solution first, then others by chance while they come cheap, then all again."""

    lack = Unmarkable.NO_SOLUTION  # Why there is no first.

    def __init__(self, judge: Judge, grade: int, chance: Chance) -> None:
        self._judge, self._grade, self._chance = judge, grade, chance
        self._puzzle = judge.table.puzzle
        self._steps_left = _SEARCH_WORK // max(len(self._puzzle.area), 60)
        self._first: Tiling | None = self._puzzle.solution
        self._markers: list[Marker] = []

    def find_first(self) -> Steps[bool]:
        while self._first is None and self._steps_left > 0:
            self._first = yield from self._search()
        if self._first is None:
            from omino import solver  # Here, so that most boards never wait for numpy.

            with closing(solver.steps(Solve(self._puzzle))) as solving:
                answer = cast(Answer, (yield from solving))
            self._first = answer.solution
            if answer.verdict is Verdict.UNKNOWN:
                self.lack = Unmarkable.UNKNOWN
        return self._first is not None

    def next(self) -> Steps[Marker | None]:
        solution, self._first = self._first, None
        if solution is None and self._steps_left > 0:
            solution = yield from self._search()
        if solution is not None:
            marker = Marker(self._judge.table, solution, self._grade)
            if not (yield from marker.ambiguous()):
                self._markers.append(marker)
                return marker
        return self._chance.choice(self._markers) if self._markers else None

    def _search(self) -> Steps[Tiling | None]:
        """Depth first, on the subject with the fewest fits, which it tries in random order."""
        judge = self._judge
        open_ends = [(judge.start(), -1, 0)]  # A position, the fit to add to it, and those before.
        for step in range(_SEARCH_STEPS):
            self._steps_left -= 1
            if not open_ends:
                self._steps_left = 0
                break
            position, fit, laid = open_ends.pop()
            if fit >= 0:
                position, laid = judge.after(position, fit), laid | 1 << fit
            if judge.is_won(position):
                return frozenset(map(judge.table.cells, bits(laid)))
            if not judge.is_dead(position):
                fewest = min(judge.subjects(position), key=int.bit_count)
                fits = self._chance.shuffled(judge.table.in_fixed_order(fewest))
                open_ends += [(position, fit, laid) for fit in fits]
            if not step % 8:
                yield Progress()
        return None
