"""My puzzles: what was kept from the workshop."""

from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from omino.text import Message
from omino.view.app import App, Offer, Screen
from omino.view.effects import Focus
from omino.view.markup import Child, Node, h
from omino.view.notices import notify
from omino.view.thumbnail import board_thumbnail
from omino.view.widgets import button, icon_button
from omino.view.workshop.draft import Draft, cropped
from omino.view.workshop.export import export_puzzles
from omino.view.workshop.records import OWN, own_puzzles
from omino.view.workshop.screen import open_workshop, start_from
from omino.view.workshop.using import play, share, title_of

_WORKSHOP = "shelf-workshop"


@dataclass(frozen=True)
class Shelf(Screen):
    size: ClassVar[str] = "wide"

    def title(self, app: App) -> str:
        return app.t("shelf.title")

    def body(self, app: App) -> Child:
        cards = [_card(app, id, draft) for id, draft in own_puzzles(app).items()]
        if not cards:
            return h("p", app.t("shelf.empty"), class_="muted")
        return h("ul", cards, class_="cards workshop-shelf")

    def footer(self, app: App) -> Child:
        t, puzzles = app.t, [draft.puzzle for draft in reversed(own_puzzles(app).values())]
        print_them = partial(export_puzzles, puzzles) if puzzles else None
        return (
            button(t("shelf.print"), print_them, symbol="print"),
            button(t("shelf.workshop"), open_workshop, "primary", symbol="edit", id=_WORKSHOP),
        )


def open_my_puzzles(app: App) -> App:
    return app.show(Shelf())


def _card(app: App, id: str, draft: Draft) -> Node:
    t, puzzle = app.t, cropped(draft.puzzle)
    title = title_of(t, puzzle)
    figures = t("workshop.cells", n=len(puzzle.board)), t("workshop.count", n=puzzle.piece_count)
    play_it, share_it = (
        partial(use, puzzle) if draft.is_playable else None for use in (play, share)
    )
    edit_it = partial(start_from, replace(draft, kept_as=id))
    buttons = (
        button(t("workshop.play"), play_it, aria_label=t("shelf.play", title=title)),
        icon_button("edit", t("shelf.edit", title=title), edit_it),
        icon_button("share", t("shelf.share", title=title), share_it),
        icon_button("trash", t("shelf.delete", title=title), partial(_delete, id, draft)),
    )
    return h(
        "li",
        board_thumbnail(puzzle.board, given=puzzle.given),
        h("h3", title),
        h("small", " · ".join(figures)),
        h("div", buttons),
        class_="card",
        key=id,
    )


def _delete(id: str, draft: Draft, app: App) -> App:
    offer = Offer(Message("workshop.undo"), lambda app: OWN.put(app, id, draft))
    message = Message("shelf.deleted", title=title_of(app.t, draft.puzzle))
    return notify(OWN.drop(app, id), message, offer).do(Focus(_WORKSHOP))
