"""Selecting, moving, turning and letting go of a piece. Clicks, drags and keys all end here.

Each change of the selected piece goes into the history at once, in place of the one before it.
Only a drag waits until it ends. A pointer that takes a piece from where it fitted begins a new
step, so that undo mends a slip.
"""

from collections.abc import Iterator
from dataclasses import replace

from omino.drawing.outline import middle_cell
from omino.rules.cells import Cell, Cells, Transform, shifted
from omino.rules.history import History
from omino.rules.position import Move, Pile, Position
from omino.text import Message
from omino.view.core.play_state import Drag, Hold, Play, Press, Step, Trace
from omino.view.core.reports import Cause, Moved, Selected, Won
from omino.view.play import table

_NUDGE = 6  # In cells: how far a piece that is turned on the table may move to stay on it.


def about(cells: Cells | tuple[Cell, ...], held_cell: Cell) -> Cells:
    return shifted(cells, (-held_cell[0], -held_cell[1]))


def loose(play: Play) -> Pile:
    return table.in_sight(play.layout, play.position.loose)


def pieces_at(play: Play, cell: Cell) -> Iterator[Cells]:
    """The player's pieces on a cell, from the top one down."""
    yield from (cells for cells in reversed(loose(play)) if cell in cells)
    if cell in play.position.cover:
        yield play.position.cover[cell]


def hold_of(play: Play, cells: Cells, cell: Cell | None = None) -> Hold:
    """A placed or loose piece, as it would be held by `cell`, or else by a cell in sight."""
    at = cell or middle_cell([each for each in cells if play.layout.camera.spans(each)] or cells)
    return Hold(play.puzzle.stack_index(cells), about(cells, at), at, cells)


def lying_hold(play: Play, cell: Cell) -> Hold | None:
    """The top piece on `cell`. If that was only just let go, one that it hides has its turn."""
    found = list(pieces_at(play, cell))
    last = play.touched.cells if play.touched and play.hold is None else None
    for cells in found[found.index(last) + 1 :] if last in found else ():
        if all(next(pieces_at(play, each)) != cells for each in cells):
            return hold_of(play, cells, cell)
    return hold_of(play, found[0], cell) if found else None


def tray_hold(play: Play, stack: int, held_cell: Cell | None = None) -> Hold:
    cells = play.position.poses[stack].cells
    offsets = about(cells, held_cell if held_cell in cells else middle_cell(cells))
    return Hold(stack, offsets, None, None)


def in_tray(play: Play) -> list[int]:
    """How many pieces each stack has in the tray, a selected one included."""
    return tray_counts(play.position, loose(play))


def tray_counts(position: Position, pile: Pile) -> list[int]:
    counts = list(position.left)
    for cells in pile:
        counts[position.puzzle.stack_index(cells)] -= 1
    return counts


def is_placed(play: Play, hold: Hold) -> bool:
    """Of two equal pieces on the same cells, the hand has the upper one."""
    return hold.origin in play.position.placed and hold.origin not in play.position.loose


def clashes(play: Play, cells: Cells) -> Cells:
    """Those of `cells` that the selected piece would not fit on."""
    if isinstance(play.gesture, Drag):
        return play.gesture.rest.blocked(cells)
    hold, blocked = play.hold, play.position.blocked(cells)
    return blocked - hold.cells if hold and is_placed(play, hold) else blocked


def wronged_stack(play: Play, hold: Hold) -> int | None:
    """The stack whose mark the selected piece lies on, if that is not its own."""
    wrong = play.puzzle.wrong_marks(hold.stack, hold.cells)
    return play.puzzle.marks[min(wrong)] if wrong else None


def fits(play: Play) -> bool:
    hold = play.hold
    return hold is not None and hold.at is not None and not clashes(play, hold.cells)


def selected(play: Play, hold: Hold) -> Play:
    """Lets go of any other piece."""
    history = play.game.history
    return held(replace(released(play), step=Step(history, history)).reporting(Selected()), hold)


def anchored(play: Play) -> Play:
    """If the selected piece fits where it lies, undo will bring it back here."""
    if play.hold and play.step and is_placed(play, play.hold):
        return replace(play, step=play.step._replace(start=play.game.history))
    return play


def held(play: Play, hold: Hold) -> Play:
    """The selected piece, held by another cell. The cursor goes there."""
    if hold.at is None:
        return replace(play, hold=hold)
    return replace(play, hold=hold, cursor=hold.at, tray_cursor=None)


def picked_at(play: Play, cell: Cell) -> Play:
    if hold := lying_hold(play, cell):
        return selected(play, hold)
    is_given = cell in play.puzzle.board and cell not in play.puzzle.area
    return replace(play, refusal=Message("play.locked") if is_given else None)


def picked_again(play: Play) -> Play:
    """Selects the piece last touched, if undo and redo have left it there or in the tray."""
    last = play.touched
    if last is None:
        return play
    if last.cells in play.position.placed or last.cells in loose(play):
        return selected(play, hold_of(play, last.cells, last.at))
    return selected(play, tray_hold(play, last.stack)) if in_tray(play)[last.stack] else play


def regripped(hold: Hold, cell: Cell) -> Hold:
    """The same piece in the same place, held by another of its cells."""
    return hold._replace(offsets=about(hold.cells, cell), at=cell)


def can_move_to(play: Play, cell: Cell) -> bool:
    layout = play.layout
    if play.hold is None or layout.camera.spans(cell):
        return play.hold is not None
    is_in_sight = not layout.camera.is_zoomed and table.has_room(layout, frozenset([cell]))
    return is_in_sight and table.has_room(layout, shifted(play.hold.offsets, cell))


def moved_to(play: Play, cell: Cell) -> Play:
    return (
        laid(play, play.hold._replace(at=cell)) if play.hold and can_move_to(play, cell) else play
    )


def turned(play: Play, on_screen: Transform) -> Play:
    """Turns or flips the selected piece about its held cell."""
    hold, view = play.hold, play.layout.camera.turn
    if hold is None:
        return play
    offsets = frozenset(view.inverse(on_screen(view(cell))) for cell in hold.offsets)
    if isinstance(play.gesture, Drag):
        return replace(play, hold=hold._replace(offsets=offsets))
    at = hold.at and table.nearest_room(play.layout, offsets, hold.at, _NUDGE)
    play = laid(play, hold._replace(offsets=offsets, at=at))
    return replace(play, step=play.step and play.step._replace(is_turning=True))


def without(play: Play, hold: Hold) -> Position:
    """The position with this piece in the tray, once the others have settled."""
    position, pile = play.position, list(loose(play))
    if hold.origin and is_placed(play, hold):
        position = position.after(Move(lifted=frozenset([hold.origin])))
    elif hold.origin in pile:
        del pile[len(pile) - 1 - pile[::-1].index(hold.origin)]
    return position.with_loose(tuple(pile)).settled()


def laid(play: Play, hold: Hold, rest: Position | None = None) -> Play:
    """The selected piece lies as `hold` says: in the tray, placed if it fits, or else loose."""
    if rest is None and hold.cells == hold.origin:
        return held(play, hold)
    rest = rest or without(play, hold)
    if hold.at is None:
        position = rest.after(Move(posed=(rest.poses[hold.stack], hold.shape)))
    else:
        position = rest.with_loose((*rest.loose, hold.cells)).settled()
    step = play.step or Step(play.game.history, play.game.history)
    position = replace(position, notes=step.start.position.notes)  # It may only be passing them.
    play, history = (
        replace(play, step=step._replace(is_turning=False)),
        step.start.reaching(position),
    )
    return held(with_history(play, history), hold._replace(origin=hold.cells or None))


def released(play: Play) -> Play:
    """Lets go of the piece where the position has it. A drag is as if it had never begun."""
    hold = play.hold
    if hold is None:
        return play
    gesture = None if isinstance(play.gesture, Drag | Press) else play.gesture
    if hold.cells != (hold.origin or frozenset()):
        hold = hold_of(play, hold.origin) if hold.origin else hold._replace(at=None)
    return replace(play, hold=None, touched=hold, gesture=gesture, step=None, handles=None)


def sent_to_tray(play: Play) -> Play:
    hold = play.hold
    return released(laid(play, hold._replace(at=None))) if hold else play


def put_back(play: Play) -> Play:
    """Lets go of the piece where it was when it was selected, or when its drag began."""
    if isinstance(play.gesture, Drag) or play.step is None:
        return released(play)
    return with_history(released(play), play.step.start.reaching(play.step.selected_at.position))


def with_history(play: Play, history: History, cause: Cause = Cause.PLAYER) -> Play:
    """Every change to the game's course ends here, and is reported."""
    if history is play.game.history:
        return play
    moved = Moved(play.position, history.position, cause)
    gesture = None if isinstance(play.gesture, Trace) else play.gesture  # Its cells may be taken.
    play = replace(play, game=replace(play.game, history=history), gesture=gesture).reporting(moved)
    is_win = history.position.is_won and (moved.placed or moved.lifted)
    return play.reporting(Won()) if is_win else play


def played(play: Play, move: Move, cause: Cause = Cause.PLAYER) -> Play:
    """A move made for the player. Loose pieces give way: one of a placed shape is taken for it."""
    position, pile = play.position, list(loose(play))
    counts = tray_counts(position, tuple(pile))
    for stack in map(play.puzzle.stack_index, move.placed):
        counts[stack] -= 1
        if counts[stack] < 0:
            pile.remove(next(each for each in pile if play.puzzle.stack_index(each) == stack))
    position = position.with_loose(tuple(pile)).after(move)
    # One that settled into the room just made would bring the dead end back.
    position = position.with_loose(tuple(filter(position.blocked, position.loose)))
    return reached(play, position, cause)


def reached(play: Play, position: Position, cause: Cause = Cause.PLAYER) -> Play:
    """One step of its own, with nothing selected."""
    return with_history(released(play), play.game.history.reaching(position), cause)


def swept(play: Play) -> Play:
    """All loose pieces go to the tray."""
    return reached(play, play.position.with_loose(()))


def undone(play: Play) -> Play:
    if isinstance(play.gesture, Drag):
        return released(play)
    return with_history(released(play), play.game.history.undone(), Cause.UNDO)


def redone(play: Play) -> Play:
    history = play.game.history
    return with_history(released(play), history.redone(), Cause.REDO) if history.can_redo else play


def restarted(play: Play) -> Play:
    return with_history(released(play), play.game.history.restarted())
