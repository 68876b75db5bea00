"""Putting a puzzle under "My puzzles". Nothing that is kept there is replaced without asking."""

from dataclasses import dataclass, replace

from omino.rules.puzzle import Puzzle
from omino.text import Message
from omino.view.core.app import App, Screen, Topic, bind
from omino.view.core.effects import Later
from omino.view.core.markup import Child, h
from omino.view.storage.store import Persist, fresh_id, safely
from omino.view.widgets.controls import button
from omino.view.widgets.notices import notify, refuse
from omino.view.workshop.draft import Draft
from omino.view.workshop.editor.state import EditorState, finished_puzzle, store_draft
from omino.view.workshop.play_and_share import title_of
from omino.view.workshop.records import BINNED_PUZZLES, OWN, is_stored, kept_id, own_puzzles


@dataclass(frozen=True)
class Replace(Screen):
    id: str
    name: str

    def title(self, app: App) -> str:
        return app.t("replace.title")

    def body(self, app: App) -> Child:
        return h("p", app.t("replace.question", title=self.name), class_="workshop-words")

    def footer(self, app: App) -> Child:
        return (
            button(app.t("replace.replace"), lambda app: _keep_as(app.close(), self.id)),
            button(app.t("replace.both"), lambda app: _keep_as(app.close(), ""), "primary"),
        )


def keep_draft(app: App) -> App:
    draft = app.part(EditorState).draft
    earlier = own_puzzles(app).get(draft.kept_as)
    if earlier is None or kept_id(app, draft):
        return _keep_as(app, "")
    return app.show(Replace(draft.kept_as, title_of(app.t, earlier.puzzle)))


def keep(app: App, puzzle: Puzzle, id: str = "") -> tuple[App, str]:
    """A puzzle that is there already is only written again, in case the browser refused it."""
    draft = Draft.of(puzzle)
    earlier = OWN.get(app, id) if id else None
    id = id or kept_id(app, draft) or ""
    if not id:
        app, id = fresh_id(app)
    store = bind(OWN.move_in, id, draft, OWN.key(app, id))
    app = safely(app, bind(BINNED_PUZZLES.add, earlier, id), store) if earlier else store(app)
    return app.do(Persist(), Later("workshop:kept", bind(_tell, id))), id


def _tell(app: App, id: str) -> App:
    """Runs once the browser has had its say."""
    if is_stored(app, id):
        return notify(app, Message("replace.done"))
    return refuse(app, Message("mine.not_kept"), topic=Topic.STORAGE)


def _keep_as(app: App, id: str) -> App:
    app, id = keep(app, finished_puzzle(app), id)
    editor = app.part(EditorState)
    draft = replace(editor.draft, kept_as=id)
    return store_draft(app.with_part(replace(editor, draft=draft)), editor.draft, draft)
