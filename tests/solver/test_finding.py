"""Finding solutions of large boards, and stopping in time."""

from dataclasses import replace
from itertools import count, islice
from random import Random

import pytest

from omino import solver
from omino.generator.random_puzzle import generate
from omino.jobs import timed_steps
from omino.protocol.solving import OUT_OF_TIME, Count, Solve, Verdict
from omino.protocol.steps import finished
from omino.rules.cells import rectangle
from omino.rules.check import check_solution
from omino.rules.errors import WrongSolution
from omino.rules.puzzle import Puzzle, Stack
from omino.rules.sets import free_shapes
from omino.rules.shape import Moves, Shape
from omino.solver import limits
from tests.drawn import tiling
from tests.solver.puzzles import (
    DOMINO,
    ask,
    by_any,
    cut,
    drawn,
    hexomino_rectangle,
    pentominoes,
)


def jigsaw(board, sizes):
    return Puzzle.of(board, map(Shape.of, cut(board, sizes, Random(1))))


LARGE = {
    "hexominoes in 12x18": hexomino_rectangle,
    "hexominoes in a triangle": lambda: Puzzle.of(
        {(r, c) for r, c in rectangle(20, 20) if c <= r}, free_shapes(6)
    ),
    "sliding only": lambda: finished(generate(rectangle(20, 20), 4, Moves.NONE, 1)),
    "mixed sizes": lambda: jigsaw(rectangle(16, 16), [1, 3, 5, 7]),
    "a frame": lambda: jigsaw(
        rectangle(60, 60) - {(r + 3, c + 3) for r, c in rectangle(54, 54)}, [4]
    ),
    "hundreds of spare stacks": lambda: Puzzle.of(rectangle(12, 12), free_shapes(8), use_all=False),
    "a thousand pieces": lambda: Puzzle.of(rectangle(10, 100), [Stack(Shape.drawn("#"), 1000)]),
}


@pytest.mark.parametrize("name", LARGE)
def test_large_boards_are_solved_without_a_stored_solution(name):
    puzzle = replace(LARGE[name](), solution=None)
    check_solution(puzzle, ask(Solve(puzzle)).solution)


@pytest.mark.parametrize(
    ("moves", "verdict"), [(Moves.ROTATE_FLIP, Verdict.SOLVED), (Moves.ROTATE, Verdict.IMPOSSIBLE)]
)
def test_a_mirrored_piece_fits_only_with_flips(moves, verdict):
    assert ask(Solve(drawn("##. .##", ".## ##.", moves=moves))).verdict is verdict


def test_a_wrong_solution_never_leaves_the_solver():
    with pytest.raises(WrongSolution):
        ask(Solve(replace(drawn("## ##", ("##", 2)), solution=tiling("AA"))))


def after_steps(request, steps):
    """With a clock that ticks once a step."""
    return finished(timed_steps(replace(request, seconds=steps), count().__next__))


def test_time_running_out_is_unknown_and_never_impossible():
    assert after_steps(Solve(hexomino_rectangle()), 3) == OUT_OF_TIME


def test_a_count_cut_short_gives_the_verdict_and_no_figure():
    answer = after_steps(Count(pentominoes(6, 10)), 20)
    assert (answer.verdict, answer.all, answer.distinct) == (Verdict.SOLVED, None, None)


def test_a_hopeless_count_comes_in_steps_and_can_be_cancelled():
    steps = solver.steps(Count(by_any(rectangle(30, 30), [DOMINO])))
    assert len(list(islice(steps, 150))) == 150
    steps.close()
    assert next(steps, None) is None


def test_progress_never_goes_back(monkeypatch):
    monkeypatch.setattr(limits, "SWEEP_BYTES", 600_000)
    steps = solver.steps(Count(pentominoes(4, 15)))
    fractions = [p.fraction for p in steps if p.fraction is not None]
    assert len(fractions) > 5
    assert fractions == sorted(fractions)
    assert 0 <= fractions[0] < fractions[-1] <= 1


def test_a_beam_with_only_some_of_the_spare_shapes_proves_nothing(monkeypatch):
    monkeypatch.setattr("omino.solver.finding._TRIES", 0)
    monkeypatch.setattr(limits, "MAX_MOVES", 4)
    puzzle = drawn("### .#.", ("##", 2), "### .#.", use_all=False)
    monkeypatch.setattr(limits, "MAX_OPTIONS", 0)
    answer = ask(Solve(puzzle))
    assert (answer.verdict, answer.reason.key) == (Verdict.UNKNOWN, "reason.memory")
    monkeypatch.setattr(limits, "MAX_OPTIONS", 100)
    assert ask(Solve(puzzle)).verdict is Verdict.SOLVED
