"""What the adapters share: the way back into the app, listeners, and the table of effects."""

from collections.abc import Callable
from functools import singledispatch
from typing import Any, Protocol

from js import Object
from pyodide.ffi import create_proxy

from omino.view.app import Action, App, Effect


class Host(Protocol):
    app: App

    def run(self, action: Action) -> None:
        """Applies `action`, carries out its effects at once, and draws on the next frame."""


@singledispatch
def carry_out(effect: Effect, host: Host) -> None:
    """An adapter adds each of its effects with `@carry_out.register`."""
    raise NotImplementedError(type(effect).__name__)


def listen(target: Any, name: str, handler: Callable[[Any], object]) -> None:
    """For the life of the page: the proxy is never freed, so call this once for each listener."""
    options = Object.new()
    options.passive = False
    target.addEventListener(name, create_proxy(handler), options)
