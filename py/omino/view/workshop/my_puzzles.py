"""My puzzles: what was kept from the workshop."""

from dataclasses import dataclass, replace

from omino.view.core.app import App, Screen, bind
from omino.view.core.effects import Focus
from omino.view.core.markup import Child, Node, h
from omino.view.storage.bin import to_bin
from omino.view.widgets.controls import button, icon_button
from omino.view.widgets.thumbnail import puzzle_thumbnail
from omino.view.workshop.draft import Draft, cropped
from omino.view.workshop.export_screen import export_puzzles
from omino.view.workshop.play_and_share import play, share, title_of
from omino.view.workshop.records import BINNED_PUZZLES, OWN, is_stored, own_puzzles
from omino.view.workshop.screen import open_workshop, start_from
from omino.view.workshop.sets.set_editor import pick_new_set

_WORKSHOP = "my-puzzles-workshop"


@dataclass(frozen=True)
class MyPuzzles(Screen):
    size = "wide"

    def title(self, app: App) -> str:
        return app.t("mine.title")

    def body(self, app: App) -> Child:
        cards = [_card(app, id, draft) for id, draft in own_puzzles(app).items()]
        empty = h("p", app.t("mine.empty"), class_="muted")
        return h("ul", cards, class_="cards my-puzzles") if cards else empty

    def footer(self, app: App) -> Child:
        t, drafts = app.t, reversed(own_puzzles(app).values())
        puzzles = [draft.puzzle for draft in drafts if draft.is_playable]
        print_them = bind(export_puzzles, puzzles) if puzzles else None
        return (
            button(t("mine.make_set"), pick_new_set if puzzles else None, symbol="list"),
            button(t("mine.print"), print_them, symbol="print"),
            button(t("mine.workshop"), open_workshop, "primary", symbol="edit", id=_WORKSHOP),
        )


def open_my_puzzles(app: App) -> App:
    return app.show(MyPuzzles())


def _card(app: App, id: str, draft: Draft) -> Node:
    t, puzzle = app.t, cropped(draft.puzzle)
    title = title_of(t, puzzle)
    figures = t("workshop.cells", n=len(puzzle.board)), t("workshop.count", n=puzzle.piece_count)
    play_it, share_it = (bind(use, puzzle) if draft.is_playable else None for use in (play, share))
    edit_it = bind(start_from, replace(draft, kept_as=id))
    buttons = (
        button(t("workshop.play"), play_it, aria_label=t("mine.play", title=title)),
        icon_button("edit", t("mine.edit", title=title), edit_it),
        icon_button("share", t("mine.share", title=title), share_it),
        icon_button("trash", t("mine.delete", title=title), bind(_delete, id)),
    )
    return h(
        "li",
        puzzle_thumbnail(puzzle),
        h("h3", title),
        h("small", " · ".join(figures)),
        None if is_stored(app, id) else h("small", t("mine.unsaved"), class_="bad"),
        h("div", buttons),
        class_="card",
        key=id,
    )


def _delete(app: App, id: str) -> App:
    draft = OWN.get(app, id)
    if draft is None:
        return app
    return to_bin(app, BINNED_PUZZLES, draft, bind(OWN.drop, id), id).do(Focus(_WORKSHOP))
