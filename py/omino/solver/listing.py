"""Many solutions, no two of them turns or mirrors of each other."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from omino.protocol.solving import ListSolutions
from omino.protocol.steps import WORKING, Steps
from omino.rules.puzzle import Placement, Tiling
from omino.rules.symmetry import symmetries
from omino.solver.finding import solve, solved
from omino.solver.lookahead import Lookahead, narrowed, suits_lookahead
from omino.solver.memory import MAX_LISTED, OutOfMemory
from omino.solver.pacing import Meter, raced
from omino.solver.problem import Problem, problem_of
from omino.solver.sweep.cover import cover_of
from omino.solver.sweep.goals import Trails
from omino.solver.sweep.search import Search
from omino.solver.sweep.symmetry import symmetric_roots


def list_solutions(request: ListSolutions) -> Steps[tuple[Tiling, ...]]:
    puzzle, placed, limit = request.puzzle, request.placed, min(request.limit, MAX_LISTED)
    first = (yield from solve(puzzle, placed)).solution
    if first is None or limit < 1:
        return ()
    if limit > 1 and first != placed:
        with suppress(OutOfMemory):
            return (yield from _listed(request, limit))
    return (first,)


def some_solutions(problem: Problem, limit: int, *, skip_alike: bool) -> Steps[Iterable[Tiling]]:
    """Whole ones, of a problem with no `obstacle`. Fewer than `limit` are all. Raises OutOfMemory.

    With `skip_alike`, turned and mirrored repeats may be left out.
    """
    if not (narrow := (yield from narrowed(problem))):
        return ()
    search = _swept(narrow, limit, skip_alike)
    if suits_lookahead(narrow):
        search = raced(Lookahead(narrow).solutions(limit), search)
    return (yield from search)


def _listed(request: ListSolutions, limit: int) -> Steps[tuple[Tiling, ...]]:
    puzzle, placed = request.puzzle, request.placed
    problem, group = (yield from problem_of(puzzle, placed)), symmetries(puzzle)
    # In a position, what is left may have symmetries that the puzzle has not.
    found = yield from some_solutions(problem, limit * len(group), skip_alike=not placed)

    @cache
    def images(cells: Placement) -> list[Placement]:
        return [frozenset([symmetry[cell] for cell in cells]) for symmetry in group]

    listed: dict[Tiling, None] = {}
    meter = Meter()
    for solution in found:
        alike = zip(*map(images, solution), strict=True)
        if not any(frozenset(image) in listed for image in alike):
            solved(puzzle, solution)
            listed[solution] = None
        if len(listed) == limit:
            break
        if meter.spend(5000 * len(puzzle.area)):
            yield WORKING
    return tuple(listed)


def _swept(problem: Problem, limit: int, skip_alike: bool) -> Steps[Iterable[Tiling]]:
    cover = yield from cover_of(problem)
    search = Search(cover, lambda: Trails(limit))
    if skip_alike:
        search.roots_for = symmetric_roots(problem, cover)
    found, placement = (yield from search.run()).found, cache(cover.placement)
    return (problem.placed.union(map(placement, cover.pieces(options))) for options in found)
