"""Phrases that the win card and the screens share."""

from omino.puzzles.board import Board
from omino.text import Catalogue
from omino.view.ways.records import Result
from omino.view.widgets import duration


def board_name(t: Catalogue, board: Board) -> str:
    return t(f"board.{board.id}")


def tally(t: Catalogue, board: Board, found: int) -> str:
    if board.total is None:
        return t("ways.solutions", n=found)
    return t("collection.count_of", found=found, total=board.total)


def time_of(t: Catalogue, result: Result) -> str:
    time = duration(result.ms)
    return t("ways.helped_time", time=time) if result.helped else time


def best_line(t: Catalogue, result: Result) -> str:
    return t("ways.best", time=time_of(t, result))
