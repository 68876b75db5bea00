"""Published counts, and counts too large for a machine word."""

from collections import Counter

import pytest

from omino import solver
from omino.protocol.solving import Count, ListSolutions, Verdict
from omino.protocol.steps import finished
from omino.rules.cells import rectangle
from omino.rules.puzzle import Puzzle, Stack
from omino.rules.sets import PENTOMINOES, TETROMINOES, all_shapes, free_shapes
from omino.rules.shape import Moves, Shape
from omino.solver import limits
from omino.solver.limits import STEP, advanced
from tests.drawn import tiling
from tests.naive import all_solutions
from tests.solver.puzzles import DOMINO, ask, by_any, pentominoes

TWO_SETS = [Stack(shape, 2) for shape in TETROMINOES.values()]
CENTRE = [(3, 3), (3, 4), (4, 3), (4, 4)]


@pytest.mark.parametrize(
    ("puzzle", "total", "distinct"),
    [
        (pentominoes(6, 10), 9356, 2339),
        (pentominoes(15, 4), 1472, 368),
        (pentominoes(3, 20), 8, 2),
        (pentominoes(8, 8, CENTRE), 520, 65),
        (pentominoes(6, 11, [(r, 5) for r in range(6)]), 64, 16),
        (Puzzle.of(rectangle(3, 30), all_shapes(5, Moves.ROTATE), Moves.ROTATE), 184, 46),
        (Puzzle.of(rectangle(5, 8), TWO_SETS), 3106, 783),
        (Puzzle.of(rectangle(5, 5), PENTOMINOES.values(), use_all=False), 856, 107),
        (by_any(rectangle(8, 8), [DOMINO]), 12_988_816, 1_629_189),
        (by_any(rectangle(8, 8), free_shapes(4)), 19_077_209_438, 2_384_735_766),
    ],
)
def test_published_counts(puzzle, total, distinct):
    answer = ask(Count(puzzle))
    assert (answer.verdict, answer.all, answer.distinct) == (Verdict.SOLVED, total, distinct)


def domino_tilings(rows, cols):
    """By a transfer matrix in Python's own integers."""
    ways = Counter({0: 1})
    for cell in range(rows * cols):
        before, ways = ways, Counter()
        for filled, count in before.items():
            if filled & 1:
                ways[filled >> 1] += count
                continue
            ways[(filled | 1 << cols) >> 1] += count
            if cols - cell % cols > 1 and not filled & 2:
                ways[(filled | 2) >> 1] += count
    return ways[0]


def test_a_count_far_past_64_bits_does_not_wrap():
    expected = domino_tilings(50, 8)
    assert expected > 2**128
    assert ask(Count(by_any(rectangle(50, 8), [DOMINO]), distinct=False)).all == expected


def within(steps, request):
    """Steps are counted from array sizes, so this limit is the same on every machine."""
    return finished(advanced(solver.steps(request), steps * STEP))


def test_a_long_strip_is_folded_from_both_ends():
    """Tilings of a 2 x n strip are sums of ones and twos, and its symmetries only reverse them."""
    total, palindromes = domino_tilings(100, 2), domino_tilings(50, 2) + domino_tilings(49, 2)
    answer = within(300, Count(by_any(rectangle(2, 100), [DOMINO])))
    assert (answer.all, answer.distinct) == (total, (total + palindromes) // 2)


def test_a_diamond_is_swept_along_its_diagonals():
    """The Aztec diamond of order n has 2 ** (n * (n + 1) / 2) tilings."""
    diamond = {(r, c) for r, c in rectangle(24, 24) if abs(2 * r - 23) + abs(2 * c - 23) <= 24}
    assert within(300, Count(by_any(diamond, [DOMINO]), distinct=False)).all == 2**78


def test_a_frontier_of_more_than_64_bits():
    """The bars can only lie along the board, so the sweep has to keep 11 columns in mind."""
    bars = [Shape.of(rectangle(1, 12)), Shape.of(rectangle(1, 11))]
    assert ask(Count(by_any(rectangle(8, 23), bars), distinct=False)).all == 2**8


def test_counters_of_more_than_64_bits():
    shapes = all_shapes(6, Moves.NONE)
    some = Puzzle.of(rectangle(3, 6), shapes, Moves.NONE, use_all=False)
    assert ask(Count(some)).all == len(all_solutions(some))


def test_a_sweep_that_outgrows_its_memory_is_split_and_stays_exact(monkeypatch):
    monkeypatch.setattr(limits, "SWEEP_BYTES", 300_000)
    assert ask(Count(pentominoes(4, 15))).all == 1472


def test_distinct_ways_to_finish_allow_for_the_symmetry_of_the_whole_puzzle():
    answer = ask(Count(by_any(rectangle(2, 4), [DOMINO]), tiling("A A")))
    assert (answer.all, answer.distinct) == (3, 3)
    answer = ask(Count(by_any(rectangle(2, 5), [DOMINO]), tiling("..A ..A")))
    assert (answer.all, answer.distinct) == (4, 3)


def test_a_list_has_each_distinct_solution_once():
    assert len(ask(ListSolutions(pentominoes(8, 8, CENTRE), limit=100))) == 65
    assert len(ask(ListSolutions(pentominoes(3, 20), limit=1))) == 1
