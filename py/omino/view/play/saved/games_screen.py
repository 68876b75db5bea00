"""The list of games in progress."""

from dataclasses import dataclass, replace

from omino.formats.save import Saved
from omino.view.core.app import App, Screen, bind
from omino.view.core.effects import Focus
from omino.view.core.markup import Child, Node, h
from omino.view.play.saved.games import describe, discard, in_progress, is_on_screen, resume
from omino.view.widgets.controls import button, icon_button
from omino.view.widgets.render_cache import render_cached

_PAGE = 12  # Each thumbnail costs the reading of a puzzle.
_LIST = "games-list"


@dataclass(frozen=True)
class GamesScreen(Screen):
    shown: int = _PAGE

    def title(self, app: App) -> str:
        return app.t("games.title")

    @render_cached
    def body(self, app: App) -> Child:
        games = in_progress(app, self.shown + 1)
        rows = [_row(app, saved) for saved in games[: self.shown]]
        return h(
            "div",
            h("ul", rows, class_="saved-games")
            if rows
            else h("p", app.t("games.none"), class_="muted"),
            len(games) > self.shown and button(app.t("games.more"), bind(_show_more, self)),
            class_="stack",
            id=_LIST,
            tabindex=-1,
        )


def open_games(app: App) -> App:
    return app.show(GamesScreen())


def _row(app: App, saved: Saved) -> Node:
    t, (title, (_, *facts), picture) = app.t, describe(app, saved)
    words = h(
        "span",
        h("strong", title),
        h("small", " · ".join(facts)),
        is_on_screen(app, saved) and h("small", t("games.on_screen"), class_="saved-state"),
        class_="saved-words",
    )
    main = h(
        "button",
        h("span", t("keep.continue"), ": ", class_="unseen"),
        h("span", picture, class_="saved-picture"),
        words,
        type="button",
        class_="saved-game",
        on_click=bind(resume, saved),
    )
    side = icon_button(
        "trash", t("games.discard", title=title), bind(_discard, saved), id=_id(saved)
    )
    return h("li", main, side, key=saved.id)


def _id(saved: Saved) -> str:
    return f"saved-{saved.id}"


def _show_more(app: App, screen: GamesScreen) -> App:
    first_new = in_progress(app, screen.shown + 1)[screen.shown :]
    app = app.show(replace(screen, shown=screen.shown + _PAGE))
    return app.do(*(Focus(_id(saved)) for saved in first_new))


def _discard(app: App, saved: Saved) -> App:
    return discard(app, saved).do(Focus(_LIST))
