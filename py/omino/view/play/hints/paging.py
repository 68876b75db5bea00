"""Going through a hint's card. Nothing here moves a piece."""

from dataclasses import replace

from omino.protocol.solving import Why
from omino.view.core.app import App
from omino.view.core.effects import Reveal
from omino.view.core.play_state import Play
from omino.view.play import hand, viewing
from omino.view.play.hints.stages import (
    Stuck,
    Ways,
    answer_of,
    card_stage,
    picture_of,
    stage_of,
    stages_of,
)

CAPTION = "hint-caption"  # The id of the card's sentence.


def onward(app: App) -> App:
    """To the next stage; on the last, to the next of its ways."""
    play, stage = app.play, card_stage(app.play)
    if play.coach.step < len(stages_of(play.coach, play.puzzle)):
        return app.with_play(opened_at(play, play.coach.step + 1))
    if isinstance(stage, Ways) and len(stage.ways) > 1:
        return choose(app, (stage.chosen + 1) % len(stage.ways))
    key = "say.place_key" if answer_of(stage) else "say.take_back_key"
    return app.with_play(pointing(play)).say(app.t(key)) if play.coach.advice else app


def choose(app: App, way: int) -> App:
    play = replace(app.play, coach=app.play.coach._replace(way=way), refusal=None)
    return app.with_play(pointing(play)).do(Reveal(CAPTION))


def explain(app: App) -> App:
    """Opens the card of a dead end, straight at its reasons."""
    play = app.play
    return app.with_play(opened_at(play, len(stages_of(play.coach, play.puzzle))))


def opened_at(play: Play, step: int) -> Play:
    """The selected piece is let go: it or its handles might lie over what the card speaks of."""
    play = play if play.gesture else hand.released(play)
    coach = play.coach._replace(step=step, way=None)
    play = replace(play, coach=coach, refusal=None, tray_cursor=None)
    if answer := answer_of(card_stage(play)):
        play = replace(play, hinted=play.hinted | {answer.cells})
    return pointing(play)


def pointing(play: Play) -> Play:
    """Brings what the coach speaks of into sight."""
    coach, stage = play.coach, stage_of(play.coach, play.puzzle)
    picture = picture_of(stage)
    cells, reason = picture.cells, coach.answer.reason if coach.answer else None
    if reason and reason.why in (Why.POCKET, Why.CELL) and not coach.why:
        cells |= reason.cells
    if coach.advice and isinstance(stage, Stuck):
        cells = cells.union(*coach.advice.take_back)
    if picture.stack is not None:
        play = viewing.with_tray(play, play.layout.tray.showing(picture.stack))
    if picture.rings and play.hold is None:
        play = replace(play, cursor=min(picture.rings))
    return viewing.showing(play, cells)
