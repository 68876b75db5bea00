"""What the random dialog says before Play, about settings that would disappoint."""

from dataclasses import replace
from typing import NamedTuple

from omino.protocol.designing import (
    Obstacle,
    Recipe,
    highest_grade,
    known_limit,
)
from omino.text import Message


class Outlook(NamedTuple):
    recipe: Recipe  # What the main button makes.
    label: Message  # Of that button.
    caution: Message | None = None


def outlook(chosen: Recipe) -> Outlook:
    """A grade sets aside the one solution, which the dialog keeps for a way back."""
    recipe = replace(chosen, unique=False) if chosen.logic else chosen
    if limit := known_limit(recipe):
        why = Message(limit.key, **dict(limit.figures))
        if limit.obstacle is Obstacle.TOO_SMALL_FOR_LOGIC:
            grade = highest_grade(recipe)
            label = Message("random.play_grade", grade=grade)
            return Outlook(replace(recipe, logic=grade), label, why)
        if limit.obstacle is Obstacle.TOO_LARGE_FOR_LOGIC:
            return Outlook(replace(recipe, logic=None), Message("random.play_unmarked"), why)
        eased = replace(recipe, unique=False)
        return Outlook(eased, Message("random.play_ordinary"), why)
    return Outlook(recipe, Message("random.play"))
