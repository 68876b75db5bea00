"""A stroke through empty cells, by a pointer or by keys. It ends as a piece, a note or nothing."""

import math
from dataclasses import replace

from omino.rules.cells import Cell, Cells, is_connected
from omino.rules.position import Move, Position
from omino.text import Message
from omino.view.core.geometry import Point, plus
from omino.view.core.play_state import Match, Play, Press, Trace
from omino.view.core.reports import Traced
from omino.view.core.trail import Trail
from omino.view.play import hand
from omino.view.play.hit_test import cell_under, held_under
from omino.view.play.pencil.matching import is_a_piece, match

_SHORTEST = 0.5  # In cells. A press that goes less far over an edge has only grazed the next cell.
_RIM = 0.4  # In cells. A press this near an empty cell, on the frame or in a hole, was aimed at it.
_OUTSIDE = 1.2  # In cells from the board's edge: lifting further out cancels.


def starts_at(play: Play, cell: Cell | None) -> bool:
    """On an empty cell that no loose piece hides."""
    return cell in play.position.empty and not any(cell in each for each in hand.loose(play))


def first_cell(play: Play, press: Press) -> Cell | None:
    """Where a stroke from this press would begin, if one can."""
    cell, camera = cell_under(play, press.start), play.layout.camera
    if press.picked or cell is None or held_under(play, press.start):
        return None
    if cell in play.puzzle.board:
        return cell if starts_at(play, cell) else None
    if play.layout.tray.area.holds(press.start):
        return None
    rim = _RIM * camera.size
    near = {camera.cell(plus(press.start, (x, y))) for x in (-rim, rim) for y in (-rim, rim)}
    empty = sorted(each for each in near if starts_at(play, each))
    return min(empty, key=lambda each: math.dist(camera.point(each), press.start), default=None)


def started(play: Play, press: Press, cell: Cell) -> Play:
    trail = Trail.at(cell, play.layout.camera.place(press.start))
    return replace(play, gesture=Trace(press, trail, frozenset(trail.visits)))


def moved(play: Play, trace: Trace, point: Point) -> Play:
    """Until it has left its first cell it may still be a click, and the selected piece stays."""
    camera = play.layout.camera
    if camera.is_zoomed and cell_under(play, point) is None:
        return play  # The board goes on under the tray, unseen.
    trail = trace.trail.to(camera.place(point))
    if trace.match or trace.press is None:
        is_new = trail.visits != trace.trail.visits
    else:
        is_far = math.dist(point, trace.press.start) >= _SHORTEST * camera.size
        is_new = is_far and len(trail.visits) > 1
    return (
        _drawn(play, trace, trail) if is_new else replace(play, gesture=trace._replace(trail=trail))
    )


def lifted(play: Play, trace: Trace, point: Point) -> Play:
    camera = play.layout.camera
    board = camera.rect(camera.box).inset(-_OUTSIDE * camera.size, -_OUTSIDE * camera.size)
    is_near = board.holds(point) and cell_under(play, point) is not None
    return ended(play, trace) if is_near else play


def stepped(play: Play, on_screen: Cell) -> Play:
    """Shift with an arrow. The cursor draws, and keeps to the empty cells."""
    down, right = play.layout.camera.turn.inverse(on_screen)
    cell, trace = (play.cursor[0] + down, play.cursor[1] + right), play.gesture
    if not isinstance(trace, Trace):
        trace = Trace(None, Trail.at(play.cursor), frozenset())
    cell = cell if cell in play.position.empty else play.cursor
    return _drawn(replace(play, cursor=cell), trace, trace.trail.to(cell))


def _drawn(play: Play, trace: Trace, trail: Trail) -> Play:
    cells = _meant(play.position, trail)
    found = trace.match if cells == trace.cells else None
    found = found or _matched(play.position, cells)
    play = replace(hand.released(play), gesture=Trace(trace.press, trail, cells, found))
    return play.reporting(Traced()) if cells - trace.cells else play


def _matched(position: Position, cells: Cells) -> Match:
    """Where the stroke alone is a piece, "too long" would not say what is wrong with it."""
    found = match(position, _joined(position, cells))
    if found.refusal and found.cells != cells and match(position, cells).piece is not None:
        return found._replace(refusal=Message("trace.note_in_way"))
    return found


def _meant(position: Position, trail: Trail) -> Cells:
    """A cut corner is on the side that makes a piece, if only one side does."""
    cells = trail.cells(position.empty)
    if is_connected(cells):
        return cells
    fillings = trail.fillings(position.empty)
    pieces = {each for each in fillings if is_a_piece(position.puzzle, _joined(position, each))}
    return pieces.pop() if len(pieces) == 1 else cells


def _joined(position: Position, cells: Cells) -> Cells:
    return cells.union(*(note for note in position.notes if not note.isdisjoint(cells)))


def ended(play: Play, trace: Trace) -> Play:
    position, found = play.position, trace.match
    if found is None:
        return replace(play, gesture=None)
    last = next(cell for cell in reversed(trace.trail.visits) if cell in trace.cells)
    play = replace(play, gesture=None, cursor=last, tray_cursor=None, refusal=found.refusal)
    if found.piece is not None:
        return replace(hand.played(play, Move(placed=frozenset([found.cells]))), touched=None)
    if found.refusal or len(found.cells) == 1:
        return play
    others = frozenset(note for note in position.notes if note.isdisjoint(found.cells))
    return hand.reached(play, replace(position, notes=others | {found.cells}))


def note_at(play: Play, cell: Cell | None) -> Cells | None:
    return next((note for note in play.position.notes if cell in note), None)


def rubbed_out(play: Play, cell: Cell | None) -> Play:
    note, position = note_at(play, cell), play.position
    return hand.reached(play, replace(position, notes=position.notes - {note})) if note else play
