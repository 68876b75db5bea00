"""Having the worker make a set of ten from one recipe."""

from dataclasses import replace
from functools import partial

from omino.protocol.designing import DesignSet, Recipe, Refusal
from omino.protocol.steps import Progress
from omino.puzzles.first_steps import FIRST_STEPS
from omino.rules.puzzle import Puzzle
from omino.rules.puzzle_set import PuzzleSet
from omino.text import Message
from omino.view.core.app import App, Offer, bind
from omino.view.core.effects import Ask, Cancel
from omino.view.modes.random.words import described
from omino.view.widgets.notices import refuse
from omino.view.widgets.waiting import Waiting, without_waiting
from omino.view.widgets.worker_failure import STOPPED, offer_retry
from omino.view.workshop.sets.set_editor import keep_and_edit

EASY = Recipe(size=5, rows=5, cols=5, logic=1, spare=True)
_COUNT = 10
_CHANNEL = "set"


def make_ten(app: App, recipe: Recipe) -> App:
    app, seed = app.seed()
    ask = Ask(
        _CHANNEL,
        DesignSet(recipe, _COUNT - len(_lessons(app, recipe)), seed),
        partial(_answered, recipe=recipe),
        _progressed,
        on_failure=partial(_failed, recipe=recipe),
    )
    words, stop = partial(described, recipe=recipe), bind(App.do, Cancel(_CHANNEL))
    return app.show(Waiting(lambda t: t("my_sets.making"), words, stop)).do(ask)


def _lessons(app: App, recipe: Recipe) -> tuple[Puzzle, ...]:
    """The default set is for a class that has never played."""
    stops = FIRST_STEPS if recipe is EASY else ()
    return tuple(replace(stop.puzzle, title=app.t(stop.name_key)) for stop in stops)


def _progressed(app: App, report: Progress) -> App:
    waiting = app.screen(Waiting)
    return app.show(replace(waiting, fraction=report.fraction)) if waiting else app


def _answered(app: App, answer: tuple[Puzzle, ...] | Refusal | None, recipe: Recipe) -> App:
    t = app.t
    if answer is None:
        return _failed(app, STOPPED, recipe)
    app = without_waiting(app)
    if isinstance(answer, Refusal):
        nearest = answer.nearest.recipe
        why = Message(answer.key, **dict(answer.figures))
        words = Message("my_sets.refused", why=why, nearest=described(t, nearest, asked=recipe))
        return refuse(app, words, Offer(Message("my_sets.take"), bind(make_ten, nearest)))
    title = (
        t("my_sets.easy")
        if recipe is EASY
        else t("my_sets.random_title", rows=recipe.rows, cols=recipe.cols)
    )
    puzzles = _lessons(app, recipe) + answer
    app = keep_and_edit(app, PuzzleSet(title, puzzles))
    is_short = len(puzzles) < _COUNT
    return refuse(app, Message("my_sets.fewer", count=len(puzzles))) if is_short else app


def _failed(app: App, why: Message, recipe: Recipe) -> App:
    return offer_retry(without_waiting(app), why, bind(make_ten, recipe))
