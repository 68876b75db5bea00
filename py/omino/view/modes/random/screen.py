"""The random puzzle's settings: those that everyone needs, and the rest folded away."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, NamedTuple

from omino.generator.sizes import is_fillable, is_within_limits, nearest_sizes
from omino.protocol.designing import MAX_UNIQUE_CELLS, Obstacle, Recipe, highest_grade, known_limit
from omino.rules.cells import rectangle
from omino.rules.puzzle import MAX_BOARD_CELLS, MAX_SIDE
from omino.rules.sets import KINDS
from omino.rules.shape import Shape
from omino.text import Message
from omino.view.core.app import App, Screen, bind
from omino.view.core.effects import Focus
from omino.view.core.events import Key
from omino.view.core.markup import Child, Node, flag, h
from omino.view.core.routes import Route
from omino.view.modes.random.making import make
from omino.view.modes.random.records import LAST, RECIPE
from omino.view.widgets.controls import button, choice, switch
from omino.view.widgets.grade_choice import grade_choice
from omino.view.widgets.icons import icon
from omino.view.widgets.names import MOVES_NAMES, kind_name
from omino.view.widgets.stepper import nearest_allowed, stepper, typed_number
from omino.view.widgets.thumbnail import board_thumbnail, piece_thumbnail

_PLAY, _SUMMARY, _CAUTION = "random-play", "random-summary", "random-caution"
_ARROW_STEPS = {"ArrowUp": 1, "ArrowDown": -1}
_Side = Literal["rows", "cols"]
_OFFERED_SIZES = 3
_SAMPLES = {
    4: Shape.drawn("###", ".#."),
    5: Shape.drawn("##.", ".##", ".#."),
    6: Shape.drawn(".#.", "###", "#.#"),
}


@dataclass(frozen=True)
class RandomSettings(Screen):
    recipe: Recipe  # Its board may be one that cannot be filled.
    starts_unfolded: bool
    # Each typed side's name and text. The recipe has the nearest number that is allowed.
    typed: tuple[tuple[str, str], ...] = ()

    @property
    def mistyped(self) -> set[str]:
        recipe = self.recipe
        return {side for side, text in self.typed if typed_number(text) != getattr(recipe, side)}

    @property
    def can_play(self) -> bool:
        recipe = self.recipe
        return not self.mistyped and is_fillable(recipe.size, recipe.rows, recipe.cols)

    def title(self, app: App) -> str:
        return app.t("random.title")

    def body(self, app: App) -> Child:
        t, recipe = app.t, self.recipe
        kinds = ((size, [piece_thumbnail(_SAMPLES[size]), kind_name(t, size)]) for size in KINDS)
        moves = ((value, t(key)) for value, key in MOVES_NAMES.items())
        return h(
            "div",
            choice("random-kind", t("random.kind"), kinds, recipe.size, _setter("size")),
            h(
                "div",
                self._side(app, "rows", "random.rows", "random.fewer_rows", "random.more_rows"),
                self._side(app, "cols", "random.cols", "random.fewer_cols", "random.more_cols"),
                class_="random-sides",
            ),
            _summary(app, self),
            choice("random-moves", t("random.moves"), moves, recipe.moves, _setter("moves")),
            grade_choice(t, "random-marks", recipe.logic, _setter("logic")),
            self._designed(app),
            button(t("chooser.watch"), Route.WATCH, "quiet", symbol="eye", id="random-watch"),
            class_="stack random",
        )

    def footer(self, app: App) -> Child:
        t, can_play = app.t, self.can_play
        _, label, caution = _outlook(self.recipe)
        if not can_play:
            return button(t("random.play"), None, "primary", id=_PLAY, aria_describedby=_SUMMARY)
        described_by = _CAUTION if caution else _SUMMARY
        return [
            h("p", icon("warning"), t(caution), id=_CAUTION, role="alert") if caution else None,
            button(t("random.ten"), bind(_make_ten, self.recipe)),
            button(t(label), _play, "primary", id=_PLAY, aria_describedby=described_by),
        ]

    def _side(self, app: App, side: _Side, name: str, fewer: str, more: str) -> Node:
        t, value = app.t, getattr(self.recipe, side)
        return stepper(
            f"random-{side}",
            (t(name), t(fewer), t(more)),
            value,
            MAX_SIDE,
            _setter(side),
            type="text",  # A number field hides what it cannot read, such as "6." or "-".
            value=dict(self.typed).get(side, str(value)),
            aria_invalid=flag(side in self.mistyped),
            on_input=partial(_type, side=side),
            on_key=partial(_on_side_key, side=side),
        )

    def _designed(self, app: App) -> Node:
        t, recipe = app.t, self.recipe
        limit = t("random.unique_note", limit=MAX_UNIQUE_CELLS)
        options = [switch(t("random.different"), recipe.different, _setter("different"))]
        if recipe.logic is None:
            options.append(switch(t("random.unique"), recipe.unique, _setter("unique"), limit))
        return h(
            "details",
            h("summary", t("random.more")),
            h("div", options, class_="stack tight"),
            open=self.starts_unfolded,
        )


class _Outlook(NamedTuple):
    """What the dialog says before Play, about settings that would disappoint."""

    recipe: Recipe  # What the main button makes.
    label: Message  # Of that button.
    caution: Message | None = None


def _outlook(chosen: Recipe) -> _Outlook:
    """A grade sets aside the one solution, which the dialog keeps for a way back."""
    recipe = replace(chosen, unique=False) if chosen.logic else chosen
    if limit := known_limit(recipe):
        why = Message(limit.key, **dict(limit.figures))
        if limit.obstacle is Obstacle.TOO_SMALL_FOR_LOGIC:
            grade = highest_grade(recipe)
            label = Message("random.play_grade", grade=grade)
            return _Outlook(replace(recipe, logic=grade), label, why)
        if limit.obstacle is Obstacle.TOO_LARGE_FOR_LOGIC:
            return _Outlook(replace(recipe, logic=None), Message("random.play_unmarked"), why)
        eased = replace(recipe, unique=False)
        return _Outlook(eased, Message("random.play_ordinary"), why)
    return _Outlook(recipe, Message("random.play"))


def open_random(app: App) -> App:
    recipe = replace(RECIPE.get(app, LAST) or Recipe(), level=None)
    return app.show(RandomSettings(recipe, replace(recipe, logic=None).is_designed))


def _summary(app: App, screen: RandomSettings) -> Node:
    t, recipe = app.t, screen.recipe
    rows, cols = recipe.rows, recipe.cols
    content: Child
    if screen.can_play:
        count = h("b", t("random.pieces", n=recipe.piece_count))
        content = [board_thumbnail(rectangle(rows, cols)), h("p", count, id=_SUMMARY)]
    else:
        why = (
            t("random.unfillable", n=recipe.cells, size=recipe.size)
            if is_within_limits(rows, cols) and not screen.mistyped
            else t("random.limits", side=MAX_SIDE, cells=MAX_BOARD_CELLS)
        )
        nearest = nearest_sizes(recipe.size, rows, cols)[:_OFFERED_SIZES]
        offers = (button(t("random.size", rows=r, cols=c), bind(_resize, r, c)) for r, c in nearest)
        content = [h("p", why, id=_SUMMARY), h("div", offers, class_="row")]
    style = "random-summary" if screen.can_play else "random-summary unfillable"
    return h("div", content, class_=style, role="status")


def _setter(name: str) -> Callable[[App, Any], App]:
    return lambda app, value: _set(app, name, value)


def _set(app: App, name: str, value: Any, text: str | None = None) -> App:
    if not (screen := app.screen(RandomSettings)):
        return app
    others = tuple(each for each in screen.typed if each[0] != name)
    typed = others if text is None else (*others, (name, text))
    return app.show(replace(screen, recipe=replace(screen.recipe, **{name: value}), typed=typed))


def _type(app: App, text: str, side: _Side) -> App:
    """What is no number at all leaves the side as it was, for the offers to start from."""
    if not (screen := app.screen(RandomSettings)):
        return app
    number = typed_number(text) or getattr(screen.recipe, side)
    return _set(app, side, nearest_allowed(number, MAX_SIDE), text)


def _resize(app: App, rows: int, cols: int) -> App:
    """The pressed button goes away, so the focus needs a new place."""
    return _set(_set(app, "rows", rows), "cols", cols).do(Focus(_PLAY))


def _on_side_key(app: App, key: Key, side: _Side) -> App | None:
    screen = app.screen(RandomSettings)
    if screen and (step := _ARROW_STEPS.get(key.key)):
        return _set(app, side, min(max(getattr(screen.recipe, side) + step, 1), MAX_SIDE))
    return _play(app) if key.key == "Enter" else None


def _play(app: App) -> App:
    screen = app.screen(RandomSettings)
    if not (screen and screen.can_play):
        return app
    recipe = _outlook(screen.recipe).recipe
    return make(RECIPE.put(app, LAST, recipe), recipe)


def _make_ten(app: App, asked: Recipe) -> App:
    recipe = _outlook(asked).recipe
    return Route.TEN_LIKE_THIS(RECIPE.put(app, LAST, recipe), recipe)
