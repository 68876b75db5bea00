"""Dates in words, and a month of them to choose from."""

import datetime
from collections.abc import Callable

from omino.puzzles.board import BoardDate
from omino.text import Catalogue
from omino.view.core.app import App, bind
from omino.view.core.markup import Node, h
from omino.view.widgets.controls import icon_button

_DAY = datetime.timedelta(days=1)


def date_words(t: Catalogue, date: datetime.date) -> str:
    month = t("date.months_in_dates").split()[date.month - 1]
    return t("date.long", day=date.day, month=month, year=str(date.year))


def board_date_words(t: Catalogue, date: BoardDate) -> str:
    words = t("date.short", day=date.day, month=t("date.months_in_dates").split()[date.month - 1])
    if date.weekday is None:
        return words
    weekday = t("date.weekdays_long").split()[date.weekday]
    return t("date.with_weekday", weekday=weekday, date=words)


def month_page(
    t: Catalogue,
    month: datetime.date,
    cell: Callable[[datetime.date], Node],
    turn: Callable[[App, datetime.date], App],
    earliest: datetime.date = datetime.date.min,
    latest: datetime.date = datetime.date.max,
) -> Node:
    """`month` is any day of it. `turn` gets the first day of the month before or after."""
    first = month.replace(day=1)
    last = (
        first.replace(day=31) if first.month == 12 else first.replace(month=first.month + 1) - _DAY
    )
    back = bind(turn, (first - _DAY).replace(day=1)) if first > earliest else None
    on = bind(turn, last + _DAY) if last < latest else None
    name = t("date.month", month=t("date.months").split()[first.month - 1], year=str(first.year))
    head = h(
        "div",
        icon_button("left", t("date.earlier"), back),
        h("h3", name, aria_live="polite"),
        icon_button("right", t("date.later"), on),
        class_="choice-pager",
    )
    weekdays = (h("small", name, aria_hidden="true") for name in t("date.weekdays").split())
    blanks = (h("span") for _ in range(first.weekday()))
    cells = (cell(first.replace(day=day + 1)) for day in range(last.day))
    return h("section", head, h("div", weekdays, blanks, cells, class_="month", key=str(first)))
