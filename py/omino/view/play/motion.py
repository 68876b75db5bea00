"""Animation. It follows from the change between two states, and no rule ever waits for it."""

import math
from collections import Counter
from dataclasses import replace

from omino.rules.cells import FLIP_LEFT_RIGHT, TURN_RIGHT, Transform
from omino.rules.puzzle import Placement, in_order
from omino.rules.shape import Shape
from omino.view.core.geometry import Point, minus, plus
from omino.view.core.play_state import Drag, Flight, Glide, Hold, Play
from omino.view.core.reports import Began, Moved, Selected
from omino.view.play import drags, hand, viewing
from omino.view.play.hit_test import Spot, centre_of, centred, held_spot, lifted, resting

GLIDE_MS = 130
FLIGHT_MS = 170
CELEBRATION_MS = 2400
_MOST_FLIGHTS = 40  # Beyond this a restart just happens.


def remaining(start: float, now: float, duration: float) -> float:
    """From 1 down to 0, quickly at first."""
    return (1 - min(max((now - start) / duration, 0), 1)) ** 3


def is_moving(play: Play) -> bool:
    return bool(play.glide or play.flights or play.celebration is not None or drags.edge_pan(play))


def advanced(play: Play, now: float) -> Play:
    """Before a frame: forgets what has finished, and pans under a dragged piece."""
    if play.glide and now >= play.glide.start + GLIDE_MS:
        play = replace(play, glide=None)
    if play.flights and now >= play.flights[-1].start + FLIGHT_MS:
        play = replace(play, flights=())
    if play.celebration is not None and now >= play.celebration + CELEBRATION_MS:
        play = replace(play, celebration=None)
    if (by := drags.edge_pan(play)) and isinstance(play.gesture, Drag):
        play = drags.snapped(viewing.panned(play, by), play.gesture)
    return play


def stilled(play: Play) -> Play:
    if play.glide or play.flights or play.celebration is not None:
        return replace(play, glide=None, flights=(), celebration=None)
    return play


def glide_at(glide: Glide | None, now: float) -> Glide:
    """What is left of `glide`, as if it began now. A flip is not carried over."""
    if glide is None:
        return Glide(now, (0, 0), 0)
    left = remaining(glide.start, now, GLIDE_MS)
    (x, y), growth, angle = glide.shift, glide.growth, glide.angle
    return Glide(now, (x * left, y * left), growth * left, angle * left)


def spun(play: Play, transform: Transform, now: float) -> Play:
    glide = glide_at(play.glide, now)
    if transform.mirrors:
        glide = glide._replace(angle=0, flip="x" if transform == FLIP_LEFT_RIGHT else "y")
    else:
        back = -math.pi / 2 if transform == TURN_RIGHT else math.pi / 2
        glide = glide._replace(angle=glide.angle + back)
    return replace(play, glide=glide)


def shown_spot(play: Play, hold: Hold, now: float) -> Spot:
    """Where the selected piece is at this instant."""
    point, size = held_spot(play, hold)
    glide = glide_at(play.glide, now)
    return Spot(plus(point, glide.shift), size + glide.growth)


def rest_of(play: Play, place: Placement | int) -> tuple[Point, float]:
    """The centre and cell size of a piece that is placed, loose or in a stack."""
    centre, size = resting(play.layout, place)
    return (lifted(Spot(centre, size)).point if place in play.position.loose else centre), size


def animated(before: Play, after: Play, now: float) -> Play:
    was, hold = before.hold, after.hold
    was_dragged, is_dragged = isinstance(before.gesture, Drag), isinstance(after.gesture, Drag)
    if (was_dragged and is_dragged) or after.reported(Began):
        return after
    if (
        was == hold
        and not (after.reported(Moved) or after.reported(Selected))
        and was_dragged == is_dragged
    ):
        return after
    is_same = bool(was and hold) and not after.reported(Selected)
    flights = (*before.flights, *_flights(before, after, now, is_same))
    glide = _glide(before, after, hold, now, was if is_same else None) if hold else None
    return replace(after, glide=glide, flights=tuple(f for f in flights if _is_due(f, after)))


def _lying(play: Play) -> Counter[Placement]:
    return Counter((*play.position.placed, *hand.loose(play)))


def _is_due(flight: Flight, play: Play) -> bool:
    """Whether the piece is still meant to lie where it flies."""
    hold, target = play.hold, flight.target
    if isinstance(target, int):
        is_taken = hold is not None and hold.origin is None and hold.stack == target
        return hand.in_tray(play)[target] > 0 and not is_taken
    is_there = target in play.position.placed or target in hand.loose(play)
    return is_there and not (hold and hold.origin == target)


def _glide(before: Play, after: Play, hold: Hold, now: float, was: Hold | None) -> Glide:
    layout = after.layout
    has_spun = after.glide is not before.glide
    spin = after.glide if after.glide and has_spun else glide_at(before.glide if was else None, now)
    target = held_spot(after, hold)
    if has_spun and hold.at is not None and not isinstance(after.gesture, Drag):
        source = target  # It turns about its held cell, wherever that was before.
    elif was is None:
        place = hold.origin if hold.origin and hold.origin in _lying(before) else hold.stack
        source = centred(layout, hold.offsets, *rest_of(before, place))
    else:
        source = shown_spot(before, was, now)
        if not has_spun:  # The held cell may be another now, so the pieces' centres are matched.
            centre = centre_of(layout, was.offsets, source)
            source = centred(layout, hold.offsets, centre, source.size)
    shift = minus(source.point, target.point)
    return Glide(now, shift, source.size - target.size, spin.angle, spin.flip)


def _flights(before: Play, after: Play, now: float, is_same: bool) -> list[Flight]:
    """Each piece that left a place is paired with a place that gained one of its kind."""
    layout, puzzle, was = after.layout, after.puzzle, before.hold
    old, new = _lying(before), _lying(after)
    old -= Counter([was.origin] if was and was.origin else [])
    new -= Counter([after.hold.origin] if is_same and after.hold and after.hold.origin else [])
    gone, come = in_order((old - new).elements()), in_order((new - old).elements())
    if len(gone) + len(come) > _MOST_FLIGHTS:
        return []
    sources = [(puzzle.stack_index(cells), rest_of(before, cells)) for cells in gone]
    if was and not is_same:
        spot = shown_spot(before, was, now)
        sources.append((was.stack, (centre_of(layout, was.offsets, spot), spot.size)))
    journeys: list[tuple[Shape, tuple[Point, float], Placement | int]] = []
    for cells in come:
        stack = puzzle.stack_index(cells)
        source = next((source for source in sources if source[0] == stack), None)
        if source:
            sources.remove(source)
        journeys.append((Shape.of(cells), source[1] if source else resting(layout, stack), cells))
    journeys += [(after.position.poses[stack], start, stack) for stack, start in sources]
    return [Flight(now, shape, *start, target) for shape, start, target in journeys]
