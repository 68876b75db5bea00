"""What a classic or a gallery board adds to the play screen, and a win there to the records."""

from dataclasses import dataclass
from typing import NamedTuple

from omino.puzzles.board import Board
from omino.puzzles.built_in import BOARDS, board_origin
from omino.puzzles.classics import CLASSICS
from omino.puzzles.gallery import GALLERY
from omino.rules.game import Game
from omino.rules.position import Move
from omino.text import Message
from omino.view.core.app import App, Offer, bind
from omino.view.core.markup import Child, h
from omino.view.core.mode import Mode
from omino.view.core.reports import Moved
from omino.view.core.routes import Route
from omino.view.modes.boards import finds
from omino.view.modes.boards.finds import tally
from omino.view.modes.boards.games import play_afresh, play_board
from omino.view.modes.boards.marked import (
    MarkedBoard,
    MarksOrder,
    parse_marked,
    play_marked,
    takes_marks,
)
from omino.view.play.preparing import play_order, prepare
from omino.view.play.results import RESULTS, Result, best_line, keep_best, time_of
from omino.view.play.saved.games import find
from omino.view.widgets.controls import button
from omino.view.widgets.names import board_name

_CLASSICS_BY_SIZE = tuple(sorted(CLASSICS, key=lambda board: len(board.cells)))


class Win(NamedTuple):
    """The last win on a board, for its win card."""

    moves: tuple[Move, ...] | None = None
    collected: finds.Collected | None = None
    is_record: bool = False


def from_origin(origin: str) -> Mode | None:
    if board := BOARDS.get(origin):
        return BoardMode(board)
    marked = parse_marked(origin)
    return MarkedMode(marked) if marked else None


@dataclass(frozen=True)
class BoardMode(Mode):
    board: Board

    @property
    def paints_rectangles(self) -> bool:
        return self.board in GALLERY

    def title(self, app: App, game: Game) -> str:
        return board_name(app.t, self.board)

    def way_out(self, app: App) -> Offer | None:
        if app.play.game.history.moves or RESULTS.texts(app) or self.board != CLASSICS[0]:
            return None
        return Offer(Message("play.easier"), Route.JOURNEY_NEXT)

    def begun(self, app: App) -> App:
        """A game that was won before it came on screen has had its find."""
        history = app.play.game.history
        while history.can_redo:
            history = history.redone()
        return app.with_part(Win(history.moves if history.position.is_won else None))

    def won(self, app: App) -> App:
        game, board, moved = app.play.game, self.board, app.play.reported(Moved)
        # Going back to a win, or making its last move again, is the same win and no repeat.
        if not board.matches(game.puzzle) or _win_on_screen(app) or (moved and moved.is_retracing):
            return app
        best = RESULTS.get(app, game.origin)
        is_record = best is not None and not game.helped and Result.of(game) < best
        app, collected = finds.collect(app, board, game.position.placed, game.helped)
        win = Win(_moves_made(game), collected, is_record)
        return keep_best(app, game).with_part(win)

    def win_notes(self, app: App) -> Child:
        t, game, win = app.t, app.play.game, _win_on_screen(app)
        board = self.board
        if not board.matches(game.puzzle):
            return None
        found = len(finds.codes_on(board, finds.codes(app)))
        best = RESULTS.get(app, game.origin)
        times = best_line(t, best) if best and best != Result.of(game) else None
        if win and win.is_record:
            times = t("modes.record")
        facts = (t("collection.found", count=tally(t, board, found)), times)
        has_more = found != board.total
        return h(
            "div",
            h("p", t(_verdict(win.collected, has_more))) if win and win.collected else None,
            h("p", " · ".join(filter(None, facts)), class_="muted"),
            h(
                "div",
                has_more and button(t("collection.another"), bind(play_afresh, board)),
                button(t("collection.title"), bind(Route.BOARD_SOLUTIONS, board)),
                class_="row",
            ),
            class_="win-notes",
        )

    def next(self, app: App) -> Offer | None:
        """The next board that is still unsolved, going round its list."""
        others = _following(self.board)
        chosen = next((b for b in others if RESULTS.get(app, board_origin(b)) is None), others[0])
        return Offer(_next_label(chosen), bind(play_board, chosen))


@dataclass(frozen=True)
class MarkedMode(Mode):
    """It keeps a best time for its grade, and adds nothing to the collection."""

    marked: MarkedBoard

    @property
    def grade(self) -> int | None:
        return self.marked.grade

    def title(self, app: App, game: Game) -> str:
        return board_name(app.t, self.marked.board)

    def won(self, app: App) -> App:
        app = keep_best(app, app.play.game)
        onward = self._onward(app)
        return app if find(app, onward.origin) else prepare(app, MarksOrder(onward))

    def win_notes(self, app: App) -> Child:
        t, best = app.t, RESULTS.get(app, self.marked.origin)
        words = t("grades.best", time=time_of(t, best)) if best else None
        return h("div", h("p", words, class_="muted"), class_="win-notes") if words else None

    def another(self, app: App) -> Offer | None:
        return Offer(Message("grades.new_marks"), bind(play_order, MarksOrder(self.marked)))

    def next(self, app: App) -> Offer | None:
        onward = self._onward(app)
        return Offer(_next_label(onward.board), bind(play_marked, onward))

    def _onward(self, app: App) -> MarkedBoard:
        board, grade = self.marked
        others = [MarkedBoard(other, grade) for other in _following(board) if takes_marks(other)]
        return next((other for other in others if not RESULTS.get(app, other.origin)), others[0])


def _following(board: Board) -> tuple[Board, ...]:
    boards = _CLASSICS_BY_SIZE if board in CLASSICS else GALLERY
    place = boards.index(board)
    return boards[place + 1 :] + boards[:place]


def _next_label(board: Board) -> Message:
    return Message("modes.next", name=Message(f"board.{board.id}"))


def _moves_made(game: Game) -> tuple[Move, ...]:
    return game.history.moves[: game.history.done]


def _win_on_screen(app: App) -> Win | None:
    win = app.part(Win)
    return win if win.moves == _moves_made(app.play.game) else None


def _verdict(collected: finds.Collected, has_more: bool) -> str:
    now, earlier = collected
    if earlier is None:
        return "collection.new" if has_more else "collection.complete"
    if earlier.helped and not now.helped:
        return "collection.repeat_unhelped"
    return "collection.repeat" if now.view == earlier.view else "collection.repeat_turned"
