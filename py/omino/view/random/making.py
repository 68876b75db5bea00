"""Making a random puzzle without holding up the page.

A plain one is cut here, in slices between frames, so it never waits for the worker. A designed one
comes from the worker, which makes the next while the player solves this one.
"""

from dataclasses import dataclass, replace
from functools import partial

from omino.generator.events import Making, Mixed
from omino.generator.making import generate
from omino.protocol.designing import Design, Made, Recipe, Refusal
from omino.protocol.steps import Progress
from omino.rules.cells import rectangle
from omino.rules.game import Game
from omino.rules.puzzle import Puzzle
from omino.view.app import App, Screen
from omino.view.effects import Ask, Cancel, Focus, Later
from omino.view.markup import Child, h
from omino.view.play.flow import begin
from omino.view.random.records import LAST, RECIPE, origin_of
from omino.view.random.words import described
from omino.view.thumbnail import board_thumbnail
from omino.view.widgets import button, progress

_CHANNEL = "random"
_OFFER = "random-offer"
_SLICE = 80  # Of the generator's steps, mixing counting for several: about one frame.
_MIXING_COST = 6
_UNNOTICED_MS = 200  # A wait this short needs no dialog.


@dataclass(frozen=True)
class _Upcoming:
    """The designed puzzle that the worker has been asked for, and the puzzle once it has come."""

    recipe: Recipe | None = None
    made: Made | None = None


@dataclass(frozen=True)
class Waiting(Screen):
    """Progress, and then the refusal if there is one."""

    recipe: Recipe
    fraction: float | None = None
    has_ended: bool = False
    refusal: Refusal | None = None

    def title(self, app: App) -> str:
        return app.t("random.refused" if self.has_ended else "random.making")

    def body(self, app: App) -> Child:
        t = app.t
        if not self.has_ended:
            bar = progress(t("random.making"), self.fraction)
            return h("div", h("p", described(t, self.recipe)), bar, class_="stack")
        if self.refusal is None:
            return h("p", t("random.failed"))
        nearest = self.refusal.nearest
        words = described(t, nearest.recipe, asked=self.recipe)
        offer = h(
            "div",
            board_thumbnail(nearest.puzzle.board, given=nearest.puzzle.given),
            h("p", h("small", t("random.nearest")), h("b", words)),
            class_="card random-offer",
        )
        return h("div", h("p", _why(app, self.refusal)), offer, class_="stack")

    def footer(self, app: App) -> Child:
        t, refusal = app.t, self.refusal
        is_worth_retrying = self.has_ended and not (refusal and refusal.is_final)
        take = partial(_take, refusal.nearest) if refusal else None
        return [
            button(t("random.back" if self.has_ended else "random.cancel"), App.close, key="back"),
            is_worth_retrying and button(t("random.retry"), partial(make, self.recipe)),
            button(t("random.take"), take, "primary", id=_OFFER) if take else None,
        ]

    def on_close(self, app: App) -> App:
        return app.with_part(_Upcoming()).do(Cancel(_CHANNEL))


def make(recipe: Recipe, app: App) -> App:
    """Starts a new game of this recipe, as soon as there is one."""
    if not recipe.is_designed:
        app, seed = app.with_part(_Upcoming()).do(Cancel(_CHANNEL)).seed()
        making = generate(rectangle(recipe.rows, recipe.cols), recipe.size, recipe.moves, seed)
        return _cut_some(recipe, making, app.clock.now, app.play.serial, app)
    upcoming = app.part(_Upcoming)
    if upcoming.recipe != recipe:
        app = _ask(app, recipe, background=False)
    elif upcoming.made:
        return play(upcoming.made, app)
    return app.show(Waiting(recipe))


def prepare(app: App, recipe: Recipe) -> App:
    return app if app.part(_Upcoming).recipe == recipe else _ask(app, recipe, background=True)


def play(made: Made, app: App) -> App:
    return begin(app.with_part(_Upcoming()), Game.start(made.puzzle, origin_of(made.recipe)))


def _cut_some(recipe: Recipe, making: Making[Puzzle], since: float, serial: int, app: App) -> App:
    if app.play.serial != serial:  # The player has gone on to another game.
        return app
    spent = 0
    try:
        while spent < _SLICE:
            spent += _MIXING_COST if isinstance(next(making), Mixed) else 1
    except StopIteration as stop:
        return play(Made(recipe, stop.value), app)
    if app.clock.now - since > _UNNOTICED_MS:
        app = app.show(Waiting(recipe))
    return app.do(Later(_CHANNEL, partial(_cut_some, recipe, making, since, serial)))


def _ask(app: App, recipe: Recipe, *, background: bool) -> App:
    app, seed = app.seed()
    ask = Ask(
        _CHANNEL, Design(recipe, seed), _answered, None if background else _went_on, background
    )
    # A plain puzzle may be half cut, and would take the place of this one.
    return app.with_part(_Upcoming(recipe)).do(Cancel(_CHANNEL), ask)


def _went_on(app: App, report: Progress) -> App:
    waiting = app.screen(Waiting)
    return app.show(replace(waiting, fraction=report.fraction)) if waiting else app


def _answered(app: App, answer: Made | Refusal | None) -> App:
    waiting = app.screen(Waiting)
    if isinstance(answer, Made):
        return play(answer, app) if waiting else app.with_part(_Upcoming(answer.recipe, answer))
    app = app.with_part(_Upcoming())
    if waiting is None:  # Nobody has asked yet. If they do, another seed gets its chance.
        return app
    app = app.show(replace(waiting, has_ended=True, refusal=answer))
    return (
        app.say(_why(app, answer)).do(Focus(_OFFER)) if answer else app.say(app.t("random.failed"))
    )


def _take(nearest: Made, app: App) -> App:
    return play(nearest, RECIPE.put(app, LAST, nearest.recipe))


def _why(app: App, refusal: Refusal) -> str:
    return app.t(refusal.key, **dict(refusal.figures))
