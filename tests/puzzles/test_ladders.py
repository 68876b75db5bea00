import pytest

from omino import solver
from omino.protocol.solving import Solve
from omino.protocol.steps import finished
from omino.puzzles.ladders import LADDERS, ORDERS
from omino.rules.cells import rectangle
from omino.rules.check import check_solution
from omino.rules.sets import name_of
from tools.ladders import trios


@pytest.mark.parametrize("ladder", LADDERS)
def test_each_rung_keeps_the_pieces_gains_one_and_a_column_and_can_be_solved(ladder):
    kept = set()
    for columns, rung in zip(range(3, 13), ladder, strict=True):
        puzzle = rung.board.puzzle
        pieces = {name_of(stack.shape) for stack in puzzle.stacks}
        assert puzzle.board == rectangle(5, columns)
        assert kept < pieces
        assert len(pieces) == puzzle.piece_count == columns
        check_solution(puzzle, finished(solver.steps(Solve(puzzle))).solution)
        kept = pieces


def test_ladders_share_only_the_top_rung():
    below_the_top = [frozenset(rung.letters) for ladder in LADDERS for rung in ladder[:-1]]
    assert len(set(below_the_top)) == len(below_the_top) == 63


def test_every_trio_that_fills_the_first_board_starts_a_ladder():
    """The benchmark generates the whole ladders again."""
    assert [order[:3] for order in ORDERS] == trios()
