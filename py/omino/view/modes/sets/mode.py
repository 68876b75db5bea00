"""What a puzzle of a course adds to the play screen."""

from dataclasses import dataclass

from omino.puzzles.journey import JourneyStop
from omino.puzzles.ladders import Rung
from omino.rules.cells import Cell
from omino.rules.game import Game
from omino.text import Message
from omino.view.core.app import App, Offer, bind
from omino.view.core.markup import Child, h
from omino.view.core.mode import Mode
from omino.view.core.routes import Route
from omino.view.modes.sets import journey, ladders
from omino.view.modes.sets.course import (
    Course,
    Entry,
    first_unsolved,
    play_entry,
    solved_count,
    unsolved_after,
)
from omino.view.modes.sets.opened import SetPlace, lesson_stop, opened_course
from omino.view.modes.sets.pictures import paintings_row, progress_marks
from omino.view.modes.sets.records import OPENED, PUPILS, SHOWN, TILINGS, OpenedSet
from omino.view.play.results import RESULTS, keep_best


def from_origin(origin: str) -> Mode | None:
    if stop := journey.STOP_OF.get(origin):
        return JourneyMode(stop)
    if rung := ladders.RUNG_OF.get(origin):
        return LadderMode(rung)
    place = SetPlace.parse(origin)
    return OpenedSetMode(place) if place else None


class CourseMode(Mode):
    """What the Journey, the ladders and opened sets have in common."""

    is_one_off = True

    def course(self, app: App) -> Course | None:
        raise NotImplementedError

    def progress(self, app: App, done: int, total: int) -> Message:
        if done == total:
            return Message("course.finished")
        return Message("course.count", done=done, total=total)

    def won(self, app: App) -> App:
        game = app.play.game
        return TILINGS.put(keep_best(app, game), game.origin, game.position.placed)

    def solution_seen(self, app: App) -> App:
        origin = app.play.game.origin
        return app if RESULTS.get(app, origin) else SHOWN.put(app, origin, True)

    def win_notes(self, app: App) -> Child:
        course = self.course(app)
        if course is None:
            return None
        done = solved_count(app, course.entries)
        words = app.t(self.progress(app, done, len(course.entries)))
        if course.entries[0].is_painted and first_unsolved(app, course.entries) is None:
            row = paintings_row(app, course)
            return h("div", h("p", words), row, class_="win-notes with-paintings")
        return h("div", progress_marks(app, course), h("p", words), class_="win-notes")


def next_offer(entry: Entry, name: Message | None = None) -> Offer:
    return Offer(Message("modes.next", name=name or entry.name), bind(play_entry, entry))


@dataclass(frozen=True)
class JourneyMode(CourseMode):
    stop: JourneyStop

    @property
    def entry(self) -> Entry:
        return journey.ENTRIES[self.stop.number - 1]

    @property
    def paints_rectangles(self) -> bool:
        return True

    @property
    def has_clock(self) -> bool:
        return False

    @property
    def grade(self) -> int | None:
        return self.stop.grade if self.stop.has_marks else None

    def course(self, app: App) -> Course:
        return journey.chapter_of(self.entry)

    def progress(self, app: App, done: int, total: int) -> Message:
        if first_unsolved(app, journey.ENTRIES) is None:
            return Message("course.journey_finished")
        key = "course.chapter_finished" if done == total else "course.chapter_count"
        return Message(key, chapter=self.course(app).title, done=done, total=total)

    def title(self, app: App, game: Game) -> str:
        return app.t(self.entry.name)

    def subtitle(self, app: App) -> str:
        return app.t("course.place", number=self.stop.number)

    def won(self, app: App) -> App:
        return keep_best(app, app.play.game) if app.play.puzzle.board == self.stop.board else app

    def tip(self, app: App) -> Message | None:
        return journey.lesson(app, self.stop)

    @property
    def leads_to_tracing(self) -> bool:
        return self.stop.number <= journey.TRACING_STOP.number

    def shown_stroke(self, app: App) -> tuple[Cell, ...]:
        return journey.shown_stroke(self.stop)

    def way_out(self, app: App) -> Offer | None:
        """The way out of a first visit."""
        if self.stop.number > 1 or app.play.game.history.moves or RESULTS.texts(app):
            return None
        return Offer(Message("course.skip"), Route.CLASSICS)

    def next(self, app: App) -> Offer | None:
        onward = unsolved_after(app, journey.ENTRIES, self.entry.origin)
        if onward is None:
            return Offer(Message("course.to_ending"), Route.JOURNEY_END)
        chapter = journey.chapter_of(onward)
        return next_offer(onward, chapter.title if onward is chapter.entries[0] else None)


@dataclass(frozen=True)
class OpenedSetMode(CourseMode):
    """The author's switches are those of the version that was opened last."""

    place: SetPlace
    opened: OpenedSet | None = None  # None if the set has been removed.

    def as_stored(self, app: App) -> "OpenedSetMode":
        return OpenedSetMode(self.place, OPENED.get(app, self.place.set_id))

    @property
    def has_hints(self) -> bool:
        """Removing a set is no way to get them."""
        return self.opened is not None and self.opened.puzzle_set.has_hints

    @property
    def has_clock(self) -> bool:
        return self.opened is not None and self.opened.puzzle_set.has_clock

    @property
    def back_label(self) -> Message | None:
        return Message("course.to_map") if self.opened else None

    def go_back(self, app: App, is_start: bool) -> App:
        return Route.SET_MAP(app, self.place.set_id, is_start)

    def course(self, app: App) -> Course | None:
        return opened_course(app, self.place.set_id, self.place.pupil)

    def _entry(self, app: App) -> Entry | None:
        """None too if the author has taken this puzzle out."""
        course, origin = self.course(app), self.place.origin
        return next((e for e in course.entries if e.origin == origin), None) if course else None

    def _other_pupil(self, app: App) -> str | Message | None:
        pupils, number = PUPILS.get(app, self.place.set_id), self.place.pupil
        if pupils is None or number == pupils.current or number >= len(pupils.everyone):
            return None
        return pupils.everyone[number].name.strip() or Message("pupil.number", number=number + 1)

    def is_anothers(self, app: App) -> bool:
        return self._other_pupil(app) is not None

    def title(self, app: App, game: Game) -> str:
        """Whoever plays on in another pupil's game is handed in as that pupil, so it says whose."""
        entry, other = self._entry(app), self._other_pupil(app)
        title = app.t(entry.name) if entry else super().title(app, game)
        return app.t("pupil.game", name=other, title=title) if other else title

    def subtitle(self, app: App) -> str:
        course, entry = self.course(app), self._entry(app)
        if course is None or entry is None:
            return ""
        return app.t("course.set_place", name=course.title, number=entry.number)

    def won(self, app: App) -> App:
        """The first win stands: a second go at a known answer tells a teacher nothing."""
        return app if RESULTS.get(app, app.play.game.origin) else super().won(app)

    def tip(self, app: App) -> Message | None:
        """A chapter that a teacher hands out still teaches."""
        stop = lesson_stop(app.play.puzzle)
        return journey.lesson(app, stop) if stop else None

    def shown_stroke(self, app: App) -> tuple[Cell, ...]:
        return journey.shown_stroke(lesson_stop(app.play.puzzle))

    def next(self, app: App) -> Offer | None:
        course = self.course(app)
        if course is None:
            return None
        if onward := unsolved_after(app, course.entries, self.place.origin):
            return next_offer(onward)
        return Offer(Message("hand_in.title"), bind(Route.HAND_IN, self.place.set_id))


@dataclass(frozen=True)
class LadderMode(CourseMode):
    rung: Rung

    def course(self, app: App) -> Course:
        return ladders.ladder_courses()[self.rung.ladder - 1]

    def progress(self, app: App, done: int, total: int) -> Message:
        return Message("ladder.top" if done == total else "ladder.climbed", done=done, total=total)

    def title(self, app: App, game: Game) -> str:
        return app.t("ladder.game", ladder=self.rung.ladder, rung=self.rung.number)

    def won(self, app: App) -> App:
        return super().won(app) if self.rung.board.matches(app.play.puzzle) else app

    def tip(self, app: App) -> Message | None:
        rung = self.rung
        if rung.number > 1 and not (app.play.hold or app.play.game.history.moves):
            return Message("ladder.gained", piece=rung.letters[-1])
        return None

    def next(self, app: App) -> Offer | None:
        if above := self.course(app).entries[self.rung.number :]:
            return Offer(Message("ladder.next"), bind(play_entry, above[0]))
        onward = first_unsolved(app, ladders.current_ladder(app).entries)
        if onward is None:
            return Offer(Message("course.see_all"), Route.LADDERS)
        rung = ladders.RUNG_OF[onward.origin]
        return next_offer(onward, Message("ladder.game", ladder=rung.ladder, rung=rung.number))
