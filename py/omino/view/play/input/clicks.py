"""What a click or a tap does while a piece is selected. A press on another has selected that."""

import math

from omino.rules.cells import TURN_RIGHT, Cell, shifted
from omino.view.core.geometry import Point
from omino.view.core.play_state import Hold, Play
from omino.view.play import hand, motion
from omino.view.play.hit_test import cell_under, held_under, is_in_sight
from omino.view.play.pencil import tracing


def selects(play: Play, other: Hold) -> bool:
    """Whether a press on `other` selects it. A mouse may instead be moving a piece onto it."""
    hold = play.hold
    if hold is None or play.pointer_kind != "mouse":
        return True
    return other.at is None or hand.is_placed(play, hold)


def clicked(play: Play, point: Point) -> Play:
    if held_under(play, point):
        return hand.released(play)
    if play.layout.tray.area.holds(point):
        return hand.sent_to_tray(play)
    cell = cell_under(play, point)
    is_free = cell is not None and hand.can_move_to(play, cell)
    return hand.moved_to(play, cell) if cell and is_free else hand.released(play)


def tapped(play: Play, point: Point, now: float) -> Play:
    hold, cell = play.hold, cell_under(play, point)
    if hold is None:
        return play
    if gripped := held_under(play, point):
        if TURN_RIGHT not in play.puzzle.moves.transforms:
            return hand.released(play)
        play = play if play.step and play.step.is_turning else hand.anchored(play)
        return motion.spun(hand.turned(hand.held(play, gripped), TURN_RIGHT), TURN_RIGHT, now)
    if not is_in_sight(play, hold):
        return hand.released(play)
    if hand.is_placed(play, hold) and tracing.note_at(play, cell):
        return tracing.rubbed_out(play, cell)  # A finger leaves the piece that it placed selected.
    play = hand.anchored(play)
    if play.layout.tray.stack_at(point) == hold.stack:
        return hand.sent_to_tray(play)
    if cell is None or cell not in play.puzzle.board:
        return hand.released(play)
    return hand.laid(play, _fitted(play, hold, cell))


def _fitted(play: Play, hold: Hold, cell: Cell) -> Hold:
    """A finger names a cell to cover: with the held cell if that fits, or else with another."""
    for offset in sorted(sorted(hold.offsets), key=lambda each: math.hypot(*each)):
        offsets = hand.about(hold.offsets, offset)
        if not hand.clashes(play, shifted(offsets, cell)):
            return hold._replace(offsets=offsets, at=cell)
    return hold._replace(at=cell)
