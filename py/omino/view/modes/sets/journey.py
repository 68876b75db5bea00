"""The Journey's chapters as courses."""

from omino.puzzles.journey import CHAPTERS, STOPS, Stop
from omino.text import Message
from omino.view.core.app import App
from omino.view.modes.sets.course import Course, Entry, is_solved, unsolved_after

# From the meadow at the foot to the sunrise at the summit.
_COLOURS = (
    *("#8fbf2f", "#3fae6e", "#1fb5bb", "#4a9de8", "#7a7af0"),
    *("#b56ddb", "#ee5c97", "#ee6048", "#f38d26", "#dfae14"),
)


def _entry(stop: Stop) -> Entry:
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
