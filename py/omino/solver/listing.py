"""Solutions one after another, in bounded memory: none is remembered, so repeats are told by rule.

A search over the whole of a large board may never come to a tiling. So the list starts from one
solution and keeps ever fewer of its pieces, the last search keeping none:

```text
A A B B C C      A A B B . .      A A . . . .      . . . . . .
D D E E F F      D D E E . .      D D . . . .      . . . . . .
```

Each search drops what the one before it has met. Of the turned and mirrored images of a solution
that one search meets, only the one with the lowest hash is listed.
"""

from collections.abc import Generator, Iterator
from contextlib import suppress
from functools import lru_cache

from omino.protocol.solving import ListSolutions, Verdict
from omino.protocol.steps import WORKING, Progress, Steps
from omino.rules.check import check_solution
from omino.rules.puzzle import MAX_SIDE, Placement, Puzzle, Tiling
from omino.rules.symmetry import symmetries
from omino.solver.finding import solve
from omino.solver.limits import MAX_LISTED, Meter, OutOfMemory
from omino.solver.problem import problem_of
from omino.solver.streaming import CACHED_PLACEMENTS, Starts, tilings

Listing = Generator[Progress | Tiling, None, None]  # Solutions, with pauses between them.

_ONE_SEARCH = 64  # Up to so many cells, the search that keeps nothing is soon rewarded.
_FIRST_WINDOW = 36  # Cells that the first search may change.
_CELL_WORK = 2000  # For each cell of a tiling that is looked at.
_PRIME = 2**128 - 159


def solutions(puzzle: Puzzle, placed: Tiling = frozenset(), *, distinct: bool = True) -> Listing:
    """Those that keep `placed`, in a fixed order. Raises OutOfMemory."""
    answer = yield from solve(puzzle, placed)
    if answer.verdict is Verdict.UNKNOWN:
        raise OutOfMemory
    if (first := answer.solution) is None:
        return
    images, meter = _Images(puzzle), Meter()
    for item in _one_of_each(puzzle, placed, first, images):
        if isinstance(item, Progress):
            yield item
            continue
        for solution in [item] if distinct else dict.fromkeys(images.of(item)):
            if placed <= solution:
                check_solution(puzzle, solution)
                yield solution
            if meter.spend(_CELL_WORK * len(puzzle.area)):
                yield WORKING


def list_solutions(request: ListSolutions) -> Steps[tuple[Tiling, ...]]:
    found: list[Tiling] = []
    listing = solutions(request.puzzle, request.placed)
    with suppress(OutOfMemory):
        while len(found) < min(request.limit, MAX_LISTED):
            if (item := next(listing, None)) is None:
                break
            if isinstance(item, Progress):
                yield item
            else:
                found.append(item)
    return tuple(found)


class _Images:
    """Pieces turned and mirrored in each way that keeps the puzzle. The identity comes first."""

    def __init__(self, puzzle: Puzzle) -> None:
        group = symmetries(puzzle)
        inverses = [{image: cell for cell, image in symmetry.items()} for symmetry in group]

        @lru_cache(CACHED_PLACEMENTS)
        def of_piece(cells: Placement) -> list[Placement]:
            return [frozenset([symmetry[cell] for cell in cells]) for symmetry in group]

        @lru_cache(CACHED_PLACEMENTS)
        def hashes(cells: Placement) -> list[int]:
            masks = (
                sum([1 << r * MAX_SIDE + c for r, c in map(g.__getitem__, cells)]) for g in inverses
            )
            return [pow(mask + 2, 257, _PRIME) for mask in masks]

        self._of_piece, self._hashes, self._count = of_piece, hashes, len(group)

    def of(self, pieces: Tiling) -> list[Tiling]:
        images = zip(*map(self._of_piece, pieces), strict=True)
        return [*map(frozenset, images)] or [pieces] * self._count

    def hashes(self, tiling: Tiling) -> list[int]:
        """Of the tilings that each symmetry takes to this one. They are the same on every platform.

        An order by cells would not do: a search can spend years on tilings with one corner.
        """
        return [sum(each) % _PRIME for each in zip(*map(self._hashes, tiling), strict=True)]


def _one_of_each(puzzle: Puzzle, placed: Tiling, first: Tiling, images: _Images) -> Listing:
    """A search meets the tiling that a symmetry takes to this one, if this one agrees with the
    images of its kept pieces and its starts."""

    @lru_cache(maxsize=1)
    def turned(starts: Starts) -> list[Starts]:
        return [Starts(places, starts.are_gaps) for places in images.of(starts.places)]

    yield first
    keeping, meter = images.of(first), Meter()
    for kept in _ever_fewer(first, placed):
        listed, keeping = keeping, images.of(kept)
        for item in tilings((yield from problem_of(puzzle, kept)), use_roots=not kept):
            if isinstance(item, Progress):
                yield item if kept == placed else WORKING
                continue
            tiling, views = item.tiling, enumerate(zip(keeping, turned(item.starts), strict=True))
            if not any(map(tiling.issuperset, listed)):
                met = [n for n, (own, starts) in views if own <= tiling and starts.lead_to(tiling)]
                if len(met) == 1 or min(met, key=images.hashes(tiling).__getitem__) == 0:
                    yield tiling
            if meter.spend(_CELL_WORK * len(puzzle.area)):
                yield WORKING


def _ever_fewer(solution: Tiling, placed: Tiling) -> Iterator[Tiling]:
    """Parts of the solution, down to `placed`. The window that they leave grows from a corner."""
    pieces = sorted(solution - placed, key=lambda cells: (max(map(sum, cells)), min(cells)))
    whole, window, wanted = sum(map(len, pieces)), 0, _FIRST_WINDOW
    while pieces:
        window += len(pieces.pop())
        if not pieces or (window >= wanted and whole > _ONE_SEARCH and 6 * window < 5 * whole):
            yield placed.union(pieces)
            wanted = window * 6 // 5
