"""Every kind of record that this version knows."""

from functools import cache
from typing import Any

from omino.formats.record import checked
from omino.view.keep.saves import GAMES
from omino.view.keep.session import LAST, TAB
from omino.view.keep.settings import SETTINGS
from omino.view.keep.store import STAND_IN, Kind, keep_mine
from omino.view.random import records as random
from omino.view.ways import records as ways
from omino.view.workshop import records as workshop

# The unreadable records that the player has been told of, by fingerprint.
TOLD = Kind("told", lambda data: checked(data, str), merge=keep_mine)
# These say where a device was up to. They are no part of a backup.
BOOKMARKS: tuple[Kind[Any], ...] = (TAB, LAST, TOLD)


@cache
def kinds() -> dict[str, Kind[Any]]:
    every = (*BOOKMARKS, GAMES, SETTINGS, *ways.KINDS, *random.KINDS, *workshop.KINDS)
    return {kind.name: kind for kind in every}


def split_key(key: str) -> tuple[Kind[Any] | None, str]:
    """A record's kind, if it is a known one, and its id."""
    name, _, id = key.partition("/")
    return kinds().get(name), id.rstrip(STAND_IN)
