"""A solved picture as its painting, and the pieces that fade into it. It is downloaded late."""

from collections.abc import Iterator

from omino.drawing.outline import outline_path
from omino.drawing.palette import GIVEN_COLOUR
from omino.paintings.painting import Painting
from omino.rules.position import Position
from omino.rules.puzzle import Placement, in_order
from omino.view.core.layout import Layout
from omino.view.play.draw.pieces import PieceStyle, blocks
from omino.view.play.draw.strokes import Clip, Ink, Stroke, matrix_of
from omino.view.play.draw.theme import Theme
from omino.view.play.hit_test import board_spot

_SEAM_ALPHA = 0.2
_FADE_FROM_MS, _SWEEP_MS, _FADE_MS = 900, 700, 500  # It follows the celebration's gleam.


def painted_board(
    painting: Painting, position: Position, layout: Layout, theme: Theme
) -> Iterator[Stroke]:
    camera, matrix = layout.camera, matrix_of(layout, board_spot(layout))
    size = camera.size
    yield Clip(camera.window if camera.is_zoomed else None, Ink(painting.edge, matrix))
    for path, (colour, alpha), width in painting.layers:
        fill, stroke = ("", colour) if width else (colour, "")
        yield Ink(path, matrix, fill, stroke, width * size, alpha=alpha)
    seams = "".join(outline_path(cells, 0, 0) for cells in _pieces(position))
    yield Ink(seams, matrix, stroke=theme.label, width=max(size / 30, 1), alpha=_SEAM_ALPHA)


def fading_pieces(
    painting: Painting, position: Position, layout: Layout, style: PieceStyle, ms: float
) -> Iterator[Stroke]:
    """They hide the painting when the celebration begins, and then go, from the top left on."""
    camera, puzzle = layout.camera, position.puzzle
    matrix, (rows, cols) = matrix_of(layout, board_spot(layout)), camera.grid

    def left(cells: Placement) -> float:
        turn = sum(sum(camera.seen(cell)) for cell in cells) / len(cells) / (rows + cols)
        return min(1 - (ms - _FADE_FROM_MS - turn * _SWEEP_MS) / _FADE_MS, 1)

    pieces, frame = _pieces(position), style.theme.frame
    bare = painting.cells.difference(*pieces)
    if bare and (alpha := left(bare)) > 0:
        yield Ink(outline_path(bare, 0, 0), matrix, frame, alpha=alpha)
    for cells in pieces:
        if (alpha := left(cells)) > 0:
            is_given = cells in puzzle.given
            colour = GIVEN_COLOUR if is_given else style.colours[puzzle.stack_index(cells)]
            yield Ink(outline_path(cells, 0, 0), matrix, frame, alpha=alpha**4)
            yield from blocks(style, colour, [cells], matrix, camera.size, alpha=alpha**2)


def _pieces(position: Position) -> list[Placement]:
    return list(in_order(position.placed | position.puzzle.given))
