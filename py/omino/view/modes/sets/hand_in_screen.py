"""Handing in: the pupil gives a name, sees what the link holds, and sends it."""

from dataclasses import dataclass, replace
from functools import partial

from omino.formats.decoding import excerpt
from omino.formats.hand_in import (
    MAX_NAME,
    MAX_TITLE,
    Attempt,
    HandIn,
    format_hand_in,
    puzzle_key,
)
from omino.view.core.app import App, Screen, bind
from omino.view.core.effects import Focus
from omino.view.core.markup import Child, Node, h
from omino.view.modes.sets.course import Entry, standing_of
from omino.view.modes.sets.opened import current_pupil, opened_course
from omino.view.modes.sets.pupils import enrolled, next_pupil_button, pupil_of, rename, usual_name
from omino.view.modes.sets.records import OPENED
from omino.view.modes.sets.standing import WORDS, sign
from omino.view.play.results import RESULTS
from omino.view.play.saved.games import find
from omino.view.sharing.links import Share, text_to_copy
from omino.view.sharing.qr_screen import show_code
from omino.view.widgets.controls import button, duration, field

_NAME_BOX = "pupil-name"


@dataclass(frozen=True)
class HandInScreen(Screen):
    """What is listed is what is sent, whatever another tab does meanwhile."""

    draft: HandIn  # Without the name.

    def title(self, app: App) -> str:
        return app.t("hand_in.title")

    def body(self, app: App) -> Child:
        t, draft, link = app.t, self.draft, self._link(app)
        pupil = pupil_of(app, draft.set_id)
        name = h(
            "input",
            type="text",
            value=pupil.name if pupil else "",
            maxlength=str(MAX_NAME),
            autocomplete="off",
            autocapitalize="words",
            id=_NAME_BOX,
            on_input=partial(rename, id=draft.set_id),
        )
        lines = (_line(app, *each) for each in enumerate(draft.attempts, 1))
        return h(
            "div",
            field(t("hand_in.name"), name),
            h(
                "div",
                h("p", t("hand_in.holds", title=draft.title or t("course.untitled"))),
                h("ol", lines, class_="hand-in-list"),
                class_="stack tight",
            ),
            bool(link) and text_to_copy(t("share.link"), link, "share-link"),
            next_pupil_button(app, draft.set_id),
            class_="stack",
        )

    def footer(self, app: App) -> Child:
        t, link = app.t, self._link(app)
        share = Share(link, is_link=True)
        actions = (
            bind(show_code, self._name(app), link),
            bind(App.do, replace(share, sheet=False)),
            bind(App.do, share),
        )
        code, copy, send = actions if link else (None, None, None)
        return (
            button(t("qr.show"), code),
            button(t("share.copy"), copy),
            button(t("share.send"), send, "primary", symbol="share"),
        )

    def _name(self, app: App) -> str:
        pupil = pupil_of(app, self.draft.set_id)
        return excerpt(pupil.name, MAX_NAME) if pupil else ""

    def _link(self, app: App) -> str:
        name = self._name(app)
        return name and f"{app.device.url}#{format_hand_in(self.draft._replace(name=name))}"


def _line(app: App, number: int, attempt: Attempt) -> Node:
    return h(
        "li",
        h("b", str(number)),
        " ",
        sign(attempt.standing),
        h("span", app.t(WORDS[attempt.standing])),
        " ",
        h("small", duration(attempt.seconds * 1000)) if attempt.seconds else None,
    )


def open_hand_in(app: App, id: str) -> App:
    opened, course, number = OPENED.get(app, id), opened_course(app, id), current_pupil(app, id)
    if opened is None or course is None:
        return app
    app, pupils = enrolled(app, id, number, "" if number else usual_name(app))
    pupil = pupils.everyone[number]

    def attempt(rules: str, entry: Entry) -> Attempt:
        result, game = RESULTS.get(app, entry.origin), find(app, entry.origin)
        ms = result.ms if result else game.elapsed_ms if game else 0
        return Attempt(puzzle_key(rules), standing_of(app, entry), ms // 1000)

    attempts = tuple(map(attempt, opened.rules, course.entries))
    title, now = excerpt(opened.puzzle_set.title, MAX_TITLE), app.clock.epoch_ms // 1000
    app = app.show(HandInScreen(HandIn("", pupil.sender, now, id, title, attempts)))
    return app if pupil.name else app.do(Focus(_NAME_BOX))
