"""The dialog that shares the game on screen."""

from dataclasses import dataclass
from functools import partial

from omino.rules.puzzle import Tiling
from omino.view import doors
from omino.view.app import App, Screen
from omino.view.keep.sharing import Share, link_to, text_to_copy
from omino.view.markup import Child, h
from omino.view.thumbnail import board_thumbnail
from omino.view.widgets import button, choice

_LONG_LINK = 2000  # Some chat programs cut a longer one.


@dataclass(frozen=True)
class ShareScreen(Screen):
    link: str
    placed: Tiling = frozenset()

    def title(self, app: App) -> str:
        return app.t("share.title")

    def body(self, app: App) -> Child:
        t, position = app.t, app.play.position
        options = [(False, t("share.puzzle")), (True, t("share.position"))]
        # A finished position is a solution, and a link never holds one.
        can_choose = bool(position.placed) and not position.is_won
        note = doors.way_of(app.play.game.origin).link_note(app)
        return h(
            "div",
            can_choose and choice("share", t("share.what"), options, bool(self.placed), _choose),
            h(
                "div",
                board_thumbnail(position.puzzle.board, self.placed, position.puzzle.given),
                class_="keep-preview",
            ),
            h("p", t("share.position_note" if self.placed else "share.puzzle_note")),
            h("p", t(note), class_="muted") if note else None,
            text_to_copy(t("share.link"), self.link, "keep-link"),
            len(self.link) > _LONG_LINK and h("p", t("share.long"), class_="bad"),
            class_="stack",
        )

    def footer(self, app: App) -> Child:
        copy = partial(_send, Share(self.link, is_link=True, sheet=False))
        send = partial(_send, Share(self.link, is_link=True))
        return [
            button(app.t("share.copy"), copy),
            button(app.t("share.send"), send, "primary", symbol="share"),
        ]


def open_share(app: App) -> App:
    return _choose(app, False)


def _choose(app: App, with_pieces: bool) -> App:
    placed = app.play.position.placed if with_pieces else frozenset()
    return app.show(ShareScreen(link_to(app, app.play.puzzle, placed), placed))


def _send(share: Share, app: App) -> App:
    return app.do(share)
