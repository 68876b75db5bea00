"""How far apart the levels of a 6×10 are: for the player that defines them, and for the tests'
naive backtracker, which has no part in making them."""

from dataclasses import replace
from itertools import pairwise
from statistics import median

from omino.designer.budget import Budget
from omino.designer.draft import TiledDraft
from omino.designer.levels import EffortRange
from omino.designer.playtest import effort
from omino.designer.recipes import draw_up
from omino.generator.chance import Chance
from omino.generator.dealing import deal
from omino.protocol.designing import LEVELS, Recipe
from omino.protocol.steps import finished
from omino.rules.shape import Moves
from tests.bench import Figure
from tests.naive import Naive

SECONDS = 900
_SEEDS = range(15)
_DEALS = range(5)  # The backtracker takes the pieces as dealt, and that matters a lot.
_LONGEST = 20_000
# Upright, so that the backtracker's reading order runs along the short side.
_RECIPES = (Recipe(5, 10, 6), Recipe(6, 10, 6, Moves.ROTATE), Recipe(4, 10, 6, Moves.NONE))


def measure(data):
    for recipe in _RECIPES:
        yield from _levels(recipe)


def _levels(recipe):
    name = f"{recipe.size} cells, {recipe.moves.value}"
    efforts, steps = [], []
    for level in LEVELS:
        puzzles = [finished(draw_up(replace(recipe, level=level), seed)) for seed in _SEEDS]
        games = (
            effort(TiledDraft.of(puzzle), EffortRange(0, _LONGEST), Budget(1)) for puzzle in puzzles
        )
        efforts.append(median(map(finished, games)))
        deals = (deal(puzzle, Chance(seed)) for puzzle in puzzles for seed in _DEALS)
        steps.append(median(map(_naive_steps, deals)))
        yield Figure(f"{name}, level {level}: median effort", efforts[-1])
        yield Figure(f"{name}, level {level}: median naive steps", steps[-1])
    ratio = min(high / low for low, high in pairwise(efforts))
    yield Figure(f"{name}: least ratio of efforts", ratio, "x", at_least=2)
    in_order = sum(high > low for low, high in pairwise(steps))
    yield Figure(f"{name}: of 4 rises, those the backtracker shares", in_order)


def _naive_steps(puzzle):
    naive = Naive(puzzle)
    next(naive.solutions())
    return naive.steps
