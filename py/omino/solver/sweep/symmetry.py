"""Symmetry, used to search one of each set of alike starts, and to count symmetric tilings."""

from collections.abc import Callable
from typing import TypeVar

import numpy as np

from omino.protocol.steps import WORKING, Steps
from omino.rules.symmetry import Symmetry
from omino.solver.limits import Meter
from omino.solver.problem import Problem
from omino.solver.sweep.cover import PLENTY, Cover
from omino.solver.sweep.plan import Root

T = TypeVar("T")

_MAX_ROOTED_CELLS = 128


def symmetric_roots(problem: Problem, cover: Cover) -> Callable[[list[int]], list[Root]]:
    """For an order, the start of each group that the sweep meets first: it prunes the most."""
    groups = _alike_starts(problem, cover)

    def roots_for(order: list[int]) -> list[Root]:
        rank = {cell: place for place, cell in enumerate(order)}

        def lateness(option: int) -> int:
            return sum(rank[cell] for cell in cover.numbers(option))

        return [Root((min(group, key=lateness),), len(group)) for group in groups] or [Root()]

    return roots_for


def _alike_starts(problem: Problem, cover: Cover) -> list[list[int]]:
    """The options of the piece that has the fewest, grouped by symmetry.

    Empty when laying it first would not pay: with many equal pieces it only keeps states apart.
    """
    kinds, area = problem.kinds, len(problem.empty)
    single = [index for index, kind in enumerate(kinds) if kind.copies == 1]
    if not (problem.needs_all and single and cover.is_varied and area <= _MAX_ROOTED_CELLS):
        return []
    rarest = min(single, key=lambda index: kinds[index].placement_count)
    if kinds[rarest].placement_count > area * len(problem.symmetries):
        return []
    own = {cover.placement(o): o for o in (cover.kind == rarest).nonzero()[0].tolist()}
    groups: dict[int, list[int]] = {}
    for cells, option in own.items():
        images = (frozenset([image[cell] for cell in cells]) for image in problem.symmetries)
        groups.setdefault(min(own[image] for image in images if image in own), []).append(option)
    return list(groups.values())


def folded(problem: Problem, cover: Cover, symmetry: Symmetry) -> Steps[Cover | None]:
    """A cover whose tilings are those that `symmetry` keeps, or None if plainly there are none.

    Its cells are orbits of cells, and its options are orbits of options that do not overlap.
    """
    number = {cell: index for index, cell in enumerate(cover.cells)}
    image = [number[symmetry[cell]] for cell in cover.cells]
    families = yield from _families(problem, cover, symmetry)
    if (yield from _lacks_a_centrepiece(problem, cover, image, families)):
        return None
    least = [min(_orbit(cell, image.__getitem__)) for cell in range(len(image))]
    kept = {cell: index for index, cell in enumerate(sorted(set(least)))}
    fold = [kept[cell] for cell in least]
    depth, meter = len(cover.options), Meter()
    rows, count = np.empty((len(cover.kind), depth + 2), np.int32), 0
    for option, kind in enumerate(cover.kind.tolist()):
        orbit = _orbit(cover.numbers(option), lambda cells: sorted([image[c] for c in cells]))
        if orbit[0] == min(orbit) and len(set().union(*orbit)) == len(orbit) * len(orbit[0]):
            cells = sorted({fold[cell] for cell in orbit[0]})
            cells += [len(kept)] * (depth - len(cells))
            rows[count] = [*cells, min(families[kind]), len(orbit) // len(families[kind])]
            count += 1
        if meter.spend(15_000):
            yield WORKING
    columns = rows[:count].T
    leaders = {min(family) for family in families}
    return Cover(
        [cover.cells[cell] for cell in kept],
        [sorted({fold[other] for other in cover.adjacent[cell]} - {fold[cell]}) for cell in kept],
        np.ascontiguousarray(columns[:depth], np.int16),
        columns[depth].copy(),
        columns[depth + 1].astype(np.uint8),
        [copies if kind in leaders else PLENTY for kind, copies in enumerate(cover.copies)],
        cover.needs_all,
        dict(zip(cover.cells, fold, strict=True)),
    )


def _families(problem: Problem, cover: Cover, symmetry: Symmetry) -> Steps[list[set[int]]]:
    """Each kind with those that it becomes: without flips, a mirror swaps left and right."""
    families, meter = [], Meter()
    kind_of = {kind.stack: index for index, kind in enumerate(problem.kinds)}
    firsts = np.searchsorted(cover.kind, np.arange(len(problem.kinds), dtype=np.int32)).tolist()
    for index, (kind, option) in enumerate(zip(problem.kinds, firsts, strict=True)):
        family, cells = {index}, cover.placement(option) if kind.poses else frozenset()
        for _ in range(0 if kind.is_gap else 3):
            cells = frozenset([symmetry[cell] for cell in cells])
            if (stack := problem.puzzle.stack_of(cells)) is None or stack == kind.stack:
                break
            family.add(kind_of[stack])
        families.append(family)
        if meter.spend(50_000):
            yield WORKING
    return families


def _lacks_a_centrepiece(
    problem: Problem, cover: Cover, image: list[int], families: list[set[int]]
) -> Steps[bool]:
    """Of an odd number of equal pieces, one has to be its own image."""
    if not problem.needs_all:
        return False
    moved = np.array([*image, len(image)], np.int16)
    for index, kind in enumerate(problem.kinds):
        if kind.copies % 2 and len(families[index]) == 1:
            own = cover.options[:, cover.kind == index]
            if not (np.sort(moved.take(own), axis=0) == own).all(axis=0).any():
                return True
            yield WORKING
    return False


def _orbit(start: T, following: Callable[[T], T]) -> list[T]:
    orbit = [start]
    while (image := following(orbit[-1])) != start:
        orbit.append(image)
    return orbit
