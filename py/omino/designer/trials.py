"""What the plain player finds out about a draft: a second solution, and the effort it takes."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from math import inf

from omino.designer.budget import Budget
from omino.designer.draft import Draft
from omino.designer.levels import Band
from omino.generator.chance import Chance
from omino.generator.grid import Mask
from omino.protocol.steps import Steps
from omino.rules.symmetry import symmetries

GAMES = 12
_NEARBY_STEPS = 1000
_FEW_PIECES = 6
_FIRST_LOOK = 4  # Games after which a draft that is far too easy or hard is given up.


@dataclass(frozen=True)
class Rival:
    """Another distinct solution. It does without the draft's pieces of these numbers."""

    moved: list[int]


class TooLong:
    """The search did not end within its steps."""


def find_rival(draft: Draft, steps: int, budget: Budget) -> Steps[Rival | TooLong | None]:
    """None: the search was complete, and the draft has one distinct solution."""
    yield from budget.spend(10 * len(draft.pieces))
    # Among a few pieces, a swap may give a mere mirror image. Only the search can tell.
    if len(draft.loose) > _FEW_PIECES and (pair := _ambiguous_pair(draft)):
        return Rival(pair)
    grid, player = draft.grid, draft.player()
    maps = symmetries(draft.puzzle())

    def twins(piece: Mask) -> list[Mask]:
        return [grid.mask(symmetry[cell] for cell in grid.cells(piece)) for symmetry in maps]

    def repeats(tiling: Iterable[Mask]) -> list[set[Mask]]:
        return [set(image) for image in zip(*map(twins, tiling), strict=True)]

    # Most rivals differ from the draft in a few pieces, so the draft's own are tried first.
    def own_first(options: list[int], _: Mask) -> list[int]:
        if step > _NEARBY_STEPS:
            return options
        return sorted(options, key=lambda placement: player.piece(placement) not in own)

    own = {draft.pieces[number] for number in draft.loose}
    step = 0
    for step, tiling in enumerate(player.tries(own_first, twins)):
        yield from budget.spend(player.step_cost)
        if tiling and own not in (images := repeats(tiling)):
            moved = min((own - image for image in images), key=len)
            return Rival([number for number in draft.loose if draft.pieces[number] in moved])
        if step >= steps:
            return TooLong()
    return None


def _ambiguous_pair(draft: Draft) -> list[int] | None:
    """Two neighbours that can change places: the commonest rival, and the quickest to see."""
    for pair in combinations(draft.loose, 2):
        one, other = (draft.pieces[number] for number in pair)
        if draft.grid.halo(one) & other:
            sorts = sorted(draft.sorts((one, other)))
            if sum(sorted(draft.sorts(cut)) == sorts for cut in draft.cuts(pair)) > 1:
                return list(pair)
    return None


def effort(
    draft: Draft, longest: float, budget: Budget, sought: Band | None = None
) -> Steps[float]:
    """One more than the pieces that the player takes back in an average game.

    With `sought` it stops as soon as it is plain whether the effort is in that band, and the
    figure is then only rough.
    """
    player, chance, needed = draft.player(), Chance("effort"), len(draft.loose)
    yield from budget.spend(5 * needed)
    least, most = sought or (0, inf)
    total = 0
    for game in range(1, GAMES + 1):
        too_many = most * min(GAMES, 2 * max(game, _FIRST_LOOK))
        enough = min(total + longest, too_many)
        total += 1 - needed
        for tiling in player.tries(lambda options, _: chance.shuffled(options)):
            yield from budget.spend(player.step_cost)
            total += 1
            if tiling or total > enough:
                break
        is_far_below = game >= _FIRST_LOOK and total * 3 < least * game
        is_surely_top = sought is not None and most == inf and total >= least * GAMES
        if total > too_many or is_far_below or is_surely_top:
            break
    return total / game
