"""Reading pointers: a press becomes a click, a drag, a stroke, a pan, a scroll or a pinch."""

import math
from dataclasses import replace
from functools import reduce

from omino.view.core.app import App, bind
from omino.view.core.effects import Later
from omino.view.core.events import Pointer
from omino.view.core.geometry import Point, between, minus
from omino.view.core.play_state import Drag, Pan, Pinch, Play, Press, Scroll, Trace
from omino.view.core.reports import Selected, Traced
from omino.view.play import drags, hand, handles, viewing
from omino.view.play.flow import shows_win
from omino.view.play.hit_test import cell_under, held_under, piece_under
from omino.view.play.input import clicks
from omino.view.play.pencil import tracing

# How far a press may wander and still be a click. Time plays no part, so a slow tap is a tap.
_SLOP = {"mouse": 6, "pen": 9, "touch": 10}
_HOLD_MS = 300  # On a zoomed board a drag pans, and a press that rests this long begins a stroke.


def on_pointer(app: App, event: Pointer) -> App:
    play = _read(app.play, event, app.clock.now)
    if event.phase == "down" and isinstance(play.gesture, Press) and play.layout.camera.is_zoomed:
        app = app.do(Later("hold", bind(_rested, play.gesture), _HOLD_MS))
    return app.with_play(play)


def wants_whole_path(play: Play) -> bool:
    """Whether the points that the browser merges into one move matter."""
    return isinstance(play.gesture, Press | Trace)


def _rested(app: App, press: Press) -> App:
    play = app.play
    if play.gesture != press or (cell := tracing.first_cell(play, press)) is None:
        return app
    return app.with_play(tracing.started(play, press, cell).reporting(Traced()))


def _read(play: Play, event: Pointer, now: float) -> Play:
    gesture, point = play.gesture, (event.x, event.y)
    if gesture is None:
        if shows_win(play):
            return play  # One more click from habit must not take the win apart.
        if event.phase == "down":
            return _pressed(play, event)
        hover = point if event.phase == "move" and event.kind == "mouse" else None
        return play if hover == play.hover else replace(play, hover=hover)
    if isinstance(gesture, Pinch):
        return _pinched(play, gesture, event)
    if event.id != gesture.pointer:
        return _joined(play, event) if event.phase == "down" else play
    if event.phase == "move":
        return reduce(_moved, (*event.through, point), play)
    if event.phase == "up":
        return _lifted(_moved(play, point), point, now)
    play = cancelled(play)
    return _pressed(play, event) if event.phase == "down" else play


def cancelled(play: Play) -> Play:
    """Ends the gesture as if it had not happened."""
    gesture = play.gesture
    if isinstance(gesture, Drag) or (isinstance(gesture, Press) and gesture.picked):
        play = hand.released(play)
    return replace(play, gesture=None, hover=None)


def gripped(play: Play) -> Play:
    """A press on a piece becomes a drag, so that the piece can turn under the pointer."""
    press = play.gesture
    if not isinstance(press, Press):
        return play
    hold = play.hold if press.picked else held_under(play, press.start)
    if hold is None and (hold := piece_under(play, press.start)):
        play = hand.selected(play, hold)
    return drags.started(play, hold, press.pointer, press.kind, press.start) if hold else play


def _pressed(play: Play, event: Pointer) -> Play:
    point = event.x, event.y
    play = replace(play, keyboard=False, hover=None, refusal=None, pointer_kind=event.kind)
    other = None if held_under(play, point) else piece_under(play, point)
    cell = cell_under(play, point)
    if other and clicks.selects(play, other):
        play = hand.selected(play, other)
    elif play.hold is None and cell and play.layout.camera.spans(cell):
        play = hand.picked_at(replace(play, cursor=cell, tray_cursor=None), cell)
    return replace(play, gesture=Press(event.id, event.kind, point, bool(play.reported(Selected))))


def _moved(play: Play, point: Point) -> Play:
    gesture = play.gesture
    if isinstance(gesture, Drag):
        return drags.snapped(play, gesture._replace(point=point))
    if isinstance(gesture, Trace):
        return tracing.moved(play, gesture, point)
    if isinstance(gesture, Pan):
        play = viewing.panned(play, minus(point, gesture.point))
        return replace(play, gesture=Pan(gesture.pointer, point))
    if isinstance(gesture, Scroll):
        return _scrolled(play, gesture, point)
    if not isinstance(gesture, Press):
        return play
    if math.dist(point, gesture.start) <= _SLOP.get(gesture.kind, _SLOP["mouse"]):
        return play
    return _moved(_decided(play, gesture, minus(point, gesture.start)), point)


def _decided(play: Play, press: Press, direction: Point) -> Play:
    """What a press turns into once it has left its place."""
    tray, camera = play.layout.tray, play.layout.camera
    in_tray = tray.area.holds(press.start)
    if in_tray and tray.scrolls:
        piece = held_under(play, press.start) or piece_under(play, press.start)
        is_along = abs(tray.along(direction)) > 1.4 * abs(tray.across(direction))
        if piece is None or (piece.at is None and is_along):
            scroll = Scroll(press.pointer, press.kind, press.start, piece and piece.stack)
            return replace(cancelled(play), gesture=scroll)
    play = gripped(play)
    if isinstance(play.gesture, Drag):
        return play
    if not camera.is_zoomed and (cell := tracing.first_cell(play, press)):
        return tracing.started(play, press, cell)
    return replace(play, gesture=None if in_tray else Pan(press.pointer, press.start))


def _scrolled(play: Play, scroll: Scroll, point: Point) -> Play:
    tray, stack = play.layout.tray, scroll.stack
    has_left = tray.across(minus(point, (tray.area.x, tray.area.y))) < -2 * _SLOP["touch"]
    if stack is not None and has_left and hand.in_tray(play)[stack]:
        piece = hand.tray_hold(play, stack)
        return drags.started(hand.selected(play, piece), piece, scroll.pointer, scroll.kind, point)
    play = viewing.scrolled(play, tray.along(minus(scroll.point, point)))
    return replace(play, gesture=scroll._replace(point=point))


def _lifted(play: Play, point: Point, now: float) -> Play:
    gesture, play = play.gesture, replace(play, gesture=None)
    if isinstance(gesture, Trace) and gesture.match:
        return tracing.lifted(play, gesture, point)
    gesture, is_turn = gesture.press if isinstance(gesture, Trace) else gesture, False
    if isinstance(gesture, Drag):
        play = drags.dropped(hand.anchored(play), gesture)
    elif isinstance(gesture, Press) and not gesture.picked and play.hold:
        is_turn = held_under(play, gesture.start) is not None
        if gesture.kind == "mouse":
            play = clicks.clicked(hand.anchored(play), gesture.start)
        else:
            play = clicks.tapped(play, gesture.start, now)
    elif isinstance(gesture, Press) and not gesture.picked:
        play = tracing.rubbed_out(play, cell_under(play, gesture.start))
    return handles.kept(play) if is_turn else handles.beside_piece(play, point)


def _joined(play: Play, event: Pointer) -> Play:
    """A second finger makes a pinch, and cancels a stroke. It never disturbs a drag."""
    first = play.gesture
    if isinstance(first, Trace):
        play = cancelled(play)
        first = first.press and Pan(
            first.press.pointer, play.layout.camera.point(first.trail.place)
        )
    if (
        event.kind != "touch"
        or not play.layout.camera.can_zoom
        or not isinstance(first, Press | Pan)
    ):
        return play
    point = first.start if isinstance(first, Press) else first.point
    pinch = Pinch((first.pointer, event.id), (point, (event.x, event.y)))
    return replace(cancelled(play), gesture=pinch)


def _pinched(play: Play, pinch: Pinch, event: Pointer) -> Play:
    if event.id not in pinch.pointers:
        return play
    own = pinch.pointers.index(event.id)
    was, other, point = pinch.points[own], pinch.points[1 - own], (event.x, event.y)
    if event.phase != "move":
        return replace(play, gesture=Pan(pinch.pointers[1 - own], other))
    factor = max(math.dist(point, other), 1) / max(math.dist(was, other), 1)
    before, after = between(was, other), between(point, other)
    camera = play.layout.camera.zoomed(factor, before).panned(minus(after, before))
    points = (other, point) if own else (point, other)
    return replace(viewing.with_camera(play, camera), gesture=pinch._replace(points=points))
