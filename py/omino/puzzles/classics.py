"""The six classics. Colouring a rectangle like a chessboard shows why two need an extra piece."""

from omino.puzzles.board import Board, hexominoes, pentominoes, tetrominoes
from omino.rules.cells import rectangle
from omino.rules.sets import TETROMINOES
from omino.rules.shape import Shape

_EXTRA_HEXOMINO = Shape.drawn("###", "##.", "#..")  # Four cells of one colour, two of the other.

CLASSICS = (
    Board("6x10", rectangle(6, 10), pentominoes, 2339),
    Board("5x12", rectangle(5, 12), pentominoes, 1010),
    Board("4x15", rectangle(4, 15), pentominoes, 368),
    Board("3x20", rectangle(3, 20), pentominoes, 2),
    Board("4x6", rectangle(4, 6), lambda: (*tetrominoes(), TETROMINOES["T"]), 4),
    Board("12x18", rectangle(12, 18), lambda: (*hexominoes(), _EXTRA_HEXOMINO), None),
)
