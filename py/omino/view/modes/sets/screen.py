"""The map: every puzzle of the Journey or of the ladders. Nothing is locked."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from omino.formats.hand_in import Standing
from omino.text import Message
from omino.view.core.app import App, bind
from omino.view.core.effects import Reveal
from omino.view.core.markup import Child, Node, h
from omino.view.modes.sets import journey, ladders
from omino.view.modes.sets.course import (
    Course,
    Entry,
    first_unsolved,
    play_entry,
    solved_count,
    standing_of,
)
from omino.view.modes.sets.pictures import course_style, tile
from omino.view.modes.sets.standing import legend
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

    size = "full"

    @property
    def current(self) -> int:
        return next((n for n, each in enumerate(self.courses) if self.onward in each.entries), 0)

    def title(self, app: App) -> str:
        return app.t(self.name)

    @render_cached
    def body(self, app: App) -> Child:
        return map_body(
            self.courses,
            h("p", app.t(self.about), class_="muted") if self.about else None,
            (self._section(app, number) for number in range(len(self.courses))),
            standings_legend(app, self.courses),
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
                h("h3", t(course.title)),
                h("small", t("course.count", done=done, total=total)),
                class_="course-head",
            ),
            CourseTiles(course, self.onward).body(app)
            if is_drawn
            else h("div", class_="course-to-come"),
            id=f"course-{number}",
            style=course_style(course),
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


def map_body(courses: tuple[Course, ...], *children: Child) -> Node:
    is_short = sum(len(course.entries) for course in courses) <= _MOST_LARGE_TILES
    return h("div", children, class_="course-map short" if is_short else "course-map")


def standings_legend(app: App, courses: tuple[Course, ...]) -> Child:
    """Ticks alone need no explaining."""
    found = {standing_of(app, entry) for course in courses for entry in course.entries}
    is_needed = not found.isdisjoint((Standing.HELPED, Standing.SHOWN))
    return is_needed and legend(app.t, sorted(found - {Standing.UNSOLVED}))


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
