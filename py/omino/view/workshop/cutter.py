"""Cut it for me: the generator on the drawn outline, in slices that leave the page alive."""

from dataclasses import dataclass
from functools import partial

from omino.generator.errors import CannotCut
from omino.generator.events import Making
from omino.generator.making import generate
from omino.rules.puzzle import Puzzle
from omino.rules.sets import KINDS, free_shapes
from omino.text import Message
from omino.view.app import App, Screen
from omino.view.effects import Cancel, Later
from omino.view.markup import Child, Node, h
from omino.view.random.words import kind_name
from omino.view.thumbnail import piece_thumbnail
from omino.view.widgets import progress
from omino.view.workshop import verdict
from omino.view.workshop.bench import Bench, edit
from omino.view.workshop.draft import with_cut

_CHANNEL = "workshop:cut"
_SLICE = 40  # Of the generator's events.


@dataclass(frozen=True)
class Cutter(Screen):
    is_busy: bool = False
    failure: Message | None = None

    def title(self, app: App) -> str:
        return app.t("workshop.cut")

    def body(self, app: App) -> Child:
        t = app.t
        return h(
            "div",
            h("p", t("cutter.about"), class_="muted"),
            h("ul", (_kind(app, size) for size in KINDS), class_="workshop-kinds"),
            h("p", t(self.failure) if self.failure else None, role="alert", class_="bad"),
            progress(t("cutter.busy"), None) if self.is_busy else None,
            class_="stack",
        )

    def on_close(self, app: App) -> App:
        return app.do(Cancel(_CHANNEL))


def _kind(app: App, size: int) -> Node:
    t, area = app.t, len(app.part(Bench).draft.puzzle.area)
    count, left = divmod(area, size)
    remark = t("cutter.uneven", n=area, size=size) if left else t("workshop.count", n=count)
    press = h(
        "button",
        piece_thumbnail(free_shapes(size)[size - 2], 5),
        h("span", h("b", kind_name(t, size)), " ", h("small", remark)),
        type="button",
        class_="button",
        aria_disabled="true" if left else None,
        on_click=None if left else partial(_start, size),
    )
    return h("li", press)


def _start(size: int, app: App) -> App:
    app, seed = app.seed()
    puzzle = app.part(Bench).draft.puzzle
    making = generate(puzzle.area, size, puzzle.moves, seed)
    return app.show(Cutter(is_busy=True)).do(Later(_CHANNEL, partial(_go_on, making)))


def _go_on(making: Making[Puzzle], app: App) -> App:
    try:
        for _ in range(_SLICE):
            next(making)
    except StopIteration as stop:
        app = app.close() if isinstance(app.screens[-1], Cutter) else app.show(Cutter())
        return _take(app, stop.value)
    except CannotCut as error:
        return app.show(Cutter(failure=Message(error.key, **error.details)))
    return app.do(Later(_CHANNEL, partial(_go_on, making)))


def _take(app: App, cut: Puzzle) -> App:
    return verdict.show(0, edit(app, partial(with_cut, cut=cut)))
