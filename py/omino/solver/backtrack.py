"""Depth-first search that always branches on the cell or piece with the fewest placements.

It needs almost no set-up, so it suits small problems. Sets of placements are the integers of
`omino.placements`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

from omino.placements import bits_of, placement_table
from omino.protocol.steps import WORKING, Steps, finished
from omino.rules.puzzle import Placement, Tiling
from omino.solver.limits import Meter
from omino.solver.problem import Problem

_MAX_PLACEMENTS = 3000  # With more, a short search is seldom lucky.
_TRY_WORK = 30_000


@dataclass(frozen=True)
class Glance:
    """What a short search saw."""

    found: Tiling | None
    is_dead: bool


class Backtracker:
    """The order of the search follows that of the kinds."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        area, kinds = problem.grid.mask(problem.empty), [kind.poses for kind in problem.kinds]
        self.table = finished(placement_table(area, kinds))
        self.covering, self.of_kind = self.table.covering, self.table.of_stack

    def number_of(self, cells: Placement) -> int:
        """For a placement that the problem has. Gaps come last, so a real piece is met first."""
        return self.table.number(self.problem.grid.mask(cells))

    def glance(self, tries: int, meter: Meter, start: Sequence[int] = ()) -> Steps[Glance]:
        return _glance(self.walk(start), tries, meter)

    def two_glances(self, tries: int, more: int, meter: Meter) -> Steps[Glance]:
        """A bad first choice in a corner is slow to show, so the first starts with a piece."""
        pieces = self.last_pieces(self.table.every, [kind.copies for kind in self.problem.kinds])
        rarest = min(pieces, key=int.bit_count, default=0)
        walk = self.walk(first=rarest)
        glance = yield from _glance(walk, tries, meter)
        if glance.found is not None or glance.is_dead:
            return glance
        if rarest and min(map(int.bit_count, self.covering.values())) <= rarest.bit_count():
            walk = self.walk()
        return (yield from _glance(walk, more, meter))

    def walk(self, start: Sequence[int] = (), first: int = 0) -> Iterator[Tiling | None]:
        """An item for each placement tried after `start`: the tiling that it ends, or None.

        `first`, if given, is all the ways of the cell or last piece to branch on first.
        """
        left = [kind.copies for kind in self.problem.kinds]
        alive, cells = self.table.every, list(self.covering)
        for choice in start:
            alive = self.lay(choice, alive, cells, left)
        if not cells:
            yield self.tiling(start)
            return
        stack = [(alive, cells, bits_of(first or self.tightest(alive, cells, left)))]
        path: list[int] = []
        while stack:
            alive, cells, choices = stack[-1]
            if len(path) == len(stack):
                left[self.table.forms[path.pop()][0]] += 1
            if (choice := next(choices, -1)) < 0:
                stack.pop()
                continue
            path.append(choice)
            cells = cells.copy()
            alive = self.lay(choice, alive, cells, left)
            if cells and (tightest := self.tightest(alive, cells, left)):
                stack.append((alive, cells, bits_of(tightest)))
            yield None if cells else self.tiling([*start, *path])

    def lay(self, choice: int, alive: int, cells: list[int], left: list[int]) -> int:
        """Takes the placement out of `cells` and `left`, and returns what is still alive."""
        (kind, offsets, _), anchor = self.table.forms[choice], self.table.anchors[choice]
        left[kind] -= 1
        clashing = 0 if left[kind] else self.of_kind[kind]
        for offset in offsets:
            clashing |= self.covering[anchor + offset]
            cells.remove(anchor + offset)
        if left[kind] == 1 and (marks := self.problem.kinds[kind].marks):
            for mark in bits_of(marks):
                if mark in cells:  # The last piece must cover it.
                    clashing |= self.of_kind[kind] ^ self.covering[mark]
        return alive ^ (alive & clashing)

    def tightest(self, alive: int, cells: list[int], left: list[int]) -> int:
        covering = self.covering
        choices = []
        for cell in cells:
            if not (choice := alive & covering[cell]):
                return 0
            choices.append(choice)
        return min(choices + self.last_pieces(alive, left), key=int.bit_count)

    def last_pieces(self, alive: int, left: list[int]) -> list[int]:
        """Their ways. Branching on one of several copies would meet each tiling many times."""
        if not self.problem.needs_all:
            return []
        return [alive & own for own, n in zip(self.of_kind, left, strict=True) if n == 1]

    def tiling(self, path: Sequence[int]) -> Tiling:
        table, kinds = self.table, self.problem.kinds
        pieces = (table.mask(number) for number in path if not kinds[table.stack(number)].is_gap)
        return frozenset(map(self.problem.grid.cells, pieces))


def _glance(walk: Iterator[Tiling | None], tries: int, meter: Meter) -> Steps[Glance]:
    tried = 0
    for found in islice(walk, tries):
        if found is not None:
            return Glance(found, False)
        tried += 1
        if meter.spend(_TRY_WORK):
            yield WORKING
    return Glance(None, tried < tries)


@lru_cache(maxsize=4)  # Every dead end of a game asks for that of the same empty board.
def quick_backtracker(problem: Problem) -> Backtracker | None:
    """One that tries the most constrained pieces first; None if the problem is too large for it."""
    if problem.placement_count > _MAX_PLACEMENTS:
        return None
    kinds = sorted(problem.kinds, key=lambda kind: (kind.is_gap, kind.placement_count))
    return Backtracker(replace(problem, kinds=tuple(kinds)))
