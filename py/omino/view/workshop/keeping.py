"""Putting a puzzle under "My puzzles". Nothing that is kept there is replaced without asking."""

from dataclasses import dataclass, replace

from omino.rules.puzzle import Puzzle
from omino.text import Message
from omino.view.app import App, Screen
from omino.view.keep.store import fresh_id
from omino.view.markup import Child, h
from omino.view.notices import notify
from omino.view.widgets import button
from omino.view.workshop.bench import Bench, finished_puzzle
from omino.view.workshop.draft import Draft
from omino.view.workshop.records import OWN, own_puzzles
from omino.view.workshop.tabs import store_draft
from omino.view.workshop.using import title_of


@dataclass(frozen=True)
class Replace(Screen):
    id: str
    name: str

    def title(self, app: App) -> str:
        return app.t("keeping.title")

    def body(self, app: App) -> Child:
        return h("p", app.t("keeping.question", title=self.name), class_="workshop-words")

    def footer(self, app: App) -> Child:
        return (
            button(app.t("keeping.replace"), lambda app: _keep_as(self.id, app.close())),
            button(app.t("keeping.both"), lambda app: _keep_as("", app.close()), "primary"),
        )


def keep_draft(app: App) -> App:
    id = app.part(Bench).draft.kept_as
    earlier = own_puzzles(app).get(id)
    return app.show(Replace(id, title_of(app.t, earlier.puzzle))) if earlier else _keep_as("", app)


def keep(puzzle: Puzzle, app: App, id: str = "") -> tuple[App, str]:
    if not id:
        app, id = fresh_id(app)
    return notify(OWN.put(app, id, Draft.of(puzzle)), Message("keeping.done")), id


def _keep_as(id: str, app: App) -> App:
    app, id = keep(finished_puzzle(app), app, id)
    bench = app.part(Bench)
    draft = replace(bench.draft, kept_as=id)
    return store_draft(app.with_part(replace(bench, draft=draft)), bench.draft, draft)
