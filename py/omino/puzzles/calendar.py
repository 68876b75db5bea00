"""The calendar puzzle: cover the board so that only a date's cells stay showing."""

import datetime
import re
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import NamedTuple

from omino.puzzles.board import Board, BoardDate
from omino.puzzles.calendar_totals import TOTALS
from omino.rules.cells import Cell, Cells
from omino.rules.sets import PENTOMINOES, TETROMINOES
from omino.rules.shape import Shape

_LEAP_YEAR = 2000


class Unit(Enum):
    MONTH = "month"
    DAY = "day"
    WEEKDAY = "weekday"


class Label(NamedTuple):
    unit: Unit
    number: int  # As `datetime` has it: months and days from 1, weekdays from 0 for Monday.


@dataclass(frozen=True, eq=False)
class CalendarBoard:
    labels: dict[Cell, Label]  # Of every cell, in reading order.
    pieces: tuple[Shape, ...]
    has_weekday: bool

    @property
    def cells(self) -> Cells:
        return frozenset(self.labels)

    def on(self, date: datetime.date) -> Board:
        """With the date's cells as holes. Dates of different years can share it, and its id."""
        return _board(BoardDate(date.month, date.day, date.weekday() if self.has_weekday else None))


_MONTHS = {divmod(month, 6): Label(Unit.MONTH, month + 1) for month in range(12)}
_DAYS = {(2 + day // 7, day % 7): Label(Unit.DAY, day + 1) for day in range(31)}
_FROM_SUNDAY = (6, 3), (6, 4), (6, 5), (6, 6), (7, 4), (7, 5), (7, 6)
_WEEKDAYS = {cell: Label(Unit.WEEKDAY, (n - 1) % 7) for n, cell in enumerate(_FROM_SUNDAY)}

MONTH_AND_DAY = CalendarBoard(
    _MONTHS | _DAYS,
    (Shape.drawn("###", "###"), *map(PENTOMINOES.__getitem__, "LNPUVYZ")),
    has_weekday=False,
)
WITH_WEEKDAY = CalendarBoard(
    _MONTHS | _DAYS | _WEEKDAYS,
    (*map(PENTOMINOES.__getitem__, "LNPTUVZ"), *map(TETROMINOES.__getitem__, "ILS")),
    has_weekday=True,
)


def calendar_board(weekday: bool) -> CalendarBoard:
    return WITH_WEEKDAY if weekday else MONTH_AND_DAY


def nearest_date(date: BoardDate, to: datetime.date) -> datetime.date | None:
    """A day that has this board, if the calendar has one. They recur within 40 years."""
    years = range(max(to.year - 40, datetime.MINYEAR), min(to.year + 40, datetime.MAXYEAR) + 1)
    days = []
    for year in years:
        with suppress(ValueError):  # No such day in that year.
            days.append(datetime.date(year, date.month, date.day))
    fitting = (day for day in days if date.weekday in (None, day.weekday()))
    return min(fitting, key=lambda day: abs(day - to), default=None)


def board_with_id(id: str) -> Board | None:
    found = re.fullmatch(r"([0-9]{2})-([0-9]{2})(?:-([0-6]))?", id)
    if found is None:
        return None
    return _checked(int(found[1]), int(found[2]), int(found[3]) if found[3] else None)


def board_with_cells(cells: Cells) -> Board | None:
    """The board of the date that these cells leave showing, if they leave just that."""
    calendar = calendar_board(weekday=len(cells) > len(MONTH_AND_DAY.labels))
    showing = dict(label for cell, label in calendar.labels.items() if cell not in cells)
    board = _checked(
        showing.get(Unit.MONTH, 0), showing.get(Unit.DAY, 0), showing.get(Unit.WEEKDAY)
    )
    return board if board and board.cells == cells else None


def _checked(month: int, day: int, weekday: int | None) -> Board | None:
    try:
        return _board(BoardDate(month, day, weekday))
    except ValueError:
        return None


@cache
def _board(date: BoardDate) -> Board:
    month, day, weekday = date
    number = (datetime.date(_LEAP_YEAR, month, day) - datetime.date(_LEAP_YEAR, 1, 1)).days
    calendar = calendar_board(weekday is not None)
    id = f"{month:02}-{day:02}" + ("" if weekday is None else f"-{weekday}")
    total = TOTALS[8 * number + (0 if weekday is None else 1 + weekday)]
    numbers = dict(zip(Unit, date, strict=True))
    cells = frozenset(cell for cell, (unit, n) in calendar.labels.items() if n != numbers[unit])
    return Board(id, cells, lambda: calendar.pieces, total, date=date)
