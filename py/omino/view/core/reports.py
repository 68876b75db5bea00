"""What an action says has happened in the game. Followers read these in `Play.reported`."""

from dataclasses import dataclass
from enum import Enum, auto

from omino.rules.position import Position
from omino.rules.puzzle import Tiling


class Cause(Enum):
    PLAYER = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    SOLUTION = auto()  # One move of a solution that is being shown.


@dataclass(frozen=True)
class Began:
    """A game, new or continued, has come on screen."""


@dataclass(frozen=True)
class Selected:
    """A piece has been taken in hand."""


@dataclass(frozen=True)
class Traced:
    """The stroke that is being drawn has gained a cell."""


@dataclass(frozen=True)
class Moved:
    """The history has changed. No piece need have: one may only have turned in the tray."""

    before: Position
    after: Position
    cause: Cause

    @property
    def placed(self) -> Tiling:
        return self.after.placed - self.before.placed

    @property
    def lifted(self) -> Tiling:
        return self.before.placed - self.after.placed

    @property
    def is_retracing(self) -> bool:
        return self.cause in (Cause.UNDO, Cause.REDO)


@dataclass(frozen=True)
class Won:
    """A move has completed the board. `Moved` comes with it, and may be a redo."""


Report = Began | Selected | Traced | Moved | Won
