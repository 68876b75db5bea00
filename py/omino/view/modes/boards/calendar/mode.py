"""A date's board on the play screen. Its origin is `calendar:12-30`, then `:2` for marks."""

from dataclasses import dataclass

from omino.protocol.reasoning import GRADES
from omino.puzzles.board import Board
from omino.puzzles.calendar import board_with_id
from omino.text import Message
from omino.view.core.app import App, Offer, bind
from omino.view.core.mode import Mode
from omino.view.core.routes import Route
from omino.view.modes.boards.marked import MarkedBoard
from omino.view.modes.boards.mode import BoardMode, MarkedMode
from omino.view.play.results import keep_best


def from_origin(origin: str) -> Mode | None:
    id, has_grade, grade = origin.removeprefix("calendar:").partition(":")
    board = board_with_id(id)
    if board and not has_grade:
        return DateMode(board)
    is_grade = grade in map(str, GRADES)
    return MarkedDateMode(MarkedBoard(board, int(grade))) if board and is_grade else None


@dataclass(frozen=True)
class DateMode(BoardMode):
    def subtitle(self, app: App) -> str:
        return app.t("calendar.title")

    def tip(self, app: App) -> Message | None:
        return None if app.play.hold else Message("calendar.about")

    def next(self, app: App) -> Offer | None:
        return _other_dates(self.board, None)


@dataclass(frozen=True)
class MarkedDateMode(MarkedMode):
    def won(self, app: App) -> App:
        return keep_best(app, app.play.game)

    def next(self, app: App) -> Offer | None:
        return _other_dates(*self.marked)


def _other_dates(board: Board, grade: int | None) -> Offer:
    return Offer(Message("calendar.other_dates"), bind(Route.CALENDAR, board.date, grade))
