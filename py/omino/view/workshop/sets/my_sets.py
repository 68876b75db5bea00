"""My sets: the ways to make one, those that are kept, and those that were deleted."""

from dataclasses import dataclass

from omino.rules.puzzle_set import PuzzleSet
from omino.view.core.app import App, Screen, bind
from omino.view.core.effects import Focus
from omino.view.core.markup import Child, Node, h
from omino.view.core.routes import Route
from omino.view.modes.sets.card import opened_set_cards
from omino.view.sharing.set_share_screen import set_title
from omino.view.storage.bin import bin_heading
from omino.view.widgets.card_art import scene
from omino.view.widgets.cards import card, grid, note, section
from omino.view.widgets.controls import button, icon_button
from omino.view.widgets.thumbnail import puzzle_thumbnail
from omino.view.workshop.sets.deleting import bring_set_back, delete_set
from omino.view.workshop.sets.generating import EASY, make_ten
from omino.view.workshop.sets.records import DELETED_SETS, DeletedSet, is_set_stored, own_sets
from omino.view.workshop.sets.set_editor import edit_set, pick_new_set

_OPEN = "my-sets-open"
_PAGE = 12


@dataclass(frozen=True)
class MySets(Screen):
    deleted_shown: int = _PAGE

    def title(self, app: App) -> str:
        return app.t("my_sets.title")

    def body(self, app: App) -> Child:
        t, rows = app.t, [_row(app, id, own) for id, own in own_sets(app).items()]
        opened = opened_set_cards(app)
        ways = (
            card(
                scene("easy"), t("my_sets.easy"), note(t("my_sets.easy_note")), bind(make_ten, EASY)
            ),
            card(scene("hard"), t("my_sets.random"), note(t("my_sets.random_note")), Route.RANDOM),
            card(scene("mine"), t("my_sets.pick"), note(t("my_sets.pick_note")), pick_new_set),
        )
        return h(
            "div",
            None if rows else h("p", t("my_sets.about"), class_="muted"),
            grid(ways, "set-ways"),
            bool(rows)
            and (h("h3", t("my_sets.kept")), h("ul", rows, class_="saved-games", key="kept")),
            section(t("home.sets"), opened, "choice-rows") if opened else None,
            self._deleted(app),
            class_="stack choices",
        )

    def footer(self, app: App) -> Child:
        return button(app.t("my_sets.open"), Route.IMPORT, symbol="upload", id=_OPEN)

    def _deleted(self, app: App) -> Child:
        deleted = sorted(DELETED_SETS.all(app).items(), key=lambda item: -item[1].at)
        if not deleted:
            return None
        rows = (_deleted_row(app, *item) for item in deleted[: self.deleted_shown])
        more = bind(App.show, MySets(self.deleted_shown + _PAGE))
        return (
            bin_heading(app, app.t("my_sets.bin"), DELETED_SETS),
            h("ul", rows, class_="saved-games deleted-puzzles", key="deleted"),
            len(deleted) > self.deleted_shown and button(app.t("games.more"), more),
        )


def open_my_sets(app: App) -> App:
    return app.show(MySets())


def _row(app: App, id: str, own: PuzzleSet) -> Node:
    t = app.t
    unsaved = None if is_set_stored(app, id) else h("small", t("my_sets.unsaved"), class_="bad")
    summary = _summary(app, own, unsaved)
    return h(
        "li",
        h("button", summary, type="button", class_="saved-game", on_click=bind(edit_set, id)),
        icon_button("trash", t("mine.delete", title=set_title(t, own)), bind(_delete, id)),
        key=id,
    )


def _deleted_row(app: App, id: str, deleted: DeletedSet) -> Node:
    label = app.t("games.bring_back", title=set_title(app.t, deleted.puzzle_set))
    return h(
        "li",
        h("div", _summary(app, deleted.puzzle_set), class_="saved-game saved-gone"),
        icon_button("undo", label, bind(_bring_back, id)),
        key=id,
    )


def _summary(app: App, puzzle_set: PuzzleSet, state: Child = None) -> Child:
    t = app.t
    count = h("small", t("my_sets.count", n=len(puzzle_set.puzzles)))
    return (
        h("span", puzzle_thumbnail(puzzle_set.puzzles[0]), class_="saved-picture"),
        h("span", h("strong", set_title(t, puzzle_set)), " ", count, state, class_="saved-words"),
    )


def _delete(app: App, id: str) -> App:
    return delete_set(app, id).do(Focus(_OPEN))


def _bring_back(app: App, id: str) -> App:
    return bring_set_back(app, id).do(Focus(_OPEN))
