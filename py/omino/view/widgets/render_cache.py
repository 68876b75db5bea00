"""Screens under an animated dialog are asked for their markup on every frame of it."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from omino.view.core.app import App

S = TypeVar("S")
T = TypeVar("T")


def render_cached(draw: Callable[[S, App], T], most: int = 1) -> Callable[[S, App], T]:
    """Keeps the latest results of a function that reads only what `inputs` lists."""
    latest: list[tuple[object, T]] = []

    @wraps(draw)
    def drawn(self: S, app: App) -> T:
        # `lru_cache` will not do, since the store is a dict.
        game = app.play.game.origin, app.play.serial
        inputs = self, app.stored, app.t, app.clock.today, app.device.is_whole, game
        for known, result in latest:
            if known == inputs:
                return result
        latest[:] = [(inputs, draw(self, app)), *latest[: most - 1]]
        return latest[0][1]

    return drawn
