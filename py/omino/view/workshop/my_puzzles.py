"""My puzzles: what was kept from the workshop."""

from dataclasses import dataclass, replace

from omino.text import Message
from omino.view.core.app import App, Offer, Screen, Topic, bind
from omino.view.core.effects import Focus
from omino.view.core.markup import Child, Node, h
from omino.view.storage.bin import bin_heading
from omino.view.storage.store import fresh_id
from omino.view.widgets.controls import button, icon_button
from omino.view.widgets.notices import dismiss, notify
from omino.view.widgets.thumbnail import board_thumbnail, puzzle_thumbnail
from omino.view.workshop.draft import Draft, cropped
from omino.view.workshop.export_screen import export_puzzles
from omino.view.workshop.play_and_share import play, share, title_of
from omino.view.workshop.records import (
    DELETED,
    OWN,
    Deleted,
    deleted_id,
    is_stored,
    kept_id,
    own_puzzles,
)
from omino.view.workshop.screen import open_workshop, start_from
from omino.view.workshop.sets.set_editor import pick_new_set

_WORKSHOP = "my-puzzles-workshop"
_PAGE = 12


@dataclass(frozen=True)
class MyPuzzles(Screen):
    size = "wide"
    deleted_shown: int = _PAGE

    def title(self, app: App) -> str:
        return app.t("mine.title")

    def body(self, app: App) -> Child:
        cards = [_card(app, id, draft) for id, draft in own_puzzles(app).items()]
        empty = h("p", app.t("mine.empty"), class_="muted")
        kept = h("ul", cards, class_="cards my-puzzles", key="kept") if cards else empty
        return h("div", kept, self._deleted(app), class_="stack")

    def _deleted(self, app: App) -> Child:
        deleted = sorted(DELETED.all(app).items(), key=lambda item: -item[1].at)
        if not deleted:
            return None
        rows = (_deleted_row(app, *item) for item in deleted[: self.deleted_shown])
        more = bind(App.show, MyPuzzles(self.deleted_shown + _PAGE))
        return (
            bin_heading(app, app.t("mine.bin"), DELETED),
            h("ul", rows, class_="saved-games deleted-puzzles", key="deleted"),
            len(deleted) > self.deleted_shown and button(app.t("games.more"), more),
        )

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
        icon_button("trash", t("mine.delete", title=title), bind(_delete, id, draft)),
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


def _deleted_row(app: App, id: str, deleted: Deleted) -> Node:
    t, puzzle = app.t, cropped(deleted.draft.puzzle)
    title = title_of(t, puzzle) if puzzle.board or puzzle.title else t("sources.blank")
    facts = [t("workshop.cells", n=len(puzzle.board)), t("workshop.count", n=puzzle.piece_count)]
    picture = board_thumbnail(puzzle.board, given=puzzle.given) if puzzle.board else None
    words = h(
        "span",
        h("strong", title),
        h("small", " · ".join(facts)),
        None if deleted.own_id else h("small", t("mine.draft"), class_="saved-state"),
        class_="saved-words",
    )
    return h(
        "li",
        h("div", h("span", picture, class_="saved-picture"), words, class_="saved-game saved-gone"),
        icon_button("undo", t("games.bring_back", title=title), bind(_bring_back, id)),
        key=id,
    )


def _delete(app: App, id: str, draft: Draft) -> App:
    deleted = Deleted(app.clock.epoch_ms, id, draft)
    app = DELETED.move_in(app, deleted_id(draft), deleted, OWN.key(app, id))
    offer = Offer(Message("workshop.undo"), bind(_bring_back, deleted_id(draft)))
    message = Message("mine.deleted", title=title_of(app.t, draft.puzzle))
    return notify(app, message, offer, topic=Topic.DELETED).do(Focus(_WORKSHOP))


def _bring_back(app: App, id: str) -> App:
    """A draft goes to the workshop. A puzzle goes to its old place, unless another has taken it."""
    deleted = DELETED.get(app, id)
    if deleted is None:
        return app
    app = dismiss(app, Topic.DELETED)
    if not deleted.own_id:
        return start_from(app, deleted.draft)
    own_id = kept_id(app, deleted.draft)
    if own_id is None:
        app, own_id = fresh_id(app) if OWN.get(app, deleted.own_id) else (app, deleted.own_id)
    app = OWN.move_in(app, own_id, deleted.draft, DELETED.key(app, id))
    return app.say(app.t("mine.brought_back")).do(Focus(_WORKSHOP))
