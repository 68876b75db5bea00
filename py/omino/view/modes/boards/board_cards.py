"""A built-in board as a card."""

from omino.puzzles.board import Board
from omino.puzzles.built_in import board_origin
from omino.puzzles.gallery import GALLERY
from omino.view.core.app import App, bind
from omino.view.core.markup import Node
from omino.view.modes.boards import finds
from omino.view.modes.boards.finds import tally
from omino.view.modes.boards.games import play_board
from omino.view.modes.boards.marked import MarkedBoard, play_marked, was_won
from omino.view.play.results import RESULTS
from omino.view.play.saved.game_cards import game_picture, progress_note, result_note
from omino.view.play.saved.games import shown_game
from omino.view.widgets.card_art import silhouette
from omino.view.widgets.cards import card, note
from omino.view.widgets.grade_choice import grade_name
from omino.view.widgets.names import board_name
from omino.view.widgets.painted import painted_thumbnail
from omino.view.widgets.thumbnail import board_thumbnail


def solution_picture(board: Board, codes: list[str]) -> Node | None:
    solution = finds.picture(board, codes[0]) if codes else None
    return board_thumbnail(board.cells, solution) if solution else None


def _earned_painting(app: App, board: Board) -> Node | None:
    """Any win of a gallery board earns it, with marks or without."""
    is_won = finds.codes_on(board, finds.codes(app)) or was_won(app, board)
    return painted_thumbnail(app, board.cells) if is_won and board in GALLERY else None


def board_card(app: App, board: Board, place: int) -> Node:
    t, origin = app.t, board_origin(board)
    game, codes = shown_game(app, origin), finds.codes_on(board, finds.codes(app))
    art = game_picture(game) if game else solution_picture(board, codes)
    notes = [progress_note(app, game)] if game else []
    if codes or RESULTS.get(app, origin):
        notes.append(note(tally(t, board, len(codes)), "check"))
    elif not game:
        notes.append(note(t("modes.solutions", n=board.total) if board.total else t("modes.vast")))
    return card(
        _earned_painting(app, board) or art or silhouette(board.cells, board.id, place),
        board_name(t, board),
        notes,
        bind(play_board, board),
        aria_current="true" if app.play.game.origin == origin else None,
    )


def marked_card(app: App, marked: MarkedBoard, place: int) -> Node:
    t, board, origin = app.t, marked.board, marked.origin
    game, best = shown_game(app, origin), RESULTS.get(app, origin)
    notes = [progress_note(app, game) if game else None, result_note(app, best) if best else None]
    art = game_picture(game) if game else silhouette(board.cells, board.id, place)
    return card(
        _earned_painting(app, board) or art,
        board_name(t, board),
        notes if game or best else note(t("grades.with_marks", name=grade_name(t, marked.grade))),
        bind(play_marked, marked),
        aria_current="true" if app.play.game.origin == origin else None,
    )
