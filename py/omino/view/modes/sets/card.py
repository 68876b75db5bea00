"""The Journey and the opened sets at home."""

from omino.view.core.app import App, bind
from omino.view.core.markup import Node, h
from omino.view.core.routes import Route
from omino.view.modes.sets import journey
from omino.view.modes.sets.course import Course, Entry, first_unsolved, play_entry, solved_count
from omino.view.modes.sets.opened import opened_courses
from omino.view.modes.sets.pictures import entry_picture, progress_marks
from omino.view.widgets.cards import HomeCard, card, note
from omino.view.widgets.controls import button
from omino.view.widgets.icons import icon


def journey_card(app: App) -> Node:
    """The puzzle that is next, and how far its chapter has got."""
    t, current = app.t, journey.current_entry(app)
    entry = current or journey.ENTRIES[-1]
    chapter = journey.chapter_of(entry)
    where = t(
        "home.chapter",
        name=t(f"chapter.{journey.JOURNEY.index(chapter) + 1}"),
        done=solved_count(app, chapter.entries),
        total=len(chapter.entries),
    )
    label = [h("span", t("course.map") + ": ", class_="unseen"), where, icon("right")]
    to_map = button(label, Route.JOURNEY, "quiet", id="journey-map")
    press = h(
        "button",
        h("span", entry_picture(app, entry), class_="choice-art"),
        h("span", _journey_words(app, current), class_="choice-words"),
        h("span", t("random.play"), class_="button") if current else icon("right"),
        progress_marks(app, chapter),
        type="button",
        id="journey-play",
        class_="card journey-card",
        on_click=play_next,
    )
    head = h("div", h("h3", t("course.journey")), to_map, class_="choice-head")
    return h("section", head, press, class_="home-journey")


def play_next(app: App) -> App:
    entry = journey.current_entry(app)
    return play_entry(app, entry) if entry else Route.JOURNEY_END(app)


def _journey_words(app: App, entry: Entry | None) -> list[Node | str]:
    t = app.t
    if entry is None:
        return [h("b", t("course.journey_finished")), " "]
    facts = t("home.journey_puzzle", number=entry.number, n=entry.deal().piece_count)
    return [h("b", t(entry.name)), " ", note(facts)]


def cards(app: App) -> list[HomeCard]:
    courses = opened_courses(app).items()
    unfinished = (each for each in courses if first_unsolved(app, each[1].entries))
    return [HomeCard("unfinished", _set_card(app, *each)) for each in unfinished]


def opened_set_cards(app: App) -> list[Node]:
    return [_set_card(app, *each) for each in opened_courses(app).items()]


def _set_card(app: App, id: str, course: Course) -> Node:
    entries, onward = course.entries, first_unsolved(app, course.entries)
    count = app.t("course.count", done=solved_count(app, entries), total=len(entries))
    return card(
        entry_picture(app, onward or entries[-1]),
        app.t(course.title),
        note(count, "list" if onward else "check"),
        bind(Route.SET_MAP, id),
    )
