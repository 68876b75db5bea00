"""Puzzles and positions from pictures: one letter a piece, rows split by spaces."""

from omino.rules.check import with_solution
from omino.rules.puzzle import Puzzle, in_order
from omino.rules.shape import Moves, Shape


def tiling(picture):
    pieces = {}
    for r, row in enumerate(picture.split()):
        for c, letter in enumerate(row):
            if letter != ".":
                pieces.setdefault(letter, set()).add((r, c))
    return frozenset(map(frozenset, pieces.values()))


def drawn_puzzle(picture, moves=Moves.ROTATE_FLIP):
    """The stacks come in reading order, dealt as they are drawn."""
    solution = tiling(picture)
    pieces = [Shape.of(cells) for cells in in_order(solution)]
    return with_solution(Puzzle.of(frozenset().union(*solution), pieces, moves), solution)
