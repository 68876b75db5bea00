"""Finds, counts, proves and hints. docs/solver.md describes the method."""

from omino.protocol.solving import Advise, Count, ListSolutions, Solve
from omino.protocol.steps import Steps
from omino.solver.advice import advise
from omino.solver.counting import count
from omino.solver.finding import solve
from omino.solver.listing import list_solutions


def steps(request: Solve | Count | Advise | ListSolutions) -> Steps[object]:
    """The work for `request`. It reads no clock: whoever drives the steps keeps the time."""
    match request:
        case Solve():
            return solve(request.puzzle, request.placed)
        case Count():
            return count(request)
        case Advise():
            return advise(request)
        case ListSolutions():
            return list_solutions(request)
