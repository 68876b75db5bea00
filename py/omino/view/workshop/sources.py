"""Choosing any puzzle in the game: to start a draft from, or to add to a worksheet."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from omino.puzzles.board import Board
from omino.puzzles.classics import CLASSICS
from omino.puzzles.gallery import GALLERY
from omino.rules.puzzle import Puzzle
from omino.view import doors
from omino.view.app import App, Screen
from omino.view.icons import icon
from omino.view.markup import Child, Node, h
from omino.view.thumbnail import board_thumbnail
from omino.view.ways.art import silhouette
from omino.view.ways.cards import card, section
from omino.view.ways.words import board_name
from omino.view.workshop.draft import Draft
from omino.view.workshop.records import own_puzzles
from omino.view.workshop.using import title_of


@dataclass(frozen=True)
class Sources(Screen):
    size: ClassVar[str] = "wide"
    heading: str  # A catalogue key.
    take: Callable[[Draft, App], App]
    blank: Draft | None = None

    def title(self, app: App) -> str:
        return app.t(self.heading)

    def body(self, app: App) -> Child:
        t, playing = app.t, game_puzzle(app)
        first = [self._card(Draft.of(playing), t("sources.playing"))]
        if self.blank:
            blank = partial(self._choose, self.blank)
            first.insert(0, card(icon("plus"), t("sources.blank"), None, blank))
        own = [
            self._card(replace(draft, kept_as=id), title_of(t, draft.puzzle))
            for id, draft in own_puzzles(app).items()
        ]
        return h(
            "div",
            section(t("sources.first"), first),
            section(t("shelf.title"), own) if own else None,
            section(t("sources.classics"), self._boards(app, CLASSICS)),
            section(t("sources.gallery"), self._boards(app, GALLERY)),
            class_="stack workshop-sources",
        )

    def _card(self, draft: Draft, name: str) -> Node:
        picture = board_thumbnail(draft.puzzle.board, given=draft.puzzle.given)
        return card(picture, name, None, partial(self._choose, draft))

    def _boards(self, app: App, boards: Iterable[Board]) -> Child:
        def choose(board: Board, app: App) -> App:
            puzzle = replace(board.puzzle, title=board_name(app.t, board))
            return self._choose(Draft.of(puzzle), app)

        return [
            card(silhouette(b.cells, b.id, place), board_name(app.t, b), None, partial(choose, b))
            for place, b in enumerate(boards)
        ]

    def _choose(self, draft: Draft, app: App) -> App:
        return self.take(draft, app.close())


def game_puzzle(app: App) -> Puzzle:
    """The puzzle on the play screen, under the name that it goes by there."""
    game = app.play.game
    return replace(game.puzzle, title=doors.way_of(game.origin).title(app, game))
