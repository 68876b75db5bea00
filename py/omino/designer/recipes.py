"""From a recipe and a seed to a puzzle, or to a refusal with the nearest one that can be made."""

from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from itertools import islice
from typing import cast

from omino.designer.budget import Budget, rising
from omino.designer.different import different_draft
from omino.designer.draft import TiledDraft
from omino.designer.likeness import likeness
from omino.designer.logic import logic_puzzle
from omino.designer.obstacles import Unmet, plain_obstacle
from omino.designer.revising import Reviser
from omino.generator.chance import Chance
from omino.generator.cutting import cut
from omino.generator.dealing import deal
from omino.generator.grid import PieceGrid
from omino.generator.random_puzzle import generate
from omino.generator.sizes import nearest_sizes
from omino.protocol.designing import Made, Obstacle, Recipe, Refusal, highest_grade
from omino.protocol.solving import Answer, Count
from omino.protocol.steps import Progress, Run, Steps, reporting
from omino.rules.cells import rectangle
from omino.rules.puzzle import Puzzle

_STEPS = 600  # Times the cube of the number of pieces.
_MOST_STEPS = 1_200_000
_SOLVER_STEPS = 3000  # It usually needs fewer than 100.
_OFFER_SHARE = 4  # An offer gets this part of the steps. Fewer steps never change a puzzle.
_RETRIES = 20  # For a puzzle unlike the given ones. Only small boards ever repeat.


def design(recipe: Recipe, seed: int, unlike: Iterable[Puzzle] = ()) -> Steps[Made | Refusal]:
    return rising(_design(recipe, seed, frozenset(map(likeness, unlike))))


def _design(recipe: Recipe, seed: int, taken: frozenset[object]) -> Steps[Made | Refusal]:
    try:
        return (yield from _make(recipe, seed, taken))
    except Unmet as unmet:
        nearest = yield from _nearest(recipe, seed, taken, unmet)
        return Refusal(unmet.obstacle, tuple(unmet.figures.items()), nearest)


def _make(recipe: Recipe, seed: int, taken: frozenset[object], share: int = 1) -> Steps[Made]:
    puzzle = yield from draw_up(recipe, seed, share)
    retries = (f"{seed} {retry}" for retry in range(_RETRIES))
    while taken and likeness(puzzle) in taken:
        if (retry := next(retries, None)) is None:
            raise Unmet(Obstacle.NO_OTHER)
        with suppress(Unmet):
            puzzle = yield from draw_up(recipe, retry, _OFFER_SHARE)
    if recipe.unique and recipe.logic is None:
        yield from confirm_unique(puzzle)
    return Made(recipe, puzzle)


def draw_up(recipe: Recipe, seed: int | str, share: int = 1) -> Steps[Puzzle]:
    """Raises Unmet."""
    if unmet := plain_obstacle(recipe):
        raise unmet
    board = rectangle(recipe.rows, recipe.cols)
    budget = Budget(min(_STEPS * recipe.piece_count**3, _MOST_STEPS) // share)
    if not recipe.is_designed:
        return (yield from reporting(generate(board, recipe.size, recipe.moves, seed), Progress()))
    if recipe.logic is not None:
        return (yield from logic_puzzle(board, recipe, Chance(seed)))
    chance, grid = Chance(seed), PieceGrid(board, recipe.size)
    if recipe.different:
        draft = yield from different_draft(grid, recipe.moves, chance, budget)
    else:
        pieces = yield from reporting(cut(board, recipe.size, chance), budget.progress)
        draft = TiledDraft(grid, [grid.mask(cells) for cells in pieces], recipe.moves)
    if recipe.unique or recipe.level is not None:
        draft = yield from Reviser(recipe, draft, chance, budget).revised()
    return deal(draft.puzzle(), chance)


def confirm_unique(puzzle: Puzzle) -> Steps[None]:
    """The solver proves it again, by another method. It has no say in which puzzle is made, so
    tuning it changes no daily, and if it runs out of room or steps, our own search stands."""
    from omino import solver  # Here, so that other recipes never wait for numpy.

    with closing(cast(Steps[Answer], solver.steps(Count(puzzle)))) as counting:
        run = Run(counting)
        for _ in islice(run, _SOLVER_STEPS):
            yield Progress(1)
    if run.is_done and (found := run.result.distinct) not in (1, None):
        raise RuntimeError(f"the solver counts {found} solutions")


def _nearest(recipe: Recipe, seed: int, taken: frozenset[object], unmet: Unmet) -> Steps[Made]:
    """The last of each round's candidates asks for less, and a plain puzzle never fails."""
    while True:
        for candidate in list(_candidates(recipe, unmet)):
            try:
                avoided = taken if candidate.is_designed else frozenset()
                return (yield from _make(candidate, seed, avoided, _OFFER_SHARE))
            except Unmet as again:
                recipe, unmet = candidate, again


def _candidates(recipe: Recipe, unmet: Unmet) -> Iterator[Recipe]:
    match unmet.obstacle:
        case Obstacle.AREA:
            rows, cols = nearest_sizes(recipe.size, recipe.rows, recipe.cols)[0]
            yield replace(recipe, rows=rows, cols=cols)
        case Obstacle.LEVEL_NOT_FOUND:
            wanted = recipe.level or 0
            for level in sorted(unmet.levels, key=lambda other: (abs(other - wanted), other))[:2]:
                yield replace(recipe, level=level)
            yield replace(recipe, level=None)
        case Obstacle.TOO_LARGE_FOR_UNIQUE:
            # A board near the limit, or a level on this one, would keep the refusal waiting.
            yield replace(recipe, unique=False, level=None)
        case Obstacle.TOO_LARGE_FOR_LOGIC:
            yield from _other_sizes(recipe, 1)
            yield _plain(recipe)
        case Obstacle.TOO_SMALL_FOR_LOGIC:
            yield replace(recipe, logic=highest_grade(recipe))
        case Obstacle.LOGIC_NOT_FOUND:
            yield replace(recipe, logic=max(unmet.levels)) if unmet.levels else _plain(recipe)
        case Obstacle.NO_OTHER:
            yield _less(recipe)
        case Obstacle.UNIQUE_NOT_FOUND:
            yield from _other_sizes(recipe, 1)
            yield replace(recipe, unique=False)
        case _:
            yield from _other_sizes(recipe, 3 if recipe.piece_count > 8 else 12)
            yield replace(recipe, different=False)


def _less(recipe: Recipe) -> Recipe:
    """With the narrowest of its demands eased."""
    if recipe.logic is not None:
        return replace(recipe, logic=recipe.logic - 1) if recipe.logic > 1 else _plain(recipe)
    return _plain(recipe) if recipe.level is None else replace(recipe, level=None)


def _plain(recipe: Recipe) -> Recipe:
    return Recipe(recipe.size, recipe.rows, recipe.cols, recipe.moves)


def _other_sizes(recipe: Recipe, count: int) -> list[Recipe]:
    sizes = nearest_sizes(recipe.size, recipe.rows, recipe.cols)
    others = (replace(recipe, rows=rows, cols=cols) for rows, cols in sizes)
    hopeful = (other for other in others if other != recipe and not plain_obstacle(other))
    nearest = list(islice(hopeful, count))
    # A much smaller board is no substitute: giving up the option is nearer to what was asked.
    return [other for other in nearest if 4 * other.cells >= 3 * nearest[0].cells]
