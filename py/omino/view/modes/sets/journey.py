"""The Journey's chapters as courses, and the one line that a puzzle of it teaches."""

from omino.puzzles.journey import CHAPTERS, STOPS, JourneyStop
from omino.rules.cells import Cell
from omino.text import Message
from omino.view.core.app import App
from omino.view.modes.sets.course import Course, Entry, is_solved, unsolved_after

# From the meadow at the foot to the sunrise at the summit.
_COLOURS = (
    *("#8fbf2f", "#3fae6e", "#1fb5bb", "#4a9de8", "#7a7af0"),
    *("#b56ddb", "#ee5c97", "#ee6048", "#f38d26", "#dfae14"),
)

# Tracing comes just after turning, which it spares the player. No puzzle needs it, so it is no
# part of the Journey's data.
TRACING_STOP, _NOTE_STOP = STOPS[4], STOPS[14]
_TRACED: tuple[Cell, ...] = ((0, 3), (1, 3), (1, 2), (2, 2))


def _entry(stop: JourneyStop) -> Entry:
    origin, name = f"journey:{stop.number}", Message(stop.name_key)
    return Entry(
        origin, stop.number, name, lambda: stop.board, lambda: stop.puzzle, is_painted=True
    )


JOURNEY = tuple(
    Course(
        Message("course.chapter", number=chapter.number, name=Message(chapter.name_key)),
        tuple(map(_entry, chapter.stops)),
        colour,
    )
    for chapter, colour in zip(CHAPTERS, _COLOURS, strict=True)
)
ENTRIES = tuple(entry for course in JOURNEY for entry in course.entries)
STOP_OF = {entry.origin: stop for entry, stop in zip(ENTRIES, STOPS, strict=True)}


def chapter_of(entry: Entry) -> Course:
    return next(course for course in JOURNEY if entry in course.entries)


def current_entry(app: App) -> Entry | None:
    """The first unsolved one beyond the furthest solved, so that skipping ahead moves it too."""
    furthest = next((entry.origin for entry in reversed(ENTRIES) if is_solved(app, entry)), "")
    return unsolved_after(app, ENTRIES, furthest)


def lesson(app: App, stop: JourneyStop) -> Message | None:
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


def shown_stroke(stop: JourneyStop | None) -> tuple[Cell, ...]:
    return _TRACED if stop is TRACING_STOP else ()
