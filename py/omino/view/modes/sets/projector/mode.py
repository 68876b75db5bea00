"""Choosing a puzzle for the projector, and what that changes on the play screen."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from omino.rules.game import Game
from omino.rules.puzzle_set import PuzzleSet
from omino.text import Message
from omino.view.core.app import App, Offer, Screen, bind
from omino.view.core.markup import Child, h
from omino.view.core.mode import Mode
from omino.view.core.routes import Route
from omino.view.modes.sets.course import Course, play_entry
from omino.view.modes.sets.mode import next_offer
from omino.view.modes.sets.opened import set_course
from omino.view.modes.sets.screen import CourseTiles, map_body
from omino.view.widgets.controls import icon_button


class _Showing(NamedTuple):
    course: Course = Course(Message("course.untitled"), ())
    screens: tuple[Screen, ...] = ()  # Where the teacher came from.


@dataclass(frozen=True)
class ProjectorMap(Screen):
    course: Course

    size = "full"

    def title(self, app: App) -> str:
        return app.t("projector.title")

    def body(self, app: App) -> Child:
        about = h("p", app.t("projector.about"), class_="muted")
        return map_body((self.course,), about, CourseTiles(self.course, None).body(app))


@dataclass(frozen=True)
class ProjectorMode(Mode):
    number: int

    is_projected = True

    @property
    def has_clock(self) -> bool:
        return False

    @property
    def back_label(self) -> Message:
        return Message("projector.back")

    def go_back(self, app: App, is_start: bool) -> App:
        screens = app.part(_Showing).screens
        return replace(app, screens=screens) if screens else Route.HOME(app, is_start)

    def title(self, app: App, game: Game) -> str:
        return game.puzzle.title or app.t("course.puzzle", number=self.number)

    def subtitle(self, app: App) -> str:
        return f"{self.number} / {len(app.part(_Showing).course.entries)}"

    def tools(self, app: App) -> Child:
        def step(by: int, symbol: str, key: str) -> Child:
            offer = self._offer(app, by)
            action = offer.action if offer else None
            return icon_button(symbol, app.t(key), action, id=f"projector-{symbol}")

        return step(-1, "left", "projector.previous"), step(1, "right", "projector.next")

    def next(self, app: App) -> Offer:
        return self._offer(app, 1) or Offer(self.back_label, bind(self.go_back, False))

    def _offer(self, app: App, step: int) -> Offer | None:
        entries = app.part(_Showing).course.entries
        entry = next((each for each in entries if each.number == self.number + step), None)
        return next_offer(entry) if entry else None


def from_origin(origin: str) -> Mode | None:
    number = origin.rpartition(":")[2]
    return ProjectorMode(int(number)) if number.isdecimal() and len(number) <= 3 else None


def show_on_board(app: App, puzzle_set: PuzzleSet, number: int = 0) -> App:
    """Without a number, the teacher chooses. No game from an earlier showing is continued."""
    app, showing = app.seed()
    numbers = range(1, len(puzzle_set.puzzles) + 1)
    course = set_course(puzzle_set, (f"projector:{showing}:{each}" for each in numbers))
    app = app if number else app.show(ProjectorMap(course))
    app = app.with_part(_Showing(course, app.screens))
    return play_entry(app, course.entries[number - 1]) if number else app
