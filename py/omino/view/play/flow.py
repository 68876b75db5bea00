"""A game's course: it begins, its clock runs, and it is won."""

from collections.abc import Callable
from dataclasses import replace

from omino.rules.game import Game
from omino.view.core.app import Action, App
from omino.view.core.effects import BOARD, Focus
from omino.view.core.mode import mode_of
from omino.view.core.play_state import Play
from omino.view.core.reports import Began


def begin(app: App, game: Game) -> App:
    """Shows `game`, new or continued, and closes every screen. The game before it stays saved."""
    app = app.close_all()
    is_projected = mode_of(app, game.origin).is_projected
    play = Play.of(game, app.play.layout.stage, app.play.serial + 1, is_projected).reporting(
        Began()
    )
    return app.with_play(
        replace(play, keyboard=app.play.keyboard, pointer_kind=app.play.pointer_kind)
    ).do(Focus(BOARD))


def changing(change: Callable[[Play], Play]) -> Action:
    """An input's action. It clears the refusal that the input before it may have left."""
    return lambda app: app.with_play(change(replace(app.play, refusal=None)))


def shows_win(play: Play) -> bool:
    return play.position.is_won and not play.win_seen
