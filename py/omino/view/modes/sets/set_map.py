"""The map of an opened set, which is the pupil's home while the set is played."""

from dataclasses import dataclass

from omino.formats.decoding import excerpt
from omino.formats.set_id import set_checksum, with_id
from omino.rules.puzzle_set import PuzzleSet
from omino.text import Message
from omino.view.core.app import App, Screen, bind
from omino.view.core.markup import Child, h
from omino.view.core.routes import Route
from omino.view.modes.sets import pupils
from omino.view.modes.sets.course import first_unsolved, play_entry, solved_count
from omino.view.modes.sets.numbered_origins import carry_over
from omino.view.modes.sets.opened import opened_course
from omino.view.modes.sets.records import BINNED_OPENED, OPENED, OpenedSet
from omino.view.modes.sets.screen import CourseTiles, map_body, standings_legend
from omino.view.storage.bin import to_bin
from omino.view.widgets.controls import button, icon_button
from omino.view.widgets.notices import notify
from omino.view.widgets.render_cache import render_cached


@dataclass(frozen=True)
class SetMap(Screen):
    id: str
    is_start: bool = False

    size = "full"

    def title(self, app: App) -> str:
        course = opened_course(app, self.id)
        return excerpt(app.t(course.title if course else Message("course.untitled")), 80)

    def tools(self, app: App) -> Child:
        t = app.t
        return (
            icon_button("home", t("page.choose"), _go_home, id="set-home"),
            icon_button("close", t("page.close"), App.close),
        )

    @render_cached
    def body(self, app: App) -> Child:
        t, course, pupil = app.t, opened_course(app, self.id), pupils.pupil_of(app, self.id)
        if course is None:
            return h("p", t("set_editor.gone"))
        done, total = solved_count(app, course.entries), len(course.entries)
        count = t("course.finished") if done == total else t("course.count", done=done, total=total)
        head = h("h3", pupil.name) if pupil and pupil.name.strip() else None, h("small", count)
        tiles = CourseTiles(course, first_unsolved(app, course.entries)).body(app)
        return map_body(
            (course,),
            h("section", h("div", head, class_="course-head"), tiles),
            standings_legend(app, (course,)),
            h(
                "div",
                pupils.next_pupil_button(app, self.id),
                pupils.other_pupil_buttons(app, self.id),
                button(t("course.remove"), bind(_remove, self.id), "quiet", symbol="trash"),
                class_="row course-extras",
            ),
        )

    def footer(self, app: App) -> Child:
        t, course = app.t, opened_course(app, self.id)
        if course is None:
            return None
        onward = first_unsolved(app, course.entries)
        hand_in = bind(Route.HAND_IN, self.id)
        return (
            button(t("hand_in.title"), hand_in, "" if onward else "primary"),
            onward is not None
            and button(t("course.play", name=onward.name), bind(play_entry, onward), "primary"),
        )


def open_set(app: App, id: str, is_start: bool = False) -> App:
    return app.show(SetMap(id, is_start)) if OPENED.get(app, id) else Route.HOME(app, is_start)


def play_set(app: App, puzzle_set: PuzzleSet) -> App:
    """Keeps the newest version of the set, and opens its first unsolved puzzle, or else its map."""
    opened = OpenedSet(with_id(puzzle_set), app.clock.epoch_ms)
    id = opened.puzzle_set.id
    known = OPENED.get(app, id)
    if known and known.puzzle_set.revision > puzzle_set.revision:
        return notify(play_set(app, known.puzzle_set), Message("course.older_link"))
    if known is None and set_checksum(puzzle_set) == id:
        app = carry_over(app, opened)  # It may have been removed under an earlier release.
    app = OPENED.put(app, id, opened)
    course = opened_course(app, id)
    onward = first_unsolved(app, course.entries) if course else None
    return play_entry(app, onward) if onward else open_set(app.close_all(), id)


def _go_home(app: App) -> App:
    return Route.HOME(app.close_all())


def _remove(app: App, id: str) -> App:
    """Its results stay, so the set's link brings it back as it was."""
    kept = OPENED.get(app, id)
    return to_bin(_go_home(app), BINNED_OPENED, kept, bind(OPENED.drop, id), id) if kept else app
