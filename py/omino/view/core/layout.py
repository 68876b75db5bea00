"""Sharing the stage between the board and the tray: try each arrangement, keep the roomiest."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from omino.rules.cells import IDENTITY, TURN_RIGHT, Bounds, Transform, bounds
from omino.rules.puzzle import Puzzle
from omino.view.core.camera import COMFORTABLE, RIM, Camera
from omino.view.core.geometry import Rect, around, clamp, minus, plus
from omino.view.core.tray import PAGER, Tray

_GAP = 8
_AIR = 40
_LARGEST_CELL = 76  # Or a sixth of a tall stage.
_UNPLAYABLE_CELL, _OPENING_CELL = 7, 18  # A board that fits only below the first opens zoomed.
_SMALLEST_SLOT = 52
_SMALLEST_TRAY_CELL = 9.4
_TRAY_SCALE = 0.6  # A tray cell is at most this much of a board cell, unless both are small.
_FEW_PIECES = 12  # Up to this many are shown at half the board's scale or more.
_WIDE = 900  # From this width on, a table beside the board is worth smaller cells.
_TABLE_CELLS = 4.5
_SHARES = [share / 100 for share in range(14, 66, 3)]
_CARD_WIDTH, _WIDE_CARD_HEIGHT = 330, 160
_LOW_CARD, _TALL_CARD = 245, 310  # Under the board it has half of the stage, within these.

# A puzzle as small as the first is laid out for one of two stages, and scaled. That lets the build
# draw it in its final place for any window. css/poster.css chooses by the same ratio.
TALL_MODEL, WIDE_MODEL, MODEL_RATIO = Rect(0, 0, 360, 480), Rect(0, 0, 880, 440), 1.2
_FIRST_PUZZLE_CELLS = 8


class Layout(NamedTuple):
    """What neither the board nor the tray takes of the stage is the table."""

    stage: Rect
    camera: Camera
    tray: Tray
    card: Rect | None = None  # The room of the win card, while that is shown in the tray's stead.
    hint: Rect | None = None  # The room of a hint's card. It may be the tray's own area.

    @property
    def shows_tray(self) -> bool:
        return self.card is None and self.hint != self.tray.area

    @property
    def covers_status(self) -> bool:
        """A hint's card has left so little room that the line above the stage is taken too."""
        top = self.camera.window.y if self.camera.can_zoom else self.camera.frame.y
        return self.hint is not None and min(top, self.hint.y, self.tray.area.y) < self.stage.y - 1


@lru_cache(maxsize=2)
def arrange(puzzle: Puzzle, stage: Rect, is_projected: bool = False) -> Layout:
    if is_projected and stage.width >= _WIDE:
        return _gathered(max(_filling(puzzle, stage), key=_seen_from_afar))
    if puzzle.piece_count == 2 and len(puzzle.board) <= _FIRST_PUZZLE_CELLS:
        model = WIDE_MODEL if stage.width >= MODEL_RATIO * stage.height else TALL_MODEL
        return _scaled(_arranged(puzzle, model), stage)
    return _arranged(puzzle, stage)


def _scaled(layout: Layout, stage: Rect) -> Layout:
    """As large as fits the stage, in its middle."""
    model, camera, tray = layout.stage, layout.camera, layout.tray
    k = max(min(stage.width / model.width, stage.height / model.height), 0.1)

    def moved(box: Rect) -> Rect:
        dx, dy = minus(box.centre, model.centre)
        return around(plus(stage.centre, (dx * k, dy * k)), box.width * k, box.height * k)

    window, size, pitch = (
        moved(camera.window),
        camera.size * k,
        (tray.pitch[0] * k, tray.pitch[1] * k),
    )
    camera = camera._replace(window=window, centre=window.centre, fit=size, size=size)
    return Layout(
        stage, camera, tray._replace(area=moved(tray.area), pitch=pitch, size=tray.size * k)
    )


def _arranged(puzzle: Puzzle, stage: Rect) -> Layout:
    layout = max(_layouts(puzzle, stage), key=comfort)
    camera = layout.camera
    if camera.fit >= _UNPLAYABLE_CELL:
        return _gathered(layout)
    closer = camera.zoomed(_OPENING_CELL / camera.fit, camera.centre).showing(min(puzzle.board))
    return layout._replace(camera=closer)


def with_card(layout: Layout, upright: bool = False) -> Layout:
    """Room for the win card, clear of the whole board. The board moves only if it has to."""
    x, y, width, height = inner = layout.stage.inset(_GAP, 2)
    wanted = _WIDE_CARD_HEIGHT if width > _WIDE else clamp(height / 2, _LOW_CARD, _TALL_CARD)
    tall, wide = min(wanted, height * 0.66), min(_CARD_WIDTH, width * 0.66)
    whole, options = layout.camera.whole, []
    turn = IDENTITY if upright else whole.turn
    for beside in (layout.tray.beside, not layout.tray.beside):
        window, room = split(inner, wide if beside else tall, beside)
        camera = whole
        if turn != whole.turn or whole.frame.overlap(room):
            camera = camera_in(window, whole.box, turn, whole.fit)
        right, bottom = camera.frame.right + _GAP, camera.frame.bottom + _GAP
        room = (
            Rect(right, y, inner.right - right, height)
            if beside
            else Rect(x, bottom, width, inner.bottom - bottom)
        )
        is_roomy = room.width >= _CARD_WIDTH - _AIR and (beside or room.height >= wanted - _GAP)
        options.append(((is_roomy, camera.fit), camera, room))
    _, camera, room = max(options, key=lambda option: option[0])
    return layout._replace(camera=camera, card=room)


def _gathered(layout: Layout) -> Layout:
    """The board and its tray stay together, for short drags, and leave the rest as table."""
    stage, camera, tray = layout.stage, layout.camera, layout.tray
    if camera.can_zoom or tray.scrolls:
        return layout
    _, _, board_width, board_height = camera.frame
    width, height = tray.cols * tray.pitch[0], tray.rows * tray.pitch[1]
    x, y = stage.centre
    if tray.beside:
        air = clamp(stage.width - board_width - width - 2 * _GAP, 0, _AIR) / 2
        x = min(x, stage.right - _GAP - width - air - board_width / 2)
        area = around((x + board_width / 2 + air + width / 2, y), width, height)
    else:
        air = clamp((stage.height - board_height - height) / 3, 0, _AIR)
        y -= (air + height) / 2
        area = around((x, y + board_height / 2 + air + height / 2), width, height)
    window = around((x, y), board_width, board_height)
    return Layout(stage, camera._replace(window=window, centre=(x, y)), tray._replace(area=area))


def _filling(puzzle: Puzzle, stage: Rect) -> Iterator[Layout]:
    """For a projector: no table is left around the board, and no cell is too large."""
    box, inner = bounds(puzzle.board), stage.inset(_GAP, 2)
    for beside, share in product((False, True), _SHARES):
        window, area = split(inner, (inner.width if beside else inner.height) * share, beside)
        camera = camera_in(window, box, IDENTITY, math.inf)
        yield Layout(stage, camera, tray_in(puzzle, area, beside, camera.size * _TRAY_SCALE))


def _seen_from_afar(layout: Layout) -> float:
    score: float = layout.camera.size * layout.tray.size**0.3
    return score * (0.7 if layout.tray.scrolls else 1)


def _layouts(puzzle: Puzzle, stage: Rect) -> Iterator[Layout]:
    box, span = bounds(puzzle.board), _span(puzzle)
    least = _least_slot(span)
    inner = Rect(stage.x, stage.y, max(stage.width, 160), max(stage.height, 100))
    inner = inner.inset(max(_GAP / 2, (stage.width - 700) / 40), 2)
    table = inner.width / 5
    rooms = [(inner, False), (inner, True)]
    largest_cell = max(_LARGEST_CELL, stage.height / 6)
    sizes = [(IDENTITY, largest_cell), (TURN_RIGHT, largest_cell)]
    if stage.width >= _WIDE:
        with_table = stage.width / (box.cols + 2 * (RIM + _TABLE_CELLS) + 0.1)
        sizes.append((IDENTITY, min(with_table, largest_cell)))
        rooms.append((inner._replace(x=inner.x + table, width=inner.width - table), True))
    for room, beside in rooms:
        length = room.width if beside else room.height
        for depth in (least, *(length * share for share in _SHARES if length * share > least)):
            window, area = split(room, min(depth, length * 0.66), beside)
            for turn, most in sizes:
                camera = camera_in(window, box, turn, most)
                largest = max(camera.size * _TRAY_SCALE, 20) * span
                tray = _tray(area, beside, len(puzzle.stacks), span, least, largest)
                if puzzle.piece_count <= _FEW_PIECES and camera.size > 2 * tray.size:
                    camera = camera_in(window, box, turn, 2 * tray.size)
                yield Layout(stage, camera, tray)


def tray_in(puzzle: Puzzle, area: Rect, beside: bool, largest_cell: float) -> Tray:
    span = _span(puzzle)
    return _tray(area, beside, len(puzzle.stacks), span, _least_slot(span), largest_cell * span)


def _least_slot(span: float) -> float:
    return min(max(_SMALLEST_SLOT, span * _SMALLEST_TRAY_CELL), 72)


def _span(puzzle: Puzzle) -> float:
    """A slot's side in cells: any two neighbours, turned any way, stay apart."""
    lengths = sorted(max(stack.shape.rows, stack.shape.cols) for stack in puzzle.stacks) or [1]
    longest = lengths[-2:]
    return max(sum(longest) / len(longest) + 0.45, lengths[-1])


def comfort(layout: Layout) -> float:
    """Large cells on both sides; a turned board or a scrolling tray must earn its place."""
    stage, camera, tray = layout.stage, layout.camera, layout.tray
    score: float = camera.size * tray.size**0.62
    if camera.can_zoom:  # Here every pixel of the board counts for more, zoomed in too.
        window = camera.window.width * camera.window.height / max(stage.width * stage.height, 1)
        score *= (camera.size / COMFORTABLE) ** 0.5 * (2 * window) ** 0.15
        if window < 0.5:
            score *= 0.7
    elif stage.width >= _WIDE and camera.frame.x - stage.x < _TABLE_CELLS * camera.size:
        score *= 0.62
    if tray.scrolls:
        score *= 0.8 * (tray.length / (tray.length + tray.most_scroll)) ** 0.25
    if camera.turn != IDENTITY:
        score *= 0.72 if camera.size < 44 else 0.55
    return score * (0.9 if tray.beside else 1)


def split(inner: Rect, depth: float, beside: bool) -> tuple[Rect, Rect]:
    x, y, width, height = inner
    if beside:
        return Rect(x, y, width - depth - _GAP, height), Rect(inner.right - depth, y, depth, height)
    return Rect(x, y, width, height - depth - _GAP), Rect(x, inner.bottom - depth, width, depth)


def camera_in(window: Rect, box: Bounds, turn: Transform, largest: float) -> Camera:
    rows, cols = (box.rows, box.cols) if turn == IDENTITY else (box.cols, box.rows)
    fit = min(window.width / (cols + 2 * RIM), window.height / (rows + 2 * RIM), largest)
    return Camera(window, box, turn, fit, fit, window.centre)


def _tray(area: Rect, beside: bool, stacks: int, span: float, least: float, largest: float) -> Tray:
    count = max(stacks, 1)

    def side(rows: int) -> float:
        return min(area.height / rows, area.width / math.ceil(count / rows), largest)

    # Of equally good grids, the one that is flattest along the board's edge.
    options = range(1, min(count, 16) + 1)
    rows = max(reversed(options) if beside else options, key=side)
    cols = math.ceil(count / rows)
    rows, slot = math.ceil(count / cols), side(rows)
    if slot >= min(least, largest) - 0.01 or count == 1:
        pitch = min(area.width / cols, slot * 1.2), min(area.height / rows, slot * 1.15)
        return Tray(area, beside, stacks, rows, cols, pitch, slot / span, scrolls=False)
    depth, length = (area.width, area.height) if beside else (area.height, area.width)
    lanes = max(1, int(depth / least + 0.01))
    slot = max(min(depth / lanes, least * 1.1, length - 2 * PAGER), 8)
    ranks = math.ceil(count / lanes)
    rows, cols = (ranks, lanes) if beside else (lanes, ranks)
    return Tray(area, beside, stacks, rows, cols, (slot, slot), slot / span, scrolls=True)
