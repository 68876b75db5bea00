"""What a screen reader is told after each input."""

from collections.abc import Iterator

from omino.protocol.solving import Why
from omino.rules.puzzle import in_order
from omino.view import doors
from omino.view.app import App
from omino.view.play import words
from omino.view.play.coach import GHOST
from omino.view.play.state import Drag, Play
from omino.view.play.status import coaching
from omino.view.widgets import duration

_MOST_LISTED = 4  # More pieces than this are only counted.


def read_row(app: App) -> App:
    play = app.play
    return app.say(words.row_words(app.t, play, play.layout.camera.seen(play.cursor)[0]))


def read_state(app: App) -> App:
    t, play = app.t, app.play
    here = words.hold_words(t, play, play.hold) if play.hold else words.cursor_words(t, play)
    return app.say(f"{here} {placed_words(app)}.")


def placed_words(app: App) -> str:
    play = app.play
    if play.puzzle.use_all:
        return app.t("say.placed", placed=len(play.position.placed), n=play.puzzle.piece_count)
    return app.t("say.cells_left", n=len(play.position.empty))


def follow(before: App, after: App) -> App:
    if isinstance(after.play.gesture, Drag) or before.play is after.play:
        return after
    said = " ".join(_news(before, after))
    if said and after.speech != before.speech:
        said = f"{said} {after.speech[1]}"
    return after.say(said) if said else after


def _news(before: App, app: App) -> Iterator[str]:
    t, old, new = app.t, before.play, app.play
    way = doors.way_of(new.game.origin)
    if old.serial != new.serial:
        rows, cols = new.layout.camera.grid
        yield t("say.begun", title=way.title(app, new.game), rows=rows, cols=cols)
        yield f"{placed_words(app)}."
        return
    if new.note and new.note is not old.note:
        yield t(new.note)
    if old.position is not new.position:
        yield from _moves(app, old, new)
    elif old.hold and not new.hold:
        yield t("say.put_back")
    if new.hold and (new.hold != old.hold or isinstance(old.gesture, Drag)):
        yield words.hold_words(t, new, new.hold)
    elif new.keyboard and (old.cursor, old.tray_cursor, old.keyboard) != (
        new.cursor,
        new.tray_cursor,
        True,
    ):
        yield words.hold_words(t, new, new.hold) if new.hold else words.cursor_words(t, new)
    if new.coach is not old.coach and (said := coaching(app)) and said != coaching(before):
        yield said.words
        yield from _marks(app)


def _moves(app: App, old: Play, new: Play) -> Iterator[str]:
    t = app.t
    come, gone = (
        new.position.placed - old.position.placed,
        old.position.placed - new.position.placed,
    )
    if len(come) + len(gone) <= _MOST_LISTED:
        for cells in in_order(gone if not come else ()):
            yield t("say.to_tray", piece=words.piece_name(new, cells))
        for cells in in_order(come):
            yield t(
                "say.set_down",
                piece=words.piece_name(new, cells),
                cells=words.cells_words(t, new, cells),
            )
    yield f"{placed_words(app)}."
    if new.position.is_won and come:
        yield t("say.won", time=duration(new.game.elapsed_ms))


def _marks(app: App) -> Iterator[str]:
    """What the coach shows on the board."""
    t, play = app.t, app.play
    advice, answer = play.coach.advice, play.coach.answer
    reason = answer.reason if answer else None
    if reason and reason.why in (Why.POCKET, Why.CELL):
        yield t("say.marked", cells=words.cells_words(t, play, reason.cells))
    if reason and reason.stack is not None:
        yield words.stack_words(t, play, reason.stack)
    if advice and len(advice.take_back) <= _MOST_LISTED:
        for cells in in_order(advice.take_back):
            yield t(
                "say.take_back",
                piece=words.piece_name(play, cells),
                cells=words.cells_words(t, play, cells),
            )
    if advice and advice.placement and play.coach.step == GHOST:
        yield t("say.marked", cells=words.cells_words(t, play, advice.placement))
