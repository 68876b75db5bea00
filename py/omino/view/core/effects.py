"""Effects that many screens use. A newer job or timer replaces the older one on its channel."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from omino.protocol.steps import Progress, Request
from omino.text import Message
from omino.view.core.app import Action, App, Effect

T = TypeVar("T")
Cue = Literal["tick", "seat", "win"]

BOARD = "board"  # The id of the canvas.


@dataclass(frozen=True)
class Ask(Effect, Generic[T]):
    """Asks the worker. One answer comes, unless the channel is cancelled or asked again.

    If the worker cannot be downloaded or kept alive, `on_failure` gets the reason instead, and
    passes it to `offer_retry` if a player is waiting. A job with no `on_failure` stays open, under
    a notice whose offer runs it again.
    """

    channel: str
    request: Request[T]
    on_answer: Callable[[App, T], App]
    on_progress: Callable[[App, Progress], App] | None = None
    background: bool = False  # It runs only while nothing else wants the worker.
    on_failure: Callable[[App, Message], App] | None = None


@dataclass(frozen=True)
class Later(Effect):
    """Runs `action` after a delay. With none, input and drawing still get their turn first."""

    channel: str
    action: Action
    ms: float = 0


@dataclass(frozen=True)
class Cancel(Effect):
    """Drops the channel's job and timer."""

    channel: str


@dataclass(frozen=True)
class Focus(Effect):
    """Moves the keyboard's focus, once the page is drawn."""

    element_id: str


@dataclass(frozen=True)
class Reveal(Effect):
    """Scrolls as little as will bring an element into sight, once the page is drawn."""

    element_id: str


@dataclass(frozen=True)
class Feedback(Effect):
    """Sound and vibration."""

    cue: Cue


@dataclass(frozen=True)
class FullScreen(Effect):
    on: bool
