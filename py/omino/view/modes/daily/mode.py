"""What a daily adds to the play screen, and its win to the records."""

from dataclasses import dataclass
from typing import NamedTuple

from omino.puzzles.today import day_plan
from omino.rules.game import Game
from omino.text import Message
from omino.view.core.app import App, Offer, bind
from omino.view.core.markup import Child, h
from omino.view.core.mode import Mode
from omino.view.core.routes import Route
from omino.view.modes.daily import days
from omino.view.modes.daily.days import Day
from omino.view.modes.daily.order import play_day, prepare_day, share_button
from omino.view.modes.daily.pace import compared
from omino.view.modes.daily.records import OPENED, STREAK_DAYS
from omino.view.modes.daily.screen import Dailies
from omino.view.play.results import RESULTS, Result, time_of
from omino.view.widgets.grade_choice import grade_name


class _MovesOnArrival(NamedTuple):
    """How far the daily on screen had got when it came there."""

    done: int = 0


def from_origin(origin: str) -> Mode | None:
    day = days.parse_day(origin)
    return DailyMode(day) if day else None


@dataclass(frozen=True)
class DailyMode(Mode):
    day: Day

    is_one_off = True

    def title(self, app: App, game: Game) -> str:
        is_todays = self.day == Day(days.today(app))
        return app.t("daily.todays") if is_todays else days.day_name(app.t, self.day)

    def subtitle(self, app: App) -> str:
        if not days.counts(app, self.day) and not app.play.position.is_won:
            return app.t("daily.not_counted")
        return "" if self.day.tier else grade_name(app.t, day_plan(self.day.date).grade)

    def begun(self, app: App) -> App:
        day, game = self.day, app.play.game
        if day.date == days.today(app):
            app = OPENED.put(app, day.kind, day.date.isoformat())
        app = app.with_part(_MovesOnArrival(game.history.done))
        onward = _after(app, day)
        return prepare_day(app, onward) if onward else app

    def won(self, app: App) -> App:
        game = app.play.game
        if days.counts(app, self.day):
            app = STREAK_DAYS.put(app, self.day.date.isoformat(), True)
        # The first win stands: whoever plays again knows the one solution.
        return RESULTS.put(app, game.origin, RESULTS.get(app, game.origin) or Result.of(game))

    def tip(self, app: App) -> Message | None:
        play = app.play
        is_played = play.hold or play.game.history.done != app.part(_MovesOnArrival).done
        if is_played or self.day.date >= days.today(app):
            return None
        return Message("daily.still_counts" if days.counts(app, self.day) else "daily.past")

    def way_out(self, app: App) -> Offer | None:
        today = Day(days.today(app))
        if days.counts(app, self.day) or RESULTS.get(app, today.origin) or not self.tip(app):
            return None
        return Offer(Message("daily.todays"), Route.TODAY)

    def solution_warning(self, app: App) -> Message | None:
        return None if RESULTS.get(app, app.play.game.origin) else Message("daily.give_up")

    def link_note(self, app: App) -> Message | None:
        return Message("daily.link")

    def win_notes(self, app: App) -> Child:
        t, day, streak, remark = app.t, self.day, days.streak(app), self._remark(app)
        facts = (
            days.solved_words(app, day.date) if day.tier else None,
            t("daily.streak", n=streak) if streak else None,
        )
        words = " · ".join(filter(None, facts))
        return h(
            "div",
            h("p", t(remark)) if remark else None,
            h("div", h("p", words) if words else None, share_button(app, day.date), class_="row"),
            class_="win-notes daily-win",
        )

    def next(self, app: App) -> Offer | None:
        onward = _after(app, self.day)
        if onward is None:
            label = Message("daily.other_days")
        elif onward.tier is None:
            label = Message("daily.todays")
        else:
            label = Message("daily.next", name=Message(f"daily.{onward.tier.value}"))
        return Offer(label, bind(_go_on, self.day))

    def _remark(self, app: App) -> Message | None:
        first = RESULTS.get(app, self.day.origin)
        if first is None:
            return None
        if first != Result.of(app.play.game):
            return Message("daily.first_stands", time=time_of(app.t, first))
        return None if self.day.tier else compared(app, self.day.date, first)


def _after(app: App, day: Day) -> Day | None:
    """Always one of today's. From another date, only the one that leads."""
    waiting = (other for other in days.unsolved(app, days.today(app)) if other != day)
    return next((other for other in waiting if other.date == day.date or not other.tier), None)


def _go_on(app: App, day: Day) -> App:
    """It chooses at the press, since the date may have changed after the card was drawn."""
    onward = _after(app, day)
    return play_day(app, onward) if onward else app.show(Dailies(day.date))
