"""What `solutions` yields is what `count` counts."""

import time
import weakref
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

import omino
from omino.rules.check import is_solution
from omino.rules.symmetry import canonical_solution
from omino.solver import limits, listing, streaming
from tests import strategies
from tests.solver.puzzles import hexomino_rectangle, random_puzzle, varied_puzzle

DOMINOES = "20x20\nPieces: I2*200"


def tilings(puzzle, **options):
    return [frozenset(map(frozenset, s.pieces)) for s in omino.solutions(puzzle, **options)]


def assert_agrees_with_count(core):
    puzzle = omino.Puzzle(core)
    distinct, every = tilings(puzzle), tilings(puzzle, distinct=False)
    assert omino.count(puzzle) == (len(every), len(distinct))
    assert len(set(every)) == len(every)
    assert len({canonical_solution(core, tiling) for tiling in distinct}) == len(distinct)
    assert all(is_solution(core, tiling) for tiling in every)


def of_seed(make):
    return st.integers(0, 10**6).map(Random).map(make)


@pytest.mark.parametrize("by_windows", [False, True])
@settings(max_examples=100, deadline=None)
@given(
    of_seed(random_puzzle)
    | of_seed(varied_puzzle)
    | strategies.puzzles(marks=True, gaps=True).filter(lambda puzzle: len(puzzle.area) <= 20),
    st.booleans(),
)
@example(omino.read("5x5\nPieces: F L N P O4\nGaps: yes")._core, False)
@example(omino.read("4x4\nPieces: L P U\nGaps: yes")._core, False)
def test_the_list_agrees_with_the_count(by_windows, puzzle, keeps_solution):
    assume(omino.count(omino.Puzzle(puzzle)).all <= 300)
    with pytest.MonkeyPatch.context() as patch:
        if by_windows:  # As on a large board, and with a race that is decided early.
            patch.setattr(listing, "_ONE_SEARCH", 0)
            patch.setattr(listing, "_FIRST_WINDOW", 4)
            patch.setattr(streaming, "_RACE", 2)
        assert_agrees_with_count(puzzle if keeps_solution else replace(puzzle, solution=None))


@pytest.mark.parametrize(
    "text", ["8x8\nPieces: I3*21\nGaps: yes", "4x18\nPieces: I4*18", "8x12\nPieces: T4*24"]
)
def test_so_it_does_with_one_gap_and_on_larger_boards(text):
    assert_agrees_with_count(omino.read(text)._core)


def test_a_board_that_no_whole_search_can_fill_gives_several():
    assert len(set(islice(omino.solutions(omino.Puzzle(hexomino_rectangle())), 3))) == 3


def test_a_list_holds_on_to_none_of_its_solutions():
    found = omino.solutions(omino.read(DOMINOES))
    tilings = [weakref.ref(solution._tiling) for solution in islice(found, 100)]
    assert [tiling() for tiling in tilings[1:-1]] == [None] * 98


def test_an_iterator_that_was_cut_short_never_seems_finished():
    def interrupt(_):
        raise KeyboardInterrupt

    timed = omino.solutions(omino.read(DOMINOES), seconds=0)
    stopped = omino.solutions(omino.read(DOMINOES), progress=interrupt)
    for found, error in (
        (timed, TimeoutError),
        (timed, TimeoutError),
        (stopped, KeyboardInterrupt),
        (stopped, RuntimeError),
    ):
        with pytest.raises(error):
            list(found)


def test_an_iterator_that_cannot_finish_raises(monkeypatch):
    with pytest.raises(TimeoutError):
        list(omino.solutions(omino.read(DOMINOES), seconds=0))
    monkeypatch.setattr(limits, "SWEEP_BYTES", 0)
    with pytest.raises(MemoryError):
        list(omino.solutions(omino.read("4x4\nPieces: I2*8")))


def test_the_callers_own_time_is_not_counted(monkeypatch):
    now, found = [0], 0
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    for _ in omino.solutions(omino.read("4x15"), seconds=1):
        now[0] += 100
        found += 1
    assert found == 368
