"""Choosing a date, a board and marks."""

import datetime
from dataclasses import dataclass, replace
from functools import lru_cache

from omino.drawing.relief import frame_path, wells_path
from omino.formats.sheets.tasks import SheetItem
from omino.puzzles.board import Board, BoardDate
from omino.puzzles.built_in import board_origin
from omino.puzzles.calendar import calendar_board, nearest_date
from omino.rules.cells import bounds
from omino.rules.puzzle import Puzzle
from omino.rules.shape import Moves
from omino.text import Catalogue
from omino.view.core.app import App, bind
from omino.view.core.markup import Child, Node, flag, h
from omino.view.core.routes import Route
from omino.view.modes.boards import finds
from omino.view.modes.boards.games import play_board
from omino.view.modes.boards.marked import MarkedBoard, play_marked, was_won
from omino.view.play.saved.games import find
from omino.view.storage.settings_records import SETTINGS
from omino.view.widgets.cards import note
from omino.view.widgets.cell_labels import calendar_labels, cell_labels
from omino.view.widgets.controls import button, switch
from omino.view.widgets.dates import date_words, month_page
from omino.view.widgets.grade_choice import grade_choice
from omino.view.widgets.icons import icon
from omino.view.widgets.names import board_name
from omino.view.widgets.render_cache import render_cached
from omino.view.widgets.unfolding import UnfoldingScreen, unfold

_WEEKDAY = "calendar-weekday"  # The name of a setting: the board that was last chosen.
_UNIT = 20  # The picture's text is set large and scaled down, since browsers round tiny fonts up.


@dataclass(frozen=True)
class Calendar(UnfoldingScreen):
    has_weekday: bool
    chosen: datetime.date | None = None  # None is today, whenever that is.
    month: datetime.date | None = None  # A day of the month on show, where that is another.
    grade: int | None = None

    size = "wide"

    def title(self, app: App) -> str:
        return app.t("calendar.title")

    @render_cached
    def body(self, app: App) -> Child:
        t, date = app.t, self.chosen or app.clock.date
        codes = finds.codes(app)

        def cell(day: datetime.date) -> Node:
            if not self.reach:
                return h("span")
            board = calendar_board(self.has_weekday).on(day)
            found = len(finds.codes_on(board, codes))
            return _date_cell(app, day, day == date, board, found, was_won(app, board))

        options = h(
            "div",
            switch(t("calendar.weekday"), self.has_weekday, _choose_board),
            grade_choice(t, "calendar-marks", self.grade, _choose_grade),
            class_="stack calendar-options",
        )
        legend = h("small", t("calendar.legend"))
        month = h(
            "div", month_page(t, self.month or date, cell, _turn), legend, class_="calendar-month"
        )
        summary = _summary(app, date, self._board(app), codes)
        return h("div", summary, month, options, class_="choices calendar")

    def footer(self, app: App) -> Child:
        t, board = app.t, self._board(app)
        marked = MarkedBoard(board, self.grade) if self.grade else None
        is_begun = find(app, marked.origin if marked else board_origin(board))
        play = bind(play_marked, marked) if marked else bind(play_board, board)
        return (
            button(t("export.print"), bind(_print, self.has_weekday), symbol="print"),
            button(t("keep.continue" if is_begun else "workshop.play"), play, "primary"),
        )

    def _board(self, app: App) -> Board:
        return calendar_board(self.has_weekday).on(self.chosen or app.clock.date)


def open_calendar(app: App, date: BoardDate | None = None, grade: int | None = None) -> App:
    if date is None:
        return unfold(app, Calendar(SETTINGS.get(app, _WEEKDAY) is True), 1)
    chosen = nearest_date(date, app.clock.date)
    return unfold(app, Calendar(date.weekday is not None, chosen, grade=grade), 1)


def _summary(app: App, date: datetime.date, board: Board, codes: dict[str, list[str]]) -> Node:
    t, found = app.t, len(finds.codes_on(board, codes))
    facts: Child = note(t("modes.solutions", n=board.total), "check" if was_won(app, board) else "")
    if found:
        tally = t("collection.found", count=finds.tally(t, board, found))
        facts = button(tally, bind(Route.BOARD_SOLUTIONS, board))
    typed = h(
        "input", type="date", value=date.isoformat(), aria_label=t("calendar.date"), on_change=_type
    )
    words = h(
        "div",
        h("h3", board_name(t, board), aria_live="polite"),
        h("small", t("calendar.about")),
        facts,
        typed,
    )
    return h("section", _picture(t, board), words, class_="calendar-date")


@lru_cache(maxsize=2)
def _picture(t: Catalogue, board: Board) -> Node:
    labels = cell_labels(t, board.puzzle)
    cells = frozenset(labels)
    _, _, rows, cols = bounds(cells)
    words = (
        h(
            "text",
            label.written,
            x=(col + 0.5) * _UNIT,
            y=(row + 0.64) * _UNIT,
            class_=None if (row, col) in board.cells else "showing",
        )
        for (row, col), label in labels.items()
    )
    return h(
        "svg",
        h("path", d=frame_path(cells), class_="frame"),
        h("path", d=wells_path(board.cells), class_="cells"),
        h("path", d=wells_path(cells - board.cells), class_="showing"),
        h("g", words, transform=f"scale({1 / _UNIT})"),
        class_="thumbnail",
        viewBox=f"-0.3 -0.3 {cols + 0.6} {rows + 0.6}",
        aria_hidden="true",
    )


def _date_cell(
    app: App, date: datetime.date, is_chosen: bool, board: Board, found: int, is_solved: bool
) -> Node:
    t = app.t
    facts = [date_words(t, date), t("modes.solutions", n=board.total)]
    if is_solved:
        facts.append(t("collection.found", count=found) if found else t("course.is_solved"))
    return h(
        "button",
        h("span", str(date.day), icon("check") if is_solved else None, aria_hidden="true"),
        h("small", f"{found}/{board.total}" if found else str(board.total), aria_hidden="true"),
        h("span", ", ".join(facts), class_="unseen"),
        type="button",
        aria_pressed=flag(is_chosen),
        aria_current="date" if date == app.clock.date else None,
        on_click=bind(_choose, date),
    )


def _screen(app: App) -> Calendar:
    return app.screen(Calendar) or Calendar(False, reach=1)


def _choose(app: App, date: datetime.date) -> App:
    return app.show(replace(_screen(app), chosen=date, month=None))


def _type(app: App, text: str) -> App:
    try:
        return _choose(app, datetime.date.fromisoformat(text))
    except ValueError:  # It is half typed.
        return app


def _turn(app: App, month: datetime.date) -> App:
    return app.show(replace(_screen(app), month=month))


def _choose_board(app: App, has_weekday: bool) -> App:
    app = SETTINGS.put(app, _WEEKDAY, has_weekday)
    return app.show(replace(_screen(app), has_weekday=has_weekday))


def _choose_grade(app: App, grade: int | None) -> App:
    return app.show(replace(_screen(app), grade=grade))


def _print(app: App, has_weekday: bool) -> App:
    calendar = calendar_board(has_weekday)
    labels = {cell: each.written for cell, each in calendar_labels(app.t, has_weekday).items()}
    puzzle = Puzzle.of(calendar.cells, calendar.pieces, Moves.ROTATE_FLIP)
    item = SheetItem(puzzle, app.t("calendar.title"), labels=labels, is_for_any_date=True)
    return Route.PRINT_SHEET(app, item)
