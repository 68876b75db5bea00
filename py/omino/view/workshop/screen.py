"""The workshop screen, and the ways into it."""

from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from omino.text import Message
from omino.view import doors
from omino.view.app import Action, App, Screen
from omino.view.events import Key
from omino.view.markup import Child, h
from omino.view.notices import notify
from omino.view.widgets import button, icon_button
from omino.view.workshop import verdict
from omino.view.workshop.bench import Bench, edit, finished_puzzle, redo, restored, undo
from omino.view.workshop.draft import BLANK, Draft
from omino.view.workshop.easel import easel
from omino.view.workshop.export import export_puzzles
from omino.view.workshop.keeping import keep_draft
from omino.view.workshop.panel import panel
from omino.view.workshop.records import is_kept, is_unkept_work
from omino.view.workshop.sources import Sources
from omino.view.workshop.using import play, share


@dataclass(frozen=True)
class Workshop(Screen):
    size: ClassVar[str] = "full"

    def title(self, app: App) -> str:
        return app.t("page.workshop")

    def body(self, app: App) -> Child:
        t, bench = app.t, app.part(Bench)
        sources = Sources("workshop.start_from", start_from, blank=BLANK)
        bar = h(
            "div",
            button(t("workshop.new"), partial(App.show, screen=sources), "quiet", symbol="plus"),
            button(t("workshop.import"), _open_intake, "quiet", symbol="upload"),
            button(t("shelf.title"), doors.open_my_puzzles, "quiet", symbol="list"),
            icon_button("undo", t("workshop.undo"), undo if bench.past else None),
            icon_button("redo", t("workshop.redo"), redo if bench.future else None),
            class_="workshop-bar",
        )
        return h("div", bar, easel(app), panel(app), class_="workshop")

    def footer(self, app: App) -> Child:
        t, draft = app.t, app.part(Bench).draft
        kept = is_kept(app, draft)

        def when_ready(action: Action) -> Action | None:
            return action if draft.is_playable else None

        return (
            button(
                t("workshop.kept") if kept else t("workshop.keep"),
                keep_draft if draft.puzzle.board and not kept else None,
                symbol="check" if kept else "star",
            ),
            button(t("page.share"), when_ready(_share), symbol="share"),
            button(t("workshop.export"), _export if draft.puzzle.board else None, symbol="print"),
            button(t("workshop.play"), when_ready(_play), "primary", symbol="play"),
        )

    def on_key(self, app: App, key: Key) -> App | None:
        if not key.ctrl or key.alt or key.letter not in ("z", "y"):
            return None
        return redo(app) if key.letter == "y" or key.shift else undo(app)

    def on_close(self, app: App) -> App:
        return verdict.paused(app)


def open_workshop(app: App) -> App:
    """Whatever lies over an open workshop closes."""
    if app.screen(Workshop) is None:
        return restored(app.close_all().show(Workshop()))
    while not isinstance(app.screens[-1], Workshop):
        app = app.close()
    return app


def start_from(draft: Draft, app: App) -> App:
    app = open_workshop(app)
    bench = app.part(Bench)
    is_work = bench.draft != draft and is_unkept_work(app, bench.draft)
    app = edit(
        app.with_part(replace(bench, locking=False, chosen=None)), lambda _: draft, afresh=True
    )
    return notify(app, Message("workshop.replaced")) if is_work else app


def _open_intake(app: App) -> App:
    from omino.view.workshop.intake import Intake  # The readers load only when they are wanted.

    return app.show(Intake())


def _play(app: App) -> App:
    return play(finished_puzzle(app), app)


def _share(app: App) -> App:
    return share(finished_puzzle(app), app)


def _export(app: App) -> App:
    return export_puzzles([finished_puzzle(app)], app)
