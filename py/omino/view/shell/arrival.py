"""What a visit opens on: the first puzzle, an unfinished game, or home. A link replaces any."""

import math
from typing import NamedTuple

from omino.view.core.app import App
from omino.view.core.effects import Later
from omino.view.core.reports import Began, Moved
from omino.view.core.routes import Route
from omino.view.modes.daily.records import VISIT
from omino.view.play.results import RESULTS
from omino.view.play.saved.games import LastSave
from omino.view.play.saved.session import TAB

# A tab that is loaded again this soon is the same visit, and keeps even an untouched or won game.
_SAME_VISIT_MS = 30 * 60 * 1000
_COVERED = "covered"  # The id of this tab's record of a game that lies under home.
_LAST = "last"


class _Date(NamedTuple):
    """As this tab last found it."""

    today: str = ""
    was_in_sight: bool = False


def greet(before: App, restored: App) -> App:
    """`before` is the App as it was before its saved game came back."""
    restored = restored.with_part(_Date(restored.clock.today))
    is_first_visit = not restored.play.reported(Began) and not RESULTS.texts(before)
    if is_first_visit or restored.part(LastSave).is_in_progress or _is_same_visit(before):
        return TAB.drop(restored, _COVERED)
    return Route.HOME(restored, True)


def game_opens_until(app: App) -> float:
    """Until when a reload opens on this tab's game and not on home, in milliseconds since 1970."""
    if app.part(LastSave).is_in_progress:
        return math.inf
    shown = TAB.get(app, "game")
    return 0 if shown is None or TAB.get(app, _COVERED) else shown.saved_at + _SAME_VISIT_MS


def follow(before: App, after: App) -> App:
    return _follow_date(_follow_home(before, after))


def _follow_date(app: App) -> App:
    """A tab that is left open overnight begins a new visit, and does not reload on a won game."""
    known, today = app.part(_Date), app.clock.today
    if not known.today or (known.today == today and (known.was_in_sight or not app.device.visible)):
        return app
    last_save = app.part(LastSave)
    if known.today != today and last_save.saved and app.play.position.is_won:
        app = TAB.put(app, _COVERED, last_save.saved)
    app = app.with_part(_Date(today, app.device.visible))
    if not app.device.visible:
        return app
    last_visit = VISIT.get(app, _LAST)
    is_later = last_visit < today if last_visit else last_save.is_in_progress
    app = VISIT.put(app, _LAST, today)
    return app.do(Later("new-day", _announce_today)) if is_later else app


def _announce_today(app: App) -> App:
    from omino.view.modes.daily.order import announce_today  # Not before the first frame.

    return announce_today(app)


def _follow_home(before: App, after: App) -> App:
    """A reload on home comes back to home."""
    if (after.play.reported(Began) or after.play.reported(Moved)) and not _is_home(after):
        return TAB.drop(after, _COVERED)
    if after.screens is before.screens or _is_home(after) == _is_home(before):
        return after
    last_save = after.part(LastSave)
    if _is_home(after) and last_save.saved and not last_save.is_in_progress:
        return TAB.put(after, _COVERED, last_save.saved)
    return TAB.drop(after, _COVERED)


def _is_home(app: App) -> bool:
    return bool(app.screens) and app.screens[0].is_home


def _is_same_visit(app: App) -> bool:
    shown = TAB.get(app, "game")
    if shown is None or TAB.get(app, _COVERED):
        return False
    return 0 <= app.clock.epoch_ms - shown.saved_at < _SAME_VISIT_MS
