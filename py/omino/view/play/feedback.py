"""A tick for each cell of a stroke, a click when a piece seats, and a chime for a win."""

from omino.view.core.app import App
from omino.view.core.effects import Feedback
from omino.view.core.reports import Moved, Traced, Won


def follow(before: App, after: App) -> App:
    play, moved = after.play, after.play.reported(Moved)
    if not after.settings.sound:
        return after
    if not (moved and moved.placed):
        return after.do(Feedback("tick")) if play.reported(Traced) else after
    is_win = play.reported(Won) and play.game.shown_from is None
    return after.do(Feedback("win" if is_win else "seat"))
