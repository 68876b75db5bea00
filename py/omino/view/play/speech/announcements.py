"""What a screen reader is told after each input."""

from collections.abc import Iterator

from omino.protocol.solving import Verdict
from omino.rules.cells import Cell
from omino.rules.puzzle import in_order
from omino.view.core.app import App
from omino.view.core.effects import Later
from omino.view.core.mode import mode_of
from omino.view.core.play_state import Drag, Play, Trace
from omino.view.core.reports import Began, Moved, Selected, Won
from omino.view.play import hand, win
from omino.view.play.hints.captions import with_names
from omino.view.play.hints.stages import stage_of
from omino.view.play.speech import pencil_words, words
from omino.view.play.speech.hint_words import stage_words
from omino.view.play.status import coaching

_REPEAT_MS = 200
_MOST_LISTED = 4  # More pieces than this are only counted.


def read_row(app: App) -> App:
    play, camera = app.play, app.play.layout.camera
    return app.say(words.row_words(app.t, play, camera.seen(camera.nearest(play.cursor))[0]))


def read_state(app: App) -> App:
    t, play = app.t, app.play
    here = words.hold_words(t, play, play.hold) if play.hold else words.cursor_words(t, play)
    count = len(hand.loose(play))
    return app.say(
        f"{here} {placed_words(app)}. {t('say.loose_count', n=count) if count else ''}".strip()
    )


def placed_words(app: App) -> str:
    play = app.play
    if play.puzzle.use_all:
        return app.t("say.placed", placed=len(play.position.placed), n=play.puzzle.piece_count)
    return app.t("say.cells_left", n=len(play.position.empty))


def follow(before: App, after: App) -> App:
    gesture = after.play.gesture
    is_pointing = isinstance(gesture, Drag) or (isinstance(gesture, Trace) and gesture.press)
    is_quiet = is_pointing or before.play is after.play
    news = [] if is_quiet else list(_news(after, before))
    if after.speech != before.speech:
        news.append(after.speech[1])
    said = with_names(after.play, " ".join(news))
    if list(map(type, before.screens)) == list(map(type, after.screens)):
        return after.say(said) if said else after
    # The live region has just moved to another dialog. Readers skip what a new one is born with.
    return after.say(said).do(Later("speech", _repeat, _REPEAT_MS))


def _repeat(app: App) -> App:
    return app.say(app.speech[1]) if app.speech[1] else app


def _news(app: App, before: App) -> Iterator[str]:
    t, old, new = app.t, before.play, app.play
    if new.reported(Began):
        rows, cols = new.layout.camera.grid
        title = mode_of(app, new.game.origin).title(app, new.game)
        yield t("say.begun", title=title, rows=rows, cols=cols)
        yield f"{placed_words(app)}."
        return
    if new.refusal and new.refusal is not old.refusal:
        yield t(new.refusal)
    is_let_go = old.hold is not None and (new.hold is None or new.reported(Selected))
    moved = new.reported(Moved)
    if is_let_go or (moved and _moves_pieces(moved)):
        yield from _moves(app, old, new)
    if moved:
        yield from pencil_words.change_words(t, new, moved)
    elif old.stroke and not (new.gesture or new.refusal):
        yield t("say.stroke_gone")
    verdict = _verdict(app) if new.coach is not old.coach else ""
    is_steered = new.keyboard and (not old.keyboard or _cursor(old) != _cursor(new))
    if new.hold and (new.hold != old.hold or isinstance(old.gesture, Drag)):
        yield words.hold_words(t, new, new.hold)
    elif is_steered and not verdict:
        yield words.hold_words(t, new, new.hold) if new.hold else words.cursor_words(t, new)
    if new.gesture != old.gesture:
        yield from pencil_words.stroke_words(t, new)
    if verdict and verdict != _verdict(before):
        yield verdict


def _moves_pieces(moved: Moved) -> bool:
    return bool(moved.placed or moved.lifted) or moved.before.loose != moved.after.loose


def _cursor(play: Play) -> tuple[Cell, int | None]:
    return play.cursor, play.tray_cursor


def _moves(app: App, old: Play, new: Play) -> Iterator[str]:
    """What has happened to all pieces but the selected one, which speaks for itself."""
    t, was, hold = app.t, old.hold, new.hold
    is_same = hold is not None and not new.reported(Selected)
    in_hand = {was.origin} if was else set()
    skipped = {hold.origin} if hold else set()
    before, now = old.position, new.position
    come = now.placed - (before.placed - in_hand) - skipped
    dropped = set(now.loose) - (set(before.loose) - in_hand) - skipped
    gone = {*before.placed, *before.loose} - {*now.placed, *now.loose}
    gone -= in_hand if is_same else set()
    if len(come) + len(dropped) + len(gone) <= _MOST_LISTED:
        moved = {new.puzzle.stack_index(cells) for cells in (*come, *dropped)}
        for cells in in_order(each for each in gone if new.puzzle.stack_index(each) not in moved):
            yield t("say.to_tray", piece=words.piece_name(new, cells))
        for cells in in_order(come):
            where = words.cells_words(t, new, cells)
            yield t("say.set_down", piece=words.piece_name(new, cells), cells=where)
        yield from (words.loose_words(t, new, cells) for cells in in_order(dropped))
    if was and hold is None and not (come or dropped or gone):
        yield t("say.to_tray", piece=new.names[was.stack])
    if hold is None or come:
        yield f"{placed_words(app)}."
    if new.reported(Won):
        yield from win.spoken(app)
        yield t("say.go_on")


def _verdict(app: App) -> str:
    """What the coach says and shows, unless a fuller line is about to cut it off."""
    t, play = app.t, app.play
    coach, said = play.coach, coaching(app)
    is_dead_end = coach.answer is not None and coach.answer.verdict is Verdict.IMPOSSIBLE
    is_routine = app.settings.live_check and coach.task == "check" and coach.answer is None
    if said is None or (coach.waiting and (is_dead_end or is_routine)):
        return ""
    stage = stage_of(coach, play.puzzle)
    return " ".join(stage_words(t, play, stage)) if stage else said.words
