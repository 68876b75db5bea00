"""How much work a puzzle is, and whether it needs a lesson. docs/journey.md defines effort."""

from collections.abc import Iterator
from dataclasses import replace

from omino import reasoner, solver
from omino.protocol.reasoning import CellSubject, Deduction, Explain, FlawKind, Reasoning
from omino.protocol.solving import Answer, Count
from omino.protocol.steps import finished
from omino.rules.cells import Cells, neighbours
from omino.rules.puzzle import Puzzle
from omino.rules.shape import Moves
from tools.journey_plan import Lesson


def reasoning_of(puzzle: Puzzle) -> Reasoning:
    found = finished(reasoner.steps(Explain(puzzle)))
    assert isinstance(found, Reasoning)
    return found


def solution_count(puzzle: Puzzle) -> int:
    """By the solver, and not by the reasoner's steps. Mirror images count."""
    answer = finished(solver.steps(Count(replace(puzzle, solution=None), distinct=False)))
    assert isinstance(answer, Answer)
    return answer.all or 0


def effort_of(reasoning: Reasoning) -> float:
    """In pieces tried: to find each step, and to rule out its wrong fits."""
    total = 0.0
    for left, step in enumerate(reversed(reasoning.steps), 1):
        total += 1 if _is_marked(step) else (left + 1) / 2
        total += sum(2 + 2 * len(wrong.forced) for wrong in step.refutations)
    return total


def needs(puzzle: Puzzle, lesson: Lesson) -> bool:
    """For a puzzle with one solution."""
    steps = reasoning_of(puzzle).steps
    first = steps[0]
    match lesson:
        case "move":
            return puzzle.moves is Moves.NONE
        case "given":
            return bool(puzzle.given)
        case "turn":
            return not solution_count(replace(puzzle, moves=Moves.NONE))
        case "flip":
            return not solution_count(replace(puzzle, moves=Moves.ROTATE))
        case "mark" | "two_marks":
            wanted = [1 if lesson == "mark" else 2]
            return (
                [len(stack.marks) for stack in puzzle.stacks if stack.marks] == wanted
                and _is_marked(first)
                and all(solution_count(each) > 1 for each in _with_a_mark_less(puzzle))
            )
        case "corner":
            return not puzzle.marks and _is_corner(first, puzzle.area)
        case "pocket":
            hard = [step for step in steps if step.grade > 1]
            flaws = {wrong.flaw.kind for step in hard for wrong in step.refutations}
            return first.grade == 2 and flaws == {FlawKind.POCKET}
        case "ahead":
            return first.grade == 3 and len(first.refutations) == 1


def _is_marked(step: Deduction) -> bool:
    subject = step.subject
    return subject.stack is not None if isinstance(subject, CellSubject) else bool(subject.marks)


def _is_corner(step: Deduction, empty: Cells) -> bool:
    if not isinstance(step.subject, CellSubject):
        return False
    up, left, right, down = (cell in empty for cell in neighbours(step.subject.cell))
    return up != down and left != right


def _with_a_mark_less(puzzle: Puzzle) -> Iterator[Puzzle]:
    for cell in puzzle.marks:
        stacks = tuple(replace(stack, marks=stack.marks - {cell}) for stack in puzzle.stacks)
        yield replace(puzzle, stacks=stacks)
