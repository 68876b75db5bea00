"""A date's puzzle: its origins, its result, the streak, and dates in words.

Everything here counts in calendar dates, never in hours, so no time zone or clock change can
skip a day or repeat one.
"""

import datetime
from contextlib import suppress
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from omino.puzzles.today import day_grade, day_plan, gentler_grade
from omino.text import Catalogue
from omino.view.core.app import App
from omino.view.modes.daily.records import OPENED, STREAK_DAYS
from omino.view.play.results import RESULTS, Result
from omino.view.widgets.grade_choice import grade_name

ONE_DAY = datetime.timedelta(days=1)


class Kind(Enum):
    PLAIN = "logic"
    MORE_MARKS = "marks"
    # No more of these are made, but players have their games and results.
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


RETIRED = (Kind.EASY, Kind.MEDIUM, Kind.HARD)


class Day(NamedTuple):
    date: datetime.date
    kind: Kind = Kind.PLAIN

    @property
    def origin(self) -> str:
        return f"daily:{self.date.isoformat()}:{self.kind.value}"

    @property
    def grade(self) -> int | None:
        if self.kind in RETIRED:
            return None
        return day_grade(self.date) if self.kind is Kind.PLAIN else gentler_grade(self.date)


@lru_cache(maxsize=4096)  # A win card goes through the results of ten years.
def parse_day(origin: str) -> Day | None:
    try:
        _, date, kind = origin.split(":")
        day = Day(datetime.date.fromisoformat(date), Kind(kind))
    except ValueError:
        return None
    return day if day.origin == origin and (day.grade or day.kind in RETIRED) else None


def forms(date: datetime.date) -> list[Day]:
    """The date's puzzle, and the same with more marks if it has a gentler grade."""
    return [day for kind in (Kind.PLAIN, Kind.MORE_MARKS) if (day := Day(date, kind)).grade]


def outcome(app: App, date: datetime.date) -> tuple[Day, Result] | None:
    """The first win of the date's puzzle, in either form."""
    results = ((day, RESULTS.get(app, day.origin)) for day in forms(date))
    return next(((day, result) for day, result in results if result), None)


def is_solved(app: App, date: datetime.date) -> bool:
    return any(RESULTS.get(app, Day(date, kind).origin) for kind in Kind)


@RESULTS.cached
def solved_days(app: App) -> list[Day]:
    """No record is parsed: there may be thousands."""
    return [day for id in RESULTS.ids(app) if id.startswith("daily:") and (day := parse_day(id))]


@RESULTS.cached
def count_solved(app: App) -> int:
    """Dates, however many of their puzzles were won."""
    return len({id.rpartition(":")[0] for id in RESULTS.ids(app) if id.startswith("daily:")})


@STREAK_DAYS.cached
def run_up_to(app: App, date: datetime.date) -> int:
    """The days in a row that were solved in time, ending with `date`."""
    dates, length = set(STREAK_DAYS.ids(app)), 0
    while (date - length * ONE_DAY).isoformat() in dates:
        length += 1
    return length


def streak(app: App) -> int:
    """Today does not break it until it is over."""
    return run_up_to(app, app.clock.date) or run_up_to(app, app.clock.date - ONE_DAY)


@STREAK_DAYS.cached
def best_streak(app: App) -> int:
    runs: dict[int, int] = {}
    for id in STREAK_DAYS.ids(app):
        with suppress(ValueError):
            number = datetime.date.fromisoformat(id).toordinal()
            runs[number] = runs.get(number - 1, 0) + 1
    return max(runs.values(), default=0)


def opened_in_time(app: App, date: datetime.date) -> App:
    """Notes that it came on screen on its own date, and forgets those that no longer count."""
    for id, opened in OPENED.all(app).items():
        if opened < (date - ONE_DAY).isoformat():
            app = OPENED.drop(app, id)
    return OPENED.put(app, date.isoformat(), date.isoformat())


def counts(app: App, date: datetime.date) -> bool:
    """Whether a win now adds its date to the streak. One begun in time has the next day too."""
    days_late = (app.clock.date - date).days
    return days_late <= 0 or (days_late == 1 and date.isoformat() in OPENED.all(app).values())


def puzzle_name(t: Catalogue, day: Day) -> str:
    return t(f"daily.{day.kind.value}" if day.kind in RETIRED else day_plan(day.date).name_key)


def day_name(t: Catalogue, day: Day) -> str:
    return t("daily.game", name=puzzle_name(t, day), date=short_date_words(t, day.date))


def weekday_name(t: Catalogue, date: datetime.date) -> str:
    return t("date.weekdays_long").split()[date.weekday()]


def weekday_and_grade(t: Catalogue, date: datetime.date) -> str:
    return f"{weekday_name(t, date)} · {grade_name(t, day_grade(date))}"


def short_date_words(t: Catalogue, date: datetime.date) -> str:
    return t("date.short", day=date.day, month=t("date.months_short").split()[date.month - 1])
