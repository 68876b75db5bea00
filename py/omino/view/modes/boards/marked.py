"""A built-in board played with marks. Each new game has new ones, of the chosen grade."""

from dataclasses import dataclass
from typing import NamedTuple

from omino.generator.chance import Chance
from omino.generator.dealing import deal
from omino.protocol.designing import AddMarks, MarkedPuzzle, Unmarkable
from omino.protocol.reasoning import GRADES
from omino.puzzles.board import Board, pentominoes
from omino.puzzles.built_in import BOARDS, board_origin
from omino.rules.game import Game
from omino.text import Catalogue, Message
from omino.view.core.app import App, Offer, Topic, bind
from omino.view.play.flow import begin
from omino.view.play.preparing import PuzzleOrder, play_order
from omino.view.play.results import RESULTS
from omino.view.play.saved.games import continued
from omino.view.widgets.names import board_name
from omino.view.widgets.notices import dismiss, notify

_PENTOMINO_CELLS = 60


class MarkedBoard(NamedTuple):
    board: Board
    grade: int

    @property
    def origin(self) -> str:
        """Its own, so that its games and times stay apart from the plain board's."""
        return f"{'calendar' if self.board.date else 'marked'}:{self.board.id}:{self.grade}"


@RESULTS.cached
def was_won(app: App, board: Board) -> bool:
    """With marks or without."""
    origins = board_origin(board), *(MarkedBoard(board, grade).origin for grade in GRADES)
    return any(RESULTS.get(app, origin) for origin in origins)


def takes_marks(board: Board) -> bool:
    """The boards that the twelve pentominoes fill."""
    return board.pieces is pentominoes and len(board.cells) == _PENTOMINO_CELLS


def parse_marked(origin: str) -> MarkedBoard | None:
    every = (MarkedBoard(b, grade) for b in BOARDS.values() if takes_marks(b) for grade in GRADES)
    return next((marked for marked in every if marked.origin == origin), None)


@dataclass(frozen=True)
class MarksOrder(PuzzleOrder[MarkedPuzzle | Unmarkable]):
    marked: MarkedBoard

    channel = "marked"

    def request(self, seed: int) -> AddMarks:
        return AddMarks(deal(self.marked.board.puzzle, Chance(seed)), self.marked.grade, seed)

    def game(self, answer: MarkedPuzzle | Unmarkable) -> Game | None:
        if isinstance(answer, MarkedPuzzle) and answer.grade == self.marked.grade:
            return Game.start(answer.puzzle, self.marked.origin)
        return None

    def heading(self, t: Catalogue) -> str:
        return board_name(t, self.marked.board)

    def words(self, t: Catalogue) -> str:
        return t("grades.marking")

    def failed(self, app: App, answer: MarkedPuzzle | Unmarkable) -> App:
        if isinstance(answer, Unmarkable):
            retry = Offer(Message("daily.retry"), bind(play_marked, self.marked))
            return notify(app, Message(answer.key), retry, topic=Topic.PREPARING)
        game = Game.start(answer.puzzle, self.marked._replace(grade=answer.grade).origin)
        nearest = Offer(Message("random.play_grade", grade=answer.grade), bind(begin, game))
        why = Message("grades.not_reached", grade=self.marked.grade)
        return notify(app, why, nearest, topic=Topic.PREPARING)


def play_marked(app: App, marked: MarkedBoard) -> App:
    app = dismiss(app, Topic.PREPARING)
    return continued(app, marked.origin) or play_order(app, MarksOrder(marked))
