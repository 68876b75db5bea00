"""Whose turn it is at the worker: the newest question first, background work last."""

from typing import Any

from omino.view.core.effects import Ask

JobQueue = tuple[Ask[Any], ...]


def without(queue: JobQueue, channel: str) -> JobQueue:
    return tuple(ask for ask in queue if ask.channel != channel)


def added(queue: JobQueue, ask: Ask[Any]) -> JobQueue:
    """The first is the one to run. One that had to give way starts again when its turn comes."""
    if queue and queue[0].channel == ask.channel and queue[0].request is ask.request:
        return queue  # The running job has only been asked to hurry.
    others = without(queue, ask.channel)
    return (*others, ask) if ask.background else (ask, *others)
