"""Hints: how to go on from the player's position, or what to take back first.

A hint points at the empty cell with the fewest ways to be covered, and at the piece that a solution
puts there. At a dead end of a marked puzzle with few solutions, the nearest of them tells what to
take back. Otherwise `fewest` tries to prove the least, and where that is too much work `retreat`
finds some way back. The stored solution is offered at once, as a last resort. The game passes the
last hint's solution as the stored one, so following hints needs no further search.
"""

from dataclasses import replace

from omino.placements import bits_of
from omino.protocol.solving import OUT_OF_TIME, Advice, Advise, Verdict
from omino.protocol.steps import WORKING, Progress, Steps
from omino.rules.cells import Cell, Cells
from omino.rules.puzzle import Tiling, in_order
from omino.solver.fewest import FewestSearch
from omino.solver.finding import MAX_SMALL_CELLS, solve, solved
from omino.solver.limits import SECOND, Meter, advanced, unmeasured
from omino.solver.lookahead import suits_lookahead
from omino.solver.obstacles import obstacle
from omino.solver.problem import Problem, problem_of
from omino.solver.retreat import retreat, with_piece_back
from omino.solver.streaming import some_solutions

_PATIENCE = 3 * SECOND // 2  # For the position itself, before looking for a way back as well.
_FIRST_CLIMB, _FIRST_CLIMB_LARGE = SECOND, SECOND // 10  # For a proof, before settling for less.
_PUTTING_BACK = SECOND
_LAST_CLIMB = SECOND // 2
_FEW_SOLUTIONS = 50
_LISTING, _LISTING_LARGE = SECOND // 10, 4 * SECOND  # A small board's climb is quick enough.


def advise(request: Advise) -> Steps[Advice]:
    """Each better advice is offered as `Progress.so_far`, since time may run out at any step."""
    return Adviser(request).run()


class Adviser:
    """Keeps the best advice so far, while several searches try to better it."""

    def __init__(self, request: Advise) -> None:
        self.puzzle, self.placed = request.puzzle, request.placed
        self.best = Advice(OUT_OF_TIME)

    def run(self) -> Steps[Advice]:
        yield from self._offer(self.puzzle.solution)
        search = solve(self.puzzle, self.placed)
        answer = yield from advanced(search, _PATIENCE)
        if answer is None:
            yield from self._retreat()
            answer = self.best.answer if self.best.answer.solution else (yield from search)
        if answer.verdict is Verdict.SOLVED:
            yield from self._offer(answer.solution)
            return self.best
        self.best = replace(self.best, answer=answer)
        if answer.verdict is Verdict.IMPOSSIBLE and self.placed:
            self.best = replace(self.best, is_fewest=len(self.best.take_back) == 1)
            yield Progress(so_far=self.best)
            yield from self._take_back()
        return self.best

    def _take_back(self) -> Steps[None]:
        """A proof if it is quick; else any way back, and one more go at proving it the shortest."""
        whole = yield from problem_of(self.puzzle)
        if self.best.is_fewest or (yield from obstacle(whole)):
            return
        is_small = len(self.puzzle.area) <= MAX_SMALL_CELLS
        if (yield from advanced(self._nearest(whole), _LISTING if is_small else _LISTING_LARGE)):
            return
        ladder = FewestSearch(whole, self.placed)
        climb = self._climb(ladder)
        ended = yield from advanced(climb, _FIRST_CLIMB if is_small else _FIRST_CLIMB_LARGE)
        if self.best.is_fewest or ladder.at_least > len(self.placed):
            return
        yield from self._retreat(ladder.at_least)
        if self.best.plan:
            ladder.enough = len(self.best.take_back)
            if not ended and ladder.at_least < ladder.enough:
                yield from advanced(climb, _LAST_CLIMB)
            self.best = replace(self.best, is_fewest=len(self.best.take_back) <= ladder.at_least)

    def _nearest(self, whole: Problem) -> Steps[bool]:
        """Marks seldom leave many solutions. True if these were all, so that the best is proved."""
        if not suits_lookahead(whole):
            return False
        plans = yield from unmeasured(some_solutions(whole, _FEW_SOLUTIONS))
        for plan in plans:
            yield from self._offer(plan)
        if is_all := len(plans) < _FEW_SOLUTIONS:
            self.best = replace(self.best, is_fewest=bool(plans))
        return is_all

    def _climb(self, ladder: FewestSearch) -> Steps[bool]:
        if self.best.plan:
            ladder.enough = len(self.best.take_back)
        yield from self._offer((yield from ladder.climb()))
        self.best = replace(self.best, is_fewest=len(self.best.take_back) == ladder.at_least)
        return True

    def _retreat(self, at_least: int = 0) -> Steps[None]:
        yield from self._offer((yield from retreat(self.puzzle, self.placed, self.best.answer)))
        yield from advanced(self._put_back(at_least), _PUTTING_BACK)

    def _put_back(self, at_least: int) -> Steps[None]:
        for cells in in_order(self.best.take_back):
            off = self.best.take_back
            if cells in off and len(off) > max(at_least, 1):
                plan = yield from with_piece_back(self.puzzle, self.placed - off, cells)
                yield from self._offer(plan)

    def _offer(self, plan: Tiling | None) -> Steps[None]:
        """Makes `plan` the advice, if it takes back fewer pieces than the best so far."""
        if plan is None:
            return
        off, answer = self.placed - plan, self.best.answer
        if self.best.plan is not None and len(off) >= len(self.best.take_back):
            return
        whole = solved(self.puzzle, plan)
        problem = yield from problem_of(self.puzzle, self.placed - off)
        cell = yield from tightest_cell(problem, frozenset().union(*plan - self.placed))
        self.best = Advice(
            answer if off else whole,
            off,
            len(off) == 1 and answer.verdict is Verdict.IMPOSSIBLE,
            plan,
            cell,
            next((cells for cells in plan if cell in cells), None),
        )
        yield Progress(so_far=self.best)


def tightest_cell(problem: Problem, among: Cells) -> Steps[Cell | None]:
    """Of some empty cells, that with the fewest ways to be covered: where a good player would look.

    All cells are counted at once. Bit n of `digits[d]` is binary digit d of grid cell n's count.
    """
    digits, meter = [0] * (12 * problem.placement_count).bit_length(), Meter()
    for kind in problem.kinds:
        for pose in kind.poses:
            for offset in pose.offsets:
                carry, place = pose.anchors << offset, 0
                while carry:
                    digits[place], carry = digits[place] ^ carry, digits[place] & carry
                    place += 1
            if meter.spend(kind.size * (2000 + pose.anchors.bit_length())):
                yield WORKING
    least = problem.grid.mask(among)
    for digit in reversed(digits):
        least = least & ~digit or least
    return problem.grid.cell(next(bits_of(least))) if least else None
