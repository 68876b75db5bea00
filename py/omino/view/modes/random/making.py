"""Making a random puzzle without holding up the page.

A plain one is cut here, in slices between frames, so it never waits for the worker. A designed one
comes from the worker, which makes the next while the player solves this one.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from omino.generator.events import Event, Mixed
from omino.generator.random_puzzle import generate
from omino.protocol.designing import Design, Made, Obstacle, Recipe, Refusal
from omino.protocol.steps import Run
from omino.rules.cells import rectangle
from omino.rules.game import Game
from omino.rules.puzzle import Puzzle
from omino.text import Catalogue
from omino.view.core.app import App, Screen, bind
from omino.view.core.effects import Focus, Later
from omino.view.core.markup import Child, h
from omino.view.modes.random.records import LAST, RECIPE, origin_of
from omino.view.modes.random.words import described
from omino.view.play.flow import begin
from omino.view.play.preparing import PuzzleOrder, cancel_order, play_order, prepare, wait_for
from omino.view.widgets.controls import button
from omino.view.widgets.thumbnail import board_thumbnail

_OFFER = "random-offer"
_SLICE = 80  # Of the generator's steps, mixing counting for several: about one frame.
_MIXING_COST = 6
_UNNOTICED_MS = 200  # A wait this short needs no dialog.
_MOST_RECENT = 6


@dataclass(frozen=True)
class RandomOrder(PuzzleOrder[Made | Refusal | None]):
    recipe: Recipe
    unlike: tuple[Puzzle, ...] = ()

    channel = "random"

    def request(self, seed: int) -> Design:
        return Design(self.recipe, seed, unlike=self.unlike)

    def game(self, answer: Made | Refusal | None) -> Game | None:
        return _game(answer) if isinstance(answer, Made) else None

    def heading(self, t: Catalogue) -> str:
        return t("random.making")

    def words(self, t: Catalogue) -> str:
        return described(t, self.recipe)

    def failed(self, app: App, answer: Made | Refusal | None) -> App:
        if isinstance(answer, Refusal):
            if answer.obstacle is Obstacle.NO_OTHER:  # Asked again, it starts the round anew.
                app = app.with_part(_LatelyDealt(replace(self, unlike=self.unlike[:1])))
            return app.show(Refused(self.recipe, answer)).say(_why(app, answer)).do(Focus(_OFFER))
        return app.show(Refused(self.recipe, None)).say(app.t("random.failed"))


class _LatelyDealt(NamedTuple):
    """The order for the next designed puzzle, which is none of the last few of its recipe."""

    order: RandomOrder | None = None


@dataclass(frozen=True)
class Refused(Screen):
    recipe: Recipe
    refusal: Refusal | None  # None: the worker failed.

    def title(self, app: App) -> str:
        return app.t("random.refused")

    def body(self, app: App) -> Child:
        t = app.t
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
        retry = button(t("random.retry"), lambda app: make(app.close(), self.recipe))
        take = bind(_take, refusal.nearest) if refusal else None
        return [
            button(t("random.back"), App.close),
            None if refusal and refusal.is_final else retry,
            button(t("random.take"), take, "primary", id=_OFFER) if take else None,
        ]


def make(app: App, recipe: Recipe) -> App:
    """Starts a new game of this recipe, as soon as there is one."""
    if recipe.is_designed:
        return play_order(app, _next_order(app, recipe))
    app, seed = cancel_order(app, RandomOrder.channel).seed()
    run = Run(generate(rectangle(recipe.rows, recipe.cols), recipe.size, recipe.moves, seed))
    return _cut_some(app, recipe, run, app.clock.now, app.play.serial)


def prepare_another(app: App, recipe: Recipe) -> App:
    """Has a puzzle made that differs from the one on screen, and from the few before it."""
    puzzle = app.play.puzzle
    earlier = (other for other in _next_order(app, recipe).unlike if other != puzzle)
    order = RandomOrder(recipe, (puzzle, *earlier)[:_MOST_RECENT])
    return prepare(app.with_part(_LatelyDealt(order)), order)


def _next_order(app: App, recipe: Recipe) -> RandomOrder:
    order = app.part(_LatelyDealt).order
    return order if order and order.recipe == recipe else RandomOrder(recipe)


def play(app: App, made: Made) -> App:
    return begin(app, _game(made))


def _game(made: Made) -> Game:
    return Game.start(made.puzzle, origin_of(made.recipe))


def _cut_some(app: App, recipe: Recipe, run: Run[Event, Puzzle], since: float, serial: int) -> App:
    if app.play.serial != serial:  # The player has gone on to another game.
        return app
    spent = 0
    for event in run:
        spent += _MIXING_COST if isinstance(event, Mixed) else 1
        if spent >= _SLICE:
            break
    if run.is_done:
        return play(app, Made(recipe, run.result))
    if app.clock.now - since > _UNNOTICED_MS:
        app = wait_for(app, RandomOrder(recipe))
    return app.do(Later(RandomOrder.channel, bind(_cut_some, recipe, run, since, serial)))


def _take(app: App, nearest: Made) -> App:
    return play(RECIPE.put(app, LAST, nearest.recipe), nearest)


def _why(app: App, refusal: Refusal) -> str:
    return app.t(refusal.key, **dict(refusal.figures))
