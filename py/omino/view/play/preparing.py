"""Having the worker make a puzzle: ahead of time if it can, or else while the player waits."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

from omino.protocol.steps import Progress, Request
from omino.rules.game import Game
from omino.text import Catalogue, Message
from omino.view.core.app import App, bind
from omino.view.core.effects import Ask, Cancel
from omino.view.play.flow import begin
from omino.view.widgets.waiting import Waiting, without_waiting
from omino.view.widgets.worker_failure import offer_retry

T = TypeVar("T")

_MOST_READY = 3


class PuzzleOrder(Generic[T]):
    """A puzzle to make, by a request whose answer is a `T`. Subclasses are frozen dataclasses."""

    channel: ClassVar[str]  # One order of a channel is under way at a time.
    is_reusable: ClassVar[bool] = False  # Every seed gives the same puzzle.

    def request(self, seed: int) -> Request[T]:
        raise NotImplementedError

    def game(self, answer: T) -> Game | None:
        """None if the answer holds no puzzle."""
        raise NotImplementedError

    def heading(self, t: Catalogue) -> str:
        raise NotImplementedError

    def words(self, t: Catalogue) -> str:
        raise NotImplementedError

    def failed(self, app: App, answer: T) -> App:
        """Tells the player who was waiting. The waiting dialog has closed."""
        raise NotImplementedError


@dataclass(frozen=True)
class _Orders:
    asked: tuple[tuple[PuzzleOrder[Any], Ask[Any]], ...] = ()
    awaited: PuzzleOrder[Any] | None = None  # The one that the waiting dialog is about.
    ready: tuple[tuple[PuzzleOrder[Any], Game], ...] = ()


def prepare(app: App, order: PuzzleOrder[T]) -> App:
    """Has the puzzle made while the worker is idle, so that choosing it takes no time."""
    orders = app.part(_Orders)
    is_in_hand = order in dict(orders.asked) or order in dict(orders.ready)
    is_channel_awaited = orders.awaited and orders.awaited.channel == order.channel
    return app if is_in_hand or is_channel_awaited else _ask(app, order, background=True)


def play_order(app: App, order: PuzzleOrder[T]) -> App:
    """Begins its game as soon as there is one."""
    orders = app.part(_Orders)
    if game := dict(orders.ready).get(order):
        return _begin(app, order, game)
    if ask := dict(orders.asked).get(order):  # It may be waiting behind other work done ahead.
        return wait_for(app.do(replace(ask, background=False)), order)
    return wait_for(_ask(app, order, background=False), order)


def wait_for(app: App, order: PuzzleOrder[T]) -> App:
    """Shows the waiting dialog. Closing it stops whatever runs on the order's channel."""
    waiting = Waiting(order.heading, order.words, bind(cancel_order, order.channel))
    return app.with_part(replace(app.part(_Orders), awaited=order)).show(waiting)


def cancel_order(app: App, channel: str) -> App:
    orders = app.part(_Orders)
    asked = tuple(each for each in orders.asked if each[0].channel != channel)
    awaited = None if orders.awaited and orders.awaited.channel == channel else orders.awaited
    return app.with_part(replace(orders, asked=asked, awaited=awaited)).do(Cancel(channel))


def _ask(app: App, order: PuzzleOrder[T], *, background: bool) -> App:
    app, seed = cancel_order(app, order.channel).seed()
    on_answer, on_progress = partial(_answered, order=order), partial(_progressed, order=order)
    on_failure = partial(_worker_failed, order=order)
    ask = Ask(order.channel, order.request(seed), on_answer, on_progress, background, on_failure)
    orders = app.part(_Orders)
    return app.with_part(replace(orders, asked=(*orders.asked, (order, ask)))).do(ask)


def _progressed(app: App, report: Progress, order: PuzzleOrder[T]) -> App:
    waiting = app.screen(Waiting)
    if waiting is None or app.part(_Orders).awaited != order:
        return app
    return app.show(replace(waiting, fraction=report.fraction))


def _answered(app: App, answer: T, order: PuzzleOrder[T]) -> App:
    is_awaited, game = app.part(_Orders).awaited == order, order.game(answer)
    app = cancel_order(app, order.channel)
    if game is None:  # If nobody has asked yet, another seed gets its chance when they do.
        return order.failed(without_waiting(app), answer) if is_awaited else app
    orders = app.part(_Orders)
    app = app.with_part(replace(orders, ready=((order, game), *orders.ready)[:_MOST_READY]))
    return _begin(app, order, game) if is_awaited else app


def _worker_failed(app: App, why: Message, order: PuzzleOrder[T]) -> App:
    is_awaited = app.part(_Orders).awaited == order
    app = cancel_order(app, order.channel)
    return offer_retry(without_waiting(app), why, bind(play_order, order)) if is_awaited else app


def _begin(app: App, order: PuzzleOrder[T], game: Game) -> App:
    orders = app.part(_Orders)
    ready = tuple(each for each in orders.ready if order.is_reusable or each[0] != order)
    return begin(app.with_part(replace(orders, ready=ready)), game)
