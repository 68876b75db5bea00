"""Counts the solutions of every calendar date, and writes py/omino/puzzles/calendar_totals.py."""

import datetime
import textwrap
from collections.abc import Iterator

from omino.protocol.solving import Count
from omino.protocol.steps import finished
from omino.puzzles.calendar import MONTH_AND_DAY, WITH_WEEKDAY, CalendarBoard
from omino.solver.counting import count
from tools.project import SOURCE

_LEAP_YEARS = range(2000, 2028, 4)  # In these, each date falls once on every weekday.
_MODULE = '''"""How many solutions each date has. tools/calendar_totals.py writes this file.

Eight figures for each day of a leap year: without a weekday, then from Monday to Sunday.
"""

_FIGURES = """
{figures}
"""
TOTALS = tuple(map(int, _FIGURES.split()))
'''


def every_date() -> Iterator[tuple[CalendarBoard, datetime.date]]:
    """Each of the 366 + 2,562 puzzles once, in the order of the totals."""
    for day in range(366):
        dates = [datetime.date(year, 1, 1) + datetime.timedelta(day) for year in _LEAP_YEARS]
        yield MONTH_AND_DAY, dates[0]
        for date in sorted(dates, key=datetime.date.weekday):
            yield WITH_WEEKDAY, date


def counted(board: CalendarBoard, date: datetime.date) -> int | None:
    return finished(count(Count(board.on(date).puzzle))).distinct


if __name__ == "__main__":
    figures = textwrap.fill(" ".join(str(counted(*each)) for each in every_date()), 100)
    path = SOURCE / "omino" / "puzzles" / "calendar_totals.py"
    path.write_text(_MODULE.format(figures=figures), encoding="utf-8", newline="\n")
