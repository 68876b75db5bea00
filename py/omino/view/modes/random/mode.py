"""What a random puzzle adds to the play screen: another like it, made ahead of time."""

from dataclasses import dataclass, replace

from omino.protocol.designing import Recipe
from omino.rules.game import Game
from omino.text import Message
from omino.view.core.app import App, Offer, bind
from omino.view.core.mode import Mode
from omino.view.modes.random.making import make, prepare_another
from omino.view.modes.random.records import recipe_of
from omino.view.modes.random.words import board_words, option_words


def from_origin(origin: str) -> Mode | None:
    """A stored origin may name a level, which only the command line still offers."""
    recipe = recipe_of(origin)
    return RandomMode(replace(recipe, level=None)) if recipe else None


@dataclass(frozen=True)
class RandomMode(Mode):
    recipe: Recipe

    @property
    def grade(self) -> int | None:
        return self.recipe.logic

    def title(self, app: App, game: Game) -> str:
        return board_words(app.t, self.recipe)

    def subtitle(self, app: App) -> str:
        """A phone has room for one option."""
        return next(iter(option_words(app.t, self.recipe)), "")

    def begun(self, app: App) -> App:
        return prepare_another(app, self.recipe) if self.recipe.is_designed else app

    def another(self, app: App) -> Offer | None:
        return Offer(Message("random.another"), bind(make, self.recipe))

    def next(self, app: App) -> Offer | None:
        return self.another(app)
