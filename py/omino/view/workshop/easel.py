"""The board of the draft: painting its cells, and locking given pieces."""

from dataclasses import replace
from functools import partial

from omino.formats.palette import labels
from omino.rules.cells import Cell, Cells, is_connected
from omino.rules.puzzle import MAX_PIECE_CELLS, Placement, Tiling
from omino.view.app import App
from omino.view.events import Key, Pointer
from omino.view.markup import Child, Node, flag, h
from omino.view.play.words import rows_words
from omino.view.widgets import button, choice, icon_button
from omino.view.workshop import art, verdict
from omino.view.workshop.bench import Bench, edit
from omino.view.workshop.draft import locked, unlocked, with_board
from omino.view.workshop.pad import Stroke, by_key, by_pointer, on_grid, pad, painted
from omino.view.workshop.verdict import Findings
from omino.view.workshop.verdict_card import verdict_card

PAD = "workshop-board"
_SMALL_CELLS = 12  # On a grid with more cells a side, zoom is offered.


def easel(app: App) -> Node:
    bench, t = app.part(Bench), app.t
    draft = bench.draft
    label = t("workshop.grid", rows=draft.rows, cols=draft.cols)
    board = pad(PAD, label, (draft.rows, draft.cols), bench.brush, _layers(app), _point, _key)
    is_zoomed = bench.zoomed and _can_zoom(bench)
    return h(
        "div",
        h("div", board, class_="workshop-stage zoomed" if is_zoomed else "workshop-stage"),
        h("p", _advice(app), class_="workshop-advice muted"),
        h("p", t("workshop.keys"), id=f"{PAD}-keys", class_="unseen"),
        verdict_card(app),
        _tools(app),
        class_="workshop-easel",
    )


def _layers(app: App) -> Child:
    bench, findings = app.part(Bench), app.part(Findings)
    puzzle, trail, reason = bench.draft.puzzle, bench.brush.trail, findings.answer.reason
    if trail and not bench.locking:
        return art.board_art(painted(puzzle.board, trail)), art.given_art(puzzle.given)
    return (
        art.board_art(puzzle.board),
        art.given_art(puzzle.given),
        art.reason_art(reason) if reason else art.solution_art(findings.on_board),
        art.marked_art(painted(bench.marked, trail) & puzzle.area),
    )


def _advice(app: App) -> str:
    bench = app.part(Bench)
    if bench.locking:
        return app.t("workshop.how_to_lock", limit=MAX_PIECE_CELLS)
    return app.t("workshop.keys") if bench.brush.keyed else app.t("workshop.how_to_paint")


def _tools(app: App) -> Node:
    t, bench = app.t, app.part(Bench)
    tools = (False, t("workshop.tool_cells")), (True, t("workshop.tool_given"))
    zoom = icon_button("fit", t("workshop.zoom"), _zoom, aria_pressed=flag(bench.zoomed))
    can_lock = len(bench.marked) <= MAX_PIECE_CELLS and is_connected(bench.marked)
    lock = partial(_lock, bench.marked) if can_lock else None
    return h(
        "div",
        choice("workshop-tool", t("workshop.tool"), tools, bench.locking, _choose_tool),
        button(t("workshop.lock"), lock, symbol="lock", key="lock") if bench.locking else None,
        zoom if _can_zoom(bench) else None,
        class_="workshop-tools row",
    )


def _can_zoom(bench: Bench) -> bool:
    return max(bench.draft.rows, bench.draft.cols) > _SMALL_CELLS


def _zoom(app: App) -> App:
    return app.with_part(replace(app.part(Bench), zoomed=not app.part(Bench).zoomed))


def _choose_tool(app: App, locking: bool) -> App:
    return app.with_part(replace(app.part(Bench), locking=locking, marked=frozenset()))


def _point(app: App, pointer: Pointer) -> App:
    bench = app.part(Bench)
    return _stroked(app, by_pointer(bench.brush, pointer, bench.draft.rows, bench.draft.cols))


def _key(app: App, key: Key) -> App | None:
    bench = app.part(Bench)
    draft = bench.draft
    if key.letter == "r" and not (key.ctrl or key.alt):
        return app.say(_row_words(app, on_grid(bench.brush.cursor, draft.rows, draft.cols)[0]))
    cells = bench.marked if bench.locking else draft.puzzle.board
    stroke = by_key(bench.brush, key, draft.rows, draft.cols, cells)
    if stroke is None:
        return None
    app, (row, col) = _stroked(app, stroke), stroke.brush.cursor
    return app.say(app.t("say.cell", row=row + 1, col=col + 1, what=_content(app, (row, col))))


def _stroked(app: App, stroke: Stroke) -> App:
    bench, trail = replace(app.part(Bench), brush=stroke.brush), stroke.done
    app, puzzle = app.with_part(bench), bench.draft.puzzle
    if not trail:
        return app
    if not bench.locking:
        return edit(app, partial(with_board, board=painted(puzzle.board, trail)))
    if given := _piece_at(puzzle.given, trail[0]):
        return edit(app, partial(unlocked, cells=given))
    if shown := _piece_at(app.part(Findings).on_board, trail[0]):
        return _lock(shown, app)
    return app.with_part(replace(bench, marked=painted(bench.marked, trail) & puzzle.area))


def _lock(cells: Cells, app: App) -> App:
    """A solution on show stays there, so that more of its pieces can be locked."""
    shown = app.part(Findings).on_board
    solved = replace(app.part(Bench).draft.puzzle, solution=shown)
    app = edit(app, lambda draft: locked(replace(draft, puzzle=solved) if shown else draft, cells))
    return (verdict.show(0, app) if shown else app).say(app.t("workshop.locked"))


def _piece_at(pieces: Tiling, cell: Cell) -> Placement | None:
    return next((cells for cells in pieces if cell in cells), None)


def _content(app: App, cell: Cell) -> str:
    t, bench, findings = app.t, app.part(Bench), app.part(Findings)
    puzzle = bench.draft.puzzle
    if cell not in puzzle.area:
        return t("say.given") if cell in puzzle.board else t("workshop.say_none")
    if cell in bench.marked:
        return t("workshop.say_marked")
    if piece := _piece_at(findings.on_board, cell):
        return t("say.piece", piece=labels(puzzle)[puzzle.stack_of(piece) or 0])
    reason = findings.answer.reason
    is_blamed = reason and cell in reason.cells and reason.cells != puzzle.area
    return t("workshop.say_blamed") if is_blamed else t("workshop.say_cell")


def _row_words(app: App, row: int) -> str:
    contents: dict[str, list[Cell]] = {}
    for col in range(app.part(Bench).draft.cols):
        contents.setdefault(_content(app, (row, col)), []).append((row, col))
    return ". ".join(f"{rows_words(app.t, cells)}: {what}" for what, cells in contents.items())
