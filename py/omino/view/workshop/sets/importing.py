"""A set in the import dialog: what was understood, and what can be done with it."""

from dataclasses import replace

from omino.formats.reading import SetReading
from omino.rules.puzzle_set import PuzzleSet
from omino.view.core.app import App, bind
from omino.view.core.markup import Child, Node, h
from omino.view.core.routes import Route
from omino.view.widgets.controls import button
from omino.view.widgets.names import set_title
from omino.view.widgets.thumbnail import puzzle_thumbnail
from omino.view.workshop.play_and_share import dealt
from omino.view.workshop.sets.records import own_set_with
from omino.view.workshop.sets.set_editor import keep_and_edit

_MOST_SHOWN = 10


def set_preview(app: App, reading: SetReading) -> Node:
    t, found = app.t, reading.puzzle_set
    facts = (
        t("my_sets.count", n=len(found.puzzles)),
        "" if found.has_hints else t("my_sets.no_hints"),
        "" if found.has_clock else t("my_sets.no_clock"),
    )
    return h(
        "div",
        h("h3", set_title(t, found)),
        h("small", " · ".join(filter(None, facts))),
        h("div", map(puzzle_thumbnail, found.puzzles[:_MOST_SHOWN]), class_="set-boards"),
        h("ul", (h("li", t(note)) for note in reading.notes)) if reading.notes else None,
        class_="card workshop-preview",
    )


def set_buttons(app: App, reading: SetReading) -> Child:
    """In My sets, a pupil could print the answers that the author has switched off."""
    found = reading.puzzle_set
    may_keep = found.has_hints or own_set_with(app, found.id) is not None
    return (
        may_keep and button(app.t("my_sets.keep"), bind(_keep, reading)),
        button(app.t("workshop.play"), bind(_play, reading), "primary", symbol="play"),
    )


def _keep(app: App, reading: SetReading) -> App:
    return keep_and_edit(app.close(), _as_played(reading))


def _play(app: App, reading: SetReading) -> App:
    return Route.PLAY_SET(app, _as_played(reading))


def _as_played(reading: SetReading) -> PuzzleSet:
    """A file may draw each piece just as it lies in the solution. A link's are dealt already."""
    found = reading.puzzle_set
    return found if reading.is_link else replace(found, puzzles=tuple(map(dealt, found.puzzles)))
