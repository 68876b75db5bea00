"""The board and the pieces in words, as the screen shows them, for players who do not see it."""

from collections.abc import Collection, Iterable
from itertools import groupby

from omino.rules.cells import Cell, Cells, bounds
from omino.rules.shape import Shape
from omino.text import Catalogue
from omino.view.core.play_state import Hold, Play
from omino.view.play import hand, table
from omino.view.widgets.cell_labels import cell_labels


def piece_name(play: Play, cells: Collection[Cell]) -> str:
    return play.names[play.puzzle.stack_index(cells)]


def cells_words(t: Catalogue, play: Play, cells: Iterable[Cell]) -> str:
    """Such as "row 1, columns 2 to 4; row 2, column 2"."""
    return rows_words(t, [play.layout.camera.seen(cell) for cell in cells])


def shape_words(t: Catalogue, play: Play, cells: Collection[Cell]) -> str:
    return rows_words(t, Shape.of(cells).transformed(play.layout.camera.turn).cells)


def hold_words(t: Catalogue, play: Play, hold: Hold) -> str:
    piece = play.names[hold.stack]
    if hold.at is None:
        return t("say.held_in_tray", piece=piece, shape=shape_words(t, play, hold.offsets))
    if not table.is_over_board(play.layout, hold.cells):
        where = _overhang(t, play, hold.cells)
        return t(
            "say.held_on_table", piece=piece, sides=where, shape=shape_words(t, play, hold.offsets)
        )
    row, col = play.layout.camera.seen(hold.at)
    here = {"piece": piece, "row": row + 1, "col": col + 1}
    if sides := _overhang(t, play, hold.cells):
        return t("say.held_outside", **here, sides=sides, shape=shape_words(t, play, hold.offsets))
    blocked = hand.clashes(play, hold.cells)
    misfit = "say.overlaps" if blocked <= play.puzzle.board else "say.on_hole"
    fit = t(misfit if blocked else "say.fits")
    if (owner := hand.wronged_stack(play, hold)) is not None:
        fit = t("say.on_mark", piece=play.names[owner])
    return t("say.held", **here, fit=fit, cells=cells_words(t, play, hold.cells))


def loose_words(t: Catalogue, play: Play, cells: Cells) -> str:
    piece, over = piece_name(play, cells), list(filter(play.layout.camera.spans, cells))
    if over:
        return t("say.loose", piece=piece, cells=cells_words(t, play, over))
    return t("say.on_table", piece=piece)


def _overhang(t: Catalogue, play: Play, cells: Cells) -> str:
    camera = play.layout.camera
    top, left, rows, cols = bounds([camera.seen(cell) for cell in cells])
    sides = {
        "say.above": -top,
        "say.below": top + rows - camera.grid[0],
        "say.left": -left,
        "say.right": left + cols - camera.grid[1],
    }
    return ", ".join(t(key, n=far) for key, far in sides.items() if far > 0)


def stack_words(t: Catalogue, play: Play, stack: int) -> str:
    shape = shape_words(t, play, play.position.poses[stack].cells)
    said = t("say.stack", piece=play.names[stack], n=hand.in_tray(play)[stack], shape=shape)
    marks = play.puzzle.stacks[stack].marks & play.position.empty
    return f"{said} {t('say.its_marks', cells=cells_words(t, play, marks))}" if marks else said


def cursor_words(t: Catalogue, play: Play) -> str:
    if play.tray_cursor is not None:
        return t("say.in_tray", stack=stack_words(t, play, play.tray_cursor))
    over = (cells for cells in reversed(hand.loose(play)) if play.cursor in cells)
    lying = [t("say.under", piece=piece_name(play, cells)) for cells in over]
    if not play.layout.camera.spans(play.cursor):
        return " ".join([t("say.table"), *lying])
    row, col = play.layout.camera.seen(play.cursor)
    cell = t("say.cell", row=row + 1, col=col + 1, what=_content(t, play, play.cursor))
    return " ".join([cell, *lying])


def row_words(t: Catalogue, play: Play, row: int) -> str:
    camera = play.layout.camera
    contents = [_content(t, play, camera.unseen((row, col))) for col in range(camera.grid[1])]
    runs, col = [], 0
    for what, run in groupby(contents):
        length = len(list(run))
        runs.append(f"{_span(t, col, length)} {what}")
        col += length
    return t("say.row", row=row + 1, runs="; ".join(runs))


def _content(t: Catalogue, play: Play, cell: Cell) -> str:
    if cells := play.position.cover.get(cell):
        trial = play.position.trial
        key = "say.trial_piece" if trial and cells not in trial.placed else "say.piece"
        return t(key, piece=piece_name(play, cells))
    label = cell_labels(t, play.puzzle).get(cell)
    if label and cell not in play.puzzle.board:
        return t("say.labelled", label=label.spoken, what=t("say.showing"))
    if cell not in play.position.empty:
        return t("say.given" if cell in play.puzzle.board else "say.hole")
    stack = play.puzzle.marks.get(cell)
    what = t("say.empty") if stack is None else t("say.mark", piece=play.names[stack])
    what = t("say.labelled", label=label.spoken, what=what) if label else what
    return t("say.noted", what=what) if any(cell in note for note in play.position.notes) else what


def rows_words(t: Catalogue, cells: Iterable[Cell]) -> str:
    lines = []
    for row, group in groupby(sorted(cells), key=lambda cell: cell[0]):
        runs = groupby(enumerate(col for _, col in group), key=lambda pair: pair[1] - pair[0])
        spans = (_span(t, run[0][1], len(run)) for run in (list(pairs) for _, pairs in runs))
        lines.append(t("say.cells", row=row + 1, spans=", ".join(spans)))
    return "; ".join(lines)


def _span(t: Catalogue, first: int, length: int) -> str:
    if length == 1:
        return t("say.column", col=first + 1)
    return t("say.columns", first=first + 1, last=first + length)
