"""Cut it for me: the generator on the drawn outline, in slices that leave the page alive."""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from omino.generator.cutting import CannotCut
from omino.generator.events import Event
from omino.generator.random_puzzle import generate
from omino.protocol.steps import Run
from omino.rules.cells import TRANSFORMS
from omino.rules.puzzle import Puzzle
from omino.rules.sets import KINDS, free_shapes
from omino.text import Message
from omino.view.core.app import App, Screen, bind
from omino.view.core.effects import Cancel, Later
from omino.view.core.markup import Child, Node, h
from omino.view.widgets.controls import progress
from omino.view.widgets.names import kind_name
from omino.view.widgets.thumbnail import piece_thumbnail
from omino.view.workshop.draft import with_cut
from omino.view.workshop.editor import verdict
from omino.view.workshop.editor.state import EditorState, edit

_CHANNEL = "workshop:cut"
_SLICE = 40  # Of the generator's events.


@dataclass(frozen=True)
class CutScreen(Screen):
    is_busy: bool = False
    failure: Message | None = None

    def title(self, app: App) -> str:
        return app.t("workshop.cut")

    def body(self, app: App) -> Child:
        t, marks = app.t, app.part(EditorState).draft.puzzle.marks
        return h(
            "div",
            h("p", t("cutter.about"), f" {t('cutter.marks')}" if marks else None, class_="muted"),
            h("ul", (_kind(app, size) for size in KINDS), class_="workshop-kinds"),
            h("p", t(self.failure) if self.failure else None, role="alert", class_="bad"),
            progress(t("cutter.busy"), None) if self.is_busy else None,
            class_="stack",
        )

    def on_close(self, app: App) -> App:
        return app.do(Cancel(_CHANNEL))


def _kind(app: App, size: int) -> Node:
    t, puzzle = app.t, app.part(EditorState).draft.puzzle
    count, left = divmod(len(puzzle.area), size)
    can_cut = count > 0 and (puzzle.gaps or not left)
    remark = t("workshop.count", n=count) + (f", {t('workshop.empty', n=left)}" if left else "")
    if not can_cut:
        remark = t("cutter.uneven", n=len(puzzle.area), size=size)
    press = h(
        "button",
        piece_thumbnail(free_shapes(size)[size - 2], 5),
        h("span", h("b", kind_name(t, size)), " ", h("small", remark)),
        type="button",
        class_="button",
        aria_disabled=None if can_cut else "true",
        on_click=bind(_start, size) if can_cut else None,
    )
    return h("li", press)


def _start(app: App, size: int) -> App:
    app, seed = app.seed()
    puzzle = app.part(EditorState).draft.puzzle
    run = Run(_cut(puzzle, size, seed))
    return app.show(CutScreen(is_busy=True)).do(Later(_CHANNEL, bind(_go_on, run)))


def _cut(puzzle: Puzzle, size: int, seed: int) -> Generator[Event, None, Puzzle]:
    """Cells that are left over become gaps, at whichever end of the area the rest can be cut."""
    left = len(puzzle.area) % size
    if not left:
        return (yield from generate(puzzle.area, size, puzzle.moves, seed))
    for transform in TRANSFORMS:
        rest = frozenset(sorted(puzzle.area, key=transform.__call__)[:-left])
        with suppress(CannotCut):
            return (yield from generate(rest, size, puzzle.moves, seed))
    raise CannotCut("cutter.no_cut_with_gaps", puzzle.area)


def _go_on(app: App, run: Run[Event, Puzzle]) -> App:
    try:
        run.advance(_SLICE)
    except CannotCut as error:
        return app.show(CutScreen(failure=Message(error.key, **error.details)))
    if run.is_done:
        app = app.close() if isinstance(app.screens[-1], CutScreen) else app.show(CutScreen())
        return _take(app, run.result)
    return app.do(Later(_CHANNEL, bind(_go_on, run)))


def _take(app: App, cut: Puzzle) -> App:
    return verdict.show(edit(app, partial(with_cut, cut=cut)), 0)
