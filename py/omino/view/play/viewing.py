"""Zooming, panning, scrolling and resizing: changes to what is seen, never to the game."""

from dataclasses import replace

from omino.rules.cells import Cells, bounds
from omino.view.core.app import App
from omino.view.core.camera import Camera
from omino.view.core.geometry import Point, Rect, minus
from omino.view.core.layout import Layout, arrange
from omino.view.core.play_state import Drag, Play
from omino.view.core.reports import Moved
from omino.view.core.tray import Tray
from omino.view.play import hand, handles, table

ZOOM_STEP = 1.5
_LEAST_STAGE = 40  # Each way, in pixels.


def with_camera(play: Play, camera: Camera) -> Play:
    if camera == play.layout.camera:
        return play
    return replace(play, layout=play.layout._replace(camera=camera), handles=None)


def with_tray(play: Play, tray: Tray) -> Play:
    if tray == play.layout.tray:
        return play
    return replace(play, layout=play.layout._replace(tray=tray), handles=None)


def panned(play: Play, by: Point) -> Play:
    return with_camera(play, play.layout.camera.panned(by))


def zoomed(play: Play, factor: float) -> Play:
    """About the cursor, which is where the player last did something."""
    camera = play.layout.camera
    about = camera.point(play.cursor)
    if not camera.window.holds(about):
        return with_camera(play, camera.zoomed(factor, camera.window.centre))
    return with_camera(play, camera.zoomed(factor, about).showing(play.cursor))


def showing(play: Play, cells: Cells) -> Play:
    """Pans to these cells, and zooms out as far as it takes to see them all."""
    camera = play.layout.camera
    if not (cells and camera.is_zoomed):
        return play
    box = bounds(cells)
    rect, window = camera.rect(box).inset(-camera.size, -camera.size), camera.window
    factor = min(1, window.width / rect.width, window.height / rect.height)
    camera = camera.zoomed(factor, window.centre)
    if not window.contains(camera.rect(box)):
        camera = camera.panned(minus(window.centre, camera.rect(box).centre))
    return with_camera(play, camera)


def follow(before: App, after: App) -> App:
    """Undo and redo show what they change: where pieces arrive, or else where they leave."""
    moved = after.play.reported(Moved)
    if moved is None or not moved.is_retracing:
        return after
    old, new = ({*each.placed, *each.loose} for each in (moved.before, moved.after))
    return after.with_play(showing(after.play, frozenset().union(*(new - old or old - new))))


def scrolled(play: Play, by: float) -> Play:
    return with_tray(play, play.layout.tray.scrolled(by))


def paged(play: Play, direction: int) -> Play:
    tray = play.layout.tray
    pitch = tray.along(tray.pitch)
    return scrolled(play, direction * max(1, tray.length // pitch) * pitch)


def following_cursor(play: Play) -> Play:
    if play.tray_cursor is not None:
        return with_tray(play, play.layout.tray.showing(play.tray_cursor))
    return with_camera(play, play.layout.camera.showing(play.cursor))


def resized(play: Play, stage: Rect) -> Play:
    """A stage with no room for anything, as while the page is printed, changes nothing."""
    if stage == play.layout.stage or min(stage.width, stage.height) < _LEAST_STAGE:
        return play
    return laid_out(play, arrange(play.puzzle, stage, play.is_projected))


def without_hint(play: Play) -> Play:
    """The board and the tray take back the room of a hint's card."""
    if play.layout.hint is None:
        return play
    return laid_out(play, arrange(play.puzzle, play.layout.stage, play.is_projected))


def laid_out(play: Play, layout: Layout) -> Play:
    """The zoom and the tray's scroll are kept, and the cursor stays in sight."""
    old, hold = play.layout, play.hold
    is_hidden = hold and hold.origin and not table.has_room(layout, hold.origin)
    if is_hidden or isinstance(play.gesture, Drag):
        play = hand.released(play)
    had_handles = play.handles is not None
    play = replace(play, layout=layout, gesture=None, glide=None, flights=(), handles=None)
    if not table.has_room(layout, frozenset([play.cursor])):
        play = replace(play, cursor=layout.camera.nearest(play.cursor))
        if play.hold and play.hold.origin:
            play = hand.held(play, hand.hold_of(play, play.hold.origin))
    camera = play.layout.camera
    if old.camera.is_zoomed and old.camera.size > camera.size:
        play = with_camera(play, camera.zoomed(old.camera.size / camera.size, camera.centre))
    play = following_cursor(scrolled(play, old.tray.scroll))
    return handles.beside_piece(play) if had_handles else play
