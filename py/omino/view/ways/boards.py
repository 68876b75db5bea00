"""Playing a classic or a gallery board, and what a win there adds to the records."""

from functools import partial
from typing import NamedTuple

from omino.generator.chance import Chance
from omino.generator.dealing import deal
from omino.puzzles.board import Board
from omino.puzzles.classics import CLASSICS
from omino.puzzles.gallery import GALLERY
from omino.puzzles.ladders import Rung
from omino.rules.game import Game
from omino.rules.position import Move
from omino.text import Message
from omino.view.app import App, Offer
from omino.view.markup import Child, h
from omino.view.play.flow import begin
from omino.view.way import Way
from omino.view.ways import finds
from omino.view.ways.climbing import play_rung
from omino.view.ways.records import RESULTS, Result, keep_best
from omino.view.ways.starting import continued
from omino.view.ways.words import best_line, board_name, tally
from omino.view.widgets import button

BOARDS = {f"classic:{board.id}": board for board in CLASSICS}
BOARDS |= {f"gallery:{board.id}": board for board in GALLERY}
_ORIGINS = {board.id: origin for origin, board in BOARDS.items()}
_CLASSICS_BY_SIZE = tuple(sorted(CLASSICS, key=lambda board: len(board.cells)))


class Win(NamedTuple):
    """The last win on a board, for its win card."""

    serial: int = -1
    moves: tuple[Move, ...] = ()
    collected: finds.Collected | None = None
    is_record: bool = False


def origin_of(board: Board) -> str:
    return _ORIGINS[board.id]


def new_game(board: Board, seed: int) -> Game:
    return Game.start(deal(board.puzzle, Chance(seed)), origin_of(board))


def play_board(board: Board, app: App) -> App:
    return continued(app, origin_of(board)) or play_afresh(board, app)


def play_afresh(board: Board, app: App) -> App:
    app, seed = app.seed()
    return begin(app, new_game(board, seed))


class BoardWay(Way):
    def title(self, app: App, game: Game) -> str:
        board = BOARDS.get(game.origin)
        return board_name(app.t, board) if board else super().title(app, game)

    def easier(self, app: App) -> Offer | None:
        if RESULTS.ids(app) or app.play.game.origin != origin_of(CLASSICS[0]):
            return None
        return Offer(Message("play.easier"), partial(play_rung, Rung(1, 1)))

    def won(self, app: App) -> App:
        game = app.play.game
        board = _board_played(game)
        # Undoing the last move and making it again is the same win, not a repeat.
        if board is None or _win_on_screen(app):
            return app
        best = RESULTS.get(app, game.origin)
        is_record = best is not None and not game.helped and Result.of(game) < best
        app, collected = finds.collect(app, board, game.position.placed, game.helped)
        win = Win(app.play.serial, _moves_made(game), collected, is_record)
        return keep_best(app, game).with_part(win)

    def win_notes(self, app: App) -> Child:
        t, game, win = app.t, app.play.game, _win_on_screen(app)
        board = _board_played(game)
        if board is None:
            return None
        found = len(finds.codes_on(board, finds.codes(app)))
        best = RESULTS.get(app, game.origin)
        times = best_line(t, best) if best and best != Result.of(game) else None
        if win and win.is_record:
            times = t("ways.record")
        facts = (t("collection.found", count=tally(t, board, found)), times)
        has_more = found != board.total
        return h(
            "div",
            h("p", t(_verdict(win.collected, has_more))) if win and win.collected else None,
            h("p", " · ".join(filter(None, facts)), class_="muted"),
            h(
                "div",
                has_more and button(t("collection.another"), partial(play_afresh, board)),
                button(t("collection.title"), partial(_open_shelf, board)),
                class_="row",
            ),
            class_="ways-notes",
        )

    def next(self, app: App) -> Offer | None:
        """The next board that is still unsolved, going round its list."""
        board = BOARDS.get(app.play.game.origin)
        if board is None:
            return None
        boards = _CLASSICS_BY_SIZE if board in CLASSICS else GALLERY
        place = boards.index(board)
        others = boards[place + 1 :] + boards[:place]
        chosen = next((b for b in others if RESULTS.get(app, origin_of(b)) is None), others[0])
        label = Message("ways.next", name=Message(f"board.{chosen.id}"))
        return Offer(label, partial(play_board, chosen))


def _board_played(game: Game) -> Board | None:
    board = BOARDS.get(game.origin)
    return board if board and board.matches(game.puzzle) else None


def _moves_made(game: Game) -> tuple[Move, ...]:
    return game.history.moves[: game.history.done]


def _win_on_screen(app: App) -> Win | None:
    win = app.part(Win)
    return win if (win.serial, win.moves) == (app.play.serial, _moves_made(app.play.game)) else None


def _verdict(collected: finds.Collected, has_more: bool) -> str:
    find, earlier = collected
    if earlier is None:
        return "collection.new" if has_more else "collection.complete"
    if earlier.helped and not find.helped:
        return "collection.repeat_unhelped"
    return "collection.repeat" if find.view == earlier.view else "collection.repeat_turned"


def _open_shelf(board: Board, app: App) -> App:
    from omino.view.ways.collection import Shelf

    return app.show(Shelf(board))
