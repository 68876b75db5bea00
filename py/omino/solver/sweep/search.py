"""A whole exact search: probe some orders of the cells, then sweep in the best."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from omino.protocol.steps import Steps
from omino.solver.limits import MILLISECOND, Meter, unmeasured
from omino.solver.sweep.cover import Cover
from omino.solver.sweep.goals import Goal
from omino.solver.sweep.orders import greedy_order, straight_orders
from omino.solver.sweep.plan import Plan, Root, plan_of
from omino.solver.sweep.run import Probe, Sweep

G = TypeVar("G", bound=Goal)

# Which straight order, and with what bias a greedy order is to be made from it, if any.
_CANDIDATES = (
    *((0, None), (0, 3), (0, 2), (1, None), (1, 3), (2, None), (3, None), (0, 4), (3, 3)),
    *((4, None), (5, None), (6, None), (7, None)),
)
_MAX_GREEDY_SIZE = 3_000_000  # Cells times options.
_SURVEY_SHARE = 20  # Probing stops when it has cost this fraction of the best estimate.
_MAX_PROBE = 2000
_ONE_PASS = 40 * MILLISECOND  # For less, a narrow start costs more in passes than it can save.
_WORK_A_SAMPLE = 1_000_000  # A dearer sweep deserves a wider probe.


class Search(Generic[G]):
    def __init__(
        self,
        cover: Cover,
        new_goal: Callable[[], G],
        roots_for: Callable[[list[int]], Sequence[Root]] = lambda order: [Root()],
    ) -> None:
        self.cover, self.new_goal, self.roots_for = cover, new_goal, roots_for
        self.estimate: int | None = None  # The work of a full sweep, once a probe has told.
        self.goal: G | None = None  # Once it is known to be the one that `run` returns.
        self._meter = Meter()
        self._best: Plan | None = None

    def run(self) -> Steps[G]:
        """The goal, met or searched for everywhere. Raises OutOfMemory."""
        straight = yield from straight_orders(self.cover, self._meter)
        if not self.cover.is_varied:
            # A sample sees no merges, and here they are all that matters: trust the frontier.
            self._best = yield from self._plan(straight[0])
        elif goal := (yield from unmeasured(self._survey(straight))):
            self.goal = goal
            return goal
        assert self._best is not None
        self.goal = goal = self.new_goal()
        is_short = self.estimate is not None and self.estimate < _ONE_PASS
        width = goal.widths.most if is_short else goal.widths.first
        yield from Sweep(self._best, goal, self._meter, width).run()
        return goal

    def _survey(self, straight: list[list[int]]) -> Steps[G | None]:
        """Leaves the best plan. A probe can also settle the matter: then returns its goal."""
        for index, bias in _CANDIDATES:
            order = straight[index]
            if bias is not None:
                if len(order) * len(self.cover.kind) > _MAX_GREEDY_SIZE:
                    continue
                order = yield from greedy_order(self.cover, order, bias, self._meter)
            plan, goal = (yield from self._plan(order)), self.new_goal()
            width = min(max((self.estimate or 0) // _WORK_A_SAMPLE, goal.widths.probe), _MAX_PROBE)
            probe = Probe(plan, goal, self._meter, width)
            yield from probe.run()
            if probe.is_exact or goal.is_met:
                return goal
            if self.estimate is None or probe.estimate < self.estimate:
                self._best, self.estimate = plan, probe.estimate
            if self._meter.total * _SURVEY_SHARE > self.estimate:
                break
        return None

    def _plan(self, order: list[int]) -> Steps[Plan]:
        return plan_of(self.cover, order, self.roots_for(order), self._meter)
