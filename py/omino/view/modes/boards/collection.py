"""The collection's screens: the boards that have solutions, and one board's solutions."""

from dataclasses import dataclass, replace
from functools import partial

from omino.puzzles.board import Board
from omino.puzzles.built_in import BOARDS, board_origin
from omino.puzzles.calendar import MONTH_AND_DAY
from omino.view.core.app import App, Screen, bind
from omino.view.core.markup import Child, Node, h
from omino.view.core.routes import Route
from omino.view.modes.boards import finds
from omino.view.modes.boards.board_cards import solution_picture
from omino.view.modes.boards.finds import tally
from omino.view.modes.boards.games import play_board
from omino.view.modes.boards.records import Find
from omino.view.play.results import RESULTS, best_line
from omino.view.widgets import cards
from omino.view.widgets.card_art import scene
from omino.view.widgets.controls import button, icon_button
from omino.view.widgets.names import board_name
from omino.view.widgets.render_cache import render_cached
from omino.view.widgets.thumbnail import board_thumbnail

PAGE = 24  # Only a page of solutions is ever checked and drawn.


@dataclass(frozen=True)
class Collection(Screen):
    size = "wide"

    def title(self, app: App) -> str:
        return app.t("collection.title")

    @render_cached
    def body(self, app: App) -> Child:
        by_board = finds.codes(app)
        found = ((board, finds.codes_on(board, by_board)) for board in BOARDS.values())
        shelves = [_board_card(app, board, codes) for board, codes in found if codes]
        if count := finds.count_on_dates(app):
            shelves.append(_calendar_card(app, count))
        about = h("p", app.t("collection.about"), class_="muted")
        if shelves:
            return h("div", about, cards.grid(shelves, "choice-tall"), class_="stack choices")
        go = button(app.t("collection.to_gallery"), App.close)
        empty = h("h3", app.t("collection.empty"))
        return h("div", scene("collection"), empty, about, go, class_="stack collection-empty")


@dataclass(frozen=True)
class BoardSolutions(Screen):
    board: Board
    page: int = 0

    size = "wide"

    def title(self, app: App) -> str:
        return board_name(app.t, self.board)

    @render_cached
    def body(self, app: App) -> Child:
        t, board = app.t, self.board
        newest_first = list(enumerate(finds.in_finding_order(app, board), 1))[::-1]
        pages = max(-(-len(newest_first) // PAGE), 1)
        page = min(self.page, pages - 1)
        shown = newest_first[page * PAGE : (page + 1) * PAGE]
        best = RESULTS.get(app, board_origin(board))
        summary = h(
            "div",
            h("h3", t("collection.found", count=tally(t, board, len(newest_first)))),
            h("small", best_line(t, best)) if best else None,
            self._pager(app, page, pages) if pages > 1 else None,
            class_="choice-head",
        )
        solutions = (_solution(app, board, number, *entry) for number, entry in shown)
        return h("div", summary, cards.grid(solutions, "collection-solutions"), class_="choices")

    def footer(self, app: App) -> Child:
        return button(app.t("collection.play"), bind(play_board, self.board), "primary")

    def _pager(self, app: App, page: int, pages: int) -> Node:
        def turn(symbol: str, key: str, to: int) -> Node:
            action = partial(App.show, screen=replace(self, page=to))
            return icon_button(symbol, app.t(key), action if 0 <= to < pages else None)

        return h(
            "div",
            turn("left", "collection.newer", page - 1),
            h("span", app.t("collection.page", page=page + 1, pages=pages), role="status"),
            turn("right", "collection.older", page + 1),
            class_="choice-pager",
        )


def open_collection(app: App) -> App:
    return app.show(Collection())


def open_solutions(app: App, board: Board) -> App:
    return app.show(BoardSolutions(board))


def _board_card(app: App, board: Board, codes: list[str]) -> Node:
    t, best = app.t, RESULTS.get(app, board_origin(board))
    return cards.card(
        solution_picture(board, codes) or board_thumbnail(board.cells),
        board_name(t, board),
        [cards.note(tally(t, board, len(codes)), "check"), best and cards.note(best_line(t, best))],
        bind(open_solutions, board),
    )


def _calendar_card(app: App, count: int) -> Node:
    """One for all the dates, which the calendar lists."""
    found = cards.note(app.t("modes.solutions", n=count), "check")
    art = board_thumbnail(MONTH_AND_DAY.cells)
    return cards.card(art, app.t("calendar.title"), found, Route.CALENDAR)


def _solution(app: App, board: Board, number: int, find: Find, code: str) -> Node:
    solution = finds.picture(board, code, find.view)
    mark = None
    if solution is None:
        mark = cards.note(app.t("collection.damaged"), "warning")
    elif find.helped:
        mark = cards.note(app.t("collection.helped"), "hint")
    caption = h("span", h("b", app.t("collection.number", n=number)), " ", mark)
    return h("li", board_thumbnail(board.cells, solution or frozenset()), caption, class_="card")
