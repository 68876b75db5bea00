"""Notices of downloads: a part of the game that is still on its way, and a new build."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from omino.text import Message
from omino.view.core.app import Action, App, Effect, Offer, Topic
from omino.view.core.effects import Later
from omino.view.widgets.notices import dismiss, notify, refuse


def begun(app: App) -> App:
    app = dismiss(app, Topic.DOWNLOAD)
    return notify(app, Message("loading.downloading"), sticky=True, topic=Topic.DOWNLOAD)


def arrived(app: App) -> App:
    return replace(dismiss(app, Topic.DOWNLOAD), device=replace(app.device, is_whole=True))


def failed(app: App, waiting: Sequence[Action]) -> App:
    again = [Later(f"again:{number}", action) for number, action in enumerate(waiting)]
    retry = Offer(Message("loading.retry"), lambda app: app.do(*again))
    app = dismiss(app, Topic.DOWNLOAD)
    return refuse(app, Message("loading.no_download"), retry, topic=Topic.DOWNLOAD)


@dataclass(frozen=True)
class Reload(Effect):
    """Changes over to the new build."""


def update_ready(app: App) -> App:
    offer = Offer(Message("page.reload"), lambda app: app.do(Reload()))
    return notify(app, Message("page.update"), offer, sticky=True)
