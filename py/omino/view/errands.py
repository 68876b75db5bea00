"""Whose turn it is at the worker: the newest question first, background work last."""

from typing import Any

from omino.view.effects import Ask

Errands = tuple[Ask[Any], ...]


def without(errands: Errands, channel: str) -> Errands:
    return tuple(ask for ask in errands if ask.channel != channel)


def added(errands: Errands, ask: Ask[Any]) -> Errands:
    """The first is the one to run. One that had to give way starts again when its turn comes."""
    others = without(errands, ask.channel)
    return (*others, ask) if ask.background else (ask, *others)
