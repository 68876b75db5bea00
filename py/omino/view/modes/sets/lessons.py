"""The one line that a puzzle of the Journey teaches."""

from omino.puzzles.journey import STOPS, Stop
from omino.rules.cells import Cell
from omino.text import Message
from omino.view.core.app import App

# Tracing comes just after turning, which it spares the player. No puzzle needs it, so it is no
# part of the Journey's data.
TRACING_STOP, _NOTE_STOP = STOPS[4], STOPS[14]
_TRACED: tuple[Cell, ...] = ((0, 3), (1, 3), (1, 2), (2, 2))


def lesson(app: App, stop: Stop) -> Message | None:
    play = app.play
    if stop is TRACING_STOP:
        return Message("trace.offer_keys" if play.keyboard else "lesson.trace")
    if stop is _NOTE_STOP and play.position.notes:
        return Message("lesson.note_keys" if play.keyboard else "lesson.note")
    if not stop.lesson_by_input:
        return Message(stop.lesson) if stop.lesson else None
    return Message(
        stop.lesson + ("_keys" if play.keyboard else "_touch" if app.device.touch else "")
    )


def shown_stroke(stop: Stop | None) -> tuple[Cell, ...]:
    return _TRACED if stop is TRACING_STOP else ()
