"""Where a hint's card stands. It takes free table if there is enough. Otherwise the board and the
tray make way, and for the small boards the tray gives up its place altogether.

Lengths in em follow css/hints.css. They are estimates: what does not fit scrolls in the card.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from omino.rules.puzzle import Puzzle
from omino.view.core.app import App
from omino.view.core.camera import Camera
from omino.view.core.geometry import Rect
from omino.view.core.layout import Layout, arrange, camera_in, split, tray_in
from omino.view.core.play_state import Play
from omino.view.play import viewing
from omino.view.play.hints import paging
from omino.view.play.hints.captions import caption
from omino.view.play.hints.small_boards import shown_size, windows
from omino.view.play.hints.stages import Stage, Ways, card_stage

_GAP = 6
_BUTTON = 44
_STATUS = 44  # The line above the stage. The board may rise into it.
_TINY_CELL = 12  # A board that would shrink below this is zoomed to what matters instead.

# In em.
_LETTER, _LINE, _PADDING, _HEADING = 0.6, 1.3, 0.6, 3
_TILE_EDGE, _TILE_LABEL, _LEAST_TILE = 0.5, 1.5, 3.8
_BEST_CELL, _LEAST_CELL = 1.25, 0.42  # Of a small board.
_WIDTHS, _WIDEST, _FLAT = (18, 21, 24, 28), 56, 44


class Contents(NamedTuple):
    """What the card's size depends on."""

    letters: int  # Of its longest sentence.
    boards: int = 0
    board_size: tuple[float, float] = (1, 1)  # Width and height, in cells.


class Grid(NamedTuple):
    cell: float  # In pixels.
    columns: int


def text_size(stage: Rect) -> float:
    """The card's em, in pixels."""
    if stage.width < 360 or stage.height < 400:
        return 13
    return 14 if stage.width < 760 else max(16, min(stage.width / 80, stage.height / 38))


def is_flat(contents: Contents, width: float, em: float) -> bool:
    """Whether the buttons stand beside the words."""
    return not contents.boards and width >= _FLAT * em


def contents_of(app: App, stage: Stage) -> Contents:
    play = app.play
    if not isinstance(stage, Ways) or (len(stage.ways) == 1 and not stage.way.flaw):
        return Contents(max(len(caption(app.t, stage, play)), 80))
    window = windows(play.puzzle.board, stage.ways)[0]
    letters = 80 + 42 * max(len(way.forced) for way in stage.ways)
    return Contents(letters, len(stage.ways), shown_size(window, play.layout.camera.turn))


def grid(contents: Contents, room: Rect, em: float) -> Grid:
    """The one with the largest small boards that the room holds."""
    width = room.width - 2 * _PADDING * em
    height = room.height - _words_height(contents, room.width, em)
    across, down = contents.board_size

    def cell(columns: int) -> float:
        rows = math.ceil(contents.boards / columns)
        wide = (width / columns - _TILE_EDGE * em) / across
        return min(wide, (height / rows - (_TILE_EDGE + _TILE_LABEL) * em) / down, _BEST_CELL * em)

    most = max(min(contents.boards, int(width / (_LEAST_TILE * em))), 1)
    # Rows are filled evenly, and boards too small to read scroll instead.
    evenly = {
        math.ceil(contents.boards / math.ceil(contents.boards / n)) for n in range(1, most + 1)
    }
    best = max(Grid(cell(columns), columns) for columns in evenly)
    least = min(_LEAST_CELL * em, (width / best.columns - _TILE_EDGE * em) / across)
    return Grid(max(best.cell, least), best.columns)


def made(app: App) -> App:
    """The layout has room exactly while the card is open, but never changes under a finger."""
    play = app.play
    stage = card_stage(play)
    if play.gesture or (stage is None and play.layout.hint is None):
        return app
    if stage and play.coach.step > 1 and _wants_tray(play):
        return made(app.with_play(replace(play, coach=play.coach._replace(step=1))))
    if stage is None:
        return app.with_play(viewing.without_hint(play))
    layout = with_hint(play.puzzle, play.layout.stage, contents_of(app, stage))
    if (layout.hint, layout.camera.window) == (play.layout.hint, play.layout.camera.window):
        return app
    size, play = play.layout.camera.size, viewing.laid_out(play, layout)
    if (camera := play.layout.camera).size < _TINY_CELL:
        play = viewing.with_camera(play, camera.zoomed(size / camera.size, camera.centre))
    return app.with_play(paging.pointing(play))


def _wants_tray(play: Play) -> bool:
    return not play.layout.shows_tray and (play.hold is not None or play.tray_cursor is not None)


@lru_cache(maxsize=4)
def with_hint(puzzle: Puzzle, stage: Rect, contents: Contents) -> Layout:
    plain, em = arrange(puzzle, stage), text_size(stage)
    areas = [stage]
    if stage.y >= 2 * _STATUS:  # Otherwise that line shares the top bar's row.
        areas.append(stage._replace(y=stage.y - _STATUS, height=stage.height + _STATUS))

    def merit(layout: Layout) -> float:
        assert layout.hint
        camera, tray, room = layout.camera, layout.tray, layout.hint
        score: float = camera.fit * (1.25 if camera == plain.camera else 1)
        if contents.boards:
            score *= grid(contents, room, em).cell ** 0.8 * (1.3 if layout.shows_tray else 1)
        else:
            score *= tray.size**0.5 * (0.75 if tray.scrolls else 1)
        shown = min(room.height / _height(contents, room, em), 1)
        return float(score * shown**3 * (0.88 if layout.covers_status else 1))

    layouts = (
        layout
        for area in areas
        for room, rest in _rooms(plain, area.inset(_GAP, 2), contents, em)
        for layout in _layouts(puzzle, plain, room, rest, needs_tray=not contents.boards)
    )
    return max(layouts, key=merit)


def _rooms(plain: Layout, area: Rect, contents: Contents, em: float) -> Iterator[tuple[Rect, Rect]]:
    """Places for the card, each with what it leaves of the area: below, right and left."""
    width = min(area.width, _WIDEST * em)
    for share in (0.3, 0.4, 0.5, 0.58, 0.66, 0.72) if contents.boards else (0.66,):
        most = Rect(area.centre[0] - width / 2, area.y, width, area.height * share)
        height = min(_height(contents, most, em), most.height)
        rest = area._replace(height=area.height - height - _GAP)
        yield most._replace(y=area.bottom - height, height=height), rest
    table = _taken(plain.camera).x - area.x - _GAP
    widths = [each * em for each in _WIDTHS] + [table] * (15 * em <= table <= _WIDTHS[-1] * em)
    for width in (each for each in widths if each <= area.width * 0.68):
        height = min(_height(contents, area._replace(width=width), em), area.height)
        room = Rect(area.x, area.centre[1] - height / 2, width, height)
        rest = area._replace(width=area.width - width - _GAP)
        yield room._replace(x=area.right - width), rest
        if table >= width:
            yield room._replace(x=area.x + table - width), rest._replace(x=room.right + _GAP)


def _layouts(
    puzzle: Puzzle, plain: Layout, room: Rect, rest: Rect, *, needs_tray: bool
) -> Iterator[Layout]:
    camera, tray, taken = plain.camera, plain.tray, _taken(plain.camera)
    is_clear = not taken.overlap(room)

    def fitted(window: Rect) -> Camera:
        return camera_in(window, camera.box, camera.turn, camera.fit)

    if is_clear and not tray.area.overlap(room):
        yield plain._replace(hint=room)
    elif not needs_tray:
        hidden = tray._replace(area=room, scrolls=False)
        yield Layout(plain.stage, camera if is_clear else fitted(rest), hidden, hint=room)
    else:
        below = rest._replace(y=taken.bottom, height=rest.bottom - taken.bottom)
        if is_clear and below.height >= _BUTTON:
            yield plain._replace(tray=tray_in(puzzle, below, False, tray.size), hint=room)
        for beside in (False, True):
            length = rest.width if beside else rest.height
            for depth in {max(length * share, min(52, length / 2)) for share in (0.1, 0.28, 0.38)}:
                window, area = split(rest, depth, beside)
                squeezed = tray_in(puzzle, area, beside, tray.size)
                yield Layout(plain.stage, fitted(window), squeezed, hint=room)


def _taken(camera: Camera) -> Rect:
    return camera.window if camera.can_zoom else camera.frame


def _height(contents: Contents, room: Rect, em: float) -> float:
    """Of the card, with the small boards that suit this room."""
    height = _words_height(contents, room.width, em)
    if contents.boards:
        cell, columns = grid(contents, room, em)
        tile = cell * contents.board_size[1] + (_TILE_EDGE + _TILE_LABEL) * em
        height += math.ceil(contents.boards / columns) * tile
    return height


def _words_height(contents: Contents, width: float, em: float) -> float:
    """Of all but the small boards."""
    button, flat = max(_BUTTON, 2.75 * em), is_flat(contents, width, em)
    beside = 0 if contents.boards else button + (22 * em if flat else 0)
    lines = math.ceil(contents.letters * _LETTER * em / max(width - 2 * _PADDING * em - beside, em))
    words = max((lines * _LINE + 0.4) * em, 0 if contents.boards else button - _PADDING * em)
    heading = max(_HEADING * em, button) if contents.boards else _PADDING * em
    return heading + (max(words, button) if flat else words + button) + _PADDING * em
