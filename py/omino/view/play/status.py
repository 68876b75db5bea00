"""The line above the board: what just went wrong, what the solver says, or how to go on."""

from typing import NamedTuple

from omino.protocol.reasoning import GRADES
from omino.protocol.solving import Answer, Verdict
from omino.rules.shape import Moves
from omino.text import Message
from omino.view.core.app import App, Offer
from omino.view.core.mode import mode_of
from omino.view.core.play_state import Drag, Hold, Play
from omino.view.core.reports import Began, Moved, Selected
from omino.view.play import hand, table
from omino.view.play.grades import NO_MARKS, has_won
from omino.view.play.hints import coach, paging
from omino.view.play.hints.captions import pictured
from omino.view.play.hints.stages import card_stage, stage_of
from omino.view.play.pencil import teaching
from omino.view.play.pencil.captions import trial_caption

_SMALL_CELL = 14


class Status(NamedTuple):
    words: str = ""  # `captions.pictured` stands for a piece's picture.
    symbol: str = ""
    offer: Offer | None = None


def status(app: App) -> Status:
    play = app.play
    if refusal := (play.stroke.refusal if play.stroke else play.refusal):
        return Status(app.t(refusal))
    if play.stroke and not play.position.trial:
        return Status()  # The canvas counts its cells here, which spares each one a new page.
    if play.position.is_won:
        return Status(app.t("play.solved"), "check") if play.win_seen else Status()
    said = coaching(app)
    if said and (said.words or not play.position.trial):
        return said
    if play.position.trial:
        return Status(app.t(_mark_tip(play) or trial_caption(play)))
    mode = mode_of(app, play.game.origin)
    tip = _mark_tip(play) or mode.tip(app) or _tip(app) or teaching.offer(app)
    offer = None if play.hold or play.keyboard else mode.way_out(app)
    return Status(app.t(tip) if tip else "", offer=offer)


def follow(before: App, after: App) -> App:
    """Tracing is offered until the player has traced, or has seen the offer and gone on."""
    play = after.play
    if before.play.stroke and play.reported(Moved):
        return teaching.told(after)
    if (play.reported(Selected) or play.reported(Began)) and (offer := teaching.offer(before)):
        is_seen = not before.screens and status(before).words == before.t(offer)
        return teaching.told(after) if is_seen else after
    return after


def coaching(app: App) -> Status | None:
    t, state = app.t, app.play.coach
    if not state.task:
        return None
    if state.task == "solution" and state.answer is None and not state.waiting:
        return Status(t("coach.playing"), offer=Offer(Message("coach.stop"), coach.stop))
    if card_stage(app.play):
        return Status()
    if stage_of(state, app.play.puzzle):
        return _stuck(app, Offer(Message("hint.why"), paging.explain))
    cancel = Offer(Message("coach.cancel"), coach.stop) if state.waiting else None
    answer = state.answer
    if answer is None or (state.waiting and answer.verdict is Verdict.UNKNOWN):
        return Status(t("coach.thinking"), offer=cancel)
    if answer.verdict is Verdict.IMPOSSIBLE:
        return _stuck(app, cancel)
    if answer.verdict is Verdict.UNKNOWN or state.task != "check":
        return Status(t("coach.unknown" if state.task == "check" else "coach.no_hint"), "help")
    return Status(t(_ways(answer)), "check", cancel)


def _ways(answer: Answer) -> Message:
    if answer.all is None:
        return Message("coach.solvable")
    if answer.distinct in (None, answer.all):
        return Message("coach.ways", n=answer.all)
    return Message("coach.solutions", n=answer.distinct, all=answer.all)


def _stuck(app: App, offer: Offer | None) -> Status:
    """The reasons are too long for this line: they are on the card."""
    answer = app.play.coach.answer
    if answer is None or answer.verdict is not Verdict.IMPOSSIBLE:
        return Status(app.t("coach.no_way_on"), "warning", offer)
    key = "coach.dead_end" if app.play.position.placed else "coach.impossible"
    return Status(app.t(key, why="").strip(), "warning", offer)


def _tip(app: App) -> Message | None:
    play = app.play
    if isinstance(play.gesture, Drag):
        return None
    if play.hold:
        return _holding_tip(play, play.hold)
    if not play.position.empty:
        return Message("play.pieces_over")
    if play.puzzle.gaps and not any(play.position.left):
        return Message("play.marks_open")
    if play.position.placed or play.position.loose:
        return None
    if play.puzzle.gaps:
        return Message("play.start_gaps")
    if play.puzzle.marks and not has_won(app, GRADES[0]):
        return Message("play.start_marks")
    if play.keyboard:
        return Message("play.start_keys")
    if play.layout.camera.fit < _SMALL_CELL:
        return Message("play.start_large")
    if has_won(app, NO_MARKS):
        return None
    return Message("play.start_touch" if app.device.touch else "play.start")


def _mark_tip(play: Play) -> Message | None:
    hold = play.hold
    if hold is None or isinstance(play.gesture, Drag):
        return None
    if (owner := hand.wronged_stack(play, hold)) is not None:
        return Message("play.wrong_mark", piece=pictured(owner))
    is_last = hand.is_placed(play, hold) and not play.position.left[hold.stack]
    is_astray = is_last and not play.puzzle.stacks[hold.stack].marks.isdisjoint(play.position.empty)
    return Message("play.own_mark") if is_astray else None


def _holding_tip(play: Play, hold: Hold) -> Message | None:
    is_touch = play.pointer_kind != "mouse" and not play.keyboard
    can_turn = play.puzzle.moves is not Moves.NONE
    if hold.at is None and is_touch:
        return Message("play.where_turn" if can_turn else "play.where_touch")
    if hold.at is None:
        return Message("play.where")
    if not table.is_over_board(play.layout, hold.cells):
        return Message("play.on_table")
    if not hand.fits(play):
        return Message("play.misfit_turn" if is_touch and can_turn else "play.misfit")
    if is_touch:
        return None
    return Message("play.fits_keys" if play.keyboard else "play.fits")
