"""Boards, marks and pieces in ink. They are in cell units, for cells of `size` millimetres."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import lru_cache

from omino.drawing.marks import DOT_RADIUS, mark_place
from omino.drawing.outline import middle_cell, outline_path, seams_path
from omino.formats.svg import dots_path, moved, tag, text
from omino.rules.cells import TURN_RIGHT, Cell, Cells, bounds, parts, rectangle, shifted
from omino.rules.puzzle import Puzzle, Stack, in_order
from omino.rules.shape import Shape

_GIVEN, _PLACED, _MARK = "#bbb", "#eee", "#444"


def on_end(puzzle: Puzzle) -> Puzzle:
    """A quarter turn of everything, the pieces too, so that it stays the same puzzle."""
    top, left, _, _ = bounds([TURN_RIGHT(cell) for cell in puzzle.board])

    def turned(cells: Cells) -> Cells:
        return shifted([TURN_RIGHT(cell) for cell in cells], (-top, -left))

    stacks = (
        Stack(stack.shape.transformed(TURN_RIGHT), stack.copies, turned(stack.marks))
        for stack in puzzle.stacks
    )
    return replace(
        puzzle,
        board=turned(puzzle.board),
        stacks=tuple(stacks),
        given=frozenset(map(turned, puzzle.given)),
        solution=puzzle.solution and frozenset(map(turned, puzzle.solution)),
    )


def task_figure(puzzle: Puzzle, labels: Mapping[Cell, str], x: float, y: float, size: float) -> str:
    marks = (_mark(puzzle.stacks[stack].shape, cell) for cell, stack in puzzle.marks.items())
    return _on_board(puzzle, labels, x, y, size, *marks)


def answer_figure(
    puzzle: Puzzle, labels: Mapping[Cell, str], size: float, name: Callable[[Shape], str]
) -> str:
    """The stored solution. Gaps stay white, and a covered mark is a dot."""
    drawn = []
    for cells in in_order(puzzle.solution or ()):
        drawn.append(piece_figure(cells, size, _PLACED, line=0.9, gap=0.36))
        shape, unmarked = (
            puzzle.stacks[puzzle.stack_index(cells)].shape,
            cells - puzzle.marks.keys(),
        )
        drawn.append(label(unmarked, name(shape), 0.55) if unmarked else "")
    dots = tag("path", d=dots_path(puzzle.marks, DOT_RADIUS), fill="#000") if puzzle.marks else ""
    showing = {cell: labels[cell] for cell in labels if cell not in puzzle.board}
    return _on_board(puzzle, showing, 0, 0, size, *drawn, dots)


def piece_figure(
    cells: Collection[Cell], size: float, fill: str = "#fff", line: float = 0.5, gap: float = 0
) -> str:
    """`gap` shortens the lines between its cells, so that touching pieces stand apart."""
    thin = min(size / 8, 1) / size  # A millimetre in cell units, and less where cells are tiny.
    outline = outline_path(cells, 0, 0)
    return (
        tag("path", d=outline, fill=fill)
        + tag("path", d=seams_path(cells, gap), stroke="#888", stroke_width=0.2 * thin)
        + tag("path", d=outline, fill="none", stroke="#000", stroke_width=line * thin)
    )


@lru_cache(maxsize=256)
def small_piece(shape: Shape) -> str:
    """For the list beside a board. It lies as dealt, like its marks."""
    seams = tag("path", d=seams_path(shape.cells, 0), stroke="#888", stroke_width=0.07)
    outline = outline_path(shape.cells, 0, 0)
    return (
        tag("path", d=outline, fill=_PLACED)
        + seams
        + tag("path", d=outline, fill="none", stroke="#000", stroke_width=0.1)
    )


def label(cells: Collection[Cell], name: str, size: float) -> str:
    return _written(middle_cell(cells), name.replace("l", "ℓ"), size) if name else ""


def _written(cell: Cell, words: str, size: float) -> str:
    """It is set large and scaled down, since browsers round tiny fonts up."""
    large = text(words, 0, 0, 20, font_weight=650, text_anchor="middle")
    return moved(cell[1] + 0.5, cell[0] + 0.5, size / 20, large)


def _on_board(
    puzzle: Puzzle, labels: Mapping[Cell, str], x: float, y: float, size: float, *drawn: str
) -> str:
    top, left, _, _ = bounds(puzzle.board)
    showing = sorted(labels.keys() - puzzle.board)
    return moved(
        x - left * size,
        y - top * size,
        size,
        _holes(puzzle.board.union(showing), size),
        *(piece_figure([cell], size, _GIVEN) for cell in showing),
        piece_figure(puzzle.board, size, line=0.8),
        *(piece_figure(cells, size, _GIVEN, line=0.8) for cells in in_order(puzzle.given)),
        *(_written(cell, word, 0.32) for cell, word in labels.items() if cell not in puzzle.marks),
        *drawn,
    )


def _mark(shape: Shape, cell: Cell) -> str:
    return moved(*mark_place(shape, cell), _silhouette(shape))


@lru_cache(maxsize=256)
def _silhouette(shape: Shape) -> str:
    """Dark, to survive a photocopier, with white seams so that its cells can be counted."""
    seams = tag("path", d=seams_path(shape.cells, 0), stroke="#fff", stroke_width=0.08)
    return tag("path", d=outline_path(shape.cells, 0, 0), fill=_MARK) + seams


def _holes(board: Cells, size: float) -> str:
    """Crossed out, or a hole of one cell would look like one more cell."""
    top, left, rows, cols = bounds(board)
    if len(board) == rows * cols:
        return ""
    _outside, *holes = parts(shifted(rectangle(rows + 2, cols + 2), (top - 1, left - 1)) - board)
    crosses = "".join(f"M{c} {r}l1 1m0 -1l-1 1" for hole in holes for r, c in sorted(hole))
    return tag("path", d=crosses, stroke="#000", stroke_width=0.25 / size) if holes else ""
