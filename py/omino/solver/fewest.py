"""The fewest pieces to take back, proved: every choice of one piece, then of two, and so on."""

from itertools import combinations
from math import comb

from omino.protocol.steps import Steps
from omino.rules.puzzle import Puzzle, Tiling, in_order
from omino.solver.finding import solve, solved
from omino.solver.memory import OutOfMemory
from omino.solver.obstacles import piece_sums
from omino.solver.pacing import WORKING, Meter, unmeasured
from omino.solver.problem import Problem, problem_of
from omino.solver.sweep.cover import Cover, cover_of
from omino.solver.sweep.goals import Trails
from omino.solver.sweep.plan import Root
from omino.solver.sweep.search import Search

_MAX_CHOICES = 50_000
_MAX_ROOT_OPTIONS = 150_000


class Ladder:
    """Climbs from a position that is known to be dead."""

    def __init__(self, puzzle: Puzzle, placed: Tiling) -> None:
        self.puzzle, self.pieces = puzzle, in_order(placed)
        self.at_least = 1  # Proved: fewer pieces than this will not do.
        self.enough = len(placed) + 1  # A plan is known that takes back this many.
        self._meter = Meter()
        self._cover: Cover | None = None
        self._options: list[int] = []

    def climb(self) -> Steps[Tiling | None]:
        """A solution that takes back `at_least` pieces; None if it has nothing better to offer."""
        whole = yield from problem_of(self.puzzle)
        try:
            while self.at_least < self.enough:
                if plan := (yield from unmeasured(self._rung(whole))):
                    return plan
                self.at_least += 1
        except OutOfMemory:
            pass
        return None

    def _rung(self, whole: Problem) -> Steps[Tiling | None]:
        if self.at_least == len(self.pieces):
            return (yield from solve(self.puzzle)).solution
        choices = yield from self._without_pockets(whole)
        if not choices:
            return None
        if len(choices) * len(self.pieces) > _MAX_ROOT_OPTIONS:
            raise OutOfMemory
        if self._cover is None:
            self._cover = yield from cover_of(whole)
            for cells in self.pieces:
                self._options.append(self._cover.option_of(cells))
                if self._meter.spend(3 * self._cover.options.size):
                    yield WORKING
        roots = [
            Root(tuple([option for n, option in enumerate(self._options) if n not in lifted]))
            for lifted in choices
        ]
        trails = yield from Search(self._cover, lambda: Trails(1), lambda order: roots).run()
        if not trails.found:
            return None
        return solved(self.puzzle, frozenset(map(self._cover.placement, trails.found[0]))).solution

    def _without_pockets(self, whole: Problem) -> Steps[list[tuple[int, ...]]]:
        """The choices of pieces to lift that leave no pocket of a size that cannot be filled."""
        if comb(len(self.pieces), self.at_least) > _MAX_CHOICES:
            raise OutOfMemory
        grid, sums = whole.grid, piece_sums(whole)
        masks = [grid.mask(cells) for cells in self.pieces]
        empty, choices = grid.mask(whole.empty) - sum(masks), []
        for lifted in combinations(range(len(masks)), self.at_least):
            parts = grid.parts(empty + sum([masks[n] for n in lifted]))
            if all(sums >> part.bit_count() & 1 for part in parts):
                choices.append(lifted)
            if self._meter.spend(20_000 + 100 * empty.bit_length()):
                yield WORKING
        return choices
