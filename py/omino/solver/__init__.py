"""Finds, counts, proves and hints. docs/solver.md has the answers and the limits."""

from omino.protocol.solving import Advise, Count, ListSolutions, Solve
from omino.protocol.steps import Steps
from omino.rules.cells import rectangle
from omino.rules.puzzle import Puzzle
from omino.rules.sets import PENTOMINOES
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


def warm_up() -> Steps[None]:
    """A small job for an idle worker, so that the first real one runs on optimised code.

    It runs the backtracker and both kinds of sweep, on a puzzle that no mode offers.
    """
    pieces = [shape for name, shape in PENTOMINOES.items() if name not in "IXZ"]
    puzzle = Puzzle.of(rectangle(5, 9), pieces)
    yield from count(Count(puzzle))
    yield from list_solutions(ListSolutions(puzzle, limit=2))
