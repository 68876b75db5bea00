"""Colouring proofs beyond the chessboard."""

import random

import pytest

from omino.protocol.solving import Solve, Verdict
from omino.protocol.steps import finished
from omino.rules.cells import rectangle
from omino.rules.puzzle import Puzzle, Stack
from omino.rules.sets import TETROMINOES
from omino.rules.shape import Moves, Shape
from omino.solver.patterns import refuting_period
from omino.solver.problem import problem_of
from omino.text import catalogue
from tests.solver.puzzles import ask, by_any, cut


def period_of(puzzle):
    return finished(refuting_period(finished(problem_of(puzzle))))


def bars(board, length):
    return by_any(board, [Shape.of(rectangle(1, length))])


@pytest.mark.parametrize(
    ("puzzle", "side"),
    [
        (bars(rectangle(30, 30), 4), 2),
        (bars(rectangle(31, 31) - {(7, 9)}, 3), 3),
        (by_any(rectangle(10, 10), [TETROMINOES["L"]]), 2),
        (by_any(rectangle(30, 30), [TETROMINOES["L"]]), 2),
    ],
)
def test_boards_too_large_to_search_are_refuted(puzzle, side):
    answer = ask(Solve(puzzle))
    figures = dict(answer.reason.figures)
    assert (answer.verdict, figures) == (Verdict.IMPOSSIBLE, {"side": side})
    for language in ("en", "ru"):
        assert str(side) in catalogue(language)(answer.reason.key, **figures)


@pytest.mark.parametrize("length", [4, 6])
def test_bars_fill_a_rectangle_only_if_their_length_divides_a_side(length):
    for rows, cols in [(6, 6), (8, 9), (9, 10), (10, 14), (12, 7), (14, 15)]:
        is_refuted = period_of(bars(rectangle(rows, cols), length)) > 0
        assert is_refuted == bool(rows % length and cols % length)


def test_numbers_of_copies_count_when_every_piece_is_needed():
    stacks = [Stack(TETROMINOES["L"], 15), Stack(TETROMINOES["O"])]
    assert period_of(Puzzle.of(rectangle(8, 8), stacks)) == 2


@pytest.mark.parametrize("seed", range(30))
def test_a_board_cut_into_its_pieces_is_never_refuted(seed):
    chance = random.Random(seed)
    board = rectangle(chance.randint(2, 5), chance.randint(2, 6)) - {(1, 1)}
    shapes = map(Shape.of, cut(board, chance.choice([[2], [3], [4], [3, 5]]), chance))
    puzzle = Puzzle.of(board, shapes, chance.choice(list(Moves)), use_all=chance.random() < 0.7)
    assert period_of(puzzle) == 0
