"""The fewest pieces to take back, proved: every choice of one piece, then of two, and so on."""

from contextlib import suppress
from functools import cached_property
from itertools import combinations
from math import comb

from omino.protocol.steps import WORKING, Steps
from omino.rules.puzzle import Placement, Puzzle, Tiling, in_order
from omino.solver.backtrack import Backtracker, quick_backtracker
from omino.solver.finding import solve
from omino.solver.limits import Meter, OutOfMemory, unmeasured
from omino.solver.obstacles import piece_sums
from omino.solver.problem import Problem
from omino.solver.sweep.cover import Cover, cover_of
from omino.solver.sweep.goals import one_tiling_goal
from omino.solver.sweep.plan import Root
from omino.solver.sweep.search import Search

_MAX_CHOICES = 50_000
_MAX_ROOT_OPTIONS = 150_000
_TRIES_A_RUNG = 1000  # About what a short sweep costs.
_MAX_GLANCES = 100

Choice = tuple[int, ...]  # The pieces to keep, by their place in `FewestSearch.pieces`.


class FewestSearch:
    """Climbs from a position that is known to be dead. `whole` is the puzzle with nothing placed.

    The choices of one rung pass three sieves: pockets, a glance, and one sweep for all the rest.
    """

    def __init__(self, whole: Problem, placed: Tiling) -> None:
        # A stack's only piece that lies off its marks must come off, whatever else does.
        self._astray = len(astray := {cells for cells in placed if _is_astray(whole.puzzle, cells)})
        self.whole, self.pieces = whole, in_order(placed - astray)
        self.at_least = max(self._astray, 1)  # Proved: fewer pieces than this will not do.
        self.enough = len(placed) + 1  # A plan is known that takes back this many.
        self._meter = Meter()
        self._cover: Cover | None = None
        self._options: list[int] = []

    def climb(self) -> Steps[Tiling | None]:
        """A solution that takes back `at_least` pieces; None if it has nothing better to offer."""
        with suppress(OutOfMemory):
            while self.at_least < self.enough:
                if plan := (yield from unmeasured(self._rung())):
                    return plan
                self.at_least += 1
        return None

    def _rung(self) -> Steps[Tiling | None]:
        if self.at_least == self._astray + len(self.pieces):
            return (yield from solve(self.whole.puzzle)).solution
        choices = yield from self._without_pockets()
        if 0 < len(choices) <= _MAX_GLANCES and self._backtracker:
            numbers = [self._backtracker.number_of(cells) for cells in self.pieces]
            tries, doubtful = _TRIES_A_RUNG // len(choices), []
            for choice in choices:
                start = [numbers[n] for n in choice]
                glance = yield from self._backtracker.glance(tries, self._meter, start)
                if glance.found:
                    return glance.found
                if not glance.is_dead:
                    doubtful.append(choice)
            choices = doubtful
        return (yield from self._swept(choices)) if choices else None

    @cached_property
    def _backtracker(self) -> Backtracker | None:
        return quick_backtracker(self.whole)

    def _without_pockets(self) -> Steps[list[Choice]]:
        """The choices that leave no pocket of a size that cannot be filled."""
        count, off = len(self.pieces), self.at_least - self._astray
        if comb(count, off) > _MAX_CHOICES:
            raise OutOfMemory
        grid, sums = self.whole.grid, piece_sums(self.whole)
        masks = [grid.mask(cells) for cells in self.pieces]
        empty, choices = grid.mask(self.whole.empty) - sum(masks), []
        for lifted in combinations(range(count), off):
            parts = grid.parts(empty + sum([masks[n] for n in lifted]))
            if all(sums >> part.bit_count() & 1 for part in parts):
                choices.append(tuple([n for n in range(count) if n not in lifted]))
                if len(choices) * count > _MAX_ROOT_OPTIONS:
                    raise OutOfMemory
            if self._meter.spend(20_000 + 100 * empty.bit_length()):
                yield WORKING
        return choices

    def _swept(self, choices: list[Choice]) -> Steps[Tiling | None]:
        if self._cover is None:
            self._cover = yield from cover_of(self.whole)
            for cells in self.pieces:
                self._options.append(self._cover.option_of(cells))
                if self._meter.spend(3 * self._cover.options.size):
                    yield WORKING
        roots = [Root(tuple([self._options[n] for n in choice])) for choice in choices]
        trails = yield from Search(self._cover, one_tiling_goal, lambda order: roots).run()
        return next(map(self._cover.tiling, trails.taken()), None)


def _is_astray(puzzle: Puzzle, cells: Placement) -> bool:
    stack = puzzle.stacks[puzzle.stack_index(cells)]
    return stack.copies == 1 and not stack.marks <= cells
