"""The board row by row and the tray stack by stack, for a screen reader's browse mode.

Wording the board would hold up a move's frame, or a large board's first, so that is done later.
"""

from dataclasses import dataclass

from omino.view.core.app import App
from omino.view.core.effects import Later
from omino.view.core.markup import Child, Node, h
from omino.view.core.reports import Began, Moved
from omino.view.play import hand
from omino.view.play.speech import words
from omino.view.play.speech.pencil_words import note_lines, trial_lines

_SMALL_BOARD = 100
_DELAY_MS = 400


@dataclass(frozen=True)
class BoardText:
    node: Node | None = None


def follow(before: App, after: App) -> App:
    old, new = before.play, after.play
    if new.reported(Began) or before.t is not after.t:
        return refresh(after)
    return _later(after) if new.reported(Moved) or old.layout.stage != new.layout.stage else after


def refresh(app: App) -> App:
    return _worded(app) if len(app.play.puzzle.board) <= _SMALL_BOARD else _later(app)


def _later(app: App) -> App:
    return app.do(Later("reading", _when_idle, _DELAY_MS))


def _when_idle(app: App) -> App:
    return _later(app) if app.play.gesture else _worded(app)


def _listed(heading: str, lines: list[str]) -> Child:
    return [h("h2", heading), h("ul", (h("li", line) for line in lines))] if lines else None


def _worded(app: App) -> App:
    t, play = app.t, app.play
    rows = (words.row_words(t, play, row) for row in range(play.layout.camera.grid[0]))
    stacks = (words.stack_words(t, play, s) for s, left in enumerate(hand.in_tray(play)) if left)
    loose = [words.loose_words(t, play, cells) for cells in hand.loose(play)]
    node = h(
        "section",
        h("h2", t("say.board_heading"), id="reading-title"),
        h("ul", (h("li", row) for row in rows)),
        _listed(t("say.loose_heading"), loose),
        _listed(t("say.notes_heading"), note_lines(t, play)),
        _listed(t("say.trial_heading"), trial_lines(t, play)),
        h("h2", t("say.tray_heading")),
        h("ul", (h("li", stack) for stack in stacks)),
        id="reading",
        class_="unseen",
        aria_labelledby="reading-title",
    )
    return app.with_part(BoardText(node))
