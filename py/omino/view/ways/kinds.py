"""What start-up needs of the ways to play. Their screens are imported when they are opened."""

from omino.puzzles.classics import CLASSICS
from omino.rules.game import Game
from omino.view.way import Way
from omino.view.ways.boards import BoardWay, new_game
from omino.view.ways.climbing import LadderWay

WAYS: dict[str, Way] = {
    "classic": BoardWay(),
    "gallery": BoardWay(),
    "ladder": LadderWay(),
}


def first_game(seed: int) -> Game:
    return new_game(CLASSICS[0], seed)
