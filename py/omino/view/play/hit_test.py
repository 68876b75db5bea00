"""Where pieces are on the screen, and what lies under a point. Drawing and pointing share this."""

import math
from collections.abc import Collection
from typing import NamedTuple

from omino.rules.cells import Cell, bounds
from omino.rules.puzzle import Placement
from omino.view.core.geometry import Point, minus, plus
from omino.view.core.layout import Layout
from omino.view.core.play_state import Drag, Hold, Play
from omino.view.play import hand

_LIFT = (-0.07, -0.16)  # In cells.
_ENLARGED = 1.12  # A piece selected in the tray is this much larger.


class Spot(NamedTuple):
    """Where a set of cells is drawn."""

    point: Point  # The centre of its cell (0, 0).
    size: float


def reach(layout: Layout, cell: tuple[float, float], size: float) -> Point:
    """On the screen, the way from cell (0, 0) to `cell`."""
    rr, rc, cr, cc = layout.camera.turn
    return (cr * cell[0] + cc * cell[1]) * size, (rr * cell[0] + rc * cell[1]) * size


def middle(cells: Collection[Cell]) -> tuple[float, float]:
    top, left, rows, cols = bounds(cells)
    return top + (rows - 1) / 2, left + (cols - 1) / 2


def centred(layout: Layout, cells: Collection[Cell], centre: Point, size: float) -> Spot:
    return Spot(minus(centre, reach(layout, middle(cells), size)), size)


def centre_of(layout: Layout, cells: Collection[Cell], spot: Spot) -> Point:
    return plus(spot.point, reach(layout, middle(cells), spot.size))


def board_spot(layout: Layout) -> Spot:
    return Spot(layout.camera.point((0, 0)), layout.camera.size)


def resting(layout: Layout, place: Placement | int) -> tuple[Point, float]:
    """The centre and cell size of a piece at rest on the board, or in a stack."""
    if isinstance(place, int):
        return layout.tray.slot(place).centre, layout.tray.size
    return centre_of(layout, place, board_spot(layout)), layout.camera.size


def lifted(spot: Spot) -> Spot:
    """A loose piece is drawn a little above its cells."""
    return Spot(plus(spot.point, (_LIFT[0] * spot.size, _LIFT[1] * spot.size)), spot.size)


def held_spot(play: Play, hold: Hold) -> Spot:
    layout = play.layout
    if isinstance(play.gesture, Drag):
        return Spot(plus(play.gesture.point, play.gesture.offset), layout.camera.size)
    if hold.at is not None:
        spot = Spot(layout.camera.point(hold.at), layout.camera.size)
        return spot if hand.is_placed(play, hold) else lifted(spot)
    centre, size = resting(layout, hold.stack)
    return centred(layout, hold.offsets, centre, size * _ENLARGED)


def is_in_sight(play: Play, hold: Hold) -> bool:
    """False once the piece has been panned or scrolled away."""
    camera, tray = play.layout.camera, play.layout.tray
    if hold.at is None:
        return tray.window.holds(tray.slot(hold.stack).centre)
    return not camera.is_zoomed or any(camera.window.holds(camera.point(c)) for c in hold.cells)


def cell_under(play: Play, point: Point) -> Cell | None:
    """Of the grid that the board and the table share. A zoomed board has no table."""
    camera = play.layout.camera
    return None if camera.is_zoomed and not camera.window.holds(point) else camera.cell(point)


def held_under(play: Play, point: Point) -> Hold | None:
    """The selected piece, gripped by the cell under `point`, if it is there."""
    hold, cell = play.hold, cell_under(play, point)
    if hold is None:
        return None
    if hold.at is not None:
        return hand.regripped(hold, cell) if cell and cell in hold.cells else None
    if play.layout.tray.stack_at(point) != hold.stack:
        return None
    nearest = _nearest(play.layout, hold.offsets, held_spot(play, hold), point)
    return hold._replace(offsets=hand.about(hold.offsets, nearest))


def piece_under(play: Play, point: Point) -> Hold | None:
    """A piece at rest, as it would be held by the cell under `point`."""
    cell = cell_under(play, point)
    return (cell and hand.lying_hold(play, cell)) or _tray_piece_under(play, point)


def _tray_piece_under(play: Play, point: Point) -> Hold | None:
    """The whole slot counts as its piece."""
    layout = play.layout
    stack = layout.tray.stack_at(point)
    if stack is None or not hand.in_tray(play)[stack]:
        return None
    shape = play.position.poses[stack]
    centre, size = resting(layout, stack)
    spot = centred(layout, shape.cells, centre, size)
    return hand.tray_hold(play, stack, _nearest(layout, shape.cells, spot, point))


def _nearest(layout: Layout, cells: Collection[Cell], spot: Spot, point: Point) -> Cell:
    direction = minus(point, spot.point)
    return min(sorted(cells), key=lambda cell: math.dist(direction, reach(layout, cell, spot.size)))
