"""Which key does what on the play screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from omino.rules.cells import FLIP_LEFT_RIGHT, FLIP_TOP_BOTTOM, TURN_LEFT, TURN_RIGHT, Cell
from omino.view.core.app import Action, App
from omino.view.core.effects import Focus
from omino.view.core.events import Key
from omino.view.core.play_state import Play, Trace
from omino.view.core.routes import Route
from omino.view.play import hand, viewing, win
from omino.view.play.flow import changing, shows_win
from omino.view.play.hints import coach
from omino.view.play.input import cursor, gestures
from omino.view.play.input.turning import turn
from omino.view.play.pencil import tracing, trial
from omino.view.play.speech import announcements


def _steering(change: Callable[[Play], Play]) -> Action:
    """Shows the cursor and keeps it in sight. A pointer that is down has the say."""

    def steer(play: Play) -> Play:
        if play.gesture:
            return play
        return viewing.following_cursor(
            change(replace(play, keyboard=True, hover=None, handles=None))
        )

    return changing(steer)


show_cursor = _steering(lambda play: play)


def _can_draw(play: Play) -> bool:
    if play.gesture:
        return isinstance(play.gesture, Trace) and play.gesture.press is None
    return play.tray_cursor is None and tracing.starts_at(play, play.cursor)


def _drawn(play: Play, direction: Cell) -> Play:
    play = replace(play, keyboard=True, hover=None, handles=None)
    return viewing.following_cursor(tracing.stepped(play, direction))


def on_shift_up(app: App) -> App:
    """Ends a stroke that the arrows have drawn."""
    trace = app.play.gesture
    if isinstance(trace, Trace) and trace.press is None:
        return app.with_play(tracing.ended(app.play, trace))
    return app


def _arrow(app: App, direction: Cell, shift: bool) -> App:
    if shift and _can_draw(app.play) and not shows_win(app.play):
        after = changing(partial(_drawn, direction=direction))(app)
    else:
        after = _steering(partial(cursor.stepped, on_screen=direction))(on_shift_up(app))
    old, new = app.play, after.play
    is_stuck = (old.cursor, old.tray_cursor, old.hold) == (new.cursor, new.tray_cursor, new.hold)
    return after.say(app.t("say.edge")) if is_stuck and (old.keyboard or not old.gesture) else after


def _escape(app: App) -> App:
    if isinstance(app.play.gesture, Trace):
        return changing(gestures.cancelled)(app)
    if app.play.hold:
        return changing(hand.put_back)(app)
    return win.put_away(app) if shows_win(app.play) else coach.stop(app)


def _enter(app: App) -> App:
    # An Enter pressed from habit after the last piece must not start the next puzzle.
    return app.do(Focus(win.NEXT)) if shows_win(app.play) else _steering(cursor.entered)(app)


def _delete(app: App) -> App:
    play = app.play
    if play.hold:
        return changing(hand.sent_to_tray)(app)
    if play.tray_cursor is None and tracing.note_at(play, play.cursor):
        return changing(partial(tracing.rubbed_out, cell=play.cursor))(app)
    return coach.take_back(app)


_ARROWS = {
    "ArrowUp": cursor.UP,
    "ArrowDown": cursor.DOWN,
    "ArrowLeft": cursor.LEFT,
    "ArrowRight": cursor.RIGHT,
}
_NAMED: dict[str, Action] = {
    "Enter": _enter,
    " ": _enter,
    "Escape": _escape,
    "Delete": _delete,
    "Backspace": _delete,
    "+": changing(partial(viewing.zoomed, factor=viewing.ZOOM_STEP)),
    "=": changing(partial(viewing.zoomed, factor=viewing.ZOOM_STEP)),
    "-": changing(partial(viewing.zoomed, factor=1 / viewing.ZOOM_STEP)),
    "?": Route.HELP,
}
_LETTERS: dict[str, Action] = {
    "a": partial(turn, transform=TURN_LEFT),
    "z": partial(turn, transform=TURN_RIGHT),
    "s": partial(turn, transform=FLIP_LEFT_RIGHT),
    "x": partial(turn, transform=FLIP_TOP_BOTTOM),
    "t": _steering(cursor.jumped),
    "l": _steering(cursor.to_next_loose),
    "f": changing(trial.toggled),
    "b": changing(trial.taken_back),
    "h": coach.hint,
    "p": coach.place,
    "c": coach.check,
    "r": announcements.read_row,
    "d": announcements.read_state,
}


def on_key(app: App, key: Key) -> App | None:
    """None leaves the key to the browser."""
    if key.alt:
        return None
    if key.ctrl:
        if key.letter == "y" or (key.letter == "z" and key.shift):
            return changing(hand.redone)(app)
        return changing(hand.undone)(app) if key.letter == "z" else None
    if key.key in _ARROWS:
        return _arrow(app, _ARROWS[key.key], key.shift)
    action = _LETTERS.get(key.letter) or _NAMED.get(key.key)
    if action is None:
        return None
    return app if key.repeat else action(app)
