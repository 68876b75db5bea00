"""Pieces as strokes: with thickness, and raised above the board when they do not fit."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from omino.drawing.outline import middle_cell
from omino.drawing.relief import DOWN, SEAM_WIDTH, Relief, Tones, relief_of, tones_of
from omino.rules.cells import Cell, Cells
from omino.view.core.app import App
from omino.view.play.draw.strokes import SMALLEST_DETAIL, Ink, Label, Matrix, Stroke, centre_in
from omino.view.play.draw.theme import Theme, theme_of
from omino.view.play.painted import shown_painting

if TYPE_CHECKING:
    from omino.paintings.painting import Painting

PieceCells = Cells | tuple[Cell, ...]
_middle_cell = lru_cache(maxsize=1024)(middle_cell)


class PieceStyle(NamedTuple):
    """How this game's pieces look."""

    theme: Theme
    colours: tuple[str, ...]
    names: tuple[str, ...]  # Empty when labels are off.
    down: Cell  # The board's direction that the screen shows as downwards.
    painting: "Painting | None" = None  # It shows in their stead.

    def relief(self, cells: PieceCells) -> Relief:
        return relief_of(cells, self.down)

    def fill(self, stack: int) -> str:
        return self.theme.ink if self.theme.is_plain else self.colours[stack]


def style_of(app: App) -> PieceStyle:
    play = app.play
    names = play.names if app.settings.labels else ()
    down = play.layout.camera.turn.inverse(DOWN)
    return PieceStyle(theme_of(app), play.colours, names, down, shown_painting(app))


def piece(
    style: PieceStyle, stack: int, cells: PieceCells, matrix: Matrix, size: float, lift: float = 0
) -> Iterator[Stroke]:
    """`lift` is the blur of its shadow, in pixels."""
    yield from blocks(style, style.colours[stack], [cells], matrix, size, lift)
    yield from label(style, stack, cells, matrix, size)


def blocks(
    style: PieceStyle,
    colour: str,
    pieces: Iterable[PieceCells],
    matrix: Matrix,
    size: float,
    lift: float = 0,
    alpha: float = 1,
) -> Iterator[Stroke]:
    """Pieces of one colour that do not overlap: 150 cost no more calls than one."""
    side, shine, face, seams = map("".join, zip(*map(style.relief, pieces), strict=True))
    theme = style.theme
    if theme.is_plain:
        tones = Tones(theme.ink, theme.ink, theme.ink, theme.page)
        yield Ink(side, matrix, theme.ink, theme.page, 1.5)
    else:
        tones = tones_of(colour)
        yield Ink(side, matrix, tones.side, alpha=alpha, shadow=lift)
        if size >= 2 * SMALLEST_DETAIL:
            yield Ink(shine, matrix, tones.shine, alpha=alpha)
        yield Ink(face, matrix, tones.face, alpha=alpha)
    if size >= SMALLEST_DETAIL:
        yield Ink(
            seams, matrix, stroke=tones.seams, width=max(round(size * SEAM_WIDTH), 1), alpha=alpha
        )


def label(
    style: PieceStyle, stack: int, cells: PieceCells, matrix: Matrix, size: float
) -> Iterator[Stroke]:
    if style.names and size >= SMALLEST_DETAIL:
        text = style.names[stack]
        pixels = max(size * 0.34, min(size * (0.85, 0.76, 0.52)[min(len(text), 3) - 1], 12))
        yield Label(text, centre_in(matrix, _middle_cell(cells)), round(pixels), style.theme.label)
