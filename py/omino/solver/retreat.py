"""A few pieces to take back, found quickly on any board, with no proof that they are fewest."""

from omino.protocol.solving import Answer, Reason, Verdict, Why
from omino.protocol.steps import WORKING, Steps
from omino.rules.cells import Cells, neighbours
from omino.rules.puzzle import Placement, Puzzle, Tiling, in_order
from omino.solver.finding import solve
from omino.solver.limits import MILLISECOND, advanced

_FIRST_BUDGET = 60 * MILLISECOND
_BUDGET_A_CELL = MILLISECOND


def retreat(puzzle: Puzzle, placed: Tiling, answer: Answer) -> Steps[Tiling | None]:
    """Lifts pieces, first at the trouble and then around the hole, until a solution is found."""
    kept = placed
    while kept:
        reason = answer.reason
        if reason and reason.why in (Why.POCKET, Why.CELL):
            kept -= {_blocker(puzzle, kept, reason)}
        else:
            kept -= set(_most_exposed(puzzle, kept)[: 1 + len(placed - kept) // 2])
        yield WORKING
        search = solve(puzzle, kept)
        outcome = yield from advanced(search, _budget(puzzle, kept)) if kept else search
        answer = outcome or Answer(Verdict.UNKNOWN)
        if answer.solution is not None:
            break
    return answer.solution


def with_piece_back(puzzle: Puzzle, kept: Tiling, cells: Placement) -> Steps[Tiling | None]:
    """A solution that keeps one more piece, if a short search finds one."""
    yield WORKING
    answer = yield from advanced(solve(puzzle, kept | {cells}), _budget(puzzle, kept))
    return answer.solution if answer else None


def _budget(puzzle: Puzzle, kept: Tiling) -> int:
    return _FIRST_BUDGET + _BUDGET_A_CELL * (len(puzzle.area) - sum(map(len, kept)))


def _blocker(puzzle: Puzzle, kept: Tiling, reason: Reason) -> Placement:
    """Of the pieces beside the trouble, the one whose removal joins it to the most room."""
    room = puzzle.area.difference(reason.cells, *kept)
    row, col = min(reason.cells)
    return max(
        in_order(kept),
        key=lambda cells: (
            min(_contact(cells, reason.cells), 1),
            puzzle.solution is not None and cells not in puzzle.solution,
            _contact(cells, room),
            -min(abs(r - row) + abs(c - col) for r, c in cells),
        ),
    )


def _most_exposed(puzzle: Puzzle, kept: Tiling) -> list[Placement]:
    """Each in turn is the piece that juts farthest into the hole, so the hole grows round."""
    empty = puzzle.area.difference(*kept)
    owner = {cell: cells for cells in kept for cell in cells}
    contact = {cells: _contact(cells, empty) for cells in in_order(kept)}
    ordered = []
    while contact:
        ordered.append(max(contact, key=contact.__getitem__))
        del contact[ordered[-1]]
        for cell in ordered[-1]:
            for other in neighbours(cell):
                if owner.get(other) in contact:
                    contact[owner[other]] += 1
    return ordered


def _contact(cells: Placement, others: Cells) -> int:
    return sum(other in others for cell in cells for other in neighbours(cell))
