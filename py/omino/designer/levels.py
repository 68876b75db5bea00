"""The five levels, as ranges of the plain player's effort.

A level is relative to the kind of piece, the moves and the board's area: sliding ten hexominoes
is never as hard as turning twelve pentominoes can be, yet each has its easy and hard puzzles.

The tests' naive backtracker, which has no part in making them, tells the high levels apart far
better than the low ones.
"""

from math import inf
from typing import NamedTuple

from omino.protocol.designing import LEVELS, Recipe
from omino.rules.shape import Moves


class EffortRange(NamedTuple):
    least: float
    most: float


# In units of level 1's greatest effort. Each range starts at twice the end of the one before.
_RANGES = {
    1: EffortRange(0, 1),
    2: EffortRange(2, 2.6),
    3: EffortRange(5.2, 6.8),
    4: EffortRange(13.6, 17.7),
    5: EffortRange(36, inf),
}

# The unit on a board of 60 cells: level 5 is then about the hardest that revising reaches.
_UNITS: dict[int, dict[Moves, float]] = {
    4: {Moves.NONE: 10, Moves.ROTATE: 20, Moves.ROTATE_FLIP: 16},
    5: {Moves.NONE: 11, Moves.ROTATE: 75, Moves.ROTATE_FLIP: 90},
    6: {Moves.NONE: 2.5, Moves.ROTATE: 35, Moves.ROTATE_FLIP: 80},
}
_SMALLEST_UNITS = {Moves.NONE: 1.5, Moves.ROTATE: 2, Moves.ROTATE_FLIP: 3}


def effort_range(recipe: Recipe, level: int) -> EffortRange:
    unit = _unit(recipe)
    return EffortRange(unit * _RANGES[level].least, unit * _RANGES[level].most)


def level_of(recipe: Recipe, effort: float) -> int | None:
    """None for an effort between two levels."""
    ranges = ((level, effort_range(recipe, level)) for level in LEVELS)
    return next((level for level, (least, most) in ranges if least <= effort <= most), None)


def _unit(recipe: Recipe) -> float:
    # Products only: `**` and `log` may round differently from one platform to the next.
    scale = min(recipe.cells / 60, 2)
    if scale < 1:
        scale *= scale * scale
    return max(_UNITS[recipe.size][recipe.moves] * scale, _SMALLEST_UNITS[recipe.moves])
