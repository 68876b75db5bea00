"""Orders in which to visit the cells. A good one can be a hundred times as fast as a bad one."""

from collections.abc import Iterator
from itertools import chain

import numpy as np

from omino.protocol.steps import WORKING, Steps
from omino.rules.cells import TRANSFORMS, Cell, parts
from omino.solver.limits import Meter
from omino.solver.sweep.cover import Cover


def straight_orders(cover: Cover, meter: Meter) -> Steps[list[list[int]]]:
    """Those with the shortest frontiers first."""
    measured: list[tuple[int, int, list[int]]] = []
    breadth = _breadth if cover.is_varied else _merged_breadth
    for order in chain(_straight_orders(cover.cells), _unfolded_orders(cover)):
        measured.append((breadth(cover.adjacent, order), len(measured), order))
        if meter.spend(1500 * len(order)):
            yield WORKING
    return [order for _, _, order in sorted(measured)]


def _straight_orders(cells: list[Cell]) -> Iterator[list[int]]:
    """Along lines and along diagonals, from each corner. Separate parts go smallest first."""
    part = {cell: n for n, own in enumerate(sorted(parts(cells), key=len)) for cell in own}
    rows, cols = np.array(cells, np.int32).T
    number = np.array([part[cell] for cell in cells], np.int32)
    for slant in (0, 1):
        for t in TRANSFORMS:
            down, across = t.rr * rows + t.rc * cols, t.cr * rows + t.cc * cols
            yield np.lexsort((across, down + slant * across, number)).tolist()


def _unfolded_orders(cover: Cover) -> Iterator[list[int]]:
    """Each orbit when a line across the whole area first meets it.

    A strip folded by a half turn is kept as its upper half, whose two ends are neighbours. Only
    these orders take it from both ends at once.
    """
    if cover.unfolded:
        orbits = list(cover.unfolded.values())
        for order in _straight_orders(list(cover.unfolded)):
            yield list(dict.fromkeys([orbits[cell] for cell in order]))


def _breadth(adjacent: list[list[int]], order: list[int]) -> int:
    """Grows as the number of states does, with the edges between visited and other cells."""
    return sum(1 << cut for cut in _cuts(adjacent, order))


def _merged_breadth(adjacent: list[list[int]], order: list[int]) -> int:
    """The same where most states merge. Then the cells just ahead of the frontier count too.

    By edges alone, a diamond's long rows look as good as its short diagonals.
    """
    seen, total = set[int](), 0
    for visited, (cell, cut) in enumerate(zip(order, _cuts(adjacent, order), strict=True), 1):
        seen.update(adjacent[cell], [cell])
        total += 1 << (cut + len(seen) - visited)
    return total


def _cuts(adjacent: list[list[int]], order: list[int]) -> Iterator[int]:
    visited, cut = [False] * len(order), 0
    for cell in order:
        for other in adjacent[cell]:
            cut += -1 if visited[other] else 1
        visited[cell] = True
        yield cut


def greedy_order(cover: Cover, ties: list[int], bias: int, meter: Meter) -> Steps[list[int]]:
    """Always the cell with the fewest options that touch no earlier cell.

    That number is divided by the `bias`/4-th power of all the cell's options. With a bias of 0 the
    order follows the coast; with 4 it keeps to its own frontier.
    """
    size, options = len(ties), cover.options
    left = np.bincount(options.ravel(), minlength=size + 1)[:size]
    # Roots and products are rounded alike on every platform. Powers are not.
    root, scale = np.sqrt(np.sqrt(left + 1.0)), np.ones(size, np.float64)
    for _ in range(bias):
        scale *= root
    unvisited, order = np.array(ties, np.intp), []
    while len(unvisited):
        cell = unvisited[(left / scale).take(unvisited).argmin()]
        order.append(int(cell))
        unvisited = unvisited[unvisited != cell]
        touching = (options == cell).any(axis=0)
        left -= np.bincount(options[:, touching].ravel(), minlength=size + 1)[:size]
        options = options[:, ~touching]
        if meter.spend(40_000 + 10 * options.size):
            yield WORKING
    return order
