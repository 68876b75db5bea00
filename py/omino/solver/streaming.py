"""The tilings of a problem as a stream, from whichever complete search suits it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from omino.protocol.steps import WORKING, Progress, Run, Steps
from omino.rules.puzzle import Tiling
from omino.solver.limits import OutOfMemory
from omino.solver.lookahead import Lookahead, narrowed, suits_lookahead
from omino.solver.problem import Problem
from omino.solver.sweep.cover import Cover, cover_of
from omino.solver.sweep.goals import TilingGoal
from omino.solver.sweep.plan import Root
from omino.solver.sweep.search import Search
from omino.solver.sweep.symmetry import symmetric_roots

CACHED_PLACEMENTS = 5000
_RACE = 50  # Solutions after which the quicker of two searches goes on alone.


class Starts(NamedTuple):
    """The search meets only tilings with one of these pieces, or gaps. With none, it meets all."""

    places: Tiling = frozenset()
    are_gaps: bool = False

    def lead_to(self, tiling: Tiling) -> bool:
        if self.are_gaps:
            return bool(frozenset().union(*self.places).difference(*tiling))
        return not self.places or not self.places.isdisjoint(tiling)


class Found(NamedTuple):
    tiling: Tiling
    starts: Starts = Starts()


def some_solutions(problem: Problem, limit: int) -> Steps[list[Tiling]]:
    """With repeats, of a problem with no `obstacle`. Fewer than `limit` are all.

    Raises OutOfMemory.
    """
    found: list[Tiling] = []
    for item in tilings(problem, use_roots=False):
        if isinstance(item, Progress):
            yield item
            continue
        found.append(item.tiling)
        if len(found) == limit:
            break
    return found


def tilings(problem: Problem, *, use_roots: bool) -> Iterator[Progress | Found]:
    """Each once. With `use_roots`, some turned and mirrored repeats are skipped."""
    if narrow := (yield from narrowed(problem)):
        swept = _swept(narrow, use_roots)
        yield from _quicker(_looked_ahead(narrow), swept) if suits_lookahead(narrow) else swept


def _looked_ahead(problem: Problem) -> Iterator[Progress | Found]:
    for item in Lookahead(problem).solutions():
        yield item if isinstance(item, Progress) else Found(item)


def _swept(problem: Problem, use_roots: bool) -> Iterator[Progress | Found]:
    cover = yield from cover_of(problem)
    search, placement = Search(cover, TilingGoal), lru_cache(CACHED_PLACEMENTS)(cover.placement)
    if use_roots:
        search.roots_for = symmetric_roots(problem, cover)
    run, starts = Run(search.run()), None
    while not run.is_done:
        progress = next(run, WORKING)
        if trails := search.goal:
            starts = starts or _starts(cover, trails.roots)
            for options in trails.taken():
                yield Found(problem.placed.union(map(placement, cover.pieces(options))), starts)
        yield progress


def _starts(cover: Cover, roots: Sequence[Root]) -> Starts:
    options = [option for root in roots for option in root.options]
    return Starts(frozenset(map(cover.placement, options)), cover.pieces(options) != options)


def _quicker(*searches: Iterator[Progress | Found]) -> Iterator[Progress | Found]:
    """They take turns until one has ended or is well ahead. The first cannot run out of memory."""
    racing: dict[Iterator[Progress | Found], list[Found]] = {search: [] for search in searches}
    while True:
        for search, found in list(racing.items()):
            try:
                while isinstance(item := next(search, None), Found) and len(found) < _RACE:
                    found.append(item)
            except OutOfMemory:
                del racing[search]
                continue
            if isinstance(item, Progress):
                yield item
                continue
            racing.clear()
            yield from chain(found, [item] if item else [], search)
            return
