"""What makes a partial tiling promising: a smooth hole, and easy pieces left to fill it.

A score stands for the logarithm of the number of ways to finish, in hundredths. The weights were
fitted by random search, on hexomino boards and on generated puzzles of many sizes.

Each cell of a board is one byte, which tells whether it is filled and which of its sides are:

```text
    1
8  16  2
    4
```
"""

import math
from collections import Counter

import numpy as np
from numpy.typing import NDArray

from omino.rules.cells import neighbours
from omino.solver.problem import Kind

FILLED = 16
SIDES = 15
AROUND = ((-1, 0), (0, 1), (1, 0), (0, -1))
DEAD = 20_000

K = dict(
    w1=39,
    w2=115,
    w3=214,
    cor=88,
    o1=79,
    o2=78,
    o3=152,
    ori=166,
    cop=137,
    par=90,
    tight=19,
    grow=160,
    learn=30,
    taper=24,
    size=0,
)


def cost_changes(has_monomino: bool) -> NDArray[np.int16]:
    """Entry `added + cell`, with `added` times 32: what it costs to add those bits to a cell."""
    by_walls = (0, K["w1"], K["w2"], K["w3"], 2 * K["w3"] if has_monomino else DEAD)
    empty = [K["cor"] if sides in (5, 10) else by_walls[sides.bit_count()] for sides in range(16)]
    costs, cells = np.array(empty + [0] * 16, np.int16), np.arange(32, dtype=np.intp)
    return (costs.take(cells[:, None] | cells) - costs).ravel()


def awkwardness(kind: Kind) -> int:
    """The reward for being rid of a piece: the more ragged and the fewer its poses, the greater."""
    if not kind.poses:
        return 0
    cells = kind.poses[0].shape.cells
    walls = Counter(other for cell in cells for other in neighbours(cell) if other not in cells)
    by_walls = (0, K["o1"], 2 * K["o1"] + K["o2"], 3 * K["o1"] + K["o3"], 4 * K["o1"] + 2 * K["o3"])
    return (
        sum(by_walls[n] for n in walls.values())
        - round(K["ori"] * math.log(len(kind.poses)))
        + K["size"] * kind.size
    )


def plenty(most: int) -> NDArray[np.int32]:
    """By the copies left, the reward for laying one: a varied tray has more ways than a dull one."""
    return np.array([round(K["cop"] * math.log(n or 1)) for n in range(most + 1)], np.int32)


def tilt_penalty(tilt: NDArray[np.int32], spread: NDArray[np.int32]) -> NDArray[np.int32]:
    """The pieces left must make up the hole's chessboard `tilt`, by a sum of variance `spread`."""
    return K["par"] * tilt * tilt // (2 * spread + 2)
