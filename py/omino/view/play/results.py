"""The best or first win of each puzzle that keeps one, and its time in words."""

from typing import NamedTuple

from omino.formats.record import checked, member, milliseconds
from omino.rules.game import Game
from omino.text import Catalogue
from omino.view.core.app import App
from omino.view.storage.store import RecordKind
from omino.view.widgets.controls import duration


class Result(NamedTuple):
    """A win. The smaller is the better, so no helped time beats one without help."""

    helped: bool
    ms: int
    strip: str = ""  # A daily's: a letter for how each piece went.

    @staticmethod
    def of(game: Game) -> "Result":
        return Result(game.helped, int(game.elapsed_ms))


def _result(data: object) -> Result:
    strip = checked(checked(data, dict).get("strip", ""), str)
    return Result(member(data, "helped", bool), milliseconds(data, "ms"), strip)


def _result_data(result: Result) -> object:
    return {name: value for name, value in result._asdict().items() if value != ""}


# By the game's origin.
RESULTS = RecordKind("result", _result, _result_data, min, counted_as="data.wins")


def keep_best(app: App, game: Game) -> App:
    result = Result.of(game)
    return RESULTS.put(app, game.origin, min(result, RESULTS.get(app, game.origin) or result))


def time_of(t: Catalogue, result: Result) -> str:
    time = duration(result.ms)
    return t("modes.helped_time", time=time) if result.helped else time


def best_line(t: Catalogue, result: Result) -> str:
    return t("modes.best", time=time_of(t, result))
