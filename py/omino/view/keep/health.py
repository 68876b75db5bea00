"""What the storage adapter tells the app."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from omino.text import Message
from omino.view import doors
from omino.view.app import App, Offer
from omino.view.notices import dismiss, notify

FULL = "keep.full"
BLOCKED = "keep.blocked"
_DRAFT = "own/draft"


@dataclass(frozen=True)
class Health:
    trouble: str = ""  # FULL or BLOCKED, which are keys of the catalogue too.


def storage_changed(
    stored: Mapping[str, str], trouble: str, refused: Mapping[str, str], app: App
) -> App:
    """`refused` holds the writes that were not made because their keys had changed from outside."""
    before, app = app, _told(replace(app, stored=stored), trouble)
    if before.stored.get(_DRAFT) != stored.get(_DRAFT):
        from omino.view.workshop.bench import displaced  # Start-up needs no workshop.

        app = displaced(before, app)
    for key, text in refused.items():
        from omino.view.keep.merging import write_again  # Rare, and it loads every kind.

        app = write_again(app, key, text)
    return app


def _told(app: App, trouble: str) -> App:
    before = app.part(Health).trouble
    if trouble == before:
        return app
    app = dismiss(app, before).with_part(Health(trouble))
    if not trouble:
        return notify(app, Message("keep.recovered"))
    offer = Offer(Message("keep.details"), doors.open_data)
    return notify(app, Message(trouble), offer, sticky=True)
