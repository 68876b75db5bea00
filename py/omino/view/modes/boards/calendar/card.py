"""The calendar at home."""

from omino.puzzles.calendar import calendar_board
from omino.view.core.app import App
from omino.view.core.routes import Route
from omino.view.modes.boards.marked import was_won
from omino.view.widgets.cards import HomeCard, card, note
from omino.view.widgets.thumbnail import piece_thumbnail


def cards(app: App) -> list[HomeCard]:
    t, today = app.t, app.clock.date
    is_done = any(was_won(app, calendar_board(weekday).on(today)) for weekday in (False, True))
    words = note(t("calendar.today_solved"), "check") if is_done else note(t("calendar.note"))
    art = piece_thumbnail(calendar_board(False).pieces[0], 4)
    return [HomeCard("ways", card(art, t("calendar.title"), words, Route.CALENDAR), rank=3)]
