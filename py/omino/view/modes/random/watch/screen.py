"""Play, pause and step through one real run of the generator."""

from dataclasses import dataclass, replace
from functools import partial

from omino.generator.chance import Chance
from omino.generator.cutting import cut
from omino.generator.events import Restarted
from omino.generator.random_puzzle import generate
from omino.protocol.designing import Made, Recipe
from omino.protocol.steps import Run
from omino.rules.cells import Cells, rectangle
from omino.view.core.app import App, Screen, bind
from omino.view.core.effects import Cancel, Later
from omino.view.core.markup import Child, Node, h
from omino.view.modes.random.making import play
from omino.view.modes.random.watch.frames import EMPTY, Frame, frames
from omino.view.modes.random.watch.picture import picture
from omino.view.widgets.controls import button, choice, icon_button

_CHANNEL, _CUTTING = "watch", "watch:cutting"
_NARROW = Recipe(5, 3, 20)  # Narrow boards jam most. For this one we look for a seed that does.
_SEEDS_FOR_A_JAM = 16
_BOARDS = (Recipe(4, 4, 6), Recipe(5, 6, 10), _NARROW)  # Small enough to be cut in one go.
_READING_MS = 3500  # For a sentence's first appearance.
_USUAL_MS = 700
_GROWING_MS = 220


@dataclass(frozen=True, eq=False)
class Watch(Screen):
    recipe: Recipe
    made: Made | None = None  # The empty board shows first, so that the press is answered.
    frames: tuple[Frame, ...] = (EMPTY,)
    at: int = 0
    is_playing: bool = False

    size = "wide"

    @property
    def last(self) -> int:
        return len(self.frames) - 1

    def title(self, app: App) -> str:
        return app.t("watch.title")

    def body(self, app: App) -> Child:
        t, frame = app.t, self.frames[self.at]
        boards = (
            (r, t("watch.narrow" if r == _NARROW else "random.size", rows=r.rows, cols=r.cols))
            for r in _BOARDS
        )
        # While it plays, the sentences would come faster than a screen reader can say them.
        live = "off" if self.is_playing else "polite"
        return h(
            "div",
            picture(rectangle(self.recipe.rows, self.recipe.cols), frame),
            h("p", t(frame.sentence), id="watch-sentence", aria_live=live),
            self._controls(app),
            choice("watch-board", t("watch.board"), boards, self.recipe, _start),
            class_="stack tight watch",
        )

    def footer(self, app: App) -> Child:
        style = "primary" if self.made and self.at == self.last else ""
        return [
            button(app.t("watch.again"), partial(_start, recipe=self.recipe)),
            button(app.t("watch.solve"), bind(play, self.made) if self.made else None, style),
        ]

    def on_close(self, app: App) -> App:
        return app.do(Cancel(_CHANNEL), Cancel(_CUTTING))

    def _controls(self, app: App) -> Node:
        t, at = app.t, self.at
        symbol, name = ("pause", "watch.pause") if self.is_playing else ("play", "watch.play")
        return h(
            "div",
            icon_button("left", t("watch.back"), bind(_go, at - 1) if at else None),
            icon_button(symbol, t(name), _toggle, id="watch-toggle"),
            icon_button("right", t("watch.step"), bind(_go, at + 1) if at < self.last else None),
            h(
                "input",
                type="range",
                min="0",
                max=str(self.last),
                value=str(at),
                aria_label=t("watch.position"),
                on_input=lambda app, text: _go(app, int(text)),
            ),
            class_="watch-controls",
        )


def open_watch(app: App) -> App:
    return _start(app, _BOARDS[1])


def _start(app: App, recipe: Recipe) -> App:
    watch = Watch(recipe, is_playing=not app.device.reduced_motion)
    return app.show(watch).do(Cancel(_CHANNEL), Later(_CUTTING, bind(_cut, recipe)))


def _cut(app: App, recipe: Recipe) -> App:
    app, seed = app.seed()
    board = rectangle(recipe.rows, recipe.cols)
    if recipe == _NARROW:
        seeds = range(seed, seed + _SEEDS_FOR_A_JAM)
        seed = next((each for each in seeds if _jams(board, recipe.size, each)), seed)
    run = Run(generate(board, recipe.size, recipe.moves, seed))
    shown = frames(run)
    made = Made(recipe, run.result)
    return _show(app, Watch(recipe, made, shown, is_playing=not app.device.reduced_motion))


def _jams(board: Cells, size: int, seed: int) -> bool:
    return any(isinstance(event, Restarted) for event in cut(board, size, Chance(seed)))


def _show(app: App, watch: Watch) -> App:
    if watch.is_playing and watch.at < watch.last:
        return app.show(watch).do(Later(_CHANNEL, _advance, _shown_ms(watch)))
    return app.show(replace(watch, is_playing=False)).do(Cancel(_CHANNEL))


def _shown_ms(watch: Watch) -> int:
    *earlier, frame = watch.frames[: watch.at + 1]
    if frame.is_growth:
        return _GROWING_MS
    is_familiar = any(other.sentence.is_like(frame.sentence) for other in earlier)
    return _USUAL_MS if is_familiar else _READING_MS


def _advance(app: App) -> App:
    watch = app.screen(Watch)
    return _show(app, replace(watch, at=watch.at + 1)) if watch else app


def _go(app: App, at: int) -> App:
    if not (watch := app.screen(Watch)):
        return app
    return _show(app, replace(watch, at=min(max(at, 0), watch.last), is_playing=False))


def _toggle(app: App) -> App:
    if not (watch := app.screen(Watch)):
        return app
    at = 0 if watch.at == watch.last else watch.at
    return _show(app, replace(watch, at=at, is_playing=not watch.is_playing))
