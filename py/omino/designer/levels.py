"""The five levels, as ranges of the plain player's effort.

A level is relative to the kind of piece, the moves and the board's area: sliding ten hexominoes
is never as hard as turning twelve pentominoes can be, yet each has its easy and hard puzzles.
"""

from math import inf
from typing import NamedTuple

from omino.protocol.designing import LEVELS, Recipe
from omino.rules.shape import Moves


class Band(NamedTuple):
    least: float
    most: float


# In units of level 1's greatest effort. Each band starts at twice the end of the one before.
_BANDS = {1: Band(0, 1), 2: Band(2, 2.8), 3: Band(5.6, 7.8), 4: Band(15.6, 22), 5: Band(44, inf)}

# The unit on a board of 60 cells: level 5 is then about the hardest that revising reaches.
_UNITS: dict[int, dict[Moves, float]] = {
    4: {Moves.NONE: 8, Moves.ROTATE: 15, Moves.ROTATE_FLIP: 17},
    5: {Moves.NONE: 6, Moves.ROTATE: 45, Moves.ROTATE_FLIP: 60},
    6: {Moves.NONE: 1.5, Moves.ROTATE: 15, Moves.ROTATE_FLIP: 40},
}
_SMALLEST_UNITS = {Moves.NONE: 1.5, Moves.ROTATE: 2, Moves.ROTATE_FLIP: 3}
_GIVING_UP = 130


def band(recipe: Recipe, level: int) -> Band:
    unit = _unit(recipe)
    return Band(unit * _BANDS[level].least, unit * _BANDS[level].most)


def longest_game(recipe: Recipe) -> float:
    """Where the player gives up. Without it one unlucky game would set the level."""
    return _unit(recipe) * _GIVING_UP


def level_of(recipe: Recipe, effort: float) -> int | None:
    """None for an effort between two levels."""
    bands = ((level, band(recipe, level)) for level in LEVELS)
    return next((level for level, (least, most) in bands if least <= effort <= most), None)


def _unit(recipe: Recipe) -> float:
    # Products only: `**` and `log` may round differently from one platform to the next.
    scale = min(recipe.cells / 60, 2)
    if scale < 1:
        scale *= scale * scale
    return max(_UNITS[recipe.size][recipe.moves] * scale, _SMALLEST_UNITS[recipe.moves])
