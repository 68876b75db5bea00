"""Generates the piece orders in py/omino/puzzles/ladders.py.

    PYTHONPATH=py python -m tools.ladders

Each trio of pentominoes that fills 5 × 3 starts one ladder. The first ladder always gains the
piece that leaves the most solutions, the last one the piece that leaves the fewest, and the others
lie between. No rung but the top one is on two ladders.
"""

from collections.abc import Collection
from functools import cache
from itertools import combinations

from omino.protocol.solving import Count
from omino.protocol.steps import finished
from omino.puzzles.ladders import FIRST_RUNG_PIECES, rung_board
from omino.rules.sets import PENTOMINOES
from omino.solver.counting import count


@cache
def tilings(letters: frozenset[str]) -> int:
    request = Count(rung_board("", "".join(sorted(letters))).puzzle, distinct=False)
    return finished(count(request)).all or 0


def trios() -> list[str]:
    """Those with fewer pieces that have a mirror image come first: they need less flipping."""
    groups = ("".join(group) for group in combinations(PENTOMINOES, FIRST_RUNG_PIECES))
    solvable = (trio for trio in groups if tilings(frozenset(trio)))
    return sorted(solvable, key=lambda trio: sum(letter in "FLNPYZ" for letter in trio))


def climbed(order: str, hardness: float, taken: Collection[frozenset[str]]) -> str | None:
    """`order` grown to all twelve pieces, or None at a dead end."""
    if len(order) == len(PENTOMINOES):
        return order
    grown = (order + letter for letter in PENTOMINOES if letter not in order)
    options = [o for o in grown if frozenset(o) not in taken and tilings(frozenset(o))]
    options.sort(key=lambda option: -tilings(frozenset(option)))
    aim = hardness * (len(options) - 1)
    for rank in sorted(range(len(options)), key=lambda rank: abs(rank - aim)):
        if whole := climbed(options[rank], hardness, taken):
            return whole
    return None


def orders() -> list[str]:
    starts = trios()
    found: list[str] = []
    for index, trio in enumerate(starts):
        taken = {frozenset(order[:n]) for order in found for n in range(len(order))}
        if order := climbed(trio, index / (len(starts) - 1), taken):
            found.append(order)
    return found


if __name__ == "__main__":
    print(*orders(), sep="\n")
