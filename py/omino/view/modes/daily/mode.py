"""What a daily adds to the play screen, and its win to the records."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from omino.puzzles.today import day_grade
from omino.rules.game import Game
from omino.text import Message
from omino.view.core.app import App, Offer, bind
from omino.view.core.markup import Child, h
from omino.view.core.mode import Mode
from omino.view.core.reports import Moved
from omino.view.core.routes import Route
from omino.view.modes.daily import days
from omino.view.modes.daily.days import ONE_DAY, RETIRED, Day, Kind
from omino.view.modes.daily.order import play_today
from omino.view.modes.daily.outcome import (
    compared,
    result_words,
    share_result,
    strip_figure,
    tallies,
)
from omino.view.modes.daily.records import SAW_MORE_MARKS, STREAK_DAYS, TRIES, Tries
from omino.view.modes.daily.strip import strip_of, tries_after
from omino.view.play.results import RESULTS, Result
from omino.view.play.saved.looks import time_spent
from omino.view.widgets.controls import duration
from omino.view.widgets.grade_choice import grade_name
from omino.view.widgets.render_cache import render_cached


class _LastPlayed(NamedTuple):
    """The sitting and the date of the last move. Until there is one, the status line greets."""

    serial: int = -1
    today: str = ""


def from_origin(origin: str) -> Mode | None:
    day = days.parse_day(origin)
    if day is None:
        return None
    return DatedMode(day) if day.kind in RETIRED else DailyMode(day)


@dataclass(frozen=True)
class DatedMode(Mode):
    """A puzzle that counts for the streak. Games of the retired dailies have no more than this."""

    day: Day

    is_one_off = True

    def title(self, app: App, game: Game) -> str:
        return days.day_name(app.t, self.day)

    def won(self, app: App) -> App:
        game = app.play.game
        if days.counts(app, self.day.date):
            app = STREAK_DAYS.put(app, self.day.date.isoformat(), True)
        # The first win stands: whoever plays again knows the one solution.
        return app if self._is_solved(app) else self._keep(app, Result.of(game))

    def solution_warning(self, app: App) -> Message | None:
        return None if self._is_solved(app) else Message("daily.give_up")

    def next(self, app: App) -> Offer:
        if days.outcome(app, app.clock.date):
            return Offer(Message("daily.to_journey"), Route.JOURNEY_NEXT)
        return Offer(Message("daily.todays"), play_today)

    def _is_solved(self, app: App) -> bool:
        return RESULTS.get(app, self.day.origin) is not None

    def _keep(self, app: App, result: Result) -> App:
        return RESULTS.put(app, self.day.origin, result)


@dataclass(frozen=True)
class DailyMode(DatedMode):
    """A date's two forms have one solution, so they share their time, help, tries and result."""

    @property
    def grade(self) -> int | None:
        return self.day.grade

    @property
    def twins(self) -> tuple[str, ...]:
        return tuple(day.origin for day in days.forms(self.day.date) if day != self.day)

    def title(self, app: App, game: Game) -> str:
        if self.day.date != app.clock.date:
            return super().title(app, game)
        return days.puzzle_name(app.t, self.day) if game.position.is_won else app.t("daily.todays")

    def subtitle(self, app: App) -> str:
        if not days.counts(app, self.day.date) and not app.play.position.is_won:
            return app.t("daily.not_counted")
        if self.day.kind is Kind.MORE_MARKS:
            return app.t("daily.more_marks")
        return grade_name(app.t, day_grade(self.day.date))

    def begun(self, app: App) -> App:
        (date, kind), play = self.day, app.play
        if date == app.clock.date:
            app = days.opened_in_time(app, date)
        if self._is_solved(app):
            return app
        if kind is Kind.MORE_MARKS:
            app = SAW_MORE_MARKS.put(app, date.isoformat(), True)
        spent = max(play.game.elapsed_ms, *(time_spent(app, d.origin) for d in days.forms(date)))
        return app.with_play(replace(play, game=replace(play.game, elapsed_ms=spent)))

    def played(self, before: App, after: App) -> App:
        id, history = self.day.date.isoformat(), before.play.game.history
        if after.play.reported(Moved):
            after = after.with_part(_LastPlayed(after.play.serial, after.clock.today))
        # A game whose first moves were not followed gets no strip, rather than an untrue one.
        tries = TRIES.get(after, id) or (None if history.moves else Tries())
        if tries is None or self._is_solved(after):
            return after
        return TRIES.put(after, id, tries_after(tries, history, after.play))

    def tip(self, app: App) -> Message | None:
        date = self.day.date
        if date >= app.clock.date or self._is_played(app):
            return None
        if not days.counts(app, date):
            return Message("daily.past")
        return None if self._is_solved(app) else Message("daily.still_counts")

    def link_note(self, app: App) -> Message | None:
        return Message("daily.link")

    @render_cached
    def _notes(self, app: App) -> tuple[Message, Child] | None:
        if not (outcome := days.outcome(app, self.day.date)):
            return None
        figures = strip_figure(app.t, outcome[1]), tallies(app)
        return compared(app, *outcome), h("div", figures, class_="win-notes daily-win")

    def win_headline(self, app: App) -> tuple[str, str] | None:
        t, game = app.t, app.play.game
        outcome, notes = days.outcome(app, self.day.date), self._notes(app)
        if not (outcome and notes):
            return None
        title = t("modes.solved_in", time=duration(game.elapsed_ms))
        if outcome[1].ms != game.elapsed_ms:
            return title, t("daily.first_stands", time=result_words(t, *outcome))
        return title, t(notes[0])

    def win_notes(self, app: App) -> Child:
        notes = self._notes(app)
        return notes[1] if notes else None

    def next(self, app: App) -> Offer:
        if app.play.game.shown_from is not None:
            return super().next(app)
        return Offer(Message("daily.share"), bind(share_result, self.day.date))

    def second_offer(self, app: App) -> Offer | None:
        return super().next(app)

    def last_words(self, app: App) -> str:
        t, today = app.t, app.clock.date
        if not days.outcome(app, today):
            return t("daily.ready")
        return t("daily.tomorrow", day=days.weekday_and_grade(t, today + ONE_DAY))

    def _is_played(self, app: App) -> bool:
        return bool(app.play.hold) or app.part(_LastPlayed) == (app.play.serial, app.clock.today)

    def _is_solved(self, app: App) -> bool:
        return days.outcome(app, self.day.date) is not None

    def _keep(self, app: App, result: Result) -> App:
        """Whoever has seen more marks has had them, whichever form they finish."""
        date, id = self.day.date, self.day.date.isoformat()
        day = Day(date, Kind.MORE_MARKS) if SAW_MORE_MARKS.get(app, id) else self.day
        if tries := TRIES.get(app, id):
            result = result._replace(strip=strip_of(tries, app.play.game.history))
        return SAW_MORE_MARKS.drop(TRIES.drop(RESULTS.put(app, day.origin, result), id), id)
