"""Short messages over the page that never interrupt play."""

from dataclasses import replace

from omino.text import Message
from omino.view.core.app import App, Notice, Offer, Topic, bind
from omino.view.core.effects import Later
from omino.view.core.markup import Node, h
from omino.view.core.reports import Began, Selected, Traced, Won
from omino.view.widgets.controls import button, icon_button

_SHOWN_MS = 6000
_MOST = 3


def notify(
    app: App,
    message: Message,
    offer: Offer | None = None,
    *,
    sticky: bool = False,
    topic: Topic | None = None,
) -> App:
    """Replaces any notice that says the same. One with an offer waits until play goes on."""
    app = _with_notice(app, Notice(message, offer, sticky, topic=topic))
    if sticky or offer:
        return app
    return app.do(Later(f"notice:{message.key}", bind(_without, message), _SHOWN_MS))


def refuse(
    app: App, message: Message, offer: Offer | None = None, *, topic: Topic | None = None
) -> App:
    """Says why something just asked for has not happened, for as long as that takes to read."""
    return _with_notice(app, Notice(message, offer, is_refusal=True, topic=topic))


def _with_notice(app: App, notice: Notice) -> App:
    return replace(app, notices=(*_without(app, notice.message).notices, notice))


def dismiss(app: App, topic: Topic) -> App:
    return replace(app, notices=tuple(n for n in app.notices if n.topic is not topic))


def _without(app: App, message: Message) -> App:
    return replace(app, notices=tuple(n for n in app.notices if not n.message.is_like(message)))


def follow(before: App, after: App) -> App:
    """A notice is about what the player was doing, so it goes when they turn to something else."""
    if not after.notices:
        return after
    old, new = before.play, after.play
    were, are = ([type(screen) for screen in app.screens] for app in (before, after))
    has_asked = new.coach.task and not old.coach.task
    if (new.hold and new.reported(Selected)) or new.reported(Traced):
        stale = after.notices
    elif has_asked or new.reported(Won) or new.reported(Began) or are != were[: len(are)]:
        stale = before.notices
    elif are != were:  # A dialog has closed. What it could not do is still worth reading.
        stale = tuple(n for n in before.notices if n.offer and not n.is_refusal)
    else:
        return after
    return replace(after, notices=tuple(n for n in after.notices if n.sticky or n not in stale))


def notices(app: App) -> Node:
    """Over the game there is room for one, above the stage. A lasting one gives way to a hint."""
    shown, stage, style = app.notices[-_MOST:], app.play.layout.stage, None
    if not app.screens:
        is_hinting = app.play.coach.answer is not None
        shown = tuple(each for each in app.notices if not (each.sticky and is_hinting))[-1:]
        style = {"--top": f"{stage.y:.0f}px"}
    nodes = (_notice(app, notice) for notice in shown)
    return h("div", nodes, class_="notices", role="status", style=style)


def _notice(app: App, notice: Notice) -> Node:
    message, offer = notice.message, notice.offer
    take = offer is not None and button(
        app.t(offer.label), lambda app: offer.action(_without(app, message))
    )
    close = icon_button("close", app.t("page.dismiss"), bind(_without, message))
    return h(
        "div",
        h("p", app.t(message)),
        h("div", take, close),
        class_="notice offering" if offer else "notice",
        key=message.key,
    )
