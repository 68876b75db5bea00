"""What the coach draws: hints, and the reasons for a dead end. Each differs by pattern, not hue."""

from collections.abc import Iterator

from omino.drawing.outline import outline_path, squares_path
from omino.protocol.solving import Reason, Verdict, Why
from omino.rules.cells import Cells
from omino.rules.position import Position
from omino.rules.puzzle import Tiling, in_order
from omino.view.core.geometry import Rect
from omino.view.core.layout import Layout
from omino.view.core.play_state import Coach
from omino.view.play.draw.pieces import PieceStyle
from omino.view.play.draw.strokes import (
    PIXELS,
    Ink,
    Label,
    Matrix,
    Stroke,
    centre_in,
    circle,
    crosses,
    haloed,
    matrix_of,
    upright_at,
)
from omino.view.play.draw.theme import Theme
from omino.view.play.hints.stages import numbered_cell, picture_of, stage_of
from omino.view.play.hit_test import board_spot


def on_board(
    coach: Coach, position: Position, layout: Layout, style: PieceStyle
) -> Iterator[Stroke]:
    matrix, size, theme = matrix_of(layout, board_spot(layout)), layout.camera.size, style.theme
    width = min(max(size / 14, 1.5), 3.5)
    if reason := _reason(coach):
        yield from _reason_marks(reason, matrix, width, theme)
    for cells in in_order(striped(coach) & position.placed):
        yield from stripes(style, cells, matrix, size)
    rings, _, fit, forced, flaw = picture_of(stage_of(coach, position.puzzle))
    for ghost in (fit, *(each.fit for each in forced)) if fit else ():
        outline, colour = style.relief(ghost.cells).side, style.fill(ghost.stack)
        yield Ink(outline, matrix, colour, alpha=0.6 if ghost is fit else 0.35)
        yield Ink(outline, matrix, stroke=colour, width=width, dash=2 * width)
    for cell in sorted(rings):
        # Around a mark, which it would hide; and never too small to be found.
        radius = size * 0.52 if cell in position.puzzle.marks else max(size * 0.28, 6)
        at = upright_at(centre_in(matrix, cell), radius)
        yield from haloed(circle(1), at, theme.chalk, width, theme)
    for number, each in enumerate(forced, 1):
        point, radius = centre_in(matrix, numbered_cell(each)), max(size * 0.28, 7.5)
        yield Ink(circle(1), upright_at(point, radius), theme.chalk, theme.label)
        yield Label(str(number), point, round(radius * 1.45), theme.label)
    if flaw:
        yield from _crossed_out(flaw.cells, matrix, width, theme)


def in_tray(coach: Coach, position: Position, layout: Layout, theme: Theme) -> Iterator[Stroke]:
    picture = picture_of(stage_of(coach, position.puzzle))
    blamed = picture.flaw or _reason(coach)
    if blamed and blamed.stack is not None:
        yield Ink(box(layout.tray.slot(blamed.stack)), PIXELS, stroke=theme.bad, width=2.5)
    if picture.stack is not None:
        slot = layout.tray.slot(picture.stack)
        yield Ink(box(slot), PIXELS, stroke=theme.focus, width=2.5, dash=6)


def striped(coach: Coach) -> Tiling:
    """The pieces to take off."""
    return coach.advice.take_back if coach.advice else frozenset()


def stripes(style: PieceStyle, cells: Cells, matrix: Matrix, size: float) -> Iterator[Stroke]:
    theme, width = style.theme, min(max(size / 14, 1.5), 3.5)
    yield Ink(_hatching(cells), matrix, stroke=theme.label, width=width * 0.7, alpha=0.7)
    yield from haloed(style.relief(cells).side, matrix, theme.board_bad, width * 0.7, theme)


def box(slot: Rect) -> str:
    x, y, width, height = slot.inset(2, 2)
    across, down = width - 20, height - 20
    return (
        f"M{x + 10:.1f} {y:.1f}h{across:.1f}q10 0 10 10v{down:.1f}q0 10 -10 10"
        f"h{-across:.1f}q-10 0 -10 -10v{-down:.1f}q0 -10 10 -10z"
    )


def _reason(coach: Coach) -> Reason | None:
    """The solver's own, where the reasoner has given none."""
    answer = None if coach.why else coach.answer
    return answer.reason if answer and answer.verdict is Verdict.IMPOSSIBLE else None


def _reason_marks(reason: Reason, matrix: Matrix, width: float, theme: Theme) -> Iterator[Stroke]:
    if reason.why is Why.COLOURING:
        dark = [(r, c) for r, c in reason.cells if (r + c) % 2 == 0]
        yield Ink(squares_path(reason.cells), matrix, "#f4efe4")
        yield Ink(squares_path(dark), matrix, "#6b6258")
    elif reason.why in (Why.POCKET, Why.CELL):
        yield from _crossed_out(reason.cells, matrix, width, theme)


def _crossed_out(cells: Cells, matrix: Matrix, width: float, theme: Theme) -> Iterator[Stroke]:
    yield Ink(outline_path(cells), matrix, theme.board_bad, alpha=0.16)
    yield from haloed(crosses(cells), matrix, theme.board_bad, width * 1.2, theme)


def _hatching(cells: Cells) -> str:
    lines = "M{0:g} {1:g}l.76 -.76m-.76 .34l.34 -.34m.08 .76l.34 -.34"
    return "".join(lines.format(c + 0.12, r + 0.88) for r, c in sorted(cells))
