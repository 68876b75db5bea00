"""Ladders: three pentominoes fill 5 × 3, and each rung adds a piece and a column, up to 5 × 12."""

from typing import NamedTuple

from omino.puzzles.board import Board
from omino.rules.cells import rectangle
from omino.rules.sets import PENTOMINOES

FIRST_RUNG_PIECES = 3
RUNGS = len(PENTOMINOES) - FIRST_RUNG_PIECES + 1

# The order in which each ladder gains its pieces, as tools/ladders.py generates them.
ORDERS = (
    "PUVIZNFLYTWX",
    "FPUILWNYVTXZ",
    "LNVIZUTYFWXP",
    "LPVYNFUZWTXI",
    "LTYFIPVZWNXU",
    "NPUYZLWVXTIF",
    "PUYLINXWZFTV",
)


class Rung(NamedTuple):
    ladder: int  # Both count from 1.
    number: int

    @property
    def id(self) -> str:
        return f"{self.ladder}:{self.number}"

    @property
    def letters(self) -> str:
        """Its pieces. The one just gained is last."""
        return ORDERS[self.ladder - 1][: FIRST_RUNG_PIECES + self.number - 1]

    @property
    def board(self) -> Board:
        return rung_board(self.id, self.letters)


def rung_board(id: str, letters: str) -> Board:
    pieces = tuple(PENTOMINOES[letter] for letter in letters)
    return Board(id, rectangle(5, len(letters)), lambda: pieces, None)


LADDERS = tuple(
    tuple(Rung(ladder, number) for number in range(1, RUNGS + 1))
    for ladder in range(1, len(ORDERS) + 1)
)
