"""What boards, sets, kinds of piece and sets of moves are called."""

from omino.formats.decoding import excerpt
from omino.puzzles.board import Board
from omino.rules.puzzle_set import PuzzleSet
from omino.rules.shape import Moves
from omino.text import Catalogue
from omino.view.widgets.dates import board_date_words

MOVES_NAMES = {
    Moves.NONE: "random.slide",
    Moves.ROTATE: "random.turns",
    Moves.ROTATE_FLIP: "random.flips",
}


def kind_name(t: Catalogue, size: int) -> str:
    return t({4: "random.tetrominoes", 5: "random.pentominoes", 6: "random.hexominoes"}[size])


def board_name(t: Catalogue, board: Board) -> str:
    return board_date_words(t, board.date) if board.date else t(f"board.{board.id}")


def set_title(t: Catalogue, puzzle_set: PuzzleSet) -> str:
    return excerpt(puzzle_set.title, 200) or t("course.untitled")
