"""The gallery's screen."""

from dataclasses import dataclass

from omino.puzzles.gallery import ROOMS, Room
from omino.view.app import App, Screen
from omino.view.markup import Child, Node, h
from omino.view.ways import cards
from omino.view.ways.memo import remembered


@dataclass(frozen=True)
class Gallery(Screen):
    size = "wide"

    def title(self, app: App) -> str:
        return app.t("gallery.title")

    @remembered
    def body(self, app: App) -> Child:
        standing = cards.Standing.of(app)
        return h("div", (_room(app, standing, room) for room in ROOMS), class_="stack ways")


def _room(app: App, standing: cards.Standing, room: Room) -> Node:
    boards = (cards.board_card(app, standing, b, n) for n, b in enumerate(room.boards))
    about = h("small", app.t(f"room.{room.id}.about"))
    return cards.section(app.t(f"room.{room.id}"), boards, "ways-tall", about)
