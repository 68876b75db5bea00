"""The screens of the gallery and of the classics. Each opens on its boards without marks."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from omino.puzzles.board import Board
from omino.puzzles.built_in import BOARDS
from omino.puzzles.classics import CLASSICS
from omino.puzzles.gallery import ROOMS
from omino.view.core.app import App
from omino.view.core.markup import Child, Node, h
from omino.view.core.routes import Route
from omino.view.modes.boards import finds
from omino.view.modes.boards.board_cards import board_card, marked_card
from omino.view.modes.boards.marked import MarkedBoard, takes_marks
from omino.view.widgets import cards
from omino.view.widgets.card_art import scene
from omino.view.widgets.grade_choice import grade_choice
from omino.view.widgets.render_cache import render_cached
from omino.view.widgets.unfolding import UnfoldingScreen, unfold


@dataclass(frozen=True)
class _BoardsScreen(UnfoldingScreen):
    grade: int | None = None

    size = "wide"

    def _marks(self, app: App, name: str) -> Node:
        def choose(app: App, grade: int | None) -> App:
            return app.show(replace(self, grade=grade))

        return grade_choice(app.t, name, self.grade, choose)

    def _cards(self, app: App, boards: Iterable[Board]) -> list[Node]:
        if self.grade is None:
            return [board_card(app, board, n) for n, board in enumerate(boards)]
        return [
            marked_card(app, MarkedBoard(board, self.grade), n)
            for n, board in enumerate(boards)
            if takes_marks(board)
        ]


@dataclass(frozen=True)
class Gallery(_BoardsScreen):
    def title(self, app: App) -> str:
        return app.t("gallery.title")

    @render_cached
    def body(self, app: App) -> Child:
        t = app.t
        rooms = (
            cards.section(
                t(f"room.{room.id}"), boards, "choice-tall", h("small", t(f"room.{room.id}.about"))
            )
            for room in ROOMS[: self.reach + 1]
            if (boards := self._cards(app, room.boards))
        )
        marks = self._marks(app, "gallery-marks")
        return h("div", _parts(app), marks, rooms, class_="stack choices")


@dataclass(frozen=True)
class Classics(_BoardsScreen):
    def title(self, app: App) -> str:
        return app.t("chooser.classics")

    @render_cached
    def body(self, app: App) -> Child:
        boards = cards.grid(self._cards(app, CLASSICS), "classic-boards")
        return h("div", self._marks(app, "classics-marks"), boards, class_="stack choices")


def _parts(app: App) -> Node:
    t = app.t
    found = sum(len(finds.codes_on(board, finds.codes(app))) for board in BOARDS.values())
    found += finds.count_on_dates(app)
    solutions = cards.note(t("modes.solutions", n=found) if found else t("chooser.collection"))
    parts = (
        cards.card(scene("ladder"), t("ladder.title"), cards.note(t("ladder.note")), Route.LADDERS),
        cards.card(scene("collection"), t("collection.title"), solutions, Route.COLLECTION),
    )
    return cards.grid(parts, "choice-rows gallery-parts")


def open_gallery(app: App) -> App:
    return unfold(app, Gallery(), len(ROOMS) - 1)


def open_classics(app: App) -> App:
    return app.show(Classics())
