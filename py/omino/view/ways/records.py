"""What the player has achieved: one small record for each fact. docs/ways.md lists the fields."""

from typing import Any, NamedTuple

from omino.formats.record import checked, member, require
from omino.rules.cells import TRANSFORMS
from omino.rules.game import Game
from omino.view.app import App
from omino.view.keep.store import Kind

_MAX_MS = 10**14


class Result(NamedTuple):
    """A win. The smaller is the better, so no helped time beats one without help."""

    helped: bool
    ms: int

    @staticmethod
    def of(game: Game) -> "Result":
        return Result(game.helped, int(game.elapsed_ms))


class Find(NamedTuple):
    """How a solution came into the collection. The solution itself is the record's id."""

    at: int  # Milliseconds since 1970.
    view: int  # The symmetry that shows it the way round that the player built it.
    helped: bool


def _milliseconds(data: object, name: str) -> int:
    value = member(data, name, int)
    require(0 <= value < _MAX_MS)
    return value


def _result(data: object) -> Result:
    return Result(member(data, "helped", bool), _milliseconds(data, "ms"))


def _find(data: object) -> Find:
    view = member(data, "view", int)
    require(0 <= view < len(TRANSFORMS))
    return Find(_milliseconds(data, "at"), view, member(data, "helped", bool))


def _mark(data: object) -> bool:
    require(checked(data, bool))
    return True


def joined(one: Find, other: Find) -> Find:
    """One solution found twice keeps its first date, and is unhelped if either find was."""
    return min(one, other)._replace(helped=one.helped and other.helped)


RESULTS = Kind("result", _result, Result._asdict, min)  # By the game's origin.
FINDS = Kind("find", _find, Find._asdict, joined)  # By "board:solution".
STREAK_DAYS = Kind("streak", _mark, merge=max)  # By date.
KINDS: tuple[Kind[Any], ...] = (RESULTS, FINDS, STREAK_DAYS)


def keep_best(app: App, game: Game) -> App:
    result = Result.of(game)
    return RESULTS.put(app, game.origin, min(result, RESULTS.get(app, game.origin) or result))
