"""What makes a partial tiling promising: a smooth hole, and easy pieces left to fill it.

A score estimates the logarithm of the number of ways to finish, in hundredths. Each cell of a
board is one number: whether it is filled, and which of its eight neighbours are.

```text
 16   1  32
  8 256   2
128   4  64
```
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

FILLED = 256
SIDES = 15
AROUND = ((-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1))
DEAD = 20_000

K = dict(
    w1=39,
    w2=115,
    w3=214,
    cor=88,
    tip=-10,
    pinch=0,
    o1=79,
    o2=78,
    o3=152,
    ext=0,
    box=-3,
    imb=1,
    ori=166,
    cop=137,
    par=90,
    tight=19,
    grow=160,
    learn=30,
    taper=24,
    size=0,
)


def cell_cost(pattern: int, has_monomino: bool) -> int:
    if pattern & FILLED:
        return 0
    walls = (pattern & SIDES).bit_count()
    if walls == 4:
        return 2 * K["w3"] if has_monomino else DEAD
    cost = K["cor"] if pattern & SIDES in (5, 10) else (0, K["w1"], K["w2"], K["w3"])[walls]
    tips = sum(
        pattern >> (4 + n) & 1 and not pattern & (1 << n | 1 << (n + 1) % 4) for n in range(4)
    )
    return cost + K["tip"] * tips + K["pinch"] * (tips if walls else max(tips - 1, 0))


@cache
def cost_changes(has_monomino: bool) -> NDArray[np.int16]:
    """Entry `512 * added + pattern`: what it costs to add those bits to a cell."""
    costs = np.array([cell_cost(pattern, has_monomino) for pattern in range(512)], np.int16)
    patterns = np.arange(512, dtype=np.intp)
    return (costs.take(patterns[: FILLED + 1, None] | patterns) - costs).ravel()
