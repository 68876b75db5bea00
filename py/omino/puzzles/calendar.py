"""The calendar puzzle: cover the board so that only a date's cells stay showing."""

import datetime
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from omino.puzzles.board import Board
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

    def showing(self, date: datetime.date) -> Cells:
        """The cells that stay uncovered."""
        numbers = {Unit.MONTH: date.month, Unit.DAY: date.day, Unit.WEEKDAY: date.weekday()}
        return frozenset(cell for cell, (unit, n) in self.labels.items() if n == numbers[unit])

    def on(self, date: datetime.date) -> Board:
        """With the date's cells as holes. Dates of different years can share it, and its id."""
        id = f"{date.month:02}-{date.day:02}" + (f"-{date.weekday()}" if self.has_weekday else "")
        day = (
            datetime.date(_LEAP_YEAR, date.month, date.day) - datetime.date(_LEAP_YEAR, 1, 1)
        ).days
        total = TOTALS[8 * day + (1 + date.weekday() if self.has_weekday else 0)]
        return Board(id, self.cells - self.showing(date), lambda: self.pieces, total)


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
