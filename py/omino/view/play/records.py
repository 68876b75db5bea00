"""The kinds of record that playing any game may write, and what became of earlier kinds."""

from typing import Any

from omino.formats.record import checked
from omino.formats.save import Saved, saved_from_data
from omino.view.core.app import App
from omino.view.play.grades import GRADE_WON
from omino.view.play.results import RESULTS
from omino.view.play.saved.games import BINNED_GAMES, GAMES, games_of
from omino.view.play.saved.help_flags import HELP, flagged
from omino.view.play.saved.looks import LOOKS
from omino.view.play.saved.session import LAST, TAB
from omino.view.play.saved.wins import WINS
from omino.view.storage.bin import Removed
from omino.view.storage.store import RecordKind, erase, safely

KINDS: tuple[RecordKind[Any], ...] = (
    GAMES,
    BINNED_GAMES,
    TAB,
    LAST,
    RESULTS,
    HELP,
    WINS,
    LOOKS,
    GRADE_WON,
)


def move_discarded(app: App, keys: list[str]) -> App:
    def parse(data: object) -> Removed[Saved]:
        saved = saved_from_data(data)
        return Removed(saved, "", saved.saved_at)

    app = BINNED_GAMES.take_over(app, keys, parse)
    for removed in BINNED_GAMES.all(app).values():
        if removed.thing.helped:
            app = flagged(app, removed.thing.origin)
    return app


def move_help_notes(app: App, keys: list[str]) -> App:
    """A note, filed by a checksum of a puzzle or a solution, listed the origins under way.

    It also caught other puzzles with the same cut. A saved game's own flag is the truth.
    """
    kind = RecordKind("", lambda data: [checked(origin, str) for origin in checked(data, list)])
    notes = {key: note for key in keys if (note := kind.at(app, key)) is not None}

    def keep_flags(app: App) -> App:
        for origin in sorted(set().union(*notes.values())):
            games = games_of(app, origin)
            if not games or any(saved.helped for saved in games):
                app = flagged(app, origin)
        return app

    return safely(app, keep_flags, lambda app: erase(app, notes))
