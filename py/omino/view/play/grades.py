"""The grade of the puzzle on screen, and the grades that the player has won."""

from typing import NamedTuple

from omino.formats.record import checked
from omino.protocol.reasoning import Explain, Reasoning
from omino.view.core.app import App
from omino.view.core.effects import Ask, Cancel, Later
from omino.view.core.mode import mode_of
from omino.view.core.reports import Began, Won
from omino.view.play.results import RESULTS
from omino.view.storage.store import RecordKind

NO_MARKS = 0
_CHANNEL, _ID = "grade", "won"
_SECONDS = 20
_AFTER_MS = 200  # The board is drawn first.

# The highest. Random and linked puzzles keep no result that would tell it.
GRADE_WON = RecordKind("grade", lambda data: checked(data, int), merge=max)


class _Found(NamedTuple):
    """By the reasoner, for a puzzle whose origin does not name its grade."""

    serial: int = -1
    grade: int | None = None


def grade_on_screen(app: App) -> int | None:
    found = app.part(_Found)
    known = found.grade if found.serial == app.play.serial else None
    return mode_of(app, app.play.game.origin).grade or known


def has_won(app: App, grade: int) -> bool:
    """A puzzle of this grade or a higher one. Any win at all reaches `NO_MARKS`."""
    highest = GRADE_WON.get(app, _ID)
    return (highest is not None and highest >= grade) or _has_result(app, grade)


@RESULTS.cached
def _has_result(app: App, grade: int) -> bool:
    return any((mode_of(app, origin).grade or NO_MARKS) >= grade for origin in RESULTS.ids(app))


def follow(_before: App, app: App) -> App:
    play = app.play
    if not play.reports or mode_of(app, play.game.origin).is_projected:
        return app
    if play.reported(Began):
        is_unknown = play.puzzle.marks and not grade_on_screen(app)
        return app.do(Cancel(_CHANNEL), Later(_CHANNEL, _ask, _AFTER_MS)) if is_unknown else app
    if play.reported(Won) and play.game.shown_from is None:
        grade = max(grade_on_screen(app) or NO_MARKS, GRADE_WON.get(app, _ID) or NO_MARKS)
        return GRADE_WON.put(app, _ID, grade)
    return app


def _ask(app: App) -> App:
    serial = app.play.serial
    if not app.play.puzzle.marks or grade_on_screen(app):
        return app

    def found(app: App, reasoning: Reasoning | None) -> App:
        return app.with_part(_Found(serial, reasoning.grade if reasoning else None))

    request = Explain(app.play.puzzle, _SECONDS)
    return app.do(Ask(_CHANNEL, request, found, background=True, on_failure=lambda app, _: app))
