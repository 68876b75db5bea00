"""The bin's list, and the question before it is emptied."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from omino.view.core.app import App, Screen, bind
from omino.view.core.effects import Focus
from omino.view.core.markup import Child, Node, h
from omino.view.storage.bin import BinKind, Removed, bring_back
from omino.view.storage.kinds import kinds
from omino.view.storage.slices import when_read
from omino.view.storage.store import erase
from omino.view.widgets.controls import button, progress
from omino.view.widgets.render_cache import render_cached

_PAGE = 12  # Each picture costs the reading of a puzzle.
_LIST = "bin-list"


class Waiting(NamedTuple):
    kind: BinKind[Any]
    id: str
    removed: Removed[Any]


def bin_kinds(app: App) -> list[BinKind[Any]]:
    return [kind for kind in kinds(app).values() if isinstance(kind, BinKind)]


def waiting(app: App) -> list[Waiting]:
    """The last removed comes first."""
    every = (Waiting(kind, *item) for kind in bin_kinds(app) for item in kind.all(app).items())
    return sorted(every, key=lambda each: -each.removed.at)


@dataclass(frozen=True)
class BinScreen(Screen):
    shown: int = _PAGE
    is_reading: bool = False

    def title(self, app: App) -> str:
        return app.t("bin.title")

    @render_cached
    def body(self, app: App) -> Child:
        if self.is_reading:
            return progress(self.title(app), None)
        t, things = app.t, waiting(app)
        rows = [_row(app, each) for each in things[: self.shown]]
        more = bind(_show_more, self)
        return h(
            "div",
            h("p", t("bin.about" if rows else "bin.none"), class_="muted"),
            h("ul", rows, class_="saved-games") if rows else None,
            len(things) > self.shown and button(t("games.more"), more),
            class_="stack",
            id=_LIST,
            tabindex=-1,
        )

    def footer(self, app: App) -> Child:
        if self.is_reading or not waiting(app):
            return None
        return button(app.t("bin.empty"), _ask, symbol="trash")


@dataclass(frozen=True)
class EmptyBin(Screen):
    keys: tuple[str, ...]  # What was listed. Another tab may add more meanwhile.

    def title(self, app: App) -> str:
        return app.t("bin.sure")

    def body(self, app: App) -> Child:
        return h("p", app.t("bin.question", n=len(self.keys)))

    def footer(self, app: App) -> Child:
        return (
            button(app.t("data.delete_for_good"), self._empty, "danger"),
            button(app.t("bin.cancel"), App.close, "primary"),
        )

    def _empty(self, app: App) -> App:
        return erase(app, self.keys).close().say(app.t("bin.emptied")).do(Focus(_LIST))


def open_bin(app: App) -> App:
    keys = [key for kind in bin_kinds(app) for key in kind.texts(app)]
    return when_read(app.show(BinScreen(is_reading=True)), "bin:reading", _all_read, keys)


def _all_read(app: App) -> App:
    return app.show(BinScreen()) if app.screen(BinScreen) else app


def _row(app: App, each: Waiting) -> Node:
    title, facts, picture = each.kind.describe(app, each.removed.thing)
    label = app.t("bin.bring_back", title=title)
    back = button(app.t("bin.restore"), bind(_bring_back, each), aria_label=label, id=_row_id(each))
    about = h("strong", title), " ", h("small", " · ".join(facts))
    words = h("span", about, back, class_="saved-words")
    return h(
        "li",
        h("div", h("span", picture, class_="saved-picture"), words, class_="saved-game saved-gone"),
        key=_row_id(each),
    )


def _row_id(each: Waiting) -> str:
    return f"{each.kind.name}-{each.id}"


def _show_more(app: App, screen: BinScreen) -> App:
    first_new = waiting(app)[screen.shown : screen.shown + 1]
    app = app.show(replace(screen, shown=screen.shown + _PAGE))
    return app.do(*(Focus(_row_id(each)) for each in first_new))


def _bring_back(app: App, each: Waiting) -> App:
    app = bring_back(app, each.kind, each.id)
    return app.do(Focus(_LIST)) if app.screen(BinScreen) else app


def _ask(app: App) -> App:
    return app.show(EmptyBin(tuple(each.kind.key(app, each.id) for each in waiting(app))))
