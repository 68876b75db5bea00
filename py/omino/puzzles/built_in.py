"""The classics, the gallery and the calendar, and the origins that their games are saved under."""

from functools import lru_cache

from omino.puzzles.board import Board
from omino.puzzles.classics import CLASSICS
from omino.puzzles.gallery import GALLERY
from omino.rules.puzzle import Puzzle

BOARDS = {f"classic:{board.id}": board for board in CLASSICS}
BOARDS |= {f"gallery:{board.id}": board for board in GALLERY}
_ORIGINS = {board.id: origin for origin, board in BOARDS.items()}
_CALENDAR_SIZES = (41, 47)  # Only a board of so many cells is worth loading the calendar for.


def board_origin(board: Board) -> str:
    return f"calendar:{board.id}" if board.date else _ORIGINS[board.id]


def board_of(puzzle: Puzzle) -> Board | None:
    """The built-in board that `puzzle` is, however it was dealt or marked."""
    alike = (each for each in BOARDS.values() if each.cells == puzzle.board)
    return next((each for each in alike if each.matches(puzzle)), None) or date_board_of(puzzle)


@lru_cache(maxsize=4)
def date_board_of(puzzle: Puzzle) -> Board | None:
    if len(puzzle.board) not in _CALENDAR_SIZES:
        return None
    from omino.puzzles.calendar import board_with_cells

    board = board_with_cells(puzzle.board)
    return board if board and board.matches(puzzle) else None
