"""Depth-first search that always branches on the cell or piece with the fewest placements.

It needs almost no set-up, so it suits small problems. Placements are numbered, and a set of them
is one integer:

```text
placement      5 4 3 2 1 0
alive          1 0 1 1 0 1     can still be made
covering[c]    0 0 1 1 1 0     cover cell c
                   ^ ^         the two ways to go on at c
```
"""

from collections.abc import Iterator

from omino.rules.puzzle import Tiling
from omino.solver.problem import Problem, bits_of

MAX_PLACEMENTS = 12_000  # Beyond this the set-up is no longer one short step.


class Backtracker:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.placements: list[tuple[int, int, tuple[int, ...]]] = []  # Kind, anchor, offsets.
        self.covering = dict.fromkeys(sorted(map(problem.grid.bit, problem.empty)), 0)
        self.of_kind: list[int] = []
        covering, bit = self.covering, 1
        for index, kind in enumerate(problem.kinds):
            first = bit
            for pose in kind.poses:
                for anchor in bits_of(pose.anchors):
                    self.placements.append((index, anchor, pose.offsets))
                    for offset in pose.offsets:
                        covering[anchor + offset] |= bit
                    bit <<= 1
            self.of_kind.append(bit - first)

    def walk(self) -> Iterator[Tiling | None]:
        """One item for each placement tried: the tiling that it completes, or None."""
        if not self.covering:
            yield frozenset()
            return
        left = [kind.copies for kind in self.problem.kinds]
        alive, cells = (1 << len(self.placements)) - 1, list(self.covering)
        stack = [(alive, cells, bits_of(self._tightest(alive, cells, left)))]
        path: list[int] = []
        while stack:
            alive, cells, choices = stack[-1]
            if len(path) == len(stack):
                left[self.placements[path.pop()][0]] += 1
            choice = next(choices, None)
            if choice is None:
                stack.pop()
                continue
            path.append(choice)
            kind, anchor, offsets = self.placements[choice]
            left[kind] -= 1
            clashing = 0 if left[kind] else self.of_kind[kind]
            cells = cells.copy()
            for offset in offsets:
                clashing |= self.covering[anchor + offset]
                cells.remove(anchor + offset)
            alive ^= alive & clashing
            if cells and (tightest := self._tightest(alive, cells, left)):
                stack.append((alive, cells, bits_of(tightest)))
            yield None if cells else self._tiling(path)

    def _tightest(self, alive: int, cells: list[int], left: list[int]) -> int:
        covering = self.covering
        choices = []
        for cell in cells:
            if not (choice := alive & covering[cell]):
                return 0
            choices.append(choice)
        if self.problem.needs_all:
            # Only a last copy: branching on one of several would meet each tiling many times.
            choices += [alive & own for own, n in zip(self.of_kind, left, strict=True) if n == 1]
        return min(choices, key=int.bit_count)

    def _tiling(self, path: list[int]) -> Tiling:
        cell = self.problem.grid.cell
        chosen = (self.placements[index] for index in path)
        return frozenset(frozenset(cell(at + o) for o in offsets) for _, at, offsets in chosen)
