"""Where the buttons that turn and flip the selected piece go: near it, and in nobody's way.

They stand in a row where there is room. In a full tray they go to the corners of the piece's slot.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import combinations, groupby

from omino.rules.cells import FLIP_LEFT_RIGHT, TURN_LEFT, TURN_RIGHT, Transform
from omino.rules.shape import Moves
from omino.view.core.geometry import Point, Rect, around, clamp, plus
from omino.view.core.play_state import Handles, Hold, Play
from omino.view.play import hand
from omino.view.play.hit_test import held_spot, is_in_sight, reach, resting

BUTTON = 44
REACH = 120  # No button's centre is further than this from the piece.
_STEP = 16
_FINGER = 44
# Left, right, and the cost of each pixel between. A tap waits for hundreds, so they are plain.
_Span = tuple[float, float, float]


def transforms(moves: Moves) -> list[Transform]:
    return [each for each in (TURN_LEFT, FLIP_LEFT_RIGHT, TURN_RIGHT) if each in moves.transforms]


def rect(centre: Point) -> Rect:
    return around(centre, BUTTON, BUTTON)


def kept(play: Play) -> Play:
    """After a turn they stay where they are, unless the piece has turned out of their reach."""
    if play.hold is None or play.handles is None:
        return beside_piece(play)
    cells = _cell_rects(play, play.hold)
    is_near = min(_furthest(play.handles, cell) for cell in cells) <= REACH
    return play if is_near else beside_piece(play)


def beside_piece(play: Play, finger: Point | None = None) -> Play:
    """They never appear under the `finger` that has just lifted."""
    hold, layout = play.hold, play.layout
    if hold is None or not transforms(play.puzzle.moves) or not is_in_sight(play, hold):
        return play if play.handles is None else replace(play, handles=None)
    point, size = held_spot(play, hold)
    # The one part of the piece that no turn moves: its held cell, or the middle of its slot.
    pivot = around(point if hold.at else resting(layout, hold.stack)[0], size, size)
    avoided = _avoided(play, hold) + ([(around(finger, _FINGER, _FINGER), 30.0)] if finger else [])
    places = [*_rows(play, pivot), *(() if hold.at else _corners(play, hold))]
    ranked = sorted((_furthest(handles, pivot), handles) for handles in places)
    edges = [(box.x, box.y, box.right, box.bottom, weight) for box, weight in avoided]
    at_height = cache(partial(_spans, edges))
    best = math.inf, places[0]
    for distance, handles in [each for each in ranked if each[0] <= REACH - 8] or ranked:
        if (cost := 12 * distance) > best[0]:
            break
        for x, y in handles:
            if cost <= best[0]:
                cost += _cost(x, at_height(y))
        best = min(best, (cost, handles))
    return replace(play, handles=best[1])


def _spans(edges: list[tuple[float, float, float, float, float]], y: float) -> list[_Span]:
    """What a button at this height could cover. Many places share one."""
    near, far = y - BUTTON / 2, y + BUTTON / 2
    return [
        (left, right, (min(bottom, far) - max(top, near)) * weight)
        for left, top, right, bottom, weight in edges
        if top < far and bottom > near
    ]


def _cost(x: float, spans: list[_Span]) -> float:
    near, far = x - BUTTON / 2, x + BUTTON / 2
    return sum(
        [(min(b, far) - max(a, near)) * each for a, b, each in spans if a < far and b > near]
    )


def _rows(play: Play, pivot: Rect) -> Iterator[Handles]:
    """Always within the stage: the status line above it may hold a warning."""
    count, (x, y) = len(transforms(play.puzzle.moves)), pivot.centre
    room = play.layout.stage.inset(count * BUTTON / 2 + 2, BUTTON / 2)
    far = int(REACH + pivot.width / 2)
    shifts = range(-far // _STEP * _STEP, far + 1, _STEP)
    nearest = clamp(x, room.x, room.right)
    ys = {clamp(y + dy, room.y, room.bottom) for dy in shifts}
    for middle in {clamp(x + dx, room.x, room.right) for dx in (0, *shifts[::2])}:
        xs = [middle + (n - (count - 1) / 2) * BUTTON for n in range(count)]
        if middle == nearest or max(xs[-1] - x, x - xs[0]) <= far:
            yield from (tuple([(px, py) for px in xs]) for py in ys)


def _corners(play: Play, hold: Hold) -> Iterator[Handles]:
    """The two turns side by side, left and right, and the flip above or below one of them."""
    slot, room = play.layout.tray.slot(hold.stack), play.layout.stage.inset(BUTTON / 2, BUTTON / 2)
    left, right = (clamp(x, room.x, room.right) for x in (slot.x, slot.right))
    top, bottom = (clamp(y, room.y, room.bottom) for y in (slot.y, slot.bottom))
    for y, other in ((top, bottom), (bottom, top)):
        for x in (left, right):
            flip = [(x, other)] if FLIP_LEFT_RIGHT in play.puzzle.moves.transforms else []
            handles = ((left, y), *flip, (right, y))
            if all(math.dist(*pair) >= BUTTON for pair in combinations(handles, 2)):
                yield handles


def _avoided(play: Play, hold: Hold) -> list[tuple[Rect, float]]:
    """What they should keep off, each with the cost of covering a pixel of it."""
    layout, (point, size) = play.layout, held_spot(play, hold)
    if hold.at:
        pivot, sweep = point, 2 * max(max(map(abs, cell)) for cell in hold.offsets) + 1
    else:
        pivot, sweep = resting(layout, hold.stack)[0], max(hold.shape.rows, hold.shape.cols)
    marks = play.position.empty & play.puzzle.marks.keys()
    nearby = around(point, 3 * REACH, 3 * REACH)
    avoided = [
        *((piece, 60.0) for piece in _tray_pieces(play, hold, nearby)),
        *((cell.inset(-2, -2), 30.0) for cell in _cell_rects(play, hold)),
        (around(pivot, sweep * size, sweep * size), 1.6),
        (layout.camera.frame, 1.0 if hold.at else 3.0),
        *((around(layout.camera.point(cell), size, size), 4.0) for cell in marks),
    ]
    return [(box, cost) for box, cost in avoided if box.overlap(nearby)]


def _cell_rects(play: Play, hold: Hold) -> list[Rect]:
    point, size = held_spot(play, hold)
    return [around(plus(point, reach(play.layout, c, size)), size, size) for c in hold.offsets]


def _tray_pieces(play: Play, hold: Hold, nearby: Rect) -> Iterator[Rect]:
    """The others in sight, row by row. The player may want one of them next."""
    layout, tray, size = play.layout, play.layout.tray, play.layout.tray.size
    for stack, count in enumerate(hand.in_tray(play)):
        slot, is_other = tray.slot(stack), hold.at or stack != hold.stack
        if count and is_other and slot.overlap(nearby) and slot.overlap(tray.window):
            shape = play.position.poses[stack].transformed(layout.camera.turn)
            x, y, _, _ = around(slot.centre, shape.cols * size, shape.rows * size)
            for row, cells in groupby(shape.cells, key=lambda cell: cell[0]):
                cols = [col for _, col in cells]
                yield Rect(
                    x + cols[0] * size, y + row * size, (cols[-1] - cols[0] + 1) * size, size
                )


def _furthest(handles: Handles, cell: Rect) -> float:
    """From the cell to the centre of the button that is furthest from it."""
    left, top, right, bottom = cell.x, cell.y, cell.right, cell.bottom
    return max(
        [math.hypot(max(left - x, x - right, 0), max(top - y, y - bottom, 0)) for x, y in handles]
    )
