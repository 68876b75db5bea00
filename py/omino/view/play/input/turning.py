"""Turning and flipping, as buttons, keys, the wheel and the right button ask for it."""

from dataclasses import replace

from omino.rules.cells import FLIP_LEFT_RIGHT, TURN_LEFT, TURN_RIGHT, Transform
from omino.rules.shape import Moves
from omino.text import Message
from omino.view.core.app import App
from omino.view.core.events import Wheel
from omino.view.core.geometry import Point
from omino.view.core.play_state import Drag, Play, Scroll, Trace
from omino.view.play import drags, hand, handles, motion, viewing
from omino.view.play.flow import shows_win
from omino.view.play.hit_test import piece_under
from omino.view.play.input import gestures

# A trackpad sends a stream of small wheel events; a turn takes this much of it, this seldom.
_WHEEL_DISTANCE = 40
_WHEEL_MS = 110
_ZOOM_DOUBLING = 300  # Pixels of wheel that double the zoom.


def why_forbidden(moves: Moves, transform: Transform) -> Message | None:
    if transform in moves.transforms:
        return None
    return Message("play.slide_only" if moves is Moves.NONE else "play.no_flips")


def turn(app: App, transform: Transform) -> App:
    """`transform` is as the screen shows it."""
    play = app.play
    if shows_win(play) or isinstance(play.gesture, Trace):
        return app
    if refusal := why_forbidden(play.puzzle.moves, transform):
        return app.with_play(replace(play, refusal=refusal))
    play = gestures.gripped(play)
    if isinstance(play.gesture, Scroll):
        play = replace(play, gesture=play.gesture._replace(stack=None))
    if play.hold is None:
        play = hand.picked_again(play)
    if play.hold is None:
        return app.with_play(replace(play, refusal=Message("play.pick_first")))
    play = motion.spun(hand.turned(play, transform), transform, app.clock.now)
    if isinstance(play.gesture, Drag):
        play = drags.snapped(play, play.gesture)
    elif not play.keyboard:
        play = handles.kept(play)
    return app.with_play(replace(play, refusal=None))


def on_right_click(app: App, point: Point) -> App:
    play = app.play
    can_flip = FLIP_LEFT_RIGHT in play.puzzle.moves.transforms
    if (
        can_flip
        and not (play.hold or isinstance(play.gesture, Trace))
        and not shows_win(play)
        and (piece := piece_under(play, point))
    ):
        app = app.with_play(hand.selected(play, piece))
    return turn(app, FLIP_LEFT_RIGHT)


def on_wheel(app: App, wheel: Wheel) -> App | None:
    """None leaves the wheel to the browser."""
    play, point = app.play, (wheel.x, wheel.y)
    camera, tray = play.layout.camera, play.layout.tray
    distance = wheel.dy if abs(wheel.dy) >= abs(wheel.dx) else wheel.dx
    is_dragging = isinstance(play.gesture, Drag)
    if tray.scrolls and tray.area.holds(point) and not (is_dragging or wheel.ctrl):
        return app.with_play(viewing.scrolled(play, distance))
    if play.hold is None and not (wheel.ctrl or play.gesture or shows_win(play)):
        piece = piece_under(play, point)
        if piece and piece.origin in play.position.loose:  # A drop has let go of it.
            play = hand.selected(play, piece)
    if play.hold and not wheel.ctrl:
        return _wound(app, play, distance)
    if is_dragging or not camera.can_zoom:
        return None
    if not wheel.dy:
        return app.with_play(viewing.panned(play, (-wheel.dx, 0)))
    doublings = max(-1, min(1, -wheel.dy * (4 if wheel.ctrl else 1) / _ZOOM_DOUBLING))
    return app.with_play(viewing.with_camera(play, camera.zoomed(2**doublings, point)))


def _wound(app: App, play: Play, distance: float) -> App:
    gathered, last = play.wheel
    now = app.clock.now
    is_notch = abs(distance) >= 100  # A mouse's notch is always one turn, however fast it spins.
    if not is_notch and now - last < _WHEEL_MS:
        return app
    gathered = distance + (gathered if gathered * distance > 0 else 0)
    if abs(gathered) < _WHEEL_DISTANCE:
        return app.with_play(replace(play, wheel=(gathered, last)))
    return turn(
        app.with_play(replace(play, wheel=(0, now))), TURN_RIGHT if gathered > 0 else TURN_LEFT
    )
