"""Trying a line of thought. To begin, to take back and to keep are one step of undo each."""

from dataclasses import replace

from omino.view.core.play_state import Play
from omino.view.play import hand


def toggled(play: Play) -> Play:
    """Try, which keeps the trial if there is one."""
    position = play.position
    if position.is_won:
        return play
    return hand.reached(play, replace(position, trial=None if position.trial else position.bare))


def taken_back(play: Play) -> Play:
    position = play.position
    if position.trial is None:
        return play
    return hand.reached(play, replace(position.trial, poses=position.poses))
