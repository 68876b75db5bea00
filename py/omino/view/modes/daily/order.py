"""Having a date's puzzle made, and choosing the form that suits the player."""

import datetime
from dataclasses import dataclass

from omino.protocol.designing import LogicDaily
from omino.puzzles.today import day_grade, day_plan
from omino.rules.game import Game
from omino.rules.puzzle import Puzzle
from omino.text import Catalogue, Message
from omino.view.core.app import App, Offer, Topic, bind
from omino.view.core.routes import Route
from omino.view.modes.daily import days
from omino.view.modes.daily.days import Day, Kind
from omino.view.modes.daily.records import SAW_MORE_MARKS
from omino.view.play.grades import has_won
from omino.view.play.preparing import PuzzleOrder, play_order, prepare
from omino.view.play.saved.games import continued, find
from omino.view.play.saved.looks import time_spent
from omino.view.widgets.notices import dismiss, notify


@dataclass(frozen=True)
class DailyOrder(PuzzleOrder[Puzzle | None]):
    day: Day

    channel = "daily"
    is_reusable = True

    def request(self, seed: int) -> LogicDaily:
        plan = day_plan(self.day.date)
        eased_to = self.day.grade if self.day.kind is Kind.MORE_MARKS else None
        return LogicDaily(self.day.date, plan.board, plan.size, plan.grade, eased_to)

    def game(self, answer: Puzzle | None) -> Game | None:
        return Game.start(answer, self.day.origin) if answer else None

    def heading(self, t: Catalogue) -> str:
        return days.day_name(t, self.day)

    def words(self, t: Catalogue) -> str:
        return t("daily.making")

    def failed(self, app: App, answer: Puzzle | None) -> App:
        retry = Offer(Message("daily.retry"), bind(play_day, self.day))
        return notify(app, Message("daily.failed"), retry, topic=Topic.PREPARING)


def offered(app: App, date: datetime.date) -> list[Day]:
    """The date's forms. First comes the one that is under way, or else the one that suits."""
    forms = days.forms(date)
    played = [
        (saved.saved_at, n) for n, day in enumerate(forms) if (saved := find(app, day.origin))
    ]
    if played:
        is_gentle = bool(max(played)[1])
    else:
        has_chosen = bool(SAW_MORE_MARKS.get(app, date.isoformat()))
        has_met = days.outcome(app, date) or time_spent(app, Day(date).origin)
        is_gentle = has_chosen or not (has_met or has_won(app, day_grade(date)))
    return forms[::-1] if is_gentle else forms


def play_day(app: App, day: Day) -> App:
    app = dismiss(app, Topic.PREPARING)
    return continued(app, day.origin) or play_order(app, DailyOrder(day))


def play_today(app: App) -> App:
    """Whoever is offered more marks first, and has not chosen yet, makes that choice at home."""
    day = offered(app, app.clock.date)[0]
    is_settled = day.kind is Kind.PLAIN or SAW_MORE_MARKS.get(app, day.date.isoformat())
    return play_day(app, day) if is_settled else Route.HOME(app)


def prepare_today(app: App) -> App:
    """Has it made in the background, unless it is solved or under way."""
    day = offered(app, app.clock.date)[0]
    is_under_way = app.play.game.origin == day.origin or find(app, day.origin)
    return app if is_under_way or days.outcome(app, day.date) else prepare(app, DailyOrder(day))


def announce_today(app: App) -> App:
    """Home says it already, and so does a daily's win card. Any other notice matters more."""
    today, day = app.clock.date, days.parse_day(app.play.game.origin)
    is_plain_to_see = app.screens or (day and (day.date == today or app.play.position.is_won))
    if not (is_plain_to_see or app.notices or days.outcome(app, today)):
        key = "daily.still_counts_ready" if day and days.counts(app, day.date) else "daily.ready"
        play = Offer(Message("daily.open"), play_today)
        app = notify(app, Message(key), play, topic=Topic.PREPARING)
    return prepare_today(app)
