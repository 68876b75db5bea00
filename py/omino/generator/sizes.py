"""Which rectangles pieces of one size can fill."""

from collections.abc import Iterator
from itertools import islice

from omino.rules.puzzle import MAX_BOARD_CELLS, MAX_SIDE

Size = tuple[int, int]  # (rows, cols)


def is_within_limits(rows: int, cols: int) -> bool:
    return 1 <= rows <= MAX_SIDE and 1 <= cols <= MAX_SIDE and rows * cols <= MAX_BOARD_CELLS


def is_fillable(size: int, rows: int, cols: int) -> bool:
    """The area decides: a path that snakes through the rows can be cut every `size` cells."""
    return is_within_limits(rows, cols) and rows * cols % size == 0


def sizes_by_distance(size: int, rows: int, cols: int) -> Iterator[Size]:
    """Every fillable rectangle, the nearest first."""
    rows, cols = (min(max(side, 1), MAX_SIDE) for side in (rows, cols))
    for distance in range(2 * MAX_SIDE):
        ring = {
            (rows + down, cols + sign * (distance - abs(down)))
            for down in range(-distance, distance + 1)
            for sign in (-1, 1)
        }
        fillable = (other for other in ring if is_fillable(size, *other))
        yield from sorted(fillable, key=lambda o: (abs(o[0] * o[1] - rows * cols), o))


def nearest_sizes(size: int, rows: int, cols: int, count: int = 3) -> list[Size]:
    """The fillable rectangles that differ least from this one."""
    return list(islice(sizes_by_distance(size, rows, cols), count))
