"""The map: every puzzle of the Journey, of the ladders or of one set. Nothing is locked."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from omino.rules.puzzle_set import PuzzleSet
from omino.text import Message
from omino.view.core.app import App, bind
from omino.view.core.effects import Reveal
from omino.view.core.markup import Child, Node, h
from omino.view.modes.sets import journey, ladders, opened
from omino.view.modes.sets.course import Course, Entry, first_unsolved, play_entry, solved_count
from omino.view.modes.sets.pictures import tile
from omino.view.modes.sets.records import BINNED_OPENED, OPENED
from omino.view.storage.bin import to_bin
from omino.view.widgets.controls import button
from omino.view.widgets.render_cache import render_cached
from omino.view.widgets.unfolding import UnfoldingScreen, unfold

_MOST_LARGE_TILES = 20


@dataclass(frozen=True)
class CourseMap(UnfoldingScreen):
    name: Message
    courses: tuple[Course, ...]
    onward: Entry | None
    about: Message | None = None
    set_id: str = ""  # Of a set that can be removed.

    size = "full"

    @property
    def current(self) -> int:
        return next((n for n, each in enumerate(self.courses) if self.onward in each.entries), 0)

    @property
    def _is_short(self) -> bool:
        return sum(len(course.entries) for course in self.courses) <= _MOST_LARGE_TILES

    def title(self, app: App) -> str:
        return app.t(self.name)

    @render_cached
    def body(self, app: App) -> Child:
        return h(
            "div",
            h("p", app.t(self.about), class_="muted") if self.about else None,
            (self._section(app, number) for number in range(len(self.courses))),
            button(app.t("course.remove"), bind(_remove, self.set_id), "quiet", symbol="trash")
            if self.set_id
            else None,
            class_="course-map short" if self._is_short else "course-map",
        )

    def footer(self, app: App) -> Child:
        entry = self.onward
        if entry is None:
            return None
        label = app.t("course.play", name=entry.name)
        return button(label, bind(play_entry, entry), "primary")

    def _section(self, app: App, number: int) -> Node:
        t, course = app.t, self.courses[number]
        done, total = solved_count(app, course.entries), len(course.entries)
        is_drawn = abs(number - self.current) <= self.reach
        return h(
            "section",
            h(
                "div",
                h("h3", t(course.title)) if len(self.courses) > 1 else None,
                h("small", t("course.count", done=done, total=total)),
                class_="course-head",
            ),
            CourseTiles(course, self.onward).body(app)
            if is_drawn
            else h("div", class_="course-to-come"),
            id=f"course-{number}",
        )


class CourseTiles(NamedTuple):
    """A map is drawn again at each step of its unfolding, so its courses are cached apart."""

    course: Course
    onward: Entry | None

    @partial(render_cached, most=20)
    def body(self, app: App) -> Node:
        origin = self.onward.origin if self.onward else ""
        tiles = (tile(app, each, is_next=each.origin == origin) for each in self.course.entries)
        return h("ul", tiles, class_="cards course-tiles")


def show_map(app: App, screen: CourseMap) -> App:
    """It opens with the current course, and those around it follow."""
    app = unfold(app, screen, len(screen.courses) - 1)
    return app.do(Reveal(f"course-{screen.current}")) if screen.current else app


def open_journey(app: App) -> App:
    onward = journey.current_entry(app)
    about = None if onward else Message("course.journey_finished")
    return show_map(app, CourseMap(Message("course.journey"), journey.JOURNEY, onward, about))


def open_ladders(app: App) -> App:
    onward = first_unsolved(app, ladders.current_ladder(app).entries)
    name, about = Message("ladder.title"), Message("ladder.about")
    return show_map(app, CourseMap(name, ladders.ladder_courses(), onward, about))


def open_set(app: App, id: str) -> App:
    course = opened.opened_course(app, id)
    if course is None:
        return app
    onward = first_unsolved(app, course.entries)
    about = None if onward else Message("course.finished")
    return show_map(app, CourseMap(course.title, (course,), onward, about, id))


def play_set(app: App, puzzle_set: PuzzleSet) -> App:
    """Keeps the set, and opens its first unsolved puzzle, or its map if there is none."""
    app, id = opened.remember(app, puzzle_set), opened.set_id(puzzle_set)
    course = opened.opened_course(app, id)
    onward = first_unsolved(app, course.entries) if course else None
    return play_entry(app, onward) if onward else open_set(app, id)


def _remove(app: App, id: str) -> App:
    """Its results stay, so the set's link brings it back as it was."""
    kept = OPENED.get(app, id)
    return to_bin(app.close(), BINNED_OPENED, kept, bind(OPENED.drop, id), id) if kept else app
