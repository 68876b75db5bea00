"""The one place where a puzzle is chosen."""

from dataclasses import dataclass
from functools import partial

from omino.generator import Chance, deal
from omino.puzzles.board import Board
from omino.puzzles.classics import CLASSICS
from omino.rules.game import Game
from omino.view.app import App, Screen
from omino.view.markup import Child, h
from omino.view.play.flow import begin
from omino.view.thumbnail import board_thumbnail


@dataclass(frozen=True)
class Chooser(Screen):
    size = "wide"

    def title(self, app: App) -> str:
        return app.t("chooser.title")

    def body(self, app: App) -> Child:
        cards = (
            h(
                "button",
                board_thumbnail(board.cells),
                app.t(f"board.{board.id}"),
                class_="card",
                on_click=partial(_play, board),
            )
            for board in CLASSICS
        )
        return h("div", cards, class_="cards")


def open_chooser(app: App) -> App:
    return app.show(Chooser())


def _play(board: Board, app: App) -> App:
    app, seed = app.seed()
    return begin(app, Game.start(deal(board.puzzle, Chance(seed)), f"classic:{board.id}"))
