"""What is said of a solved day: on its win card, and in the text that is shared."""

import datetime

from omino.puzzles.today import day_grade
from omino.text import Catalogue, Message
from omino.view.core.app import App
from omino.view.core.markup import Node, h
from omino.view.modes.daily import days
from omino.view.modes.daily.days import Day, Kind
from omino.view.modes.daily.strip import strip_picture, strip_text, strip_words
from omino.view.play.results import RESULTS, Result, time_of
from omino.view.sharing.links import share_text
from omino.view.widgets.controls import duration
from omino.view.widgets.dates import date_words
from omino.view.widgets.grade_choice import grade_name


def result_words(t: Catalogue, day: Day, result: Result) -> str:
    time = time_of(t, result)
    return t("daily.time_with_marks", time=time) if day.kind is Kind.MORE_MARKS else time


def share_result(app: App, date: datetime.date) -> App:
    """It holds nothing of the solution."""
    if not (outcome := days.outcome(app, date)):
        return app
    t, (day, result), streak = app.t, outcome, days.run_up_to(app, date)
    facts = days.puzzle_name(t, day), grade_name(t, day_grade(date)), result_words(t, day, result)
    lines = (
        t("daily.shared", date=date_words(t, date)),
        " · ".join(facts),
        strip_text(result.strip),
        t("daily.streak", n=streak) if streak else "",
        app.device.url,
    )
    return share_text(app, "\n".join(filter(None, lines)))


def compared(app: App, day: Day, result: Result) -> Message:
    """The usual time is the median of the grade's other days, without help or more marks."""
    if day.kind is Kind.MORE_MARKS:
        return Message("daily.pace_marks_helped" if result.helped else "daily.pace_marks")
    grade, others = Message(f"grades.name.{day.grade}"), _other_seconds(app, day)
    if not others:
        return Message("win.helped_untimed" if result.helped else "daily.pace_first", grade=grade)
    middle = len(others) // 2
    median, seconds = (others[middle] + others[~middle]) // 2, result.ms // 1000
    if result.helped:
        key = "daily.pace_helped"
    elif seconds == median:
        key = "daily.pace_usual"
    elif seconds < others[0]:
        key = "daily.pace_best"
    else:
        key = "daily.pace_faster" if seconds < median else "daily.pace_slower"
    gap = duration(1000 * abs(seconds - median))
    return Message(key, grade=grade, usual=duration(1000 * median), gap=gap)


@RESULTS.cached
def _other_seconds(app: App, day: Day) -> list[int]:
    others = (each for each in days.solved_days(app) if each.kind is Kind.PLAIN and each != day)
    results = (RESULTS.get(app, each.origin) for each in others if each.grade == day.grade)
    return sorted(result.ms // 1000 for result in results if result and not result.helped)


def strip_figure(t: Catalogue, result: Result) -> Node | None:
    if not result.strip:
        return None
    words = h("p", strip_words(t, result.strip))
    return h("div", strip_picture(result.strip), words, class_="daily-tries")


def tallies(app: App) -> Node:
    t, solved = app.t, days.count_solved(app)
    figures = {
        "daily.days_solved": solved,
        "daily.days_running": days.streak(app),
        "daily.best_streak": days.best_streak(app),
    }
    return h(
        "div",
        (h("p", h("b", t.number(n)), " ", t(key, n=n)) for key, n in figures.items()),
        class_="daily-tallies",
    )
