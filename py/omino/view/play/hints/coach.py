"""Putting the solver to work for the player: checks, hints, dead ends and a shown solution."""

from dataclasses import replace
from functools import partial

from omino.protocol.reasoning import Guidance, Guide
from omino.protocol.solving import Advice, Answer, Count, Verdict
from omino.protocol.steps import Progress
from omino.rules.check import is_solution
from omino.rules.position import Move
from omino.rules.puzzle import Puzzle, Tiling, in_order
from omino.text import Message
from omino.view.core.app import App, Offer, bind
from omino.view.core.effects import Ask, Cancel, Later
from omino.view.core.mode import mode_of
from omino.view.core.play_state import Coach, CoachTask, Play, Trace
from omino.view.core.reports import Began, Cause, Moved, Selected
from omino.view.play import hand, table, viewing
from omino.view.play.hints import paging
from omino.view.play.hints.helped import Seen, having_seen
from omino.view.play.hints.stages import answer_of, card_stage, stages_of
from omino.view.widgets.notices import refuse
from omino.view.widgets.worker_failure import offer_retry

_CHANNEL = "coach"
_SECONDS: dict[CoachTask, float] = {"check": 5, "hint": 6, "solution": 30}
_PLAYBACK_MS = 4000  # A solution takes about this long to play,
_STEP_MS = (30, 330)  # at a pace between these.


def check(app: App) -> App:
    return _ask(_cleared(app), "check")


def hint(app: App) -> App:
    """Each press tells more. None places a piece, or takes a placed one away."""
    play, coach = app.play, app.play.coach
    if coach.task == "solution" and coach.answer is None and not coach.waiting:
        return stop(app)
    if coach.task == "hint" and coach.waiting:
        return app
    if stages_of(coach, play.puzzle):
        return paging.onward(_uncovered(app))
    return _ask(_uncovered(_cleared(app)), "hint")


def back(app: App) -> App:
    """To the card's stage before; from the first, to the game."""
    step = app.play.coach.step
    return app.with_play(paging.opened_at(app.play, step - 1)) if step > 1 else stop(app)


def place(app: App) -> App:
    """The piece whose place the card shows."""
    answer = answer_of(card_stage(app.play))
    return _played(app, Move(placed=frozenset([answer.cells])), Cause.HINT) if answer else app


def take_back(app: App) -> App:
    """The striped pieces go to the tray."""
    advice = app.play.coach.advice
    if advice is None or not advice.take_back:
        return app
    return _played(app, Move(lifted=advice.take_back), Cause.PLAYER)


def _played(app: App, move: Move, cause: Cause) -> App:
    """The card leaves first, so that loose pieces under it stay on the table."""
    play = viewing.without_hint(app.play)
    return app.with_play(hand.played(play, move, cause))


def show_solution(app: App) -> App:
    app = app.close_all()
    if warning := mode_of(app, app.play.game.origin).solution_warning(app):
        return refuse(app, warning, Offer(Message("page.show_solution"), _show_solution))
    return _show_solution(app)


def _show_solution(app: App) -> App:
    return _ask(_cleared(app), "solution")


def undo_solution(app: App) -> App:
    """Takes back all the moves of the solution that was shown."""
    play = hand.released(app.play)
    history, start = play.game.history, play.game.shown_from
    while start is not None and history.done > start:
        history = history.undone()
    return app.with_play(hand.with_history(play, history, Cause.UNDO))


def follow(before: App, after: App) -> App:
    after = _follow_position(before, after)
    if not (after.play.coach.step or after.play.layout.hint):
        return after
    from omino.view.play.hints import room  # A first frame has no need of it.

    return room.made(after)


def _follow_position(before: App, after: App) -> App:
    """What was said about one position is dropped when the position changes."""
    new, moved = after.play, after.play.reported(Moved)
    is_stale = bool(new.reported(Began))
    if moved and moved.cause is not Cause.SOLUTION:
        is_stale = bool(moved.placed or moved.lifted) or new.coach.task == "solution"
        after = after if moved.is_retracing else after.with_play(_shown_from(new, None))
    if new.coach.is_watching and _is_done_with_dead_end(new):
        after = _with(after, new.coach._replace(is_watching=False))
    if moved and is_stale and after.play.coach.is_watching and _may_be_stuck(new, moved):
        return _ask_again(after)
    after = stop(after) if is_stale else after
    live, was_live = after.settings.live_check, before.settings.live_check
    if live and mode_of(after, new.game.origin).has_hints and (is_stale or not was_live):
        return _ask(after, "check", opens_card=False)
    return stop(after) if was_live and not live else after


def _stripes_left(play: Play) -> Tiling:
    advice = play.coach.advice
    return advice.take_back & play.position.placed if advice else frozenset()


def _may_be_stuck(play: Play, moved: Moved) -> bool:
    """Stripes are left, or a piece has moved to where it may be as wrong, or is on its way."""
    is_under_way = play.hold or play.position.loose
    return not play.position.is_won and bool(_stripes_left(play) or moved.placed or is_under_way)


def _is_done_with_dead_end(play: Play) -> bool:
    """It is cured, and the player has turned to another piece."""
    if play.coach.advice or play.coach.waiting:
        return False
    if play.hold and play.reported(Selected):
        return play.hold.origin not in play.position.loose
    return not (play.hold or play.position.loose or play.reported(Moved))


def _ask_again(app: App) -> App:
    """The stripes stay while the solver looks whether it is still a dead end."""
    play = app.play
    old = Advice(Answer(Verdict.UNKNOWN), _stripes_left(play), plan=play.plan)
    request = Guide(_planned(play), play.position.placed, _SECONDS["check"])
    coach = Coach("check", waiting=True, advice=old if old.take_back else None, is_watching=True)
    app = _with(app, coach).do(Cancel(_CHANNEL))
    return app.do(Ask(_CHANNEL, request, partial(_stripes_judged, old=old), on_failure=_failed))


def _stripes_judged(app: App, guidance: Guidance, old: Advice) -> App:
    advice = guidance.advice
    if not advice.take_back:
        return _counted(_with(app, Coach("check", is_watching=True)), advice.answer)
    # Other stripes would be as right, but the player is working on these.
    is_enough = old.take_back and _extends(app.play, old.plan, old.take_back)
    if is_enough and len(old.take_back) <= len(advice.take_back):
        advice = replace(advice, take_back=old.take_back, plan=old.plan)
    return _advised(app, replace(guidance, advice=advice))


def _shown_from(play: Play, step: int | None) -> Play:
    is_same = play.game.shown_from == step
    return play if is_same else replace(play, game=replace(play.game, shown_from=step))


def _cleared(app: App) -> App:
    """The selected piece is let go: it or its handles might lie over what the solver shows."""
    play = app.play if app.play.gesture else hand.released(app.play)
    return app.with_play(replace(play, refusal=None))


def _uncovered(app: App) -> App:
    """A hint sees loose pieces as in the tray, so those that would hide it go there."""
    play = app.play
    loose = hand.loose(play)
    kept = tuple(cells for cells in loose if not table.is_over_board(play.layout, cells))
    if kept == loose or play.gesture or not mode_of(app, play.game.origin).has_hints:
        return app
    history = play.game.history.reaching(play.position.with_loose(kept))
    return app.with_play(hand.with_history(hand.released(play), history, Cause.PLAYER))


def stop(app: App) -> App:
    return _with(app, Coach()).do(Cancel(_CHANNEL))


def _with(app: App, coach: Coach) -> App:
    return app.with_play(replace(app.play, coach=coach))


def _ask(app: App, task: CoachTask, *, opens_card: bool = True) -> App:
    play = app.play
    if play.position.is_won:
        return app
    if not mode_of(app, play.game.origin).has_hints:
        return app.with_play(replace(play, refusal=Message("play.no_hints")))
    app = _with(app, Coach(task, waiting=True, step=int(opens_card))).do(Cancel(_CHANNEL))
    if task != "check":
        return _ask_advice(app, task)
    placed = play.position.placed
    request = Count(_planned(play), placed, _SECONDS[task], distinct=not placed)
    return app.do(Ask(_CHANNEL, request, _counted, _progressed, on_failure=_failed))


def _ask_advice(app: App, task: CoachTask) -> App:
    play = app.play
    request = Guide(_planned(play), play.position.placed, _SECONDS[task])
    return app.do(Ask(_CHANNEL, request, _advised, _progressed, on_failure=_failed))


def _planned(play: Play) -> Puzzle:
    """Falling back on the plan that hints have followed keeps them from going in circles."""
    return replace(play.puzzle, solution=play.plan or play.puzzle.solution)


def _failed(app: App, why: Message) -> App:
    return offer_retry(stop(app), why, bind(_ask, app.play.coach.task))


def _progressed(app: App, progress: Progress) -> App:
    app = _with(app, app.play.coach._replace(fraction=progress.fraction))
    early = progress.so_far
    is_verdict = isinstance(early, Answer) and early.verdict is Verdict.SOLVED
    return _told(app, early) if isinstance(early, Answer) and is_verdict else app


def _counted(app: App, answer: Answer) -> App:
    app = _told(app, answer)
    if answer.verdict is Verdict.IMPOSSIBLE and app.play.position.placed:
        return _ask_advice(app, "check")
    return _with(app, app.play.coach._replace(waiting=False))


def _told(app: App, answer: Answer) -> App:
    play = app.play
    if answer.verdict is Verdict.SOLVED and not _extends(play, answer.solution, frozenset()):
        answer = Answer(Verdict.UNKNOWN)
    app = _with(app, play.coach._replace(answer=answer))
    return app if answer.verdict is Verdict.UNKNOWN else having_seen(app, Seen.VERDICT)


def _advised(app: App, guidance: Guidance) -> App:
    advice = guidance.advice
    known = app.play.coach.answer
    app = app if known and known.verdict is Verdict.IMPOSSIBLE else _told(app, advice.answer)
    play = app.play
    coach = play.coach._replace(waiting=False)
    if not _is_sound(play, advice):
        return app.with_play(paging.pointing(replace(play, coach=coach._replace(advice=None))))
    why = guidance.step or guidance.dead_end
    coach = coach._replace(advice=advice, why=why, is_watching=bool(advice.take_back))
    app = having_seen(app, Seen.SOLUTION if coach.task == "solution" else Seen.HINT)
    play = replace(app.play, plan=advice.plan, coach=coach)
    if coach.task != "solution":
        return app.with_play(paging.pointing(_shown_from(play, None)))
    play = hand.released(play)
    return _play_on(app.with_play(_shown_from(play, play.game.history.done)))


def _extends(play: Play, solution: Tiling | None, take_back: Tiling) -> bool:
    kept = play.position.placed - take_back
    return solution is not None and kept <= solution and is_solution(play.puzzle, solution)


def _is_sound(play: Play, advice: Advice) -> bool:
    """The worker's word passes the same rules as a player's move."""
    kept = play.position.placed - advice.take_back
    if not (
        advice.take_back <= play.position.placed and _extends(play, advice.plan, advice.take_back)
    ):
        return False
    return bool(advice.take_back) or advice.placement in (advice.plan or frozenset()) - kept


def _play_on(app: App) -> App:
    """One move of the solution. Selecting a piece, or tracing one, stops it."""
    play = app.play
    if play.plan is None or play.hold or isinstance(play.gesture, Trace) or play.position.is_won:
        return stop(app)
    wrong, missing = play.position.placed - play.plan, play.plan - play.position.placed
    move = Move(lifted=wrong) if wrong else Move(placed=frozenset(in_order(missing)[:1]))
    coach = Coach("solution")
    pace = min(max(_PLAYBACK_MS / len(play.plan), _STEP_MS[0]), _STEP_MS[1])
    app = app.with_play(replace(hand.played(play, move, Cause.SOLUTION), coach=coach))
    return app.do(Later(_CHANNEL, _play_on, pace))
