"""The second half of a double tap counts only if the first has left the same control in place."""

import math
from typing import Any, NamedTuple

from js import document, window

from omino.browser.adapters import listen

_WITHIN_MS = 400
_MOUSE_PIXELS, _FINGER_PIXELS = 12, 32


class _Press(NamedTuple):
    point: tuple[float, float]
    control: object
    lifted_at: float = -math.inf  # It stays so if the press becomes a drag.


class DoubleTapGuard:
    """It hears a press before every other listener, and keeps a stray one from all of them."""

    def __init__(self) -> None:
        self._last = _Press((0, 0), None)
        self._first: _Press | None = None  # Of the double tap that the present press ends.
        self._is_stray = False
        self._is_mouse = True
        listen(window, "pointerdown", self._down, capture=True)
        listen(window, "pointerup", self._up, capture=True)
        listen(window, "click", self._click, capture=True)

    def _down(self, event: Any) -> None:
        self._is_mouse = event.pointerType == "mouse"
        is_second = event.timeStamp - self._last.lifted_at < _WITHIN_MS and self._is_near(event)
        self._first = self._last if is_second else None
        self._is_stray = self._has_first_gone(event)
        if self._is_stray:
            event.stopPropagation()
        else:
            self._last = _Press((event.clientX, event.clientY), _control(event.target))

    def _up(self, event: Any) -> None:
        if not self._is_stray and self._is_near(event):
            self._last = self._last._replace(lifted_at=event.timeStamp)

    def _click(self, event: Any) -> None:
        # `detail` is 0 for a key, and counts a mouse's clicks. Safari does not count taps.
        may_be_second = event.detail > (1 if self._is_mouse else 0)
        # On a busy page, the first tap may take effect only while the second is down.
        if may_be_second and (self._is_stray or self._has_first_gone(event)):
            event.preventDefault()
            event.stopPropagation()

    def _has_first_gone(self, event: Any) -> bool:
        """While the first control is still there, a press on its neighbour is meant."""
        if not self._first:
            return False
        there = event.target, document.elementFromPoint(*self._first.point)
        return self._first.control not in map(_control, there)

    def _is_near(self, event: Any) -> bool:
        reach = _MOUSE_PIXELS if self._is_mouse else _FINGER_PIXELS
        return math.dist(self._last.point, (event.clientX, event.clientY)) < reach


def _control(target: Any) -> object:
    """What a press there means. An element alone does not tell: patching gives it new jobs."""
    element = target and target.closest("button, label, [data-on], canvas, dialog")
    if not element or element.tagName != "BUTTON":
        return element
    row = element.closest("li")
    place = (row.innerHTML, row.parentNode.childElementCount) if row else None
    name = element.getAttribute("aria-label") or element.textContent
    state = element.getAttribute("aria-pressed"), element.getAttribute("aria-expanded")
    return element, name, state, place
