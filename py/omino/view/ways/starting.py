"""Choosing a puzzle continues its game, if there is one."""

from omino.view.app import App
from omino.view.keep import saves
from omino.view.play.flow import begin


def continued(app: App, origin: str) -> App | None:
    game = app.play.game
    if game.origin == origin and not game.position.is_won:
        return begin(app, game)
    saved = saves.find(app, origin)
    if saved is None or saves.load(saved) is None:
        return None
    return saves.resume(app, saved)
