"""A puzzle or a position as an SVG picture: the board, and below it the pieces that are left."""

from collections import Counter
from collections.abc import Iterable, Iterator

from omino.drawing.marks import DOT_RADIUS, MARK_TINT, mark_colour, mark_place
from omino.drawing.outline import outline_path
from omino.drawing.palette import GIVEN_COLOUR, INK, colours
from omino.drawing.relief import (
    FRAME_COLOUR,
    LIP,
    LIP_COLOUR,
    SEAM_WIDTH,
    WELL_COLOUR,
    frame_path,
    relief_of,
    tones_of,
    wells_path,
)
from omino.formats.svg import Paragraph, document, dots_path, moved, shelves, tag, text
from omino.rules.cells import Cell, Cells, bounds
from omino.rules.puzzle import Placement, Puzzle, in_order

_CELL = 48  # Pixels
_MARGIN = 36
_TITLE = 100  # At most.
_TRAY_CELL = 28
_COUNT = 24  # The room below a piece for its number of copies.
_NARROWEST = 12 * _TRAY_CELL
_SMALL_SCALE, _SMALL_WIDTH = 0.6, 640


def format_svg(puzzle: Puzzle, placed: Iterable[Placement] = (), *, is_small: bool = False) -> str:
    """A small one is for showing among text, as in a notebook."""
    pieces = in_order(placed)
    top, left, rows, cols = bounds(puzzle.board)
    width = max(cols * _CELL, _NARROWEST)
    heading = Paragraph.of(puzzle.title, width, 24, _TITLE, is_bold=True)
    y = _MARGIN + (round(heading.height) + 17 if heading.lines else 0)
    x = _MARGIN + (width - cols * _CELL) / 2
    board = moved(x - left * _CELL, y - top * _CELL, _CELL, *_board(puzzle, pieces))
    tray, bottom = _tray(puzzle, pieces, width, y + rows * _CELL)
    size = width + 2 * _MARGIN, bottom + _MARGIN
    words = heading.svg(size[0] / 2, _MARGIN - 12, "middle")
    return document(
        puzzle.title or "Omino",
        *size,
        "",
        tag("rect", width=size[0], height=size[1], fill="#f8f4ec"),
        tag("g", words, board, *tray, fill=INK, text_anchor="middle"),
        scale=min(_SMALL_SCALE, _SMALL_WIDTH / size[0]) if is_small else 1,
    )


def _board(puzzle: Puzzle, pieces: list[Placement]) -> list[str]:
    frame, palette = frame_path(puzzle.board), colours(puzzle)
    return [
        tag("path", d=frame, fill=LIP_COLOUR, transform=f"translate(0 {LIP})"),
        tag("path", d=frame, fill=FRAME_COLOUR),
        tag("path", d=wells_path(puzzle.area.difference(*pieces)), fill=WELL_COLOUR),
        *(_piece(cells, GIVEN_COLOUR) for cells in in_order(puzzle.given)),
        *(_piece(cells, palette[puzzle.stack_index(cells)]) for cells in pieces),
        *_marks(puzzle, frozenset().union(*pieces)),
    ]


def _marks(puzzle: Puzzle, covered: Cells) -> Iterator[str]:
    palette = colours(puzzle)
    for cell, stack in puzzle.marks.items():
        if cell not in covered:
            shape, colour = puzzle.stacks[stack].shape, palette[stack]
            yield tag("path", d=wells_path(frozenset([cell])), fill=colour, opacity=MARK_TINT)
            picture = tag("path", d=outline_path(shape.cells, 0), fill=mark_colour(colour))
            yield moved(*mark_place(shape, cell), picture)
    if dots := dots_path(covered.intersection(puzzle.marks), DOT_RADIUS):
        yield tag("path", d=dots, fill="#fff", opacity=0.85)


def _tray(
    puzzle: Puzzle, pieces: list[Placement], width: float, y: float
) -> tuple[list[str], float]:
    """What to draw from `y` down, and where it ends."""
    used = Counter(puzzle.stack_of(cells) for cells in pieces)
    left = [
        (stack.shape, colour, stack.copies - used[index])
        for index, (stack, colour) in enumerate(zip(puzzle.stacks, colours(puzzle), strict=True))
        if stack.copies > used[index]
    ]
    below = _COUNT if any(copies > 1 for _, _, copies in left) else 0
    boxes = ((item, item[0].cols * _TRAY_CELL, item[0].rows * _TRAY_CELL) for item in left)
    drawn = []
    y += _TRAY_CELL / 2 if left else 0
    for row, height in shelves(boxes, width, _TRAY_CELL):
        y += _TRAY_CELL * 0.75
        for (shape, colour, copies), x in row:
            top = y + (height - shape.rows * _TRAY_CELL) / 2
            piece = _piece(shape.cells, colour)
            drawn.append(moved(_MARGIN + x, top, _TRAY_CELL, piece))
            if copies > 1:
                middle = _MARGIN + x + shape.cols * _TRAY_CELL / 2
                drawn.append(text(f"× {copies}", middle, top + shape.rows * _TRAY_CELL + 14, 15))
        y += height + below
    return drawn, y


def _piece(cells: Cells | tuple[Cell, ...], colour: str) -> str:
    relief, tones = relief_of(cells), tones_of(colour)
    layers = (tag("path", d=path, fill=tone) for path, tone in zip(relief[:3], tones, strict=False))
    seams = tag("path", d=relief.seams, stroke=tones.seams, stroke_width=f"{SEAM_WIDTH:g}")
    return "".join(layers) + seams
