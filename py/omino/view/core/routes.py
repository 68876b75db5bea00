"""How a lower layer reaches a higher one: through the shell's table of features.

A feature's modules are imported when they are first needed, which keeps start-up short.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from importlib import import_module
from typing import Any

from omino.view.core.app import App


class Route(Enum):
    """A screen or a command of another layer. It is an action: `button(label, Route.HELP)`."""

    HOME = auto()
    HELP = auto()
    SETTINGS = auto()
    BACKUP = auto()
    BIN = auto()
    GAMES = auto()
    SHARE = auto()
    LINK = auto()  # Takes a link's fragment.
    DAILY = auto()
    TODAY = auto()  # Plays today's puzzle at once.
    CLASSICS = auto()
    GALLERY = auto()
    RANDOM = auto()
    WATCH = auto()
    JOURNEY = auto()
    JOURNEY_NEXT = auto()  # Plays its next puzzle at once.
    JOURNEY_END = auto()
    LADDERS = auto()
    PLAY_SET = auto()  # Takes a PuzzleSet.
    SET_MAP = auto()  # Takes the id of a set that has been opened.
    HAND_IN = auto()  # Takes the same.
    CLASS_TABLE = auto()  # Takes a set's id.
    OPEN_HAND_IN = auto()  # Takes a link's fragment.
    SHOW_ON_BOARD = auto()  # Takes a PuzzleSet, and perhaps a puzzle's number.
    COLLECTION = auto()
    BOARD_SOLUTIONS = auto()  # Takes a Board.
    CALENDAR = auto()  # May take a BoardDate and a grade.
    WORKSHOP = auto()
    EDIT_DRAFT = auto()  # Takes a Draft.
    MY_PUZZLES = auto()
    MY_SETS = auto()
    TEN_LIKE_THIS = auto()  # Takes a Recipe.
    EXPORT = auto()
    PRINT_SHEET = auto()  # Takes a SheetItem.
    IMPORT = auto()
    IMPORT_FILE = auto()  # Takes a file's name and its content.

    def __call__(self, app: App, *arguments: object) -> App:
        after: App = app.part(FeatureTable).action_of(self)(app, *arguments)
        return after


@dataclass(frozen=True, eq=False)
class Feature:
    """One entry of the table. Each string is a "module:name" within `folder`."""

    folder: str  # Within `view/`.
    origins: tuple[str, ...] = ()  # The games whose `Mode` is made by its `mode:from_origin`.
    cards: str = ""  # A function from the App to its cards at home.
    lead: str = ""  # A function from the App to a block at the top of home, in the table's order.
    on_home: str = ""  # An action that runs once home is drawn.
    records: str = ""  # A tuple of its kinds of record.
    routes: Mapping[Route, str] = field(default_factory=dict)
    # By a record's key: a function of the App before and after another tab has changed that record.
    watches: Mapping[str, str] = field(default_factory=dict)
    # By a pattern for the start of a key that an earlier release wrote: a function of the App and
    # those keys, which moves their records. It runs at start-up, and on a backup to be imported.
    migrations: Mapping[str, str] = field(default_factory=dict)

    def load(self, name: str) -> Any:
        module, _, attribute = name.partition(":")
        package = self.folder.replace("/", ".")
        return getattr(import_module(f"omino.view.{package}.{module}"), attribute)


@dataclass(frozen=True, eq=False)
class FeatureTable:
    """A part of every App."""

    features: tuple[Feature, ...] = ()

    def __iter__(self) -> Iterator[Feature]:
        return iter(self.features)

    def action_of(self, route: Route) -> Any:
        (owner,) = (feature for feature in self if route in feature.routes)
        return owner.load(owner.routes[route])
