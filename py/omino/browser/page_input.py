"""Clicks, fields and keys on the page, handed to the handlers in the markup."""

import math
from functools import partial
from typing import Any

from js import document

from omino.browser.adapters import Host, captured, listen, offer, prevent_flings
from omino.browser.dom import Tree
from omino.browser.double_tap import DoubleTapGuard
from omino.view.core.app import App
from omino.view.core.effects import BOARD, Focus
from omino.view.core.events import Key, Phase, Pointer
from omino.view.play.input import keys

_SAME_TAP_MS = 60
_LATER_PHASES: tuple[Phase, ...] = ("move", "up", "cancel")
_TEXT_FIELD = "textarea, select, input:not([type=checkbox], [type=button])"


class PageInput:
    def __init__(self, host: Host, tree: Tree) -> None:
        self._host, self._tree = host, tree
        self._pointing: tuple[int, Any] | None = None  # The pointer that is down, and on what.
        self._is_outside = False
        self._finger_time = -math.inf
        DoubleTapGuard()
        listen(document, "click", self._click)
        listen(document, "pointerup", self._second_finger)
        listen(document, "keydown", self._key)
        listen(document, "cancel", self._cancel, capture=True)
        listen(document, "close", self._closed, capture=True)
        listen(document, "pointerdown", self._point_down, capture=True)
        for name in ("input", "change"):
            listen(document, name, self._edit)
        for phase in _LATER_PHASES:
            listen(document, f"pointer{phase}", partial(self._point, phase))

    def _click(self, event: Any) -> None:
        target = event.target
        is_outside, self._is_outside = self._is_outside, False
        if event.timeStamp - self._finger_time < _SAME_TAP_MS:
            event.preventDefault()
        elif is_outside and _is_backdrop(event):
            self._host.run(App.close)
        elif found := self._tree.handler(target, "click"):
            if event.detail and not self._host.app.screens:
                # After a pointer's click the keys still play: Enter must not press it again.
                self._host.run(lambda app: app.do(Focus(BOARD)))
            self._host.run(found[1])

    def _second_finger(self, event: Any) -> None:
        """Most browsers make no click of a tap while another finger is dragging a piece."""
        if event.pointerType != "touch" or event.isPrimary or not self._host.app.play.gesture:
            return
        if found := self._tree.handler(event.target, "click"):
            self._finger_time = event.timeStamp
            self._host.run(found[1])

    def _edit(self, event: Any) -> None:
        field = event.target
        if found := self._tree.handler(field, event.type):
            text = ("on" if field.checked else "") if field.type == "checkbox" else field.value
            self._host.run(lambda app: found[1](app, text))

    def _cancel(self, event: Any) -> None:
        if event.target.tagName == "DIALOG" and event.cancelable:
            event.preventDefault()
            self._host.run(App.close)

    def _closed(self, event: Any) -> None:
        """A browser may close a dialog without asking, on a second Esc or the system's Back."""
        if event.target.isConnected:
            self._host.run(App.close)

    def _key(self, event: Any) -> None:
        host, target = self._host, event.target
        if not hasattr(event, "key") or event.isComposing:  # Autofill sends events with no key.
            return
        key = Key(
            event.key,
            event.code,
            event.ctrlKey or event.metaKey,
            event.altKey,
            event.shiftKey,
            event.repeat,
        )
        found = self._tree.handler(target, "key")
        if found and offer(host, event, lambda app: found[1](app, key)):
            return
        if key.key == "Escape" and target.closest("dialog[closedby=none]"):
            offer(host, event, App.close)  # Only the system's Back is to pass it by.
            return
        element = document.activeElement
        if element.matches(_TEXT_FIELD):
            return
        if key.key in ("Enter", " ") and element.matches("button, a, summary, input"):
            return
        if host.app.screens:
            offer(host, event, lambda app: app.screens[-1].on_key(app, key))
        elif offer(host, event, lambda app: keys.on_key(app, key)) and key.key.startswith("Arrow"):
            host.run(lambda app: app.do(Focus(BOARD)))

    def _point_down(self, event: Any) -> None:
        self._is_outside = _is_backdrop(event)
        found = self._tree.handler(event.target, "point")
        if found and event.button == 0 and event.isPrimary:
            captured(found[0], event)
            prevent_flings(found[0])
            self._pointing = event.pointerId, found[0]
            self._point("down", event)

    def _point(self, phase: Phase, event: Any) -> None:
        if self._pointing is None or self._pointing[0] != event.pointerId:
            return
        number, element = self._pointing
        if phase in ("up", "cancel"):
            self._pointing = None
        box = element.getBoundingClientRect()
        if (found := self._tree.handler(element, "point")) and box.width and box.height:
            x, y = (event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height
            pointer = Pointer(phase, x, y, number, event.pointerType)
            self._host.run(lambda app: found[1](app, pointer))


def _is_backdrop(event: Any) -> bool:
    """A dialog's own children fill it, so only the dimmed page around it is the dialog itself."""
    return hasattr(event.target, "matches") and bool(event.target.matches("dialog:not(.full)"))
