"""The puzzle of a date. It is promised never to change: tests pin it.

Whatever it rests on (the generator's cutting, this package, and `reasoner.known_solution`) must
keep its results for these recipes.
"""

from contextlib import suppress
from itertools import count

from omino.designer.logic import best_marked, logic_puzzle
from omino.designer.marking import Marker
from omino.designer.obstacles import Unmet
from omino.generator.chance import Chance
from omino.protocol.designing import LogicDaily, Recipe
from omino.protocol.steps import Progress, Steps, reporting
from omino.reasoner.fits import fit_table
from omino.rules.puzzle import Puzzle


def logic_daily(request: LogicDaily) -> Steps[Puzzle | None]:
    # How many seeds it will take is unknown, so no fraction would be true.
    return reporting(_logic_daily(request), Progress())


def _logic_daily(request: LogicDaily) -> Steps[Puzzle | None]:
    recipe = Recipe(request.size, logic=request.grade, spare=request.grade == 1)
    for attempt in count():
        with suppress(Unmet):
            chance = Chance(f"{request.date.isoformat()} logic {attempt}")
            puzzle = yield from logic_puzzle(request.board, recipe, chance)
            break
    if request.eased_to is None:
        return puzzle
    return (yield from _eased(puzzle, request.eased_to, Chance(f"{request.date} marks")))


def _eased(puzzle: Puzzle, grade: int, chance: Chance) -> Steps[Puzzle | None]:
    """Its own marks stay, and so do its solution and its deal.

    On about one grade 2 day in 150, two equal pieces lie so that no marks reach grade 1.
    """

    def supply() -> Steps[Marker | None]:
        return Marker((yield from fit_table(puzzle)), puzzle.solution or frozenset(), grade)

    best = yield from best_marked(supply, len(puzzle.area), grade, True, chance)
    return best[1] if best else None
