"""What the plain player finds out about a draft: a second solution, and the effort it takes."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from math import inf

from omino.designer.budget import Budget
from omino.designer.draft import TiledDraft
from omino.designer.levels import EffortRange
from omino.designer.player import Order, Player
from omino.generator.chance import Chance
from omino.generator.grid import Mask
from omino.protocol.steps import Steps
from omino.rules.symmetry import symmetries

_GAMES = 15
_NEARBY_STEPS = 1000
_FEW_PIECES = 6
_HOPELESS_LEAD = 5  # More games on one side of the range than on the other, and none in it.


@dataclass(frozen=True)
class SecondSolution:
    """Another distinct solution. It does without the draft's pieces of these numbers."""

    moved: list[int]


class TooLong:
    """The search did not end within its steps."""


def find_second_solution(
    draft: TiledDraft, steps: int, budget: Budget
) -> Steps[SecondSolution | TooLong | None]:
    """None: the search was complete, and the draft has one distinct solution."""
    yield from budget.spend(10 * len(draft.pieces))
    # Among a few pieces, a swap may give a mere mirror image. Only the search can tell.
    if len(draft.loose) > _FEW_PIECES and (pair := _ambiguous_pair(draft)):
        return SecondSolution(pair)
    grid, player = draft.grid, (yield from draft.player())
    maps = symmetries(draft.puzzle())

    def twins(piece: Mask) -> list[Mask]:
        return [grid.mask(symmetry[cell] for cell in grid.cells(piece)) for symmetry in maps]

    def repeats(tiling: Iterable[Mask]) -> list[set[Mask]]:
        return [set(image) for image in zip(*map(twins, tiling), strict=True)]

    # Most other solutions differ from the draft in a few pieces, so its own are tried first.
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
            return SecondSolution(
                [number for number in draft.loose if draft.pieces[number] in moved]
            )
        if step >= steps:
            return TooLong()
    return None


def _ambiguous_pair(draft: TiledDraft) -> list[int] | None:
    """Two neighbours that can change places: the commonest flaw, and the quickest to see."""
    for pair in combinations(draft.loose, 2):
        one, other = (draft.pieces[number] for number in pair)
        if draft.grid.halo(one) & other:
            sorts = sorted(draft.sorts((one, other)))
            if sum(sorted(draft.sorts(cut)) == sorts for cut in draft.cuts(pair)) > 1:
                return list(pair)
    return None


def effort(draft: TiledDraft, sought: EffortRange, budget: Budget) -> Steps[int]:
    """One more than the pieces that the player takes back in its median game.

    The mean would be set by a rare, very unlucky game. The figure is exact within a `sought` range
    that has an upper end; otherwise the games stop as soon as the answer is plain.
    """
    player, needed = (yield from draft.player(tidy=True)), len(draft.loose)
    yield from budget.spend(5 * needed)
    least, most = sought
    longest = 2 * (least if most == inf else most)
    games: list[int] = []
    while len(games) < _GAMES:
        chance = Chance(len(games))  # Its own, so that cutting one game short changes no other.
        games.append(1 - needed)
        for tiling in player.tries(_along_the_tray(player, needed, chance)):
            yield from budget.spend(player.step_cost)
            games[-1] += 1
            if tiling or games[-1] > longest:
                break
        below, above = sum(game < least for game in games), sum(game > most for game in games)
        is_surely_top = most == inf and len(games) - below > _GAMES // 2
        is_hopeless = abs(below - above) >= _HOPELESS_LEAD and len(games) == below + above
        if max(below, above) > _GAMES // 2 or is_surely_top or is_hopeless:
            break
    return sorted(games)[len(games) // 2]


def _along_the_tray(player: Player, pieces: int, chance: Chance) -> Order:
    """One game's order: the stacks as they were dealt, each in its orientations at random."""
    places = chance.shuffled(range(pieces))
    return lambda options, _: sorted(chance.shuffled(options), key=lambda p: places[player.sort(p)])
