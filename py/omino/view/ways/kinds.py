"""What start-up needs of the ways to play."""

from omino.generator.chance import Chance
from omino.generator.dealing import deal
from omino.puzzles.classics import CLASSICS
from omino.rules.game import Game
from omino.view.app import App
from omino.view.way import Way


class BoardWay(Way):
    def title(self, app: App, game: Game) -> str:
        for board in CLASSICS:
            if game.origin == f"classic:{board.id}":
                return app.t(f"board.{board.id}")
        return super().title(app, game)


WAYS: dict[str, Way] = {"classic": BoardWay()}


def first_game(seed: int) -> Game:
    return Game.start(deal(CLASSICS[0].puzzle, Chance(seed)), f"classic:{CLASSICS[0].id}")
