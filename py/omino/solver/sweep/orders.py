"""Orders in which to visit the cells. A good one can be a hundred times as fast as a bad one."""

from collections.abc import Iterator

import numpy as np

from omino.protocol.steps import Steps
from omino.rules.cells import TRANSFORMS, Cell, parts
from omino.solver.pacing import WORKING, Meter
from omino.solver.sweep.cover import Cover


def straight_orders(cover: Cover, meter: Meter) -> Steps[list[list[int]]]:
    """Those with the shortest frontiers first."""
    measured: list[tuple[int, int, list[int]]] = []
    for order in _straight_orders(cover.cells):
        measured.append((_breadth(cover.adjacent, order), len(measured), order))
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


def _breadth(adjacent: list[list[int]], order: list[int]) -> int:
    """Grows as the number of states does, with the edges between visited and other cells."""
    visited, cut, total = [False] * len(order), 0, 0
    for cell in order:
        for other in adjacent[cell]:
            cut += -1 if visited[other] else 1
        visited[cell] = True
        total += 1 << cut
    return total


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
