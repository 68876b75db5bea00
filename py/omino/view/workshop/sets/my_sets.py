"""My sets: the ways to make one, and those that are kept or were opened."""

from dataclasses import dataclass

from omino.rules.puzzle_set import PuzzleSet
from omino.view.core.app import App, Screen, bind
from omino.view.core.effects import Focus
from omino.view.core.markup import Child, Node, h
from omino.view.core.routes import Route
from omino.view.modes.sets.card import opened_set_cards
from omino.view.storage.bin import to_bin
from omino.view.widgets.card_art import scene
from omino.view.widgets.cards import card, grid, note, section
from omino.view.widgets.controls import button, icon_button
from omino.view.widgets.names import set_title
from omino.view.widgets.thumbnail import puzzle_thumbnail
from omino.view.workshop.sets.classroom.records import HAND_INS, delete_rows, row_ids
from omino.view.workshop.sets.generating import EASY, make_ten
from omino.view.workshop.sets.records import (
    BINNED_SETS,
    OWN_SETS,
    is_set_stored,
    own_set_with,
    own_sets,
)
from omino.view.workshop.sets.set_editor import edit_set, pick_new_set

_OPEN = "my-sets-open"


@dataclass(frozen=True)
class MySets(Screen):
    def title(self, app: App) -> str:
        return app.t("my_sets.title")

    def body(self, app: App) -> Child:
        t, rows = app.t, [_row(app, id, own) for id, own in own_sets(app).items()]
        opened = opened_set_cards(app)
        tables = [_table_row(app, *each) for each in row_ids(app).items()]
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
            bool(tables)
            and (h("h3", t("table.list")), h("ul", tables, class_="saved-games", key="tables")),
            section(t("home.sets"), opened, "choice-rows") if opened else None,
            class_="stack choices",
        )

    def footer(self, app: App) -> Child:
        return button(app.t("my_sets.open"), Route.IMPORT, symbol="upload", id=_OPEN)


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


def _table_row(app: App, set_id: str, ids: list[str]) -> Child:
    """Only one of its hand-ins is read."""
    t, first = app.t, next(filter(None, (HAND_INS.get(app, id) for id in ids)), None)
    if first is None:
        return None
    title = set_title(t, own_set_with(app, set_id) or PuzzleSet(first.hand_in.title, ()))
    count = h("small", t("table.pupils", n=len(ids)))
    words = h("span", h("strong", title), " ", count, class_="saved-words")
    show = bind(Route.CLASS_TABLE, set_id)
    return h(
        "li",
        h("button", words, type="button", class_="saved-game", on_click=show),
        icon_button("trash", t("table.delete", title=title), bind(_delete_table, ids)),
        key=set_id,
    )


def _delete_table(app: App, ids: list[str]) -> App:
    return delete_rows(app, ids).do(Focus(_OPEN))


def _summary(app: App, puzzle_set: PuzzleSet, state: Child) -> Child:
    t = app.t
    count = h("small", t("my_sets.count", n=len(puzzle_set.puzzles)))
    return (
        h("span", puzzle_thumbnail(puzzle_set.puzzles[0]), class_="saved-picture"),
        h("span", h("strong", set_title(t, puzzle_set)), " ", count, state, class_="saved-words"),
    )


def _delete(app: App, id: str) -> App:
    own = OWN_SETS.get(app, id)
    if own is None:
        return app
    return to_bin(app, BINNED_SETS, own, bind(OWN_SETS.drop, id), id).do(Focus(_OPEN))
