"""Puzzles of an exact grade: solution after solution is marked, until one comes out well.

1. Cut the board, then cut neighbours again towards many shapes and few equal pieces side by side.
2. Mark every cell. Where equal pieces could still change places, cut again.
3. Take the marks off one by one, roughly from one side to the other, and put back each that the
   grade needs (`marking`). One always stays. At grade 1 only marks and corners count as subjects.
4. Accept the result if it has the grade and, above grade 1, needs it twice in any order of steps
   (three times from 20 pieces), once after the first quarter of the pieces.
5. After some cuts, settle for the best that has the grade. Much later, refuse and offer the
   highest grade reached.

Spare marks then give one more to each piece that has fewer than two, where that keeps the grade.
"""

from collections.abc import Callable, Iterable

from omino.designer.budget import Budget, within
from omino.designer.different import different_draft
from omino.designer.draft import TiledDraft
from omino.designer.marking import Marker, Marking
from omino.designer.obstacles import Unmet
from omino.generator.chance import Chance
from omino.generator.cutting import cut
from omino.generator.dealing import deal
from omino.generator.grid import Mask, PieceGrid
from omino.generator.mixing import Mosaic, repeats
from omino.protocol.designing import Obstacle, Recipe
from omino.protocol.steps import Progress, Steps, reporting
from omino.reasoner.fits import fit_table
from omino.rules.cells import Cells
from omino.rules.puzzle import Puzzle

# Gives the next solution to try; or None if it has none this time.
NextMarker = Callable[[], Steps[Marker | None]]

_PASSES = 3  # Of thinning, for each solution.
_FUSSY_WORK = 60_000  # Over the square of the area: the solutions tried in search of a good one.
_FUSSY = range(2, 21)
_PATIENCE = 5  # So many times as long for one that merely has the grade.
_MENDINGS = 30
_FEW_PIECES = 4  # One new cut changes nearly all of them.
_DIFFERENT_STEPS = 300_000

_GROUP_SIZE = 3
_TOUCHING = 6  # Equal neighbours, which marks cannot tell apart, weigh as many repeats.


def logic_puzzle(board: Cells, recipe: Recipe, chance: Chance) -> Steps[Puzzle]:
    """Dealt. The recipe's rows and columns are not used. Raises Unmet or CannotCut."""
    grade = recipe.logic or 1
    grid, budget = PieceGrid(board, recipe.size), Budget(_DIFFERENT_STEPS)

    def varied() -> Steps[Marker | None]:
        pieces = yield from reporting(cut(board, recipe.size, chance), Progress())
        draft = TiledDraft(grid, [grid.mask(cells) for cells in pieces], recipe.moves)
        numbers = [*range(len(pieces))] * 2 if len(pieces) > _FEW_PIECES else [0]
        for _ in range(_MENDINGS):
            yield from vary(draft, numbers, chance)
            marker = yield from _marker(draft, grade)
            if not (doubtful := (yield from marker.ambiguous())):
                return marker
            numbers = [n for n, piece in enumerate(draft.pieces) if piece & doubtful]
        return None

    def different() -> Steps[Marker | None]:
        if budget.is_spent:
            return None
        is_first = not budget.spent
        try:
            search = different_draft(grid, recipe.moves, chance, budget)
            return (yield from _marker((yield from reporting(search, Progress())), grade))
        except Unmet:
            if is_first:
                raise
            return None

    supply = different if recipe.different else varied
    best = yield from best_marked(supply, len(board), grade, recipe.spare, chance)
    if best is None or best[0] != grade:
        reached = frozenset([best[0]] if best else [])
        raise Unmet(Obstacle.LOGIC_NOT_FOUND, reached, grade=grade)
    return deal(best[1], chance)


def best_marked(
    supply: NextMarker, area: int, grade: int, spare: bool, chance: Chance
) -> Steps[tuple[int, Puzzle] | None]:
    """The grade that was reached, which is never above the one asked, and the puzzle."""
    fussy = min(max(_FUSSY_WORK // max(area * area, 1), _FUSSY.start), _FUSSY[-1])
    best: tuple[Marking, Marker] | None = None
    for tried in range(fussy * _PATIENCE):
        if best and best[0].score.grade == grade and tried >= fussy:
            break
        if (marker := (yield from reporting(supply(), _after(tried * _PASSES)))) is None:
            continue
        for passes in range(tried * _PASSES, (tried + 1) * _PASSES):
            share = _after(passes), _after(passes + 1)
            marking = yield from within(marker.thinned(chance), *share)
            if marking.score.grade and (best is None or marking.score > best[0].score):
                best = marking, marker
            if marker.is_good(marking.score):
                break
        if best and marker.is_good(best[0].score):
            break
    if best is None:
        return None
    marking, marker = best
    if spare:
        marking = yield from reporting(marker.with_spares(marking, chance), Progress(1))
    return marking.score.grade, marker.puzzle(marking)


def _after(passes: int) -> Progress:
    """A large board, the only slow one, mostly needs a single pass."""
    return Progress(passes / (passes + 0.5))


def _marker(draft: TiledDraft, grade: int) -> Steps[Marker]:
    puzzle = draft.puzzle()
    return Marker((yield from fit_table(puzzle)), puzzle.solution or frozenset(), grade)


def vary(mosaic: Mosaic, numbers: Iterable[int], chance: Chance) -> Steps[None]:
    """Cuts these pieces again with neighbours, towards many shapes and few equal ones together."""
    for first in chance.shuffled(numbers):
        group = mosaic.group(first, _GROUP_SIZE, chance)
        mosaic.replace(group, _most_varied_cut(mosaic, group, chance))
        yield Progress()


def _most_varied_cut(mosaic: Mosaic, group: list[int], chance: Chance) -> tuple[Mask, ...]:
    halo, others = mosaic.grid.halo, mosaic.copies_without(group)
    beside = [0] * len(mosaic.shapes)  # By sort: the cells that touch such a piece.
    for number, sort in enumerate(mosaic.sorts(mosaic.pieces)):
        if number not in group:
            beside[sort] |= halo(mosaic.pieces[number])

    def cost(cut: tuple[Mask, ...]) -> int:
        sorts = mosaic.sorts(cut)
        touching = sum(bool(beside[sort] & piece) for sort, piece in zip(sorts, cut, strict=True))
        touching += len(sorts) - len(set(sorts))
        return _TOUCHING * touching + repeats(sorts, others)

    scored = [(cost(cut), cut) for cut in mosaic.cuts(group)]
    least = min(score for score, _ in scored)
    return chance.choice([cut for score, cut in scored if score == least])
