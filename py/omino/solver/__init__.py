"""Finds, counts, proves and hints. docs/solver.md describes the method."""

from dataclasses import replace

from omino.protocol.solving import *
from omino.protocol.steps import Steps, Progress
from omino.rules.puzzle import in_order
from omino.rules.symmetry import canonical_solution
from omino.solver.obstacles import obstacle
from omino.solver.problem import problem_of
from omino.solver.tilings import Tilings, find_tilings


def _solve(puzzle, placed):
    if reason := (yield from obstacle((yield from problem_of(puzzle, placed)))):
        return Answer(Verdict.IMPOSSIBLE, reason=reason)
    if puzzle.solution is not None and placed <= puzzle.solution:
        return Answer(Verdict.SOLVED, puzzle.solution)
    found = (yield from find_tilings(puzzle, placed, limit=1, budget=10**18)).found
    if found:
        return Answer(Verdict.SOLVED, found[0])
    return Answer(Verdict.IMPOSSIBLE, reason=Reason(Why.SEARCH))


def steps(request):
    puzzle, placed = request.puzzle, request.placed
    answer = yield from _solve(puzzle, placed)
    if isinstance(request, Solve):
        return answer
    if isinstance(request, Advise):
        off, plan = frozenset(), answer.solution
        for cells in in_order(placed):
            if plan is None:
                off |= {cells}
                plan = (yield from _solve(puzzle, placed - off)).solution
        if plan is None:
            return Advice(answer)
        off = placed - plan
        piece = next(iter(in_order(plan - placed)), None)
        return Advice(answer, off, len(off) == 1, plan, piece and min(piece), piece)
    if isinstance(request, Count):
        yield Progress(so_far=answer)
    found = (yield from find_tilings(puzzle, placed, limit=10**18, budget=10**18)).found
    classes = {canonical_solution(puzzle, tiling): tiling for tiling in found}
    if isinstance(request, Count):
        return replace(answer, all=len(found), distinct=len(classes) if request.distinct else None)
    return tuple(classes.values())[: request.limit]
