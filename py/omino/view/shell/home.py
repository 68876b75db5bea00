"""Home: the one place where a puzzle is chosen. Features supply its cards through the table."""

from dataclasses import dataclass

from omino.view.core.app import App, Screen, bind
from omino.view.core.effects import Later
from omino.view.core.markup import Child, Node, h
from omino.view.core.mode import mode_of
from omino.view.core.routes import FeatureTable, Route
from omino.view.play.saved.game_cards import game_picture, progress_note
from omino.view.play.saved.games import count_in_progress, in_progress, load, resume
from omino.view.shell.header import LOGO, open_menu
from omino.view.widgets import cards
from omino.view.widgets.cards import Section, card
from omino.view.widgets.controls import button, icon_button
from omino.view.widgets.render_cache import render_cached

_MOST_UNFINISHED = 3
_MOST_SETS = 2  # Among them.


@dataclass(frozen=True)
class Home(Screen):
    is_arrival: bool = False  # There is no puzzle behind it that the player came from.

    size = "full"
    is_home = True

    @property
    def is_start(self) -> bool:
        return self.is_arrival

    def title(self, app: App) -> str:
        return "Omino"

    def tools(self, app: App) -> Child:
        t = app.t
        return [
            LOGO,
            icon_button("menu", t("page.menu"), open_menu, id="home-menu", aria_haspopup="dialog"),
            None if self.is_arrival else icon_button("close", t("home.back"), App.close),
        ]

    @render_cached
    def body(self, app: App) -> Child:
        table = app.part(FeatureTable)
        leads = (feature.load(feature.lead)(app) for feature in table if feature.lead)
        offered = _offered(app)
        return h(
            "div",
            h("div", leads, class_="home-lead"),
            _unfinished(app, offered["unfinished"][:_MOST_SETS]),
            cards.grid(offered["ways"], "home-ways"),
            class_="choices home",
        )


def open_home(app: App, is_arrival: bool = False) -> App:
    return app.show(Home(is_arrival)).do(Later("home", _prepare, 100))


def _prepare(app: App) -> App:
    for feature in app.part(FeatureTable):
        if feature.on_home:
            app = feature.load(feature.on_home)(app)
    return app


def _offered(app: App) -> dict[Section, list[Node]]:
    table = app.part(FeatureTable)
    every = (each for f in table if f.cards for each in f.load(f.cards)(app))
    offered: dict[Section, list[Node]] = {"ways": [], "unfinished": []}
    for each in sorted(every, key=lambda each: each.rank):
        offered[each.section].append(each.node)
    return offered


def _unfinished(app: App, sets: list[Node]) -> Node | None:
    games = in_progress(app, _MOST_UNFINISHED - len(sets))
    if not (games or sets):
        return None
    shown = [
        card(
            game_picture(game),
            mode_of(app, game.origin).title(app, game),
            progress_note(app, game),
            bind(resume, saved),
        )
        for saved in games
        if (game := load(saved)) and not mode_of(app, saved.origin).is_anothers(app)
    ]
    every = (
        button(app.t("home.all_games", n=count_in_progress(app)), Route.GAMES, "quiet")
        if games
        else None
    )
    return cards.section(app.t("home.continue"), sets + shown, "choice-rows home-games", every)
