"""The solution check. It shares no code with the generator or the solver that it judges."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from omino.rules.errors import WrongSolution
from omino.rules.puzzle import Placement, Puzzle


def check_solution(puzzle: Puzzle, placements: Iterable[Placement]) -> None:
    """Raises WrongSolution unless the placements tile the area with the puzzle's pieces."""
    empty = set(puzzle.area)
    used: Counter[int] = Counter()
    for number, cells in enumerate(placements, 1):
        stack = puzzle.stack_of(cells)
        if stack is None:
            raise WrongSolution("rule.solution_shape", piece=number)
        if not cells <= puzzle.area:
            raise WrongSolution("rule.solution_outside", piece=number)
        if not cells <= empty:
            raise WrongSolution("rule.solution_overlap", piece=number)
        if puzzle.marks and puzzle.wrong_marks(stack, cells):
            raise WrongSolution("rule.solution_mark", piece=number)
        used[stack] += 1
        if used[stack] > puzzle.stacks[stack].copies:
            raise WrongSolution("rule.solution_copies", piece=number)
        empty -= cells
    if puzzle.gaps:
        empty &= puzzle.marks.keys()
    if empty:
        raise WrongSolution("rule.solution_gaps", n=len(empty))
    if puzzle.use_all and used.total() < puzzle.piece_count:
        raise WrongSolution("rule.solution_unused", n=puzzle.piece_count - used.total())


def is_solution(puzzle: Puzzle, placements: Iterable[Placement]) -> bool:
    try:
        check_solution(puzzle, placements)
    except WrongSolution:
        return False
    return True


def with_solution(puzzle: Puzzle, placements: Iterable[Placement]) -> Puzzle:
    """The puzzle with a stored solution. Raises WrongSolution."""
    listed = list(placements)
    check_solution(puzzle, listed)
    return replace(puzzle, solution=frozenset(listed))
