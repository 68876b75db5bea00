"""The pupils who take turns at a set in this browser. Each keeps a progress of their own."""

from collections.abc import Iterator

from omino.formats.hand_in import MAX_NAME, SENDER_BITS
from omino.text import Message
from omino.view.core.app import App, Offer, bind
from omino.view.core.markup import Child
from omino.view.core.routes import Route
from omino.view.modes.sets.course import first_unsolved, is_solved, play_entry
from omino.view.modes.sets.opened import current_pupil, opened_course
from omino.view.modes.sets.records import MAX_PUPILS, PUPILS, Pupil, Pupils
from omino.view.play.saved.games import find
from omino.view.widgets.controls import button
from omino.view.widgets.notices import notify


def enrolled(app: App, id: str, number: int, name: str = "") -> tuple[App, Pupils]:
    """The set's pupils up to `number` at least. That one gets `name` if it is new."""
    pupils = PUPILS.get(app, id) or Pupils(0, ())
    while len(pupils.everyone) <= number:
        app, seed = app.seed()
        new = Pupil(name if len(pupils.everyone) == number else "", seed % 2**SENDER_BITS)
        pupils = pupils._replace(everyone=(*pupils.everyone, new))
    return PUPILS.put(app, id, pupils), pupils


def pupil_of(app: App, id: str) -> Pupil | None:
    pupils, number = PUPILS.get(app, id), current_pupil(app, id)
    return pupils.everyone[number] if pupils and number < len(pupils.everyone) else None


def usual_name(app: App) -> str:
    """Where all sets were handed in under one name, it need not be typed again."""
    names = {pupil.name for pupils in PUPILS.all(app).values() for pupil in pupils.everyone}
    return names.pop() if len(names) == 1 else ""


def rename(app: App, name: str, id: str) -> App:
    number = current_pupil(app, id)
    app, pupils = enrolled(app, id, number)
    whole = name[:MAX_NAME].encode(errors="replace").decode()  # No half of an emoji.
    everyone = list(pupils.everyone)
    everyone[number] = everyone[number]._replace(name=whole)
    return PUPILS.put(app, id, pupils._replace(everyone=tuple(everyone)))


def next_pupil_button(app: App, id: str) -> Child:
    """A set that nobody has touched is as fresh as it gets."""
    course, pupil = opened_course(app, id), pupil_of(app, id)
    entries = course.entries if course else ()
    is_begun = (pupil and pupil.name) or any(
        is_solved(app, entry) or find(app, entry.origin) for entry in entries
    )
    return bool(is_begun) and button(app.t("pupil.next"), bind(_next_pupil, id), "quiet")


def other_pupil_buttons(app: App, id: str) -> Iterator[Child]:
    pupils, current = PUPILS.get(app, id), current_pupil(app, id)
    for number, pupil in enumerate(pupils.everyone if pupils else ()):
        if number != current:
            name = pupil.name.strip() or Message("pupil.number", number=number + 1)
            yield button(app.t("pupil.back", name=name), bind(_come_back, id, number), "quiet")


def _next_pupil(app: App, id: str) -> App:
    before = current_pupil(app, id)
    app, pupils = enrolled(app, id, before)
    app = _switch(app, id, min(len(pupils.everyone), MAX_PUPILS - 1))
    undo = Offer(Message("workshop.undo"), bind(_come_back, id, before))
    return notify(app, Message("pupil.afresh"), undo)


def _come_back(app: App, id: str, number: int) -> App:
    return Route.SET_MAP(_switch(app, id, number), id)


def _switch(app: App, id: str, number: int) -> App:
    """The last pupil's board leaves the screen."""
    app, pupils = enrolled(app, id, number)
    app = PUPILS.put(app, id, pupils._replace(current=number))
    course = opened_course(app, id, number)
    if course is None:
        return app
    return play_entry(app, first_unsolved(app, course.entries) or course.entries[0])
