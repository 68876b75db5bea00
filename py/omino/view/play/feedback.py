"""A click when a piece seats, and a chime for a win."""

from omino.view.core.app import App
from omino.view.core.device_effects import Feedback
from omino.view.core.reports import Moved, Won


def follow(before: App, after: App) -> App:
    play, moved = after.play, after.play.reported(Moved)
    if not (moved and moved.placed and after.settings.sound):
        return after
    is_win = play.reported(Won) and play.game.shown_from is None
    return after.do(Feedback("win" if is_win else "seat"))
