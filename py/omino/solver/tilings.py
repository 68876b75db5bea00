"""Several tilings of a small puzzle, within a budget that is the same on every machine."""

from dataclasses import dataclass

from omino.protocol.steps import Steps
from omino.rules.check import check_solution
from omino.rules.puzzle import Puzzle, Tiling, in_order
from omino.solver.backtrack import Backtracker
from omino.solver.obstacles import obstacle
from omino.solver.pacing import WORKING
from omino.solver.problem import problem_of

_TRIES_A_STEP = 200


@dataclass(frozen=True)
class Tilings:
    found: tuple[Tiling, ...]  # Whole solutions, sorted by their cells.
    complete: bool  # Proved: there are no others.
    work: int  # Placements tried.


def find_tilings(
    puzzle: Puzzle, placed: Tiling = frozenset(), *, limit: int, budget: int
) -> Steps[Tilings]:
    """Stops at the `limit`-th tiling that keeps `placed`, or after trying `budget` placements."""
    problem = yield from problem_of(puzzle, placed)
    if (yield from obstacle(problem)):
        return Tilings((), True, 0)
    found: list[Tiling] = []
    complete, work = True, 0
    for work, rest in enumerate(Backtracker(problem).walk(), 1):
        if rest is not None:
            found.append(placed | rest)
            check_solution(puzzle, found[-1])
        if len(found) >= limit or work >= budget:
            complete = False
            break
        if rest is not None or work % _TRIES_A_STEP == 0:
            yield WORKING
    found.sort(key=lambda tiling: [sorted(cells) for cells in in_order(tiling)])
    return Tilings(tuple(found), complete, work)
