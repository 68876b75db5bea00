import random
from collections import Counter

import pytest

from omino.generator import cutting
from omino.generator.chance import Chance
from omino.generator.cutting import CannotCut
from omino.generator.dealing import deal
from omino.generator.events import Restarted, Searched
from omino.generator.random_puzzle import generate
from omino.generator.sizes import is_fillable, nearest_sizes
from omino.protocol.steps import finished
from omino.rules.cells import from_drawing, neighbours, rectangle
from omino.rules.check import check_solution
from omino.rules.errors import InvalidPuzzle
from omino.rules.puzzle import Puzzle
from omino.rules.sets import KINDS, PENTOMINOES
from omino.rules.shape import Moves
from tests.naive import Naive


def made(board, size, moves=Moves.ROTATE_FLIP, seed=1):
    puzzle = finished(generate(board, size, moves, seed))
    check_solution(puzzle, puzzle.solution)
    assert (puzzle.board, puzzle.moves) == (board, moves)
    assert {stack.shape.size for stack in puzzle.stacks} == {size}
    return puzzle


def test_chance_is_splitmix64():
    chance = Chance("")  # No bytes leave the state at 0, whose outputs are published.
    assert [chance.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_every_order_is_about_as_likely():
    chance = Chance(1)
    orders = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_any_integer_is_a_seed_of_its_own():
    seeds = [0, 1, -1, 2**32, 2**64, 2**64 + 1, 10**40]
    assert len({made(rectangle(6, 10), 5, seed=seed) for seed in seeds}) == len(seeds)


@pytest.mark.parametrize("moves", Moves)
def test_500_deals_are_solved_from_the_dealt_orientations_with_the_allowed_moves(moves):
    for seed in range(500):
        size = KINDS[seed % 3]
        puzzle = made(rectangle(3, size), size, moves, seed)
        assert next(Naive(puzzle).solutions(), None), seed


@pytest.mark.parametrize("size", KINDS)
def test_every_small_rectangle_is_cut(size):
    for rows in range(1, 9):
        for cols in range(1, 9):
            if is_fillable(size, rows, cols):
                assert made(rectangle(rows, cols), size).piece_count == rows * cols // size


@pytest.mark.parametrize(
    ("size", "rows", "cols"),
    [(5, 1, 100), (6, 96, 1), (4, 2, 100), (6, 3, 100), (5, 100, 3), (4, 10, 100), (6, 30, 33)],
)
def test_the_extreme_rectangles_are_cut(size, rows, cols):
    assert made(rectangle(rows, cols), size).piece_count == rows * cols // size


@pytest.mark.parametrize(("size", "rows", "cols"), [(6, 3, 100), (5, 100, 3), (6, 4, 99)])
def test_a_narrow_board_is_cut_even_if_growing_always_jams(size, rows, cols, monkeypatch):
    monkeypatch.setattr(cutting, "_ATTEMPTS", 0)
    assert made(rectangle(rows, cols), size).piece_count == rows * cols // size


def test_shapes_are_mixed():
    puzzles = [made(rectangle(6, 10), 5, seed=seed) for seed in range(60)]
    copies = Counter()
    for puzzle in puzzles:
        copies.update({stack.shape.canonical(): stack.copies for stack in puzzle.stacks})
    assert len(copies) == 12
    assert max(copies.values()) <= 0.2 * copies.total()
    assert sum(len(puzzle.stacks) for puzzle in puzzles) >= 8 * len(puzzles)


def test_an_outline_may_have_holes_and_separate_parts():
    board = from_drawing(["", "..####..#", "..#..#..#", "..####..###"])
    assert made(board, 5).piece_count == 3


@pytest.mark.parametrize("size", KINDS)
def test_a_ragged_clump_of_pieces_is_cut(size):
    rng = random.Random(size)
    for _ in range(8):
        board = set()
        while len(board) < 15 * size:
            piece = {rng.choice(neighbours(rng.choice(sorted(board)))) if board else (50, 50)}
            while len(piece) < size:
                piece.add(rng.choice(neighbours(rng.choice(sorted(piece)))))
            if not piece & board:
                board |= piece
        made(frozenset(board), size)


@pytest.mark.parametrize(
    ("drawing", "key", "cells"),
    [
        (["###", "###"], "cut.area", 6),
        (["####.###", "......#.", "#......."], "cut.part", 1),
        (["..#..", "..#..", "#####", "..#.."], "cut.impossible", 8),
    ],
)
def test_a_refusal_names_its_cause_and_the_part(drawing, key, cells):
    with pytest.raises(CannotCut) as refusal:
        made(from_drawing(drawing), 4)
    assert (refusal.value.key, len(refusal.value.cells)) == (key, cells)


def test_a_hopeless_outline_ends_after_a_bounded_number_of_steps(monkeypatch):
    monkeypatch.setattr(cutting, "_SEARCH_STEPS", 300)
    # The cross at the top needs a piece of five cells, but the search comes to it last.
    board = from_drawing([".#.", ".#.", "###", ".#.", *["#" * 9] * 6])
    events = []
    with pytest.raises(CannotCut) as refusal:
        events.extend(generate(board, 4, Moves.NONE, 1))
    assert refusal.value.key == "cut.not_found"
    assert Counter(map(type, events))[Restarted] == cutting._ATTEMPTS
    assert Counter(map(type, events))[Searched] == 300


@pytest.mark.parametrize("board", [frozenset(), rectangle(1, 105), rectangle(35, 30)])
def test_a_board_past_the_limits_is_not_a_puzzle(board):
    with pytest.raises(InvalidPuzzle):
        made(board, 5)


@pytest.mark.parametrize("moves", Moves)
def test_a_deal_depends_on_nothing_but_the_set_of_pieces(moves):
    shapes = list(PENTOMINOES.values())
    others = [shape.orientations(moves)[-1] for shape in reversed(shapes)]
    one, other = (Puzzle.of(rectangle(6, 10), pieces, moves) for pieces in (shapes, others))
    assert deal(one, Chance(3)) == deal(other, Chance(3)) != deal(one, Chance(4))


@pytest.mark.parametrize(("moves", "count"), list(zip(Moves, (1, 4, 8), strict=True)))
def test_a_piece_is_dealt_in_just_the_orientations_that_the_moves_can_undo(moves, count):
    puzzle = Puzzle.of(rectangle(3, 3), [PENTOMINOES["F"]], moves)
    dealt = {deal(puzzle, Chance(seed)).stacks[0].shape for seed in range(60)}
    assert dealt == set(PENTOMINOES["F"].orientations(moves))
    assert len(dealt) == count


def test_the_nearest_sizes_keep_the_proportions():
    assert nearest_sizes(5, 7, 7)[:3] == ((5, 7), (7, 5), (7, 10))
    assert nearest_sizes(5, 6, 11)[0] == (6, 10)
    assert nearest_sizes(4, 0, 0)[0] == (2, 2)
    assert all(is_fillable(6, *size) for size in nearest_sizes(6, 500, 500))
