"""The time spent on a puzzle before its first move."""

from dataclasses import replace
from typing import NamedTuple

from omino.formats.record import fingerprint, member, milliseconds
from omino.rules.game import Game
from omino.view.core.app import App
from omino.view.core.mode import mode_of
from omino.view.core.reports import Began, Won
from omino.view.play.clock import is_timed
from omino.view.play.saved.games import LastSave, find
from omino.view.storage.store import RecordKind

_STEP_MS = 3000
_GLANCE_MS = 1000


class Look(NamedTuple):
    ms: int
    marks: str  # Their fingerprint: one origin may have new marks in each game.


def _look(data: object) -> Look:
    return Look(milliseconds(data, "ms"), member(data, "marks", str))


# By origin. A game without a move is not among the games in progress, so its time waits here.
LOOKS = RecordKind("look", _look, Look._asdict, max, is_bookmark=True)


def time_spent(app: App, origin: str) -> int:
    """On the unfinished game of this origin, with or without a move."""
    saved, look = find(app, origin), LOOKS.get(app, origin)
    return max(saved.elapsed_ms if saved else 0, look.ms if look else 0)


def follow_looks(before: App, after: App) -> App:
    play, game = after.play, after.play.game
    if play.reported(Won):
        return LOOKS.drop(after, game.origin)
    is_leaving = play.reported(Began) or not is_timed(after)
    if not before.part(LastSave).is_in_progress:
        after = _noted(after, before.play.game, 1 if is_leaving else _STEP_MS)
    elif is_leaving and mode_of(before, before.play.game.origin).is_one_off:
        after = _noted(after, before.play.game, 1)  # Discarding the game wins no time back.
    if play.reported(Began) and (looked := _looked(after, game)) > game.elapsed_ms:
        return after if game.position.is_won else _with_time(after, looked)
    return after


def _noted(app: App, game: Game, step_ms: int) -> App:
    ms = game.elapsed_ms
    if not game.puzzle.marks or game.position.is_won or ms < _GLANCE_MS:
        return app
    is_due = ms - _looked(app, game) >= step_ms
    return LOOKS.put(app, game.origin, Look(ms, _marks(game))) if is_due else app


def _looked(app: App, game: Game) -> int:
    look = LOOKS.get(app, game.origin)
    return look.ms if look and look.marks == _marks(game) else 0


def _marks(game: Game) -> str:
    return fingerprint(repr(sorted(game.puzzle.marks)))


def _with_time(app: App, ms: int) -> App:
    return app.with_play(replace(app.play, game=replace(app.play.game, elapsed_ms=ms)))
