"""Storing the draft, when several tabs each have one and the store has room for the last edited.

A draft that gives way waits under "My puzzles", and leaves that list when its tab edits it again.
One that its own tab replaces or wipes goes to the bin, since undo ends with the visit.
"""

from omino.text import Message
from omino.view.core.app import App, bind
from omino.view.storage.store import safely
from omino.view.widgets.notices import notify
from omino.view.workshop.draft import Draft, wipes
from omino.view.workshop.records import BINNED_DRAFTS, DRAFT, OWN, is_unkept_work


def store_draft(app: App, before: Draft, draft: Draft, *, afresh: bool = False) -> App:
    """`before` is this tab's draft as it was. A draft begun `afresh` is no later stage of it."""
    off_the_bin = bind(BINNED_DRAFTS.drop, BINNED_DRAFTS.id_of(draft, ""))  # If it was there.
    store = bind(safely, bind(_stored, before, draft, afresh), off_the_bin)
    if (afresh or wipes(before, draft)) and is_unkept_work(app, before):
        return safely(app, bind(BINNED_DRAFTS.add, before), store)
    return store(app)


def _stored(app: App, before: Draft, draft: Draft, afresh: bool) -> App:
    other, store = OWN.get(app, DRAFT), bind(OWN.put, DRAFT, draft)
    if other is None or other == before:
        return store(app)
    if other != draft and is_unkept_work(app, other):
        app = notify(safely(app, bind(set_aside, other), store), Message("workshop.other_tab"))
    app, waiting = store(app), OWN.spare_id(DRAFT, before)
    return OWN.drop(app, waiting) if not afresh and OWN.get(app, waiting) == before else app


def set_aside(app: App, draft: Draft) -> App:
    """The id follows from the content, so both tabs may do this and make one entry."""
    if not draft.puzzle.board:  # "My puzzles" would not list it.
        return BINNED_DRAFTS.add(app, draft)
    return OWN.put(app, OWN.spare_id(DRAFT, draft), draft)
