from omino import solver
from omino.protocol.solving import Solve
from omino.protocol.steps import finished
from omino.puzzles.first_steps import FIRST_STEPS
from omino.reasoner.chain import explain
from omino.rules.puzzle import Puzzle
from omino.rules.shape import Moves


def is_solvable(puzzle, moves):
    narrowed = Puzzle.of(puzzle.board, puzzle.stacks, moves)
    return finished(solver.steps(Solve(narrowed))).solution is not None


def test_each_lesson_is_needed():
    move, turn, flip, mark = (stop.puzzle for stop in FIRST_STEPS)
    assert is_solvable(move, Moves.NONE)
    assert (is_solvable(turn, Moves.NONE), is_solvable(turn, Moves.ROTATE)) == (False, True)
    assert (is_solvable(flip, Moves.ROTATE), is_solvable(flip, flip.moves)) == (False, True)
    assert mark.marks
    assert finished(explain(mark)).grade == 1
