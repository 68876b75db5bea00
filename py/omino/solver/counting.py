"""Exact counts: of all solutions, and of those that differ by more than a turn or a mirror."""

from collections import Counter
from dataclasses import replace

from omino.protocol.solving import Answer, Count, Reason, Verdict, Why
from omino.protocol.steps import WORKING, Progress, Steps
from omino.rules.errors import IllegalMove
from omino.rules.position import Move, Position
from omino.rules.puzzle import Puzzle, Tiling
from omino.rules.symmetry import Symmetry, mapped, symmetries
from omino.solver.finding import solve
from omino.solver.limits import OutOfMemory, raced, unmeasured
from omino.solver.lookahead import Lookahead, narrowed, suits_lookahead
from omino.solver.obstacles import obstacle
from omino.solver.problem import Problem, problem_of
from omino.solver.sweep.cover import Cover, cover_of
from omino.solver.sweep.goals import CountGoal
from omino.solver.sweep.search import Search
from omino.solver.sweep.symmetry import folded, symmetric_roots


def count(request: Count) -> Steps[Answer]:
    answer = yield from solve(request.puzzle, request.placed)
    if answer.verdict is Verdict.IMPOSSIBLE:
        return replace(answer, all=0, distinct=0 if request.distinct else None)
    yield Progress(so_far=answer)
    census = _SolutionCounter(request.puzzle)
    try:
        total = yield from census.ways(request.placed)
        answer = replace(answer, all=total)
        if not request.distinct:
            return answer
        yield Progress(so_far=answer)
        distinct = yield from unmeasured(census.distinct(request.placed, total))
        return replace(answer, distinct=distinct)
    except OutOfMemory:
        return replace(answer, reason=Reason(Why.MEMORY))


class _SolutionCounter:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._latest: tuple[Problem, Cover] | None = None

    def ways(self, placed: Tiling, symmetry: Symmetry | None = None) -> Steps[int]:
        """The solutions that contain `placed`. With a symmetry of `placed`, those that have it."""
        if self._latest is None or self._latest[0].placed != placed:
            problem = yield from problem_of(self.puzzle, placed)
            if (yield from obstacle(problem)):
                return 0
            if problem.is_done:
                return 1
            if not (narrow := (yield from narrowed(problem))):
                return 0
            self._latest = narrow, (yield from cover_of(narrow))
        problem, cover = self._latest
        if symmetry is None:
            search = _swept(problem, cover)
            if suits_lookahead(problem):
                search = raced(Lookahead(problem).count(), search)
            return (yield from search)
        fold = yield from folded(problem, cover, symmetry)
        return (yield from Search(fold, CountGoal).run()).total if fold else 0

    def distinct(self, placed: Tiling, total: int) -> Steps[int]:
        """Burnside's lemma: the mean, over the symmetries, of the solutions that each one keeps.

        The lemma needs a set that the symmetries keep, so it is applied to the solutions that
        contain any image of `placed`.
        """
        if total == 1:
            return 1
        group = symmetries(self.puzzle)
        yield WORKING
        images = list(dict.fromkeys(mapped(placed, symmetry) for symmetry in group))
        kept = 0
        for union, sign in (yield from self._inclusion_exclusion(images)).items():
            kept += sign * (total if union in images else (yield from self.ways(union)))
            for symmetry in group[1:]:
                if self._is_position(closed := _closed(union, symmetry)):
                    kept += sign * (yield from self.ways(closed, symmetry))
                yield WORKING
        return kept // len(group)

    def _inclusion_exclusion(self, images: list[Tiling]) -> Steps[dict[Tiling, int]]:
        """Positions with signs, whose counts add up to that of the solutions with any image."""
        signs: Counter[Tiling] = Counter()
        for image in images:
            for union, sign in list(signs.items()):
                if self._is_position(union | image):
                    signs[union | image] -= sign
                yield WORKING
            signs[image] += 1
        return {union: sign for union, sign in signs.items() if sign}

    def _is_position(self, placed: Tiling) -> bool:
        try:
            Position.start(self.puzzle).after(Move(placed=placed))
        except IllegalMove:
            return False
        return True


def _swept(problem: Problem, cover: Cover) -> Steps[int]:
    return (yield from Search(cover, CountGoal, symmetric_roots(problem, cover)).run()).total


def _closed(placed: Tiling, symmetry: Symmetry) -> Tiling:
    while not (image := mapped(placed, symmetry)) <= placed:
        placed |= image
    return placed
