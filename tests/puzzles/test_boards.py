import hashlib
from dataclasses import replace

import pytest

from omino import solver
from omino.generator.chance import Chance
from omino.generator.dealing import deal
from omino.protocol.solving import Count, Solve
from omino.protocol.steps import finished
from omino.puzzles.classics import CLASSICS
from omino.puzzles.gallery import GALLERY
from omino.rules.cells import bounds, imbalance, is_connected, to_drawing
from omino.rules.check import check_solution
from omino.rules.sets import free_shapes
from omino.rules.shape import Moves
from omino.text import catalogue, languages

BOARDS = {board.id: board for board in CLASSICS + GALLERY}


@pytest.mark.parametrize("id", BOARDS)
def test_every_board_can_be_solved(id):
    puzzle = BOARDS[id].puzzle
    check_solution(puzzle, finished(solver.steps(Solve(puzzle))).solution)


# The benchmark counts all the others.
@pytest.mark.parametrize(
    "id", ["3x20", "4x6", "ramp", "dinghy", "yurt", "5x8", "crown", "whale", "triple-X"]
)
def test_a_total_is_the_solvers_count(id):
    assert finished(solver.steps(Count(BOARDS[id].puzzle))).distinct == BOARDS[id].total


def test_the_gallery_is_large_and_no_board_comes_twice():
    assert len(GALLERY) >= 30
    assert len(BOARDS) == len(CLASSICS + GALLERY)
    for board in BOARDS.values():
        assert [other for other in BOARDS.values() if other.matches(board.puzzle)] == [board]


@pytest.mark.parametrize("id", BOARDS)
def test_a_board_is_in_one_part_and_named_in_every_language(id):
    assert is_connected(BOARDS[id].cells)
    assert bounds(BOARDS[id].cells)[:2] == (0, 0)
    assert all(f"board.{id}" in catalogue(language).entries for language in languages())


def test_only_the_triplications_leave_pieces_over():
    spare = [id for id, board in BOARDS.items() if not board.puzzle.use_all]
    assert spare == [f"triple-{letter}" for letter in "FILNPTUVWXYZ"]
    assert {len(BOARDS[id].cells) for id in spare} == {45}


@pytest.mark.parametrize(("id", "size"), [("4x6", 4), ("12x18", 6)])
def test_a_classic_with_an_extra_piece_has_the_whole_set_and_an_unbalanced_one(id, size):
    stacks = BOARDS[id].puzzle.stacks
    assert sorted(stack.shape.canonical() for stack in stacks) == list(free_shapes(size))
    (extra,) = (stack for stack in stacks if stack.copies > 1)
    assert (extra.copies, abs(imbalance(extra.shape.cells))) == (2, 2)


def test_a_board_knows_its_puzzle_however_it_is_dealt():
    board = BOARDS["6x10"]
    dealt = deal(board.puzzle, Chance(5))
    assert board.matches(dealt)
    assert not board.matches(replace(dealt, stacks=dealt.stacks[1:]))
    assert not board.matches(replace(dealt, moves=Moves.ROTATE))


def test_released_boards_never_change():
    """Collections are stored cell by cell under these ids. New boards may be added."""
    digests = {}
    for id, board in BOARDS.items():
        pieces = sorted(
            (s.shape.canonical(board.moves).cells, s.copies) for s in board.puzzle.stacks
        )
        text = repr((to_drawing(board.cells), pieces, board.moves.value))
        digests[id] = hashlib.sha256(text.encode()).hexdigest()[:4]
    assert dict(pair.split("=") for pair in RELEASED.split()).items() <= digests.items()


RELEASED = """
6x10=8a86 5x12=c035 4x15=cde3 3x20=d7e2 4x6=b405 12x18=4c3c mug=7868 heart=2890 rocket=9ab9
trophy=f7dc bell=b33f mushroom=ce53 cat=7e43 padlock=8ff2 cottage=656c fish=9cfc duck=88b4
fort=a9b4 whale=61e4 butterfly=bac5 sailboat=1871 crown=3372 bridge=404e fir=5e12 ramp=b17b
dinghy=7d53 yurt=87b7 5x8=0538 4x10=bedd 8x8-square=aec9 8x8-corners=a79a 8x8-pinwheel=8a21
8x8-diagonal=e511 8x8-window=0ee4 8x8-button=8134 triple-F=1dc2 triple-I=f784 triple-L=f4af
triple-N=1bde triple-P=8296 triple-T=853b triple-U=6399 triple-V=8247 triple-W=15de
triple-X=8a87 triple-Y=8fd2 triple-Z=ec2b 9x10=9936 6x15=4171 5x18=c991 3x30=5f5e courtyard=cfb2
city-gate=00d7 staircase=9757
"""
