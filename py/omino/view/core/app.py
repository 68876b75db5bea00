"""The state of the whole page, and the few things that any screen may do to it.

An action is a function from one App to the next. What it wants done outside (saving, asking the
worker) it leaves in `effects`, for the browser adapters to carry out.
"""

from __future__ import annotations

import datetime
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cache
from typing import ClassVar, Concatenate, Literal, ParamSpec, TypeVar

from omino.text import Catalogue, Message, catalogue, languages, preferred_language
from omino.view.core.events import Key
from omino.view.core.markup import Child
from omino.view.core.play_state import Play

T = TypeVar("T")
S = TypeVar("S", bound="Screen")
P = ParamSpec("P")
Action = Callable[["App"], "App"]
ScreenSize = Literal["small", "wide", "full"]  # The last is the whole window.
ThemeName = Literal["", "light", "dark"]  # Empty: the system's.


def bind(
    action: Callable[Concatenate[App, P], App], /, *arguments: P.args, **options: P.kwargs
) -> Action:
    """Every action takes `app` first. This fills in the rest: `bind(play_board, board)`."""
    return lambda app: action(app, *arguments, **options)


class Effect:
    """Something for the browser to do. Subclasses are frozen dataclasses."""


class Screen:
    """A dialog over the game. Subclasses are frozen dataclasses that hold its state."""

    size: ClassVar[ScreenSize] = "small"
    is_home: ClassVar[bool] = False

    @property
    def is_start(self) -> bool:
        """Nothing lies behind it that the player came from."""
        return False

    def title(self, app: App) -> str:
        raise NotImplementedError

    def body(self, app: App) -> Child:
        raise NotImplementedError

    def tools(self, app: App) -> Child:
        """What stands beside the title, in place of the button that closes the screen."""
        return None

    def footer(self, app: App) -> Child:
        """Buttons that stay in sight while the body scrolls."""
        return None

    def on_key(self, app: App, key: Key) -> App | None:
        """A key pressed outside any text field. None leaves it to the browser."""
        return None

    def on_close(self, app: App) -> App:
        """Runs once the screen has gone, however it was closed."""
        return app


@dataclass(frozen=True)
class Settings:
    language: str = ""  # Empty: the browser's.
    theme: ThemeName = ""
    live_check: bool = False
    labels: bool = False
    timer: bool = True
    sound: bool = True  # And vibration.


@dataclass(frozen=True)
class Device:
    url: str = "http://localhost/"  # The page's address, without query or fragment.
    languages: tuple[str, ...] = ()
    dark: bool = False
    reduced_motion: bool = False
    forced_colours: bool = False
    touch: bool = False
    vibrates: bool = False
    visible: bool = True
    full_screen: bool | None = None  # None where the browser has no such thing.
    is_whole: bool = True  # The later archive is here. See `browser.later`.
    offline_ready: bool = False  # All files are stored.


@dataclass(frozen=True)
class Clock:
    """Read by the adapter before each action."""

    now: float = 0  # Milliseconds that never run backwards.
    epoch_ms: int = 0
    today: str = "2026-01-01"  # The local calendar date.

    @property
    def date(self) -> datetime.date:
        return datetime.date.fromisoformat(self.today)


@dataclass(frozen=True)
class Offer:
    label: Message
    action: Action


class Topic(Enum):
    """What a notice is about, for the code that takes it down again."""

    STORAGE = auto()
    LINK = auto()
    PREPARING = auto()
    FAULT = auto()
    DOWNLOAD = auto()
    DELETED = auto()  # It offers to undo that, for as long as its screen is on top.


@dataclass(frozen=True)
class Notice:
    message: Message
    offer: Offer | None = None
    sticky: bool = False  # It stays until it is dismissed.
    is_refusal: bool = False  # It stays until the player turns to something else.
    topic: Topic | None = None


@cache
def _catalogue_for(chosen: str, browsers: tuple[str, ...]) -> Catalogue:
    return catalogue(chosen if chosen in languages() else preferred_language(browsers))


@dataclass(frozen=True)
class App:
    play: Play
    device: Device = Device()
    clock: Clock = Clock()
    settings: Settings = Settings()
    entropy: int = 0
    stored: Mapping[str, str] = field(default_factory=dict)  # See `view.storage`.
    screens: tuple[Screen, ...] = ()  # The last is on top.
    notices: tuple[Notice, ...] = ()
    speech: tuple[int, str] = (0, "")  # Numbered, so that the same words are read out again.
    parts: Mapping[type, object] = field(default_factory=dict)
    effects: tuple[Effect, ...] = ()

    @property
    def t(self) -> Catalogue:
        return _catalogue_for(self.settings.language, self.device.languages)

    def do(self, *effects: Effect) -> App:
        return replace(self, effects=self.effects + effects)

    def say(self, words: str) -> App:
        """For screen readers only."""
        return replace(self, speech=(self.speech[0] + 1, words))

    def seed(self) -> tuple[App, int]:
        """A fresh random 32-bit number."""
        state = (self.entropy * 6364136223846793005 + 1442695040888963407) % 2**64
        return replace(self, entropy=state), state >> 32

    def with_play(self, play: Play) -> App:
        return self if play is self.play else replace(self, play=play)

    def part(self, kind: type[T]) -> T:
        """A module's own state that outlives its screen. It starts as `kind()`."""
        found = self.parts.get(kind)
        return found if isinstance(found, kind) else kind()

    def with_part(self, part: object) -> App:
        return replace(self, parts={**self.parts, type(part): part})

    def screen(self, kind: type[S]) -> S | None:
        return next((screen for screen in self.screens if isinstance(screen, kind)), None)

    def show(self, screen: Screen) -> App:
        """Replaces the open screen of the same class, or else opens this one on top."""
        if self.screen(type(screen)) is None:
            return replace(self, screens=(*self.screens, screen))
        screens = tuple(screen if isinstance(old, type(screen)) else old for old in self.screens)
        return replace(self, screens=screens)

    def close(self) -> App:
        """Closes the top screen."""
        if not self.screens:
            return self
        return self.screens[-1].on_close(replace(self, screens=self.screens[:-1]))

    def close_all(self) -> App:
        return self.close().close_all() if self.screens else self
