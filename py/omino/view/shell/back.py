"""What the system's Back does: it closes a dialog, or leads from a puzzle to home or its set."""

from typing import NamedTuple

from omino.view.core.app import App
from omino.view.core.mode import mode_of
from omino.view.core.reports import Began
from omino.view.core.routes import Route


class _Trail(NamedTuple):
    is_from_home: bool = False
    linked: int | None = None  # The serial of the game that the address brought.


def steps_on_site(app: App) -> int:
    """How many presses of Back are the game's to answer. From where the visit began, it leaves."""
    for steps, screen in enumerate(reversed(app.screens)):
        if screen.is_start:
            return steps
    has_map = mode_of(app, app.play.game.origin).back_label is not None
    return len(app.screens) + (has_map or app.part(_Trail).is_from_home)


def go_back(app: App) -> App:
    return app.close() if app.screens else mode_of(app, app.play.game.origin).go_back(app, True)


def open_address(app: App, fragment: str) -> App:
    """From a link's single puzzle, Back returns to where the link was."""
    app = Route.LINK(app, fragment)
    return app.with_part(_Trail(linked=app.play.serial))


def follow(before: App, after: App) -> App:
    if after.screens or not after.play.reported(Began):
        return after
    if after.play.serial != after.part(_Trail).linked and any(
        screen.is_home for screen in before.screens
    ):
        return after.with_part(_Trail(is_from_home=True))
    return after
