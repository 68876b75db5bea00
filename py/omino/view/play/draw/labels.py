"""A calendar's labels: quiet on the cells to cover, and bright on those that stay showing."""

from collections.abc import Iterator, Mapping

from omino.drawing.relief import wells_path
from omino.rules.cells import Cell
from omino.rules.puzzle import Puzzle
from omino.view.play.draw.strokes import Ink, Label, Matrix, Stroke, centre_in
from omino.view.play.draw.theme import Theme
from omino.view.widgets.cell_labels import CellLabel

_QUIET, _TILE = "#cfc6b6", "#f8f4ec"


def board_labels(
    labels: Mapping[Cell, CellLabel], puzzle: Puzzle, matrix: Matrix, size: float, theme: Theme
) -> Iterator[Stroke]:
    """A mark takes the place of its cell's label."""
    quiet, tile = (theme.ink, theme.ink) if theme.is_plain else (_QUIET, _TILE)
    if showing := frozenset(labels.keys() - puzzle.board):
        yield Ink(wells_path(showing), matrix, tile)
    for cell, label in labels.items():
        if cell not in puzzle.marks:
            colour = theme.label if cell in showing else quiet
            share = 0.33 if len(label.written) > 2 else 0.38
            yield Label(label.written, centre_in(matrix, cell), round(size * share), colour)
