"""The search for marked puzzles: it tries out every tight spot before it branches on one.

A probe lays one placement and then all that this forces. A placement whose probe dies is in no
solution, and neither is one that every probe of some cell or piece rules out. That is at least what
a step of any grade can see, so a puzzle that has a grade seldom needs a branch.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from operator import or_

from omino.placements import bits_of, is_too_large
from omino.protocol.steps import WORKING, Progress, Steps
from omino.rules.puzzle import Tiling
from omino.solver.backtrack import Backtracker
from omino.solver.limits import MILLISECOND, Meter
from omino.solver.obstacles import sums_of
from omino.solver.problem import Problem

_MAX_PLACEMENTS = 30_000
_MAX_PROBED = 8  # The ways of a cell or piece that is worth trying out.
_PATIENCE = 200 * MILLISECOND  # For probes that rule nothing out.


@dataclass(frozen=True)
class _Node:
    """A position. Sets of placements are numbered as in the backtracker."""

    alive: int
    laid: int
    cells: list[int]
    left: list[int]


def suits_lookahead(problem: Problem) -> bool:
    if not problem.marks or problem.placement_count > _MAX_PLACEMENTS:
        return False
    return not is_too_large(len(problem.empty), len(problem.kinds), problem.placement_count)


def narrowed(problem: Problem) -> Steps[Problem | None]:
    """The problem without the placements that probes rule out. None if it has no solution."""
    if not suits_lookahead(problem):
        return problem
    return (yield from Lookahead(problem).narrowed())


@lru_cache(maxsize=2)  # A count meets a problem and its narrowed one twice over.
def _backtracker(problem: Problem) -> Backtracker:
    return Backtracker(problem)


class Lookahead:
    """For a problem that has no `obstacle`."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self._backtracker, self._meter = _backtracker(problem), Meter()

    def narrowed(self) -> Steps[Problem | None]:
        node = yield from self._start()
        if not (node := node and (yield from self._probed(node))):
            return None
        anchors: dict[tuple[int, tuple[int, ...]], int] = {}
        table = self._backtracker.table
        for number in bits_of(node.alive | node.laid):
            (index, offsets, _), anchor = table.forms[number], table.anchors[number]
            anchors[index, offsets] = anchors.get((index, offsets), 0) | 1 << anchor
        kinds = []
        for index, kind in enumerate(self.problem.kinds):
            poses = (replace(p, anchors=anchors.get((index, p.offsets), 0)) for p in kind.poses)
            kinds.append(replace(kind, poses=tuple(pose for pose in poses if pose.anchors)))
        yield WORKING
        return replace(self.problem, kinds=tuple(kinds))

    def count(self) -> Steps[int]:
        total = 0
        for item in self._walk():
            total += isinstance(item, _Node)
            if isinstance(item, Progress):
                yield item
        return total

    def solutions(self) -> Iterator[Tiling | Progress]:
        """Each whole solution once, with pauses between them."""
        for item in self._walk():
            if isinstance(item, Progress):
                yield item
            else:
                yield self.problem.placed | self._backtracker.tiling(list(bits_of(item.laid)))

    def _walk(self) -> Iterator[_Node | Progress]:
        """Each finished node once, with pauses between them."""
        start = yield from self._start()
        waiting: list[tuple[_Node, int]] = [(start, 0)] if start else []
        while waiting:
            parent, choices = waiting.pop()
            choice = choices & -choices
            if choices != choice:
                waiting.append((parent, choices ^ choice))
            node = yield from self._forced(parent, choice)
            node = node and (yield from self._probed(node))
            if node and node.cells:
                waiting.append(
                    (node, self._backtracker.tightest(node.alive, node.cells, node.left))
                )
            elif node:
                yield node

    def _start(self) -> Steps[_Node | None]:
        backtracker, left = self._backtracker, [kind.copies for kind in self.problem.kinds]
        yield WORKING
        everything = backtracker.table.every
        return (yield from self._forced(_Node(everything, 0, list(backtracker.covering), left), 0))

    def _probed(self, node: _Node) -> Steps[_Node | None]:
        """Probes until nothing more is ruled out, or nothing has been for a while."""
        before, last_gain = None, self._meter.total
        while node is not before:
            before = node
            for ways in self._tight_spots(node):
                if ways & node.laid:
                    continue
                if self._meter.total - last_gain > _PATIENCE:
                    return node
                possible = []
                for number in bits_of(ways & node.alive):
                    if after := (yield from self._forced(node, 1 << number)):
                        possible.append(after)
                alive = node.alive & reduce(or_, (p.alive | p.laid for p in possible), 0)
                if len(possible) == 1:
                    node, last_gain = possible[0], self._meter.total
                elif alive != node.alive:
                    if not (after := (yield from self._forced(replace(node, alive=alive), 0))):
                        return None
                    node, last_gain = after, self._meter.total
        return node

    def _tight_spots(self, node: _Node) -> list[int]:
        """The ways of each cell and last piece that has few, the fewest first."""
        backtracker = self._backtracker
        spots = [node.alive & backtracker.covering[cell] for cell in node.cells]
        spots += backtracker.last_pieces(node.alive, node.left)
        tight = dict.fromkeys(ways for ways in spots if ways.bit_count() <= _MAX_PROBED)
        return sorted(tight, key=int.bit_count)

    def _forced(self, node: _Node, choice: int) -> Steps[_Node | None]:
        """After the placement whose bit is `choice`, if any, and all that follows. None if dead."""
        backtracker = self._backtracker
        alive, laid, cells, left = node.alive, node.laid, node.cells.copy(), node.left.copy()
        while True:
            if choice:
                alive = backtracker.lay(choice.bit_length() - 1, alive, cells, left)
                laid |= choice
            if self._meter.spend(40_000 + len(cells) * (300 + alive.bit_length() // 12)):
                yield WORKING
            if not cells:
                return _Node(0, laid, cells, left)
            if not (choice := backtracker.tightest(alive, cells, left)):
                return None
            if choice.bit_count() > 1:
                node = _Node(alive, laid, cells, left)
                return None if self._is_stuck(node) else node

    def _is_stuck(self, node: _Node) -> bool:
        """Some of several equal pieces have no place, or a pocket cannot be filled."""
        problem, stacks = self.problem, zip(self._backtracker.of_kind, node.left, strict=True)
        if problem.needs_all and any(n > 1 and not node.alive & own for own, n in stacks):
            return True
        sizes = (kind.size for kind in problem.kinds)
        sums = sums_of(zip(sizes, node.left, strict=True), len(node.cells))
        parts = problem.grid.parts(sum([1 << cell for cell in node.cells]))
        return not all(sums >> part.bit_count() & 1 for part in parts)
