"""Playing a daily: having the worker make it, and what a win adds to the records."""

import datetime
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from omino.protocol.designing import Daily, Tier
from omino.protocol.steps import Progress
from omino.rules.game import Game
from omino.rules.puzzle import Puzzle
from omino.text import Message
from omino.view import doors
from omino.view.app import App, Offer, Screen
from omino.view.effects import Ask, Cancel
from omino.view.keep.sharing import share_text
from omino.view.markup import Child, Node, h
from omino.view.notices import dismiss, notify
from omino.view.play.flow import begin
from omino.view.way import Way
from omino.view.ways import days
from omino.view.ways.days import Day
from omino.view.ways.records import RESULTS, STREAK_DAYS, Result
from omino.view.ways.starting import continued
from omino.view.widgets import button, progress

_CHANNEL = "daily"


class Made(NamedTuple):
    """The last few puzzles that the worker has made."""

    puzzles: tuple[tuple[Day, Puzzle], ...] = ()


class Opened(NamedTuple):
    """The last daily that came on screen on its own date. It may be finished after midnight."""

    day: Day | None = None


@dataclass(frozen=True)
class Waiting(Screen):
    day: Day
    fraction: float | None = None

    def title(self, app: App) -> str:
        return _name(app, self.day)

    def body(self, app: App) -> Child:
        words = app.t("daily.making")
        return h("div", h("p", words), progress(words, self.fraction), class_="stack")

    def footer(self, app: App) -> Child:
        return button(app.t("daily.cancel"), App.close)

    def on_close(self, app: App) -> App:
        return app.do(Cancel(_CHANNEL))


def play_day(day: Day, app: App) -> App:
    app = dismiss(app, "daily.failed")
    if going := continued(app, day.origin):
        return going
    if puzzle := dict(app.part(Made).puzzles).get(day):
        return begin(app, Game.start(puzzle, day.origin))
    ask = Ask(_CHANNEL, Daily(day.date, day.tier), partial(_made, day), _progressed)
    return app.show(Waiting(day)).do(ask)


def prepare(app: App, day: Day) -> App:
    """Has the puzzle made while the worker is idle, so that choosing it takes no time."""
    if day in dict(app.part(Made).puzzles):
        return app
    return app.do(Ask(_CHANNEL, Daily(day.date, day.tier), partial(_made, day), background=True))


def share_button(app: App, date: datetime.date) -> Node:
    def share(app: App) -> App:
        return share_text(app, days.shared_result(app, date))

    return button(app.t("daily.share"), share if days.results(app, date) else None, symbol="share")


class DailyWay(Way):
    def title(self, app: App, game: Game) -> str:
        day = days.parse_day(game.origin)
        return _name(app, day) if day else super().title(app, game)

    def begun(self, app: App) -> App:
        day = days.parse_day(app.play.game.origin)
        if day is None:
            return app
        if day.date == days.today(app):
            app = app.with_part(Opened(day))
        onward = _after(app, day)
        return prepare(app, onward) if onward else app

    def won(self, app: App) -> App:
        game = app.play.game
        day = days.parse_day(game.origin)
        if day is None:
            return app
        if day.date >= days.today(app) or app.part(Opened).day == day:
            app = STREAK_DAYS.put(app, day.date.isoformat(), True)
        # The first win stands: whoever plays again knows the one solution.
        return RESULTS.put(app, game.origin, RESULTS.get(app, game.origin) or Result.of(game))

    def solution_warning(self, app: App) -> Message | None:
        return None if RESULTS.get(app, app.play.game.origin) else Message("daily.give_up")

    def link_note(self, app: App) -> Message | None:
        return Message("daily.link")

    def win_notes(self, app: App) -> Child:
        day = days.parse_day(app.play.game.origin)
        if day is None:
            return None
        t, streak = app.t, days.streak(app)
        solved = t("daily.solved_count", done=len(days.results(app, day.date)), total=len(Tier))
        words = f"{solved} · {t('daily.streak', n=streak)}" if streak else solved
        return h("div", h("p", words), share_button(app, day.date), class_="ways-notes")

    def next(self, app: App) -> Offer | None:
        day = days.parse_day(app.play.game.origin)
        if day is None:
            return None
        if onward := _after(app, day):
            label = Message("ways.next", name=Message(f"daily.{onward.tier.value}"))
            return Offer(label, partial(play_day, onward))
        return Offer(Message("daily.other_days"), doors.open_daily)


def _name(app: App, day: Day) -> str:
    tier, date = days.tier_name(app.t, day.tier), days.short_date_words(app.t, day.date)
    return app.t("daily.game", tier=tier, date=date)


def _after(app: App, day: Day) -> Day | None:
    return next((other for other in days.unsolved(app, day.date) if other != day), None)


def _progressed(app: App, step: Progress) -> App:
    waiting = app.screen(Waiting)
    return app.show(Waiting(waiting.day, step.fraction)) if waiting else app


def _made(day: Day, app: App, puzzle: Puzzle | None) -> App:
    waiting = app.screen(Waiting)
    is_awaited = waiting is not None and waiting.day == day
    if puzzle is None:
        retry = Offer(Message("daily.retry"), partial(play_day, day))
        return notify(app.close(), Message("daily.failed"), retry) if is_awaited else app
    app = app.with_part(Made(((day, puzzle), *app.part(Made).puzzles)[: len(Tier)]))
    return begin(app, Game.start(puzzle, day.origin)) if is_awaited else app
