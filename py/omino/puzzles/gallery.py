"""The gallery's boards, room by room. The totals are the solver's: tests count them again."""

from collections.abc import Callable
from typing import NamedTuple

from omino.puzzles import drawings
from omino.puzzles.board import Board, hexominoes, pentominoes, tetrominoes
from omino.rules.cells import Cell, from_drawing, rectangle, shifted
from omino.rules.sets import PENTOMINOES, TETROMINOES, all_shapes
from omino.rules.shape import Moves, Shape


class Room(NamedTuple):
    id: str
    boards: tuple[Board, ...]


def _drawn(
    id: str,
    drawing: str,
    total: int | None,
    pieces: Callable[[], tuple[Shape, ...]] = pentominoes,
    moves: Moves = Moves.ROTATE_FLIP,
) -> Board:
    return Board(id, from_drawing(drawing.split()), pieces, total, moves)


def _square(name: str, total: int, *holes: Cell) -> Board:
    return Board(f"8x8-{name}", rectangle(8, 8).difference(holes), pentominoes, total)


def _triplication(letter: str, total: int) -> Board:
    blocks = (shifted(rectangle(3, 3), (3 * r, 3 * c)) for r, c in PENTOMINOES[letter].cells)
    return Board(f"triple-{letter}", frozenset().union(*blocks), pentominoes, total)


def _two_tetromino_sets() -> tuple[Shape, ...]:
    return tetrominoes() * 2


def _one_sided_tetrominoes() -> tuple[Shape, ...]:
    return all_shapes(4, Moves.ROTATE)


def _one_sided_pentominoes() -> tuple[Shape, ...]:
    return all_shapes(5, Moves.ROTATE)


_SMALL = (
    _drawn("ramp", drawings.RAMP, 7, tetrominoes),
    _drawn("dinghy", drawings.DINGHY, 1, tetrominoes),
    _drawn("yurt", drawings.YURT, 5, _one_sided_tetrominoes, Moves.ROTATE),
    Board("5x8", rectangle(5, 8), _two_tetromino_sets, 783),
    Board("4x10", rectangle(4, 10), _two_tetromino_sets, 449),
)

_PICTURES = (
    _drawn("mug", drawings.MUG, 3827),
    _drawn("heart", drawings.HEART, 163),
    _drawn("rocket", drawings.ROCKET, 167),
    _drawn("trophy", drawings.TROPHY, 177),
    _drawn("bell", drawings.BELL, 154),
    _drawn("mushroom", drawings.MUSHROOM, 86),
    _drawn("cat", drawings.CAT, 50),
    _drawn("padlock", drawings.PADLOCK, 50),
    _drawn("cottage", drawings.COTTAGE, 43),
    _drawn("fish", drawings.FISH, 43),
    _drawn("duck", drawings.DUCK, 33),
    _drawn("fort", drawings.FORT, 31),
    _drawn("whale", drawings.WHALE, 18),
    _drawn("butterfly", drawings.BUTTERFLY, 4),
    _drawn("sailboat", drawings.SAILBOAT, 2),
    _drawn("crown", drawings.CROWN, 2),
    _drawn("bridge", drawings.BRIDGE, 2),
    _drawn("fir", drawings.FIR, 2),
)

_SQUARES = (
    Board("8x8-square", rectangle(8, 8), lambda: (*pentominoes(), TETROMINOES["O"]), 16146),
    _square("corners", 2170, (0, 0), (0, 7), (7, 0), (7, 7)),
    _square("pinwheel", 85, (1, 3), (3, 6), (6, 4), (4, 1)),
    _square("diagonal", 74, (2, 2), (3, 3), (4, 4), (5, 5)),
    _square("window", 65, (3, 3), (3, 4), (4, 3), (4, 4)),
    _square("button", 21, (2, 2), (2, 5), (5, 2), (5, 5)),
)

_TRIPLICATIONS = tuple(
    map(_triplication, "FILNPTUVWXYZ", (443, 201, 938, 610, 9144, 382, 444, 482, 202, 20, 809, 395))
)

_ONE_SIDED = (
    Board("9x10", rectangle(9, 10), _one_sided_pentominoes, None, Moves.ROTATE),
    Board("6x15", rectangle(6, 15), _one_sided_pentominoes, None, Moves.ROTATE),
    Board("5x18", rectangle(5, 18), _one_sided_pentominoes, None, Moves.ROTATE),
    Board("3x30", rectangle(3, 30), _one_sided_pentominoes, 46, Moves.ROTATE),
)

_HEXOMINOES = (
    Board("courtyard", rectangle(15, 15) - shifted(rectangle(3, 5), (6, 5)), hexominoes, None),
    _drawn("city-gate", drawings.CITY_GATE, None, hexominoes),
    Board(
        "staircase", frozenset((r, c) for r in range(20) for c in range(r + 1)), hexominoes, None
    ),
)

ROOMS = (
    Room("pictures", _PICTURES),
    Room("small", _SMALL),
    Room("squares", _SQUARES),
    Room("triplications", _TRIPLICATIONS),
    Room("one-sided", _ONE_SIDED),
    Room("hexominoes", _HEXOMINOES),
)
GALLERY = tuple(board for room in ROOMS for board in room.boards)
