"""Loads the screens while the player is idle, so that no press has to wait for one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from omino.view.core.app import App, bind
from omino.view.core.effects import Later
from omino.view.core.play_state import Play
from omino.view.core.routes import FeatureTable, Route
from omino.view.play import motion
from omino.view.shell.page import dialog
from omino.view.shell.start import first_game
from omino.view.widgets.unfolding import UnfoldingScreen

_CHANNEL = "preload"
_FIRST_MS, _GAP_MS, _BUSY_MS = 1000, 60, 500
_WHOLE = 100
# Their pictures stay in caches.
_DRAWN = (
    *(Route.HOME, Route.CLASSICS, Route.JOURNEY, Route.GALLERY, Route.DAILY),
    *(Route.LADDERS, Route.CALENDAR, Route.COLLECTION, Route.WORKSHOP, Route.EXPORT),
)

Step = Callable[[App], object]


def preload(app: App) -> App:
    loads = (partial(_load, route=route) for route in Route)
    draws = (partial(_draw, route=route) for route in _DRAWN)
    return app.do(Later(_CHANNEL, bind(_take, (*loads, *draws)), _FIRST_MS))


def _take(app: App, steps: tuple[Step, ...]) -> App:
    if app.play.gesture or motion.is_moving(app.play):
        return app.do(Later(_CHANNEL, bind(_take, steps), _BUSY_MS))
    steps[0](app)
    return app.do(Later(_CHANNEL, bind(_take, steps[1:]), _GAP_MS)) if steps[1:] else app


def _load(app: App, route: Route) -> None:
    app.part(FeatureTable).action_of(route)


def _draw(app: App, route: Route) -> None:
    # The game on screen may be far too large to print in an idle moment.
    opened = route(app.with_play(Play.of(first_game())) if route is Route.EXPORT else app)
    screen = opened.screens[-1]
    dialog(opened, replace(screen, reach=_WHOLE) if isinstance(screen, UnfoldingScreen) else screen)
