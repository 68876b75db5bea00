"""All that is at rest: the board, the tray and the pieces. It is painted once and kept."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from omino.drawing.outline import middle_cell, padlock_path
from omino.drawing.palette import GIVEN_COLOUR
from omino.drawing.relief import LIP, frame_path, wells_path
from omino.rules.cells import Cell, Cells
from omino.rules.position import Position
from omino.rules.puzzle import Placement, in_order
from omino.view.core.app import App
from omino.view.core.geometry import clamp
from omino.view.core.layout import Layout
from omino.view.core.play_state import Coach, Drag
from omino.view.play import table
from omino.view.play.draw import hint_overlay, marks, pencil
from omino.view.play.draw.labels import board_labels
from omino.view.play.draw.pieces import PieceStyle, blocks, label, piece, style_of
from omino.view.play.draw.strokes import (
    Clip,
    Ink,
    Label,
    Stroke,
    centre_in,
    circle,
    matrix_of,
    upright_at,
)
from omino.view.play.draw.theme import Theme
from omino.view.play.hand import tray_counts
from omino.view.play.hit_test import board_spot, centred, lifted, resting
from omino.view.widgets.cell_labels import CellLabel, cell_labels

_MOST_SHADOWS = 30  # Blurring more would be slow.


class Backdrop(NamedTuple):
    """Everything that the picture depends on: while this is equal, so are the pixels."""

    position: Position
    layout: Layout
    away: tuple[Placement | int, ...]  # Places and stacks whose piece is in the hand or the air.
    coach: Coach
    style: PieceStyle
    labels: Mapping[Cell, CellLabel]


def backdrop_of(app: App) -> Backdrop:
    play, hold = app.play, app.play.hold
    position, away = play.position, tuple(flight.target for flight in play.flights)
    if hold and isinstance(play.gesture, Drag):
        position, away = play.gesture.rest, (*away, hold.stack)
    elif hold:
        away += (hold.origin or hold.stack,)
    coach = play.coach._replace(fraction=None)
    return Backdrop(
        position,
        play.layout,
        away,
        coach if coach.answer or coach.advice else Coach(),
        style_of(app),
        cell_labels(app.t, play.puzzle),
    )


def strokes(backdrop: Backdrop) -> Iterator[Stroke]:
    position, layout, away, coach, style, _ = backdrop
    loose, hidden = table.in_sight(layout, position.loose), Counter(away)
    counts = tray_counts(position, loose)
    # Of equal pieces on the same cells, the upper one is the one that is away.
    lying = [cells for cells in reversed(loose) if not _is_taken(hidden, cells)][::-1]
    placed = [cells for cells in in_order(position.placed) if not _is_taken(hidden, cells)]
    window = Clip(layout.camera.window if layout.camera.is_zoomed else None)
    if layout.shows_tray:
        yield Clip(layout.tray.window if layout.tray.scrolls else None)
        for stack, count in enumerate(counts):
            yield from _stack(backdrop, stack, count - hidden[stack])
        yield from hint_overlay.in_tray(coach, position, layout, style.theme)
    yield window
    yield from _frame(backdrop)
    if style.painting:
        from omino.view.play.draw.painting import painted_board

        yield from painted_board(style.painting, position, layout, style.theme)
        yield window
    else:
        yield from _board(backdrop)
        yield from _placed(backdrop, placed)
    for cells in lying:
        yield from _loose(backdrop, cells)
    yield from hint_overlay.on_board(coach, position, layout, style)
    yield Clip(None)
    if layout.shows_tray:
        yield from _scroll_bar(layout, style.theme)


def _is_taken(hidden: Counter[Placement | int], cells: Placement) -> bool:
    hidden[cells] -= 1
    return hidden[cells] >= 0


@lru_cache(maxsize=2)
def _board_paths(board: Cells) -> tuple[str, str]:
    return frame_path(board), wells_path(board)


def _frame(backdrop: Backdrop) -> Iterator[Stroke]:
    position, layout, _, _, style, _ = backdrop
    matrix, size, theme = matrix_of(layout, board_spot(layout)), layout.camera.size, style.theme
    framed = frozenset(backdrop.labels) or position.puzzle.board
    frame, _ = _board_paths(style.painting.cells if style.painting else framed)
    if position.is_won:
        yield Ink(frame, matrix, stroke=theme.gold, width=max(size * 0.2, 3))
    else:
        yield Ink(frame, (*matrix[:5], matrix[5] + size * LIP), theme.lip)
    yield Ink(frame, matrix, theme.frame)


def _board(backdrop: Backdrop) -> Iterator[Stroke]:
    position, layout, _, _, style, _ = backdrop
    matrix, size, theme = matrix_of(layout, board_spot(layout)), layout.camera.size, style.theme
    _, wells = _board_paths(position.puzzle.board)
    yield Ink(wells, matrix, theme.well)
    yield from board_labels(backdrop.labels, position.puzzle, matrix, size, theme)
    yield from marks.mark_pictures(style, position.puzzle, frozenset(position.puzzle.marks), matrix)
    if given := in_order(position.puzzle.given):
        yield from blocks(style, GIVEN_COLOUR, given, matrix, size)
    for cells in given:
        sign = upright_at(centre_in(matrix, middle_cell(cells)), size)
        yield Ink(padlock_path(), sign, stroke=theme.label, width=max(size / 30, 1))


def _placed(backdrop: Backdrop, placed: list[Placement]) -> Iterator[Stroke]:
    position, layout, _, _, style, _ = backdrop
    matrix, size = matrix_of(layout, board_spot(layout)), layout.camera.size
    yield from pencil.notes(style, position, matrix, size)
    covered = frozenset(cell for cells in placed for cell in cells if cell in position.puzzle.marks)
    on_trial = position.on_trial
    for cells in filter(on_trial.__contains__, placed):
        yield from pencil.hollow(style, position.puzzle.stack_index(cells), cells, matrix, size)
    placed = [cells for cells in placed if cells not in on_trial]
    by_colour: dict[str, list[Placement]] = {}
    stacks = [position.puzzle.stack_index(cells) for cells in placed]
    for stack, cells in zip(stacks, placed, strict=True):
        by_colour.setdefault(style.colours[stack], []).append(cells)
    for colour, group in by_colour.items():
        yield from blocks(style, colour, group, matrix, size)
    for stack, cells in zip(stacks, placed, strict=True):
        yield from label(style, stack, cells, matrix, size)
    yield from marks.dots(style, frozenset() if position.is_won else covered, matrix)


def _loose(backdrop: Backdrop, cells: Placement) -> Iterator[Stroke]:
    position, layout, _, _, style, _ = backdrop
    matrix, size = matrix_of(layout, lifted(board_spot(layout))), layout.camera.size
    stack = position.puzzle.stack_index(cells)
    lift = size / 4 if len(position.loose) <= _MOST_SHADOWS else 0
    yield from piece(style, stack, cells, matrix, size, lift)
    if table.is_over_board(layout, cells):
        yield from marks.misfit(
            style, position.puzzle, position.blocked(cells), position.empty, matrix, size
        )


def _stack(backdrop: Backdrop, stack: int, count: int) -> Iterator[Stroke]:
    position, layout, _, _, style, _ = backdrop
    centre, size = resting(layout, stack)
    width, height = layout.tray.pitch
    if not layout.tray.window.inset(-width / 2, -height / 2).holds(centre):
        return
    cells = position.poses[stack].cells
    matrix = matrix_of(layout, centred(layout, cells, centre, size))
    if count <= 0:
        if not position.is_won:
            yield Ink(style.relief(cells).side, matrix, style.theme.hollow)
        return
    if count > 1:
        a, b, c, d, x, y = matrix
        under = a, b, c, d, x + size * 0.14, y + size * 0.14
        yield Ink(style.relief(cells).side, under, style.fill(stack), alpha=0.55)
    yield from piece(style, stack, cells, matrix, size)
    if count > 1:
        yield from _badge(backdrop, stack, count)


def _badge(backdrop: Backdrop, stack: int, count: int) -> Iterator[Stroke]:
    """Off the piece's lower right corner, as far as the slot allows."""
    layout, theme, shape = backdrop.layout, backdrop.style.theme, backdrop.position.poses[stack]
    (x, y), size = resting(layout, stack)
    (width, height), radius = layout.tray.pitch, clamp(size * 0.6, 8, max(size * 0.3, 11))
    rows, cols = (abs(n) for n in layout.camera.turn((shape.rows, shape.cols)))
    x += min(cols * size / 2 + radius * 0.8, width / 2 - radius)
    y += min(rows * size / 2 + radius * 0.8, height / 2 - radius)
    whole = layout.tray.window.inset(radius - 1, radius - 1)  # Half of 15 would read as 1.
    if whole.holds((x, y)):
        yield Ink(circle(radius), upright_at((x, y), 1), theme.ink, theme.page, 1.5)
        text = str(count) if count < 1000 else "…"
        yield Label(text, (x, y), round(radius * (1.25 if count < 100 else 0.78)), theme.page)


def _scroll_bar(layout: Layout, theme: Theme) -> Iterator[Stroke]:
    tray = layout.tray
    if tray.most_scroll:
        share, window = tray.length / (tray.length + tray.most_scroll), tray.window
        start, length = tray.scroll * share, tray.length * share
        path = (
            f"M{window.right + 3:.1f} {window.y + start:.1f}v{length:.1f}"
            if tray.beside
            else f"M{window.x + start:.1f} {window.bottom + 1:.1f}h{length:.1f}"
        )
        yield Ink(path, upright_at((0, 0), 1), stroke=theme.ink, width=3, alpha=0.35)
