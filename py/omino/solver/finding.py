"""One solution, or the proof that there is none: which search runs when."""

from omino.protocol.solving import Answer, Reason, Verdict, Why
from omino.protocol.steps import Progress, Steps
from omino.rules.check import check_solution
from omino.rules.puzzle import Puzzle, Tiling
from omino.solver.backtrack import quick_backtracker
from omino.solver.beam.search import Beams
from omino.solver.beam.tables import tables_of, thinned
from omino.solver.limits import MILLISECOND, SECOND, Meter, OutOfMemory, advanced, raced, unmeasured
from omino.solver.lookahead import Lookahead, narrowed, suits_lookahead
from omino.solver.obstacles import obstacle
from omino.solver.patterns import refuting_period
from omino.solver.problem import Problem, problem_of
from omino.solver.sweep.cover import cover_of
from omino.solver.sweep.goals import CountGoal, TilingGoal, one_tiling_goal
from omino.solver.sweep.search import Search
from omino.solver.sweep.symmetry import symmetric_roots

MAX_SMALL_CELLS = 100  # Up to here, a complete search is often the quickest.

_OUT_OF_MEMORY = Answer(Verdict.UNKNOWN, reason=Reason(Why.MEMORY))
_FOR_EVER = 10**6 * SECOND
_TRIES = 400  # About what it costs to set up a sweep.
_HEAD_START = 60 * MILLISECOND
_QUICK, _WITHIN_REACH = SECOND, 60 * SECOND
_LONG_SHOT_SHARE = 8
_PATTERN_SHARE = 4


def solve(puzzle: Puzzle, placed: Tiling = frozenset()) -> Steps[Answer]:
    """Goes on until it knows. The stored solution is taken if it keeps `placed`."""
    if puzzle.solution is not None and placed <= puzzle.solution:
        return solved(puzzle, puzzle.solution)
    problem = yield from problem_of(puzzle, placed)
    if reason := (yield from obstacle(problem)):
        return Answer(Verdict.IMPOSSIBLE, reason=reason)
    if problem.is_done:
        return solved(puzzle, placed)
    if answer := (yield from _backtracked(problem)):
        return answer
    if not (narrow := (yield from narrowed(problem))):
        return _searched(problem)
    search = InterleavedSearch(narrow).run()
    if suits_lookahead(narrow):
        search = raced(_looked_ahead(narrow), search)
    return (yield from unmeasured(search))


def solved(puzzle: Puzzle, solution: Tiling) -> Answer:
    """Every solution leaves the solver through here. Raises WrongSolution."""
    check_solution(puzzle, solution)
    return Answer(Verdict.SOLVED, solution)


def _searched(problem: Problem) -> Answer:
    reason = Reason(Why.SEARCH, variant="gaps" if problem.puzzle.gaps else "")
    return Answer(Verdict.IMPOSSIBLE, reason=reason)


def _looked_ahead(problem: Problem) -> Steps[Answer]:
    for item in Lookahead(problem).solutions():
        if not isinstance(item, Progress):
            return solved(problem.puzzle, item)
        yield item
    return _searched(problem)


def _backtracked(problem: Problem) -> Steps[Answer | None]:
    if not (backtracker := quick_backtracker(problem)):
        return None
    if problem.placed or len(problem.empty) > MAX_SMALL_CELLS:
        glance = yield from backtracker.glance(_TRIES, Meter())
    else:  # Unlike a position, a whole puzzle nearly always has a solution.
        glance = yield from backtracker.two_glances(_TRIES, _TRIES, Meter())
    if glance.found is not None:
        return solved(problem.puzzle, problem.placed | glance.found)
    return _searched(problem) if glance.is_dead else None


class InterleavedSearch:
    """The sweep and the beams take turns. The sweep's turns are long while its end is in sight."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self._search: Search[TilingGoal] | None = None
        self._sweep: Steps[Answer] | None = self._swept()
        self._patterns: Steps[int] | None = refuting_period(problem)

    def run(self) -> Steps[Answer]:
        problem, meter = self.problem, Meter()
        if len(problem.empty) <= MAX_SMALL_CELLS:
            answer = (yield from self._turn(_HEAD_START)) or (yield from self._turn(self._due(0)))
            if answer:
                return answer
        beams = Beams((yield from tables_of(thinned(problem), meter)), meter)
        while not beams.is_refuted:
            before = meter.total
            if (rest := (yield from beams.attempt())) is not None:
                return solved(problem.puzzle, problem.placed | rest)
            work = meter.total - before
            answer = (yield from self._turn(self._due(work))) or (yield from self._coloured(work))
            if answer:
                return answer
        if beams.tables.problem is problem:
            return _searched(problem)
        return (yield from self._turn(_FOR_EVER)) or _OUT_OF_MEMORY

    def _due(self, beam_work: int) -> int:
        estimate = self._search.estimate if self._search else None
        if estimate is None:
            return beam_work // (1 if len(self.problem.empty) <= MAX_SMALL_CELLS else 3)
        if estimate < _QUICK:
            return max(3 * estimate, _HEAD_START, beam_work)
        return beam_work // (1 if estimate < _WITHIN_REACH else _LONG_SHOT_SHARE)

    def _turn(self, budget: int) -> Steps[Answer | None]:
        try:
            return (yield from advanced(self._sweep, budget)) if self._sweep else None
        except OutOfMemory:
            self._sweep = self._search = None
            return None

    def _coloured(self, beam_work: int) -> Steps[Answer | None]:
        """A short turn for the colouring proofs, until they have all been tried."""
        if self._patterns is None:
            return None
        period = yield from advanced(self._patterns, beam_work // _PATTERN_SHARE)
        if period is not None:
            self._patterns = None
        if not period:
            return None
        reason = Reason(Why.SEARCH, figures=(("side", period),), variant="pattern")
        return Answer(Verdict.IMPOSSIBLE, reason=reason)

    def _swept(self) -> Steps[Answer]:
        problem = self.problem
        cover = yield from cover_of(problem)
        # Among equal pieces merging is everything, and a count has the room to merge the most.
        if not cover.is_varied and not (yield from Search(cover, CountGoal).run()).total:
            return _searched(problem)
        self._search = Search(cover, one_tiling_goal, symmetric_roots(problem, cover))
        found = next((yield from self._search.run()).taken(), None)
        if found is None:
            return _searched(problem)
        return solved(problem.puzzle, problem.placed | cover.tiling(found))
