"""Which rectangles pieces of one size can fill."""

from functools import lru_cache

from omino.rules.puzzle import MAX_BOARD_CELLS, MAX_SIDE

Size = tuple[int, int]  # (rows, cols)


def is_within_limits(rows: int, cols: int) -> bool:
    return 1 <= rows <= MAX_SIDE and 1 <= cols <= MAX_SIDE and rows * cols <= MAX_BOARD_CELLS


def is_fillable(size: int, rows: int, cols: int) -> bool:
    """The area decides: a path that snakes through the rows can be cut every `size` cells."""
    return is_within_limits(rows, cols) and rows * cols % size == 0


@lru_cache(maxsize=4)
def nearest_sizes(size: int, rows: int, cols: int) -> tuple[Size, ...]:
    """Every fillable rectangle, those that stretch or shrink this one least coming first."""
    down, across = _stretches(rows), _stretches(cols)
    fillable = (
        (down[r] + across[c], r, c)
        for r in down
        for c in range(1, min(MAX_SIDE, MAX_BOARD_CELLS // r) + 1)
        if r * c % size == 0
    )
    return tuple((r, c) for _, r, c in sorted(fillable))


def _stretches(side: int) -> dict[int, float]:
    side = min(max(side, 1), MAX_SIDE)
    return {other: max(other / side, side / other) for other in range(1, MAX_SIDE + 1)}
