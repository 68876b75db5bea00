"""Small pictures of boards and pieces, as inline SVG. They are decoration: label their holder."""

from functools import lru_cache

from omino.drawing.marks import MARK_TINT, mark_colour, mark_place
from omino.drawing.outline import outline_path
from omino.drawing.palette import GIVEN_COLOUR, colour_of, colours, colours_of_shapes
from omino.drawing.relief import SEAM_WIDTH, frame_path, relief_of, tones_of, wells_path
from omino.rules.cells import Cell, Cells, bounds
from omino.rules.puzzle import Placement, Puzzle, Tiling, in_order
from omino.rules.shape import Shape
from omino.view.core.markup import Node, h

_MARGIN = 0.3
_MOST_SQUARES = 250  # Beyond this they are too small to see.


@lru_cache(maxsize=128)
def board_thumbnail(
    board: Cells, placed: Tiling = frozenset(), given: Tiling = frozenset()
) -> Node:
    """For a tiling that belongs to no puzzle in particular."""
    shapes = {cells: Shape.of(cells).canonical() for cells in placed}
    palette = colours_of_shapes(frozenset(shapes.values()))
    return _board(board, given, {cells: palette[shape] for cells, shape in shapes.items()})


@lru_cache(maxsize=64)
def puzzle_thumbnail(puzzle: Puzzle, placed: Tiling = frozenset()) -> Node:
    """In the colours that its pieces have in play."""
    picture = _board(puzzle.board, puzzle.given, piece_colours(puzzle, placed))
    marks = mark_pictures(puzzle, puzzle.area.difference(*placed))
    return picture._replace(children=(*picture.children, *marks))


def mark_pictures(puzzle: Puzzle, empty: Cells) -> list[Node]:
    """The marks that lie on these cells."""
    palette, pictures = colours(puzzle) if puzzle.marks else (), []
    for cell, stack in puzzle.marks.items():
        if cell in empty:
            shape, colour = puzzle.stacks[stack].shape, palette[stack]
            x, y, scale = mark_place(shape, cell)
            moved = f"translate({x:g} {y:g}) scale({scale:g})"
            pictures += [
                h("path", d=wells_path(frozenset([cell])), fill=colour, opacity=MARK_TINT),
                h(
                    "path",
                    d=outline_path(shape.cells, 0),
                    fill=mark_colour(colour),
                    transform=moved,
                ),
            ]
    return pictures


def piece_colours(puzzle: Puzzle, placed: Tiling) -> dict[Placement, str]:
    palette = colours(puzzle) if placed else ()
    return {cells: palette[puzzle.stack_index(cells)] for cells in placed}


@lru_cache(maxsize=128)
def piece_thumbnail(shape: Shape, side: int = 0, colour: str = "") -> Node:
    """Centred in a square of `side` cells, so that several pieces share one scale."""
    side = max(side, shape.rows, shape.cols)
    return h(
        "svg",
        piece_layers(shape.cells, colour or colour_of(shape)),
        class_="thumbnail",
        viewBox=f"{(shape.cols - side) / 2:g} {(shape.rows - side) / 2:g} {side} {side}",
        aria_hidden="true",
    )


def piece_layers(cells: Cells | tuple[Cell, ...], colour: str) -> list[Node]:
    relief, tones = relief_of(cells), tones_of(colour)
    return [
        *(h("path", d=path, fill=tone) for path, tone in zip(relief[:3], tones, strict=False)),
        h("path", d=relief.seams, stroke=tones.seams, stroke_width=f"{1.5 * SEAM_WIDTH:g}"),
    ]


def _board(board: Cells, given: Tiling, placed: dict[Placement, str]) -> Node:
    top, left, rows, cols = bounds(board)
    empty = board.difference(*placed, *given)
    wells = wells_path(empty) if len(empty) <= _MOST_SQUARES else outline_path(empty)
    box = left - _MARGIN, top - _MARGIN, cols + 2 * _MARGIN, rows + 2 * _MARGIN
    by_colour: dict[str, list[Placement]] = {}
    for cells in in_order([*given, *placed]):
        by_colour.setdefault(placed.get(cells, GIVEN_COLOUR), []).append(cells)
    return h(
        "svg",
        h("path", d=frame_path(board), class_="frame"),
        h("path", d=wells, class_="cells"),
        (_small_pieces(group, colour) for colour, group in by_colour.items()),
        class_="thumbnail",
        viewBox=" ".join(f"{number:g}" for number in box),
        aria_hidden="true",
    )


def _small_pieces(pieces: list[Placement], colour: str) -> list[Node]:
    """At this size only the thickness shows."""
    reliefs = [relief_of(cells) for cells in pieces]
    return [
        h("path", d="".join(relief.side for relief in reliefs), fill=tones_of(colour).side),
        h("path", d="".join(relief.shine for relief in reliefs), fill=colour),
    ]
