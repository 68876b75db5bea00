"""Putting a game on the screen."""

from dataclasses import replace

from omino.rules.game import Game
from omino.view.app import App
from omino.view.effects import BOARD, Focus
from omino.view.play.state import Play


def begin(app: App, game: Game) -> App:
    """Shows `game`, new or continued, and closes every screen. The game before it stays saved."""
    app = app.close_all()
    play = Play.of(game, app.play.layout.stage, app.play.serial + 1)
    return app.with_play(replace(play, keyboard=app.play.keyboard)).do(Focus(BOARD))
