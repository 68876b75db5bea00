"""In what order a beam fills the board: from far to near, so that it ends in a compact spot.

The last few pieces are the hard part, and they have the most ways to fill a round, smooth hole.
"""

import heapq
from itertools import product

from omino.protocol.steps import WORKING, Steps
from omino.rules.cells import Cell, Cells, neighbours

_LAST_CELLS = 40
_STRAIGHT, _DIAGONAL = 5, 6
_STEPS = [(r, c, _DIAGONAL if r and c else _STRAIGHT) for r in (-1, 0, 1) for c in (-1, 0, 1)]


def route(empty: Cells, end: Cell, limit: int | None = None) -> list[Cell]:
    """The cells by their walking distance from `end`, the nearest first."""
    reached: dict[Cell, None] = {}
    queue = [(0, end)]
    while queue and len(reached) != limit:
        distance, cell = heapq.heappop(queue)
        if cell not in reached:
            reached[cell] = None
            for down, across, length in _STEPS:
                other = cell[0] + down, cell[1] + across
                if other in empty and other not in reached:
                    heapq.heappush(queue, (distance + length, other))
    return list(reached)


def endings(empty: Cells) -> Steps[list[Cell]]:
    """Corners of the area in which to end, those with the smoothest surroundings first."""
    cells, roughness = sorted(empty), {}
    for down, across in product((-2, -1, 1, 2), repeat=2):
        _, end = min((down * row + across * col, (row, col)) for row, col in cells)
        if end not in roughness:
            last = set(route(empty, end, _LAST_CELLS))
            edges = sum(other not in last for cell in last for other in neighbours(cell))
            roughness[end] = edges + _LAST_CELLS - len(last)
    yield WORKING
    return sorted(sorted(roughness), key=roughness.__getitem__)
