"""What a random puzzle adds to the play screen: another like it, made ahead of time."""

from functools import partial

from omino.rules.game import Game
from omino.text import Message
from omino.view.app import App, Offer
from omino.view.random.making import make, prepare
from omino.view.random.records import recipe_of
from omino.view.random.words import described
from omino.view.way import Way


class RandomWay(Way):
    def title(self, app: App, game: Game) -> str:
        recipe = recipe_of(game.origin)
        return described(app.t, recipe) if recipe else super().title(app, game)

    def begun(self, app: App) -> App:
        recipe = recipe_of(app.play.game.origin)
        return prepare(app, recipe) if recipe and recipe.is_designed else app

    def another(self, app: App) -> Offer | None:
        recipe = recipe_of(app.play.game.origin)
        return Offer(Message("random.another"), partial(make, recipe)) if recipe else None

    def next(self, app: App) -> Offer | None:
        return self.another(app)
