"""The cards that the chooser and its screens are made of."""

import re
from functools import partial
from typing import NamedTuple

from omino.puzzles.board import Board
from omino.rules.game import Game
from omino.view.app import Action, App
from omino.view.icons import icon
from omino.view.keep import saves
from omino.view.markup import Child, Node, h
from omino.view.thumbnail import board_thumbnail
from omino.view.ways import finds
from omino.view.ways.art import silhouette
from omino.view.ways.boards import origin_of, play_board
from omino.view.ways.records import RESULTS, Result
from omino.view.ways.words import board_name, tally, time_of

_SIZE = re.compile(r"\d+\s×\s\d+$")


class Standing(NamedTuple):
    """What many cards need of the store, read once for all of them."""

    games: dict[str, saves.Saved]  # The last played game of each origin.
    codes: dict[str, list[str]]

    @staticmethod
    def of(app: App) -> "Standing":
        games = {saved.origin: saved for saved in reversed(saves.in_progress(app))}
        return Standing(games, finds.codes(app))

    def game(self, origin: str) -> Game | None:
        saved = self.games.get(origin)
        return saves.load(saved) if saved else None


def card(
    art: Child, name: str, notes: Child, action: Action, style: str = "", **attrs: object
) -> Node:
    press = h(
        "button",
        h("span", art, class_="ways-art"),
        h("span", _name(name), " ", notes, class_="ways-words"),
        type="button",
        class_=f"card ways-card {style}".strip(),
        on_click=action,
        **attrs,
    )
    return h("li", press)


def _name(name: str) -> Node:
    """A size such as "6 × 10" is never broken across lines."""
    size = _SIZE.search(name)
    return h("b", name[: size.start()], h("span", size[0])) if size else h("b", name)


def note(words: str, symbol: str = "") -> Node:
    mark = icon(symbol) if symbol else None
    return h("small", mark, h("span", words), " ", class_="good" if symbol == "check" else None)


def section(title: str, cards: Child, style: str = "", aside: Child = None) -> Node:
    head = h("div", h("h3", title), aside, class_="ways-head")
    return h("section", head, grid(cards, style), key=title)


def grid(cards: Child, style: str = "") -> Node:
    return h("ul", cards, class_=f"cards ways-grid {style}".strip())


def game_picture(game: Game) -> Node:
    return board_thumbnail(game.puzzle.board, game.position.placed, game.puzzle.given)


def progress_note(app: App, game: Game) -> Node:
    covered = 100 * len(game.position.cover) // max(len(game.puzzle.area), 1)
    return note(app.t("ways.filled", percent=covered), "play")


def result_note(app: App, result: Result) -> Node:
    return note(app.t("ways.solved_in", time=time_of(app.t, result)), "check")


def solution_picture(board: Board, codes: list[str]) -> Node | None:
    solution = finds.picture(board, codes[0]) if codes else None
    return board_thumbnail(board.cells, solution) if solution else None


def board_card(app: App, standing: Standing, board: Board, place: int) -> Node:
    t, origin = app.t, origin_of(board)
    game, codes = standing.game(origin), finds.codes_on(board, standing.codes)
    art = game_picture(game) if game else solution_picture(board, codes)
    notes = [progress_note(app, game)] if game else []
    if codes or RESULTS.get(app, origin):
        notes.append(note(tally(t, board, len(codes)), "check"))
    elif not game:
        notes.append(note(t("ways.solutions", n=board.total) if board.total else t("ways.vast")))
    return card(
        art or silhouette(board.cells, board.id, place),
        board_name(t, board),
        notes,
        partial(play_board, board),
        aria_current="true" if app.play.game.origin == origin else None,
    )
