"""Where a loose piece can lie: over the board, or on the table around it where there is room."""

import math
from functools import lru_cache

from omino.rules.cells import Cell, Cells, bounds, shifted
from omino.rules.position import Pile
from omino.view.core.layout import Layout

_LEEWAY = 0.3  # In cells: how far a piece may pass the stage's edge or the tray's.


def is_over_board(layout: Layout, cells: Cells) -> bool:
    return any(map(layout.camera.spans, cells))


def has_room(layout: Layout, cells: Cells) -> bool:
    """Whether a piece here can be seen and reached, with the board zoomed right out."""
    if is_over_board(layout, cells):
        return True
    camera = layout.camera.whole
    rect = camera.rect(bounds(cells)).inset(_LEEWAY * camera.size, _LEEWAY * camera.size)
    is_covered = rect.overlap(layout.tray.area) or (layout.hint and rect.overlap(layout.hint))
    return layout.stage.contains(rect) and not is_covered


def nearest_room(layout: Layout, offsets: Cells, at: Cell, distance: int) -> Cell | None:
    """The nearest place on the table to hold the piece at, no more than `distance` cells away."""
    if has_room(layout, shifted(offsets, at)):
        return at
    near = ((at[0] + down, at[1] + right) for down, right in _shifts(distance))
    places = ((cell, shifted(offsets, cell)) for cell in near)
    free = (
        c for c, cells in places if has_room(layout, cells) and not is_over_board(layout, cells)
    )
    return next(free, None)


@lru_cache(maxsize=4)
def in_sight(layout: Layout, loose: Pile) -> Pile:
    """The others are shown in the tray. The next move leaves them there."""
    return tuple(cells for cells in loose if has_room(layout, cells))


@lru_cache(maxsize=2)
def _shifts(distance: int) -> list[Cell]:
    steps = range(-distance, distance + 1)
    return sorted(((r, c) for r in steps for c in steps), key=lambda shift: math.hypot(*shift))
