"""The daily's screen: one date's puzzle, and a calendar of the days gone by."""

import datetime
from dataclasses import dataclass, replace

from omino.puzzles.today import day_plan
from omino.view.core.app import App, Screen, bind
from omino.view.core.effects import Focus
from omino.view.core.markup import Child, Node, flag, h
from omino.view.modes.daily import days
from omino.view.modes.daily.card import hero_card
from omino.view.modes.daily.days import RETIRED, Day
from omino.view.modes.daily.order import prepare_today
from omino.view.modes.daily.outcome import strip_figure, tallies
from omino.view.modes.daily.records import STREAK_DAYS
from omino.view.play.results import RESULTS, time_of
from omino.view.widgets.cards import note
from omino.view.widgets.dates import date_words, month_page
from omino.view.widgets.icons import icon
from omino.view.widgets.painted import painted_thumbnail
from omino.view.widgets.render_cache import render_cached

_FIRST_MONTH = datetime.date(2026, 1, 1)  # The calendar goes back no further.
_DATE = "daily-date"


@dataclass(frozen=True)
class Dailies(Screen):
    date: datetime.date | None = None  # None is today, whenever that is.
    month: datetime.date | None = None  # The first day of the month that the calendar shows.

    size = "wide"

    def title(self, app: App) -> str:
        return app.t("daily.title")

    @render_cached
    def body(self, app: App) -> Child:
        date = min(self.date or app.clock.date, app.clock.date)
        return h("div", _day(app, date), self._calendar(app, date), class_="choices dailies")

    def _calendar(self, app: App, chosen: datetime.date) -> Node:
        return month_page(
            app.t,
            self.month or chosen,
            lambda date: _date_cell(app, date, date == chosen),
            lambda app, month: app.show(replace(self, month=month)),
            _FIRST_MONTH,
            app.clock.date,
        )


def open_daily(app: App) -> App:
    return prepare_today(app.show(Dailies()))


def _day(app: App, date: datetime.date) -> Node:
    t, outcome, name = app.t, days.outcome(app, date), date_words(app.t, date)
    if date == app.clock.date:
        name, about = t("daily.today", date=name), h("small", t("daily.about"))
    elif STREAK_DAYS.get(app, date.isoformat()):
        about = h("small", t("daily.counted"))
    elif days.counts(app, date):
        about = h("small", t("daily.still_counts"))
    else:
        about = note(t("daily.past"), "warning")
    retired = (
        note(f"{days.puzzle_name(t, day)}: {time_of(t, result)}", "check")
        for day in (Day(date, kind) for kind in RETIRED)
        if (result := RESULTS.get(app, day.origin))
    )
    title, words = days.puzzle_name(t, Day(date)), days.weekday_and_grade(t, date)
    return h(
        "section",
        h("div", h("h3", name, id=_DATE, tabindex="-1"), about, class_="daily-head"),
        hero_card(app, date, "daily", title, words),
        outcome and strip_figure(t, outcome[1]),
        retired,
        tallies(app),
        class_="daily-day",
    )


def _date_cell(app: App, date: datetime.date, is_chosen: bool) -> Node:
    t, today = app.t, app.clock.date
    if date > today:
        return h("span", str(date.day), aria_hidden="true")
    is_solved, name = days.is_solved(app, date), date_words(t, date)
    # A win of a retired daily was on another board, and earns a tick alone.
    painting = painted_thumbnail(app, day_plan(date).board) if days.outcome(app, date) else None
    return h(
        "button",
        str(date.day),
        h("span", (painting or icon("check")) if is_solved else None, class_="daily-earned"),
        type="button",
        aria_label=f"{name}, {t('course.is_solved')}" if is_solved else name,
        aria_pressed=flag(is_chosen),
        aria_current="date" if date == today else None,
        on_click=bind(_choose, date),
    )


def _choose(app: App, date: datetime.date) -> App:
    """On a phone the puzzle is above the calendar, and the focus brings it into sight."""
    return app.show(Dailies(date)).do(Focus(_DATE))
