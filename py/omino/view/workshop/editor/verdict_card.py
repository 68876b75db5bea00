"""The verdict beside the board, with the buttons that step through the solutions."""

from functools import partial

from omino.protocol.solving import Verdict
from omino.view.core.app import App, bind
from omino.view.core.markup import Child, Node, h
from omino.view.play.hints.helped import helped_with
from omino.view.widgets.controls import button, icon_button, progress
from omino.view.widgets.icons import icon
from omino.view.workshop.draft import with_gaps
from omino.view.workshop.editor import verdict
from omino.view.workshop.editor.cut_screen import CutScreen
from omino.view.workshop.editor.piece_picker import PiecePicker
from omino.view.workshop.editor.state import EditorState, edit
from omino.view.workshop.editor.verdict import Findings


def verdict_card(app: App) -> Node:
    t, draft, findings = app.t, app.part(EditorState).draft, app.part(Findings)
    mood, headline, detail = verdict.sentence(t, draft, findings)
    words = h("p", h("b", headline), " ", h("span", detail), role="status", id="workshop-verdict")
    return h(
        "div",
        h("span", icon({"good": "check", "bad": "warning"}.get(mood, "help")), class_=mood),
        words,
        h("div", _gaps(app), _counter(app), _stepper(app), class_="row"),
        _first_step(app),
        progress(t("verdict.counting"), findings.fraction) if findings.seconds else None,
        class_="workshop-verdict",
    )


def _first_step(app: App) -> Child:
    """On a phone the panel's own two buttons are out of sight."""
    puzzle = app.part(EditorState).draft.puzzle
    if puzzle.stacks or not puzzle.area:
        return None
    return h(
        "div",
        button(app.t("workshop.add"), partial(App.show, screen=PiecePicker()), "primary"),
        button(app.t("workshop.cut"), partial(App.show, screen=CutScreen())),
        class_="workshop-pair workshop-first",
        key="first",
    )


def _gaps(app: App) -> Child:
    puzzle = app.part(EditorState).draft.puzzle
    if puzzle.gaps or not verdict.has_room(puzzle):
        return None
    allow = partial(edit, change=partial(with_gaps, allowed=True))
    return button(app.t("verdict.allow_gaps"), allow, key="show")


def _counter(app: App) -> Child:
    draft, findings = app.part(EditorState).draft, app.part(Findings)
    if findings.seconds == verdict.LONG_SECONDS:
        return button(app.t("verdict.stop"), verdict.stop, key="count")
    is_open = findings.answer.verdict is not Verdict.IMPOSSIBLE and findings.answer.distinct is None
    if findings.seconds or not (
        is_open and draft.is_playable and verdict.is_balanced(draft.puzzle)
    ):
        return None
    return button(app.t("verdict.longer"), bind(verdict.count, verdict.LONG_SECONDS), key="count")


def _stepper(app: App) -> Child:
    t, findings = app.t, app.part(Findings)
    shown, known = findings.shown, len(findings.solutions)
    if not known:
        return None
    if shown is None:
        return button(t("verdict.show"), bind(_step, 0), symbol="eye", key="show")
    back = bind(_step, shown - 1) if shown else None
    onward = bind(_step, shown + 1) if shown + 1 < known else None
    return (
        icon_button("left", t("verdict.previous"), back, key="back"),
        h("span", _number(app, shown), class_="workshop-number", key="number"),
        icon_button("right", t("verdict.next"), onward, key="next"),
        button(t("verdict.hide"), bind(verdict.show, None), key="show"),
    )


def _number(app: App, index: int) -> str:
    total = app.part(Findings).answer.distinct
    number = index + 1
    return app.t("verdict.number", number=number, total=total) if total else app.t.number(number)


def _step(app: App, index: int) -> App:
    app = verdict.show(app, index)
    app = helped_with(app, app.part(EditorState).draft.puzzle)
    return app.say(app.t("verdict.shown", number=_number(app, index)))
