"""Many puzzles of one recipe, all different, from easy to hard."""

from omino.designer.budget import Budget
from omino.designer.draft import TiledDraft
from omino.designer.levels import EffortRange
from omino.designer.likeness import likeness, tiling_likeness
from omino.designer.obstacles import Unmet
from omino.designer.playtest import effort
from omino.designer.recipes import confirm_unique, design, draw_up
from omino.generator.chance import Chance
from omino.generator.cutting import cut
from omino.generator.dealing import deal
from omino.generator.grid import PieceGrid
from omino.protocol.designing import DesignSet, Recipe, Refusal
from omino.protocol.steps import Progress, Steps, reporting
from omino.reasoner.chain import explain
from omino.rules.cells import rectangle
from omino.rules.puzzle import Puzzle

# The search ends after so many repeats in a row. A small board is quick, and has rare puzzles.
_LEAST_PATIENCE = 20
_PATIENCE = 100_000  # Over the square of the area.
_FAILURE_COST = 5  # In repeats: a failure has spent a whole budget.
_GROUP_SIZE = 3
_EFFORT_CAP = 120_000  # Over the area. Puzzles that take more count as equally hard.


def design_set(request: DesignSet) -> Steps[tuple[Puzzle, ...] | Refusal]:
    recipe, seed = request.recipe, request.seed
    first = yield from reporting(design(recipe, seed), Progress(0))
    if isinstance(first, Refusal):
        return first
    hardness = {first.puzzle: (yield from reporting(_hardness(first.puzzle, recipe), Progress(0)))}
    taken, tried, misses = _likenesses(first.puzzle), 0, 0
    patience = max(_PATIENCE // max(recipe.cells, 16) ** 2, _LEAST_PATIENCE)
    while len(hardness) < request.count and misses < patience:
        tried, done = tried + 1, Progress(len(hardness) / request.count)
        make = draw_up if recipe.is_designed or misses < _LEAST_PATIENCE // 2 else _any_cut
        try:
            puzzle = yield from reporting(make(recipe, f"{seed} of a set {tried}"), done)
        except Unmet:
            misses += max(_FAILURE_COST, patience // _LEAST_PATIENCE)
            continue
        if taken & _likenesses(puzzle):
            misses += 1
            continue
        if recipe.unique and recipe.logic is None:
            yield from reporting(confirm_unique(puzzle), done)
        taken |= _likenesses(puzzle)
        hardness[puzzle], misses = (yield from reporting(_hardness(puzzle, recipe), done)), 0
    return tuple(sorted(hardness, key=hardness.__getitem__))


def _likenesses(puzzle: Puzzle) -> set[object]:
    """Other marks make another puzzle, but whoever has found its answer has found both."""
    return {likeness(puzzle), tiling_likeness(puzzle.given.union(puzzle.solution or ()))}


def _any_cut(recipe: Recipe, seed: str) -> Steps[Puzzle]:
    """The generator avoids equal pieces, and so never makes most puzzles of a small board."""
    board, chance = rectangle(recipe.rows, recipe.cols), Chance(seed)
    grid = PieceGrid(board, recipe.size)
    pieces = yield from reporting(cut(board, recipe.size, chance), Progress())
    draft = TiledDraft(grid, [grid.mask(cells) for cells in pieces], recipe.moves)
    for first in range(len(pieces)):
        group = draft.group(first, _GROUP_SIZE, chance)
        draft.replace(group, chance.choice(draft.cuts(group)))
        yield Progress()
    return deal(draft.puzzle(), chance)


def _hardness(puzzle: Puzzle, recipe: Recipe) -> Steps[tuple[int, int, int]]:
    """The wrong pieces that are laid on the way; then fewer marks; then more shapes to try."""
    if recipe.logic is None:
        cap = _EFFORT_CAP // recipe.cells
        wrong = min((yield from effort(TiledDraft.of(puzzle), EffortRange(0, cap), Budget(1))), cap)
    else:
        steps = (yield from explain(puzzle)).steps
        wrong = sum(1 + len(each.forced) for step in steps for each in step.refutations)
    return wrong, -len(puzzle.marks), len(puzzle.stacks)
