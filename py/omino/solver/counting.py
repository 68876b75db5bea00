"""Exact counts: of all solutions, and of those that differ by more than a turn or a mirror."""

from collections import Counter
from dataclasses import replace

from omino.protocol.solving import Answer, Count, Reason, Verdict, Why
from omino.protocol.steps import Progress, Steps
from omino.rules.errors import IllegalMove
from omino.rules.position import Move, Position
from omino.rules.puzzle import Puzzle, Tiling
from omino.rules.symmetry import Symmetry, mapped, symmetries
from omino.solver.finding import solve
from omino.solver.memory import OutOfMemory
from omino.solver.obstacles import obstacle
from omino.solver.pacing import WORKING, unmeasured
from omino.solver.problem import problem_of
from omino.solver.sweep.cover import cover_of
from omino.solver.sweep.goals import Tally
from omino.solver.sweep.search import Search
from omino.solver.sweep.symmetry import folded, symmetric_roots


def count(request: Count) -> Steps[Answer]:
    puzzle, placed = request.puzzle, request.placed
    answer = yield from solve(puzzle, placed)
    if answer.verdict is Verdict.IMPOSSIBLE:
        return replace(answer, all=0, distinct=0 if request.distinct else None)
    yield Progress(so_far=answer)
    try:
        total = yield from _count(puzzle, placed)
        answer = replace(answer, all=total)
        if not request.distinct:
            return answer
        yield Progress(so_far=answer)
        return replace(answer, distinct=(yield from unmeasured(_distinct(puzzle, placed, total))))
    except OutOfMemory:
        return replace(answer, reason=Reason(Why.MEMORY))


def _count(puzzle: Puzzle, placed: Tiling, symmetry: Symmetry | None = None) -> Steps[int]:
    """The solutions that keep `placed`. With a `symmetry`, which must keep it too, only its own."""
    problem = yield from problem_of(puzzle, placed)
    if (yield from obstacle(problem)):
        return 0
    if not problem.empty:
        return 1
    cover = yield from cover_of(problem)
    if symmetry is None:
        return (yield from Search(cover, Tally, symmetric_roots(problem, cover)).run()).total
    fold = yield from folded(problem, cover, symmetry)
    return (yield from Search(fold, Tally).run()).total if fold else 0


def _distinct(puzzle: Puzzle, placed: Tiling, total: int) -> Steps[int]:
    """Burnside's lemma: the mean, over the symmetries, of the solutions that each one keeps.

    The lemma needs a set that the symmetries keep, so it is applied to the solutions that contain
    any image of `placed`. Those are counted by inclusion and exclusion.
    """
    group = symmetries(puzzle)
    yield WORKING
    images = list(dict.fromkeys(mapped(placed, symmetry) for symmetry in group))
    signs: Counter[Tiling] = Counter()
    for image in images:
        for union, sign in list(signs.items()):
            if _is_position(puzzle, union | image):
                signs[union | image] -= sign
            yield WORKING
        signs[image] += 1
    kept = 0
    for symmetry in group:
        is_identity = all(cell == image for cell, image in symmetry.items())
        for union, sign in signs.items():
            closed = _closed(union, symmetry)
            if is_identity and union in images:
                kept += sign * total
            elif sign and _is_position(puzzle, closed):
                kept += sign * (
                    yield from _count(puzzle, closed, None if is_identity else symmetry)
                )
            yield WORKING
    return kept // len(group)


def _closed(placed: Tiling, symmetry: Symmetry) -> Tiling:
    while not (image := mapped(placed, symmetry)) <= placed:
        placed |= image
    return placed


def _is_position(puzzle: Puzzle, placed: Tiling) -> bool:
    try:
        Position.start(puzzle).after(Move(placed=placed))
    except IllegalMove:
        return False
    return True
