"""The pencil's work: the stroke under the finger, notes as threads, and a trial's hollow pieces."""

import math
from collections.abc import Iterator
from functools import lru_cache

from omino.drawing.outline import outline_path
from omino.drawing.relief import wells_path
from omino.rules.cells import Cells
from omino.rules.position import Position
from omino.text import Catalogue
from omino.view.core.play_state import Match, Play, Trace
from omino.view.core.tray import Tray
from omino.view.play.draw.pieces import PieceCells, PieceStyle, label
from omino.view.play.draw.strokes import (
    PIXELS,
    Clip,
    Ink,
    Label,
    Matrix,
    Stroke,
    circle,
    matrix_of,
    upright_at,
)
from omino.view.play.hit_test import board_spot
from omino.view.play.pencil.captions import stroke_caption

_PENCIL = "#e4dac4"  # Of a note that touches no mark.
_OFF_MARK = 0.36  # In cells: a thread stops this short of a mark's centre, to leave it legible.
_TIP = circle(0.3)
_wells = lru_cache(maxsize=2)(wells_path)


@lru_cache(maxsize=64)
def _thread(cells: Cells, marked: Cells) -> str:
    """A line between the centres of each two neighbours."""
    lines = []
    for row, col in sorted(cells):
        for down, right in ((0, 1), (1, 0)):
            if (row + down, col + right) in cells:
                start = _OFF_MARK * ((row, col) in marked)
                length = 1 - start - _OFF_MARK * ((row + down, col + right) in marked)
                x, y = col + 0.5 + right * start, row + 0.5 + down * start
                lines.append(f"M{x:g} {y:g}{'h' if right else 'v'}{length:g}")
    return "".join(lines)


def notes(style: PieceStyle, position: Position, matrix: Matrix, size: float) -> Iterator[Stroke]:
    marks, plain = position.puzzle.marks, style.theme.ink if style.theme.is_plain else _PENCIL
    for note in sorted(position.notes, key=min):
        marked = frozenset(note & marks.keys())
        colour = style.fill(marks[min(marked)]) if marked else plain
        yield Ink(_thread(note, marked), matrix, stroke=colour, width=max(size * 0.13, 2))


def hollow(
    style: PieceStyle, stack: int, cells: PieceCells, matrix: Matrix, size: float
) -> Iterator[Stroke]:
    outline, colour = _hollow_outline(cells), style.fill(stack)
    yield Ink(outline, matrix, style.theme.frame, alpha=0.7)
    yield Ink(outline, matrix, colour, alpha=0.2)
    yield Ink(outline, matrix, stroke=colour, width=max(size * 0.085, 1.5))
    chalk = style._replace(theme=style.theme._replace(label=style.theme.chalk))
    yield from label(chalk, stack, cells, matrix, size)


@lru_cache(maxsize=256)
def _hollow_outline(cells: PieceCells) -> str:
    return outline_path(cells, 0.09, 0.12)


def stroke(play: Play, trace: Trace, style: PieceStyle) -> Iterator[Stroke]:
    """It takes a piece's colour once that is the only one that it can become."""
    layout, theme, found = play.layout, style.theme, play.stroke
    camera, matrix = layout.camera, matrix_of(layout, board_spot(layout))
    if found and layout.shows_tray:
        yield Ink(_veil(layout.tray, found.stacks), PIXELS, theme.page, alpha=0.78)
    yield Clip(camera.window if camera.is_zoomed else None)
    cells, tint = found.cells if found else trace.cells, _tint(found, style)
    if found and found.piece is not None:
        yield Ink(_hollow_outline(cells), matrix, tint, alpha=0.85)
    else:
        yield Ink(_wells(cells), matrix, tint, alpha=0.22 if tint == theme.chalk else 0.5)
    width, is_refused = max(camera.size * 0.14, 2.5), bool(found and found.refusal)
    thread, line = _thread(cells, frozenset()), theme.board_bad if is_refused else theme.chalk
    yield Ink(thread, matrix, stroke=line, width=width, dash=width * 2 * is_refused)
    if trace.press:
        last = trace.trail.visits[-1]
        (x, y), tip = camera.point(last), camera.point(trace.trail.place)
        dx, dy = tip[0] - x, tip[1] - y
        if last in cells and math.hypot(dx, dy) > 1:
            yield Ink("M0 0H1", (dx, dy, -dy, dx, x, y), stroke=line, width=width)
        yield Ink(_TIP, upright_at(tip, camera.size), line, alpha=0.75)
    yield Clip(None)


def count(t: Catalogue, play: Play, style: PieceStyle) -> Iterator[Stroke]:
    """In the status line's place, while that has nothing else to say."""
    caption, stage = stroke_caption(play), play.layout.stage
    if play.stroke and caption and not (play.stroke.refusal or play.position.trial):
        yield Label(t(caption), (stage.centre[0], stage.y - 22), 15, style.theme.ink)


def _tint(found: Match | None, style: PieceStyle) -> str:
    if found is None or (len(found.stacks) > 1 and found.piece is None):
        return style.theme.chalk
    if found.refusal:
        return style.theme.frame
    return style.fill(found.stacks[0] if found.piece is None else found.piece)


@lru_cache(maxsize=1)
def _veil(tray: Tray, lit: tuple[int, ...]) -> str:
    """Over the tray but for these stacks. It spares the backdrop a repaint for each cell."""
    return "".join(path for stack, path in _slot_paths(tray).items() if stack not in lit)


@lru_cache(maxsize=1)
def _slot_paths(tray: Tray) -> dict[int, str]:
    window = tray.window
    return {
        stack: f"M{max(slot.x, window.x):.1f} {max(slot.y, window.y):.1f}"
        f"H{min(slot.right, window.right):.1f}V{min(slot.bottom, window.bottom):.1f}"
        f"H{max(slot.x, window.x):.1f}Z"
        for stack, slot in enumerate(map(tray.slot, range(tray.stacks)))
        if slot.overlap(window)
    }
