"""The keyboard's cursor, on the board and in the tray."""

from dataclasses import replace

from omino.rules.cells import Cell
from omino.text import Message
from omino.view.core.play_state import Play
from omino.view.play import hand, table, viewing

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)


def stepped(play: Play, on_screen: Cell) -> Play:
    """An arrow key: it moves the selected piece, or else the cursor."""
    camera = play.layout.camera
    down, right = camera.turn.inverse(on_screen)
    cell = play.cursor[0] + down, play.cursor[1] + right
    if play.hold:
        return hand.moved_to(play, camera.nearest(play.cursor) if play.hold.at is None else cell)
    if play.tray_cursor is not None:
        return replace(play, tray_cursor=_next_stack(play, play.tray_cursor, on_screen))
    if camera.spans(cell) or not camera.spans(play.cursor):
        return replace(play, cursor=camera.nearest(cell))
    leads_to_tray = on_screen == DOWN or (on_screen == RIGHT and play.layout.tray.beside)
    return _into_tray(play) if leads_to_tray else play


def jumped(play: Play) -> Play:
    """Between the board and the tray. A selected piece is let go first."""
    if play.tray_cursor is not None and play.hold is None:
        return replace(play, tray_cursor=None)
    return _into_tray(hand.released(play))


def entered(play: Play) -> Play:
    """Enter: select, or let go."""
    if play.hold:
        return hand.released(play)
    stack = play.tray_cursor
    if stack is None:
        play = hand.picked_at(play, play.cursor)
        if play.hold or play.refusal:
            return play
        return replace(play, refusal=Message("play.nothing_here"))
    if not hand.in_tray(play)[stack]:
        return _into_tray(play)
    play = hand.selected(play, hand.tray_hold(play, stack))
    return hand.moved_to(play, play.layout.camera.nearest(play.cursor))


def to_next_loose(play: Play) -> Play:
    """Selects each loose piece in turn, wherever it lies."""
    pile = sorted(set(hand.loose(play)), key=sorted)
    if not pile:
        return replace(play, refusal=Message("play.none_loose"))
    last = play.hold or play.touched
    cells = pile[(pile.index(last.cells) + 1) % len(pile) if last and last.cells in pile else 0]
    if not table.is_over_board(play.layout, cells):
        play = viewing.with_camera(play, play.layout.camera.whole)
    return hand.selected(play, hand.hold_of(play, cells))


def _stocked(play: Play) -> list[int]:
    return [stack for stack, count in enumerate(hand.in_tray(play)) if count]


def _into_tray(play: Play) -> Play:
    tray = play.layout.tray
    here = tray.along(play.layout.camera.point(play.cursor))

    def distance(stack: int) -> tuple[float, float]:
        centre = tray.slot(stack).centre
        return round(tray.across(centre)), abs(tray.along(centre) - here)

    return replace(play, tray_cursor=min(_stocked(play), key=distance, default=None))


def _next_stack(play: Play, stack: int, direction: Cell) -> int | None:
    """Sideways it runs through the stacks in reading order, so every one is within reach.

    Used-up stacks are passed over. None is the board.
    """
    tray, stocked = play.layout.tray, _stocked(play)
    row, col = divmod(stack, tray.cols)
    if direction == RIGHT:
        return next((other for other in stocked if other > stack), stocked[0] if stocked else None)
    if direction == LEFT:
        earlier = [o for o in stocked if o < stack and (not tray.beside or o // tray.cols == row)]
        wraps = stocked and not tray.beside
        return earlier[-1] if earlier else stocked[-1] if wraps else None
    ahead = [other for other in stocked if (other // tray.cols - row) * direction[0] > 0]
    if not ahead:
        return None if direction == UP else stack
    return min(
        ahead, key=lambda other: (abs(other // tray.cols - row), abs(other % tray.cols - col))
    )
