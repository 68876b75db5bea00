"""The games in progress: listing, finding and continuing them."""

from dataclasses import dataclass

from omino.formats.errors import FormatError
from omino.formats.save import (
    VERSION,
    Saved,
    Script,
    preview,
    replay,
    saved_from_data,
    saved_to_data,
)
from omino.rules.game import Game
from omino.text import Message
from omino.view.app import App
from omino.view.keep.store import Kind
from omino.view.notices import refuse
from omino.view.play.flow import begin

__all__ = ["GAMES", "Saved", "Tracked", "find", "in_progress", "load", "resume"]


def _longer_played(mine: Saved, theirs: Saved) -> Saved:
    return max(mine, theirs, key=lambda saved: saved.elapsed_ms)


# A game is filed under its checksum, so each move files a new record and retires the one before.
# Two tabs can therefore never write different games to one key: they fork.
GAMES = Kind("game", saved_from_data, saved_to_data, _longer_played, VERSION, read_back=False)


@dataclass(frozen=True)
class Tracked:
    """The game on screen, as it was last saved."""

    serial: int = -1
    saved: Saved | None = None
    script: Script | None = None


def in_progress(app: App) -> list[Saved]:
    """The last played comes first."""
    games = (saved for id, saved in GAMES.all(app).items() if id == saved.id)
    return sorted(games, key=lambda saved: -saved.saved_at)


def find(app: App, origin: str) -> Saved | None:
    return next((saved for saved in in_progress(app) if saved.origin == origin), None)


def is_on_screen(app: App, saved: Saved) -> bool:
    current = app.part(Tracked).saved
    return current is not None and current.id == saved.id


def load(saved: Saved) -> Game | None:
    """For a title or a thumbnail: it has the position but not the moves. `resume` is for play."""
    try:
        return preview(saved)
    except FormatError:
        return None


def resume(app: App, saved: Saved) -> App:
    """Puts the game on screen, or says why it cannot."""
    if is_on_screen(app, saved):
        return begin(app, app.play.game)
    try:
        game, script = replay(saved)
    except FormatError as error:
        return refuse(app, Message("keep.cannot_resume", why=error.message))
    tracked = app.part(Tracked)
    return begin(app.with_part(Tracked(tracked.serial, tracked.saved, script)), game)
