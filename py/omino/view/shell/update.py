"""One turn of the app: time passes, an action runs, and whatever follows from it follows."""

from collections.abc import Callable
from dataclasses import replace

from omino.view.core.app import Action, App, Clock
from omino.view.core.mode import mode_of
from omino.view.core.reports import Began, Moved
from omino.view.play import feedback, grades, motion, status, viewing, win
from omino.view.play.clock import is_timed
from omino.view.play.hints import coach
from omino.view.play.input import gestures
from omino.view.play.saved import session
from omino.view.play.saved.looks import follow_looks
from omino.view.play.speech import announcements, board_text
from omino.view.shell import arrival, back
from omino.view.widgets import notices

# The clock is read every second. A longer gap means that the device slept.
_LONGEST_GAP_MS = 5000


def update(app: App, action: Action, clock: Clock) -> App:
    before = _at(app, clock)
    after = action(before)
    for follow in _FOLLOWERS:
        after = follow(before, after)
    return after


def arrived(app: App) -> App:
    """The first action."""
    return arrival.greet(app, opened(app))


def opened(app: App) -> App:
    """The saved game and settings come back."""
    after = session.restore(app)
    if not after.play.reported(Began):
        after = mode_of(after, after.play.game.origin).begun(after)
    return board_text.refresh(after)


def unchanged(app: App) -> App:
    """The action that only lets time pass."""
    return app


def needs_frame(before: App, after: App) -> bool:
    """False for a tick of the clock, so that an idle game asks for no frames."""
    old, new = before.play, after.play
    if (
        motion.is_moving(new)
        or before.device is not after.device
        or before.settings is not after.settings
    ):
        return True
    return old.position is not new.position or any(
        value is not vars(old)[name]
        for name, value in vars(new).items()
        if name not in ("game", "reports")
    )


def _at(app: App, clock: Clock) -> App:
    play = replace(app.play, reports=()) if app.play.reports else app.play
    passed = min(int(clock.now) - int(app.clock.now), _LONGEST_GAP_MS)
    if passed > 0 and is_timed(app):
        play = replace(play, game=replace(play.game, elapsed_ms=play.game.elapsed_ms + passed))
    return replace(app, play=motion.advanced(play, clock.now), clock=clock, effects=())


def _interrupted(before: App, after: App) -> App:
    """A pointer that is down when the board goes out of sight may never be seen to lift."""
    if after.play.gesture and (after.screens or not after.device.visible):
        after = after.with_play(gestures.cancelled(after.play))
    return after


def _begun(before: App, after: App) -> App:
    is_new = after.play.reported(Began)
    return mode_of(after, after.play.game.origin).begun(after) if is_new else after


def _played(before: App, after: App) -> App:
    play = after.play
    is_news = play.reported(Moved) or not play.hinted <= before.play.hinted
    return mode_of(after, play.game.origin).played(before, after) if is_news else after


def _animated(before: App, after: App) -> App:
    if after.device.reduced_motion:
        return after.with_play(motion.stilled(after.play))
    return after.with_play(motion.animated(before.play, after.play, after.clock.now))


_FOLLOWERS: tuple[Callable[[App, App], App], ...] = (
    _interrupted,
    follow_looks,
    _begun,
    _played,
    win.follow,
    grades.follow,
    coach.follow,
    viewing.follow,
    _animated,
    announcements.follow,
    board_text.follow,
    notices.follow,
    status.follow,
    feedback.follow,
    session.follow,
    arrival.follow,
    back.follow,
)
