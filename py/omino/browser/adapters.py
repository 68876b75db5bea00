"""What the adapters share: the way back into the app, listeners, and the table of effects."""

from collections.abc import Callable
from contextlib import suppress
from functools import singledispatch
from typing import Any, Protocol

from js import Object, getComputedStyle
from pyodide.ffi import JsException, create_proxy, to_js

from omino.view.core.app import Action, App, Effect

_PREVENT = create_proxy(lambda event: event.cancelable and event.preventDefault())


class Host(Protocol):
    app: App

    def run(self, action: Action) -> None:
        """Applies `action`, carries out its effects at once, and draws on the next frame."""


@singledispatch
def carry_out(effect: Effect, host: Host) -> None:
    """An adapter adds each of its effects with `@carry_out.register`."""
    raise NotImplementedError(type(effect).__name__)


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=Object.fromEntries)


def listen(target: Any, name: str, handler: Callable[[Any], object], capture: bool = False) -> None:
    """For the life of the page: the proxy is never freed, so call this once for each listener."""
    target.addEventListener(name, create_proxy(handler), js_object(passive=False, capture=capture))


def offer(host: Host, event: Any, handle: Callable[[App], App | None]) -> bool:
    """Gives `event` to the app, and leaves it to the browser if `handle` returns None."""

    def action(app: App) -> App:
        after = handle(app)
        if after is None:
            return app
        event.preventDefault()
        return after

    host.run(action)
    return bool(event.defaultPrevented)


def prevent_flings(element: Any) -> None:
    """Chromium takes a quick drag for a fling, even where nothing scrolls, and then spends the
    next tap on stopping it."""
    element.ontouchmove = _PREVENT if getComputedStyle(element).touchAction == "none" else None


def captured(element: Any, event: Any) -> None:
    with suppress(JsException):  # The pointer may be gone already.
        element.setPointerCapture(event.pointerId)
