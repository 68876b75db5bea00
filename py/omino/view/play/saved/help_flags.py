"""Help is a flag of the game. A one-off puzzle also keeps one by its origin, for its later games.

That flag is a record of its own until the puzzle is won. From then on the result holds it.
"""

from dataclasses import replace

from omino.formats.record import checked, require
from omino.view.core.app import App
from omino.view.core.mode import mode_of
from omino.view.play.results import RESULTS
from omino.view.storage.merging import merge_value
from omino.view.storage.store import Outcome, RecordKind


def _parse(data: object) -> bool:
    require(checked(data, bool))
    return True


def _take_in(app: App, origin: str, flag: bool) -> tuple[App, Outcome]:
    if RESULTS.get(app, origin):
        return app, Outcome.PRESENT
    return merge_value(app, HELP, origin, flag)


HELP: RecordKind[bool] = RecordKind("help", _parse, merge=max, take_in=_take_in)  # By origin.


def flagged(app: App, origin: str) -> App:
    is_open = mode_of(app, origin).is_one_off and RESULTS.get(app, origin) is None
    return HELP.put(app, origin, True) if is_open else app


def is_flagged(app: App, origin: str) -> bool:
    mode = mode_of(app, origin)
    return mode.is_one_off and any(_was_helped(app, each) for each in (origin, *mode.twins))


def _was_helped(app: App, origin: str) -> bool:
    result = RESULTS.get(app, origin)
    return result.helped if result else bool(HELP.get(app, origin))


def with_help(app: App) -> App:
    """For the game on screen."""
    play = app.play
    if not play.game.helped:
        app = app.with_play(replace(play, game=replace(play.game, helped=True)))
    return flagged(app, play.game.origin)


def settled(app: App, origin: str) -> App:
    """After a win."""
    return HELP.drop(app, origin) if RESULTS.get(app, origin) else app
