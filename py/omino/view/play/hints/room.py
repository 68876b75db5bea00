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
from omino.view.core.effects import Later
from omino.view.core.geometry import Rect, clamp
from omino.view.core.layout import Layout, arrange, camera_in, split, tray_in
from omino.view.core.play_state import Play
from omino.view.play import viewing
from omino.view.play.hints import paging
from omino.view.play.hints.captions import caption
from omino.view.play.hints.small_boards import Scene, board_size, small_boards
from omino.view.play.hints.stages import Stage, Ways, card_stage, stages_of

_AHEAD_MS = 150
_GAP = 6
_BUTTON = 44
_SLOT = 53  # Of the tray, at least.
_STATUS = 44  # The line above the stage. The board may rise into it.
_TINY_CELL = 12  # A board that would shrink below this is zoomed to what matters instead.
_RAGGED = 3  # Letters lost at the end of a line.

# In em.
_LETTER, _LINE, _PADDING, _HEADING = 0.6, 1.3, 0.6, 3
_TILE_EDGE, _TILE_LABEL, _LEAST_TILE = 0.5, 1.2, 3.8
_BEST_CELL, _FAIR_CELL, _LEAST_CELL = 1.05, 0.7, 0.42  # Of a small board.
_WIDTHS, _WIDEST, _FLAT = (19, 22, 25, 28), 56, 44


class Contents(NamedTuple):
    """What the card's size depends on."""

    letters: int  # Of its longest sentence.
    boards: int = 0
    board_size: tuple[float, float] = (1, 1)  # Width and height, in cells.


class Grid(NamedTuple):
    cell: float  # In pixels, as is the height.
    columns: int
    has_labels: bool  # Under the boards. They are the first thing to go.
    height: float


def text_size(stage: Rect, is_projected: bool = False) -> float:
    """The card's em, in pixels."""
    if is_projected:
        return max(text_size(stage), min(stage.width / 46, stage.height / 22))
    if stage.width < 360 or stage.height < 400:
        return 13
    return 14 if stage.width < 760 else max(16, min(stage.width / 80, stage.height / 38))


def is_flat(contents: Contents, width: float, em: float) -> bool:
    """Whether the buttons stand beside the words."""
    return not contents.boards and width >= _FLAT * em


def contents_of(app: App, stage: Stage) -> Contents:
    play = app.play
    if not isinstance(stage, Ways) or (len(stage.ways) == 1 and not stage.way.flaw):
        return Contents(max(len(caption(app.t, stage, play)), 72))
    size = board_size(play.puzzle.board, stage.ways, play.layout.camera.turn)
    letters = 72 + 40 * max(len(way.forced) for way in stage.ways)
    return Contents(letters, len(stage.ways), size)


def grid(contents: Contents, room: Rect, em: float) -> Grid:
    """The one with the largest small boards that the room holds."""
    width = room.width - 2 * _PADDING * em
    height = room.height - _words_height(contents, room.width, em)
    across, down = contents.board_size

    def fitted(columns: int, has_labels: bool) -> Grid:
        rows = math.ceil(contents.boards / columns)
        around = (_TILE_EDGE + _TILE_LABEL * has_labels) * em
        widest = min((width / columns - _TILE_EDGE * em) / across, _BEST_CELL * em)
        # Boards that would be too small to read scroll instead.
        cell = min(widest, max((height / rows - around) / down, _LEAST_CELL * em))
        return Grid(cell, columns, has_labels, rows * max(cell * down + around, _BUTTON))

    most = max(min(contents.boards, int(width / (_LEAST_TILE * em))), 1)
    rows = {math.ceil(contents.boards / columns) for columns in range(1, most + 1)}
    best = max(fitted(math.ceil(contents.boards / each), True) for each in rows)
    bare = fitted(best.columns, False)
    is_cramped = best.height > height + 1 or best.cell < min(bare.cell, _FAIR_CELL * em)
    return bare if is_cramped else best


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
    layout = with_hint(play.puzzle, play.layout.stage, contents_of(app, stage), play.is_projected)
    if (layout.hint, layout.camera.window) == (play.layout.hint, play.layout.camera.window):
        return app
    size, play = play.layout.camera.size, viewing.laid_out(play, layout)
    if (camera := play.layout.camera).size < _TINY_CELL:
        play = viewing.with_camera(play, camera.zoomed(size / camera.size, camera.centre))
    return app.with_play(paging.pointing(play)).do(Later("hint:ahead", _prepare_ways, _AHEAD_MS))


def _prepare_ways(app: App) -> App:
    """Fills the caches while the question is being read, so that the ways open at once."""
    play = app.play
    for stage in stages_of(play.coach, play.puzzle):
        if isinstance(stage, Ways):
            with_hint(play.puzzle, play.layout.stage, contents_of(app, stage), play.is_projected)
            small_boards(Scene.of(play, stage), stage.ways)
    return app


def _wants_tray(play: Play) -> bool:
    return not play.layout.shows_tray and (play.hold is not None or play.tray_cursor is not None)


@lru_cache(maxsize=4)
def with_hint(puzzle: Puzzle, stage: Rect, contents: Contents, is_projected: bool) -> Layout:
    plain, em = arrange(puzzle, stage, is_projected), text_size(stage, is_projected)
    areas = [stage]
    if stage.y >= 2 * _STATUS:  # Otherwise that line shares the top bar's row.
        areas.append(stage._replace(y=stage.y - _STATUS, height=stage.height + _STATUS))

    def merit(layout: Layout) -> float:
        assert layout.hint
        camera, tray, room = layout.camera, layout.tray, layout.hint
        score: float = camera.fit * (1.15 if camera == plain.camera else 1) * room.width**0.05
        if contents.boards:
            score *= grid(contents, room, em).cell * (1.6 if layout.shows_tray else 1)
        else:
            score *= tray.size**0.5
        if layout.shows_tray and tray != plain.tray:
            score *= 0.55 if tray.scrolls and not plain.tray.scrolls else 0.9
        shown = min(room.height / _height(contents, room, em), 1)
        return float(score * shown**3 * (0.93 if layout.covers_status else 1))

    layouts = (
        layout
        for area in areas
        for room, rest in _rooms(plain, area.inset(4, 2), contents, em)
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
    board = _taken(plain.camera)
    for is_left, table in ((False, area.right - board.right), (True, board.x - area.x)):
        free = [table - _GAP] if 16 * em <= table <= _WIDTHS[-1] * em else []
        for width in [*(each * em for each in _WIDTHS), *free]:
            is_free = width <= table - _GAP
            if width > area.width * 0.68 or (is_left and not is_free):
                continue
            height = min(_height(contents, area._replace(width=width), em), area.height)
            y = clamp(board.centre[1] - height / 2, area.y, area.bottom - height)
            if is_left:
                room = Rect(board.x - _GAP - width, y, width, height)
                yield room, area._replace(x=board.x, width=area.right - board.x)
            else:
                is_next_to_board = is_free and not plain.tray.beside
                x = board.right + _GAP if is_next_to_board else area.right - width
                yield Rect(x, y, width, height), area._replace(width=x - _GAP - area.x)


def _layouts(
    puzzle: Puzzle, plain: Layout, room: Rect, rest: Rect, *, needs_tray: bool
) -> Iterator[Layout]:
    camera, tray, board = plain.camera, plain.tray, _taken(plain.camera)
    is_clear = not board.overlap(room)

    def fitted(window: Rect) -> Camera:
        return camera_in(window, camera.box, camera.turn, camera.fit)

    if is_clear and not tray.area.overlap(room):
        yield plain._replace(hint=room)
        return
    below = rest._replace(y=board.bottom, height=rest.bottom - board.bottom)
    if is_clear and below.height >= _SLOT:
        yield plain._replace(tray=tray_in(puzzle, below, False, tray.size), hint=room)
    if not needs_tray:
        hidden = tray._replace(area=room, scrolls=False)
        yield Layout(plain.stage, camera if is_clear else fitted(rest), hidden, hint=room)
        return
    for beside, length in ((False, rest.height), (True, rest.width)):
        for depth in {min(depth, length / 2) for depth in (_SLOT, 2 * _SLOT, length * 0.36)}:
            window, area = split(rest, depth, beside)
            squeezed = tray_in(puzzle, area, beside, tray.size)
            yield Layout(plain.stage, fitted(window), squeezed, hint=room)


def _taken(camera: Camera) -> Rect:
    return camera.window if camera.can_zoom else camera.frame


def _height(contents: Contents, room: Rect, em: float) -> float:
    """Of the card, with the small boards that suit this room."""
    boards = grid(contents, room, em).height if contents.boards else 0
    return _words_height(contents, room.width, em) + boards


def _words_height(contents: Contents, width: float, em: float) -> float:
    """Of all but the small boards."""
    button, flat = max(_BUTTON, 2.75 * em), is_flat(contents, width, em)
    beside = 0 if contents.boards else button + (22 * em if flat else 0)
    in_a_line = (width - 2 * _PADDING * em - beside) / (_LETTER * em) - _RAGGED
    lines = math.ceil(contents.letters / max(in_a_line, 1))
    words = max((lines * _LINE + 0.7) * em, 0 if contents.boards else button - _PADDING * em)
    heading = max((_HEADING + _LINE * (width < 19 * em)) * em, button)
    top = heading if contents.boards else _PADDING * em
    return top + (max(words, button) if flat else words + button) + _PADDING * em
