"""All that moves, drawn over the backdrop on each frame: the hand, the cursor and the win."""

import math
from collections.abc import Iterator

from omino.drawing.outline import outline_path
from omino.rules.cells import Cell, shifted
from omino.view.core.app import App
from omino.view.core.geometry import Rect, between, clamp, minus
from omino.view.core.layout import Layout
from omino.view.core.play_state import Drag, Flight, Glide, Hold, Pan, Play, Trace
from omino.view.play import hand, motion, table
from omino.view.play.draw import hint_overlay, marks, pencil
from omino.view.play.draw.celebration import celebration
from omino.view.play.draw.hint_overlay import stripes
from omino.view.play.draw.pieces import PieceStyle, piece, style_of
from omino.view.play.draw.strokes import (
    PIXELS,
    UPRIGHT,
    Clip,
    Ink,
    Linear,
    Stroke,
    circle,
    haloed,
    matrix_of,
    upright_at,
)
from omino.view.play.draw.theme import Theme
from omino.view.play.hit_test import (
    Spot,
    board_spot,
    cell_under,
    centred,
    held_under,
    piece_under,
    reach,
)

_CURSOR = outline_path([(0, 0)], 0.02, 0.16)
_RING = circle(0.3)


def foreground(app: App) -> Iterator[Stroke]:
    play, style, now = app.play, style_of(app), app.clock.now
    camera = play.layout.camera
    yield Clip(camera.window if camera.is_zoomed else None)
    if play.hold:
        stack, board = play.hold.stack, matrix_of(play.layout, board_spot(play.layout))
        left = play.gesture.rest if isinstance(play.gesture, Drag) else play.position
        yield from marks.lit(
            style, stack, play.puzzle.stacks[stack].marks & left.empty, board, camera.size
        )
        yield from _preview(play, play.hold, style)
    yield Clip(None)
    for flight in play.flights:
        yield from _flying(play, flight, style, now)
    if isinstance(play.gesture, Trace):
        yield from pencil.stroke(play, play.gesture, style)
        yield from pencil.count(app.t, play, style)
    if play.hold:
        yield from _selected(play, play.hold, style, now)
    elif play.keyboard:
        yield from _cursor(play, style.theme)
    if play.celebration is not None:
        yield from celebration(play, style, now - play.celebration)


def pointer_style(play: Play) -> str:
    """The CSS cursor."""
    if isinstance(play.gesture, Drag | Pan):
        return "grabbing"
    if play.hover and (held_under(play, play.hover) or piece_under(play, play.hover)):
        return "grab"
    return "default"


def _preview(play: Play, hold: Hold, style: PieceStyle) -> Iterator[Stroke]:
    """Where a dragged piece would land; and, for a mouse, where a click would take a piece."""
    layout, camera, theme = play.layout, play.layout.camera, style.theme
    outline, colour = style.relief(hold.offsets).side, style.fill(hold.stack)
    at = hold.at if isinstance(play.gesture, Drag) else _aimed_at(play, hold)
    if at is None:
        return
    cells = shifted(hold.offsets, at)
    matrix = matrix_of(layout, Spot(camera.point(at), camera.size))
    if not hand.clashes(play, cells):
        yield Ink(outline, matrix, colour, alpha=0.4)
        yield Ink(outline, matrix, stroke=theme.chalk, width=1.5, dash=5)
    elif play.gesture is None or not table.is_over_board(layout, cells):
        yield Ink(outline, matrix, stroke=colour, width=2.5, dash=6)


def _aimed_at(play: Play, hold: Hold) -> Cell | None:
    point = play.hover
    if point is None or play.layout.tray.area.holds(point) or held_under(play, point):
        return None
    cell, other = cell_under(play, point), piece_under(play, point)
    if cell is None or (other and hand.is_placed(play, hold)):
        return None
    return cell if hand.can_move_to(play, cell) else None


def _selected(play: Play, hold: Hold, style: PieceStyle, now: float) -> Iterator[Stroke]:
    layout, theme = play.layout, style.theme
    spot = motion.shown_spot(play, hold, now)
    matrix, size = matrix_of(layout, spot, _spin(play.glide, now)), spot.size
    is_dragged = isinstance(play.gesture, Drag)
    is_seated = not is_dragged and hand.is_placed(play, hold)
    yield Clip(None if is_dragged else _window(layout, hold))
    lift = 0 if is_seated else min(size / 3, 16)
    if is_seated and hold.origin in play.position.on_trial:
        yield from pencil.hollow(style, hold.stack, hold.offsets, matrix, size)
    else:
        yield from piece(style, hold.stack, hold.offsets, matrix, size, lift)
    if is_seated and hold.origin in hint_overlay.striped(play.coach):
        yield from stripes(style, hold.offsets, matrix, size)
    if hold.at is not None and table.is_over_board(layout, hold.cells):
        # The signs lie on the board's cells, and go along with the piece.
        origin = minus(spot.point, reach(layout, hold.at, size))
        over, puzzle = matrix_of(layout, Spot(origin, size)), play.puzzle
        blocked = hand.clashes(play, hold.cells)
        yield from marks.dots(style, hold.cells & puzzle.stacks[hold.stack].marks - blocked, over)
        yield from marks.misfit(style, puzzle, blocked, play.position.empty, over, size)
    if not is_dragged:
        outline = style.relief(hold.offsets).side
        yield from haloed(outline, matrix, theme.chalk, clamp(size / 18, 1.5, 4), theme)
        if play.keyboard or play.pointer_kind == "mouse":
            yield Ink(
                _RING, upright_at(spot.point, size), stroke=theme.label, width=max(size / 26, 1.5)
            )
    yield Clip(None)


def _window(layout: Layout, hold: Hold) -> Rect | None:
    """A piece that pans or scrolls out of its window is cut off there, like all the others."""
    if hold.at is None:
        return layout.tray.window.inset(-4, -4) if layout.tray.scrolls else None
    return layout.camera.window if layout.camera.is_zoomed else None


def _spin(glide: Glide | None, now: float) -> Linear:
    if glide is None:
        return UPRIGHT
    left = motion.remaining(glide.start, now, motion.GLIDE_MS)
    if glide.flip:
        scale = math.cos(math.pi * left)
        return (scale, 0, 0, 1) if glide.flip == "x" else (1, 0, 0, scale)
    cos, sin = math.cos(glide.angle * left), math.sin(glide.angle * left)
    return cos, sin, -sin, cos


def _flying(play: Play, flight: Flight, style: PieceStyle, now: float) -> Iterator[Stroke]:
    layout, cells = play.layout, flight.shape.cells
    left = motion.remaining(flight.start, now, motion.FLIGHT_MS)
    centre, size = motion.rest_of(play, flight.target)
    size += (flight.size - size) * left
    spot = centred(layout, cells, between(centre, flight.source, left), size)
    lift = min(math.dist(centre, flight.source), 12) * left
    yield from piece(
        style, play.puzzle.stack_index(cells), cells, matrix_of(layout, spot), size, lift
    )


def _cursor(play: Play, theme: Theme) -> Iterator[Stroke]:
    camera, tray = play.layout.camera, play.layout.tray
    point = camera.point(play.cursor)
    if play.tray_cursor is not None:
        slot = tray.slot(play.tray_cursor)
        if tray.window.holds(slot.centre):
            yield Ink(hint_overlay.box(slot), PIXELS, stroke=theme.ink, width=3)
    elif cell_under(play, point):
        matrix = matrix_of(play.layout, Spot(point, camera.size))
        yield from haloed(_CURSOR, matrix, theme.chalk, 3, theme)
