"""A set as it is played, wherever it comes from, and how far the player has got in it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from omino.formats.hand_in import Standing
from omino.rules.cells import Cells
from omino.rules.game import Game
from omino.rules.puzzle import Puzzle
from omino.text import Message
from omino.view.core.app import App
from omino.view.modes.sets.records import SHOWN
from omino.view.play.flow import begin
from omino.view.play.results import RESULTS
from omino.view.play.saved.games import continued


@dataclass(frozen=True, eq=False)
class Entry:
    """One puzzle of a course. Its games and its result are kept under `origin`."""

    origin: str
    number: int  # As the map shows it.
    name: Message
    board: Callable[[], Cells]  # Both are lazy: start-up needs one puzzle of a hundred.
    deal: Callable[[], Puzzle]
    side: int = 5  # Its picture has room for at least this many cells each way.
    shows_pieces: bool = False  # Until it is solved, because its board tells nothing.
    is_painted: bool = False  # Once solved it shows as its painting, and not as its pieces.


@dataclass(frozen=True, eq=False)
class Course:
    """A chapter of the Journey, a ladder, or a set from a link or a file."""

    title: Message
    entries: tuple[Entry, ...]
    colour: str = ""


def standing_of(app: App, entry: Entry) -> Standing:
    """Copying a solution that was shown does not make it the player's own."""
    result = RESULTS.get(app, entry.origin)
    if result and not result.helped:
        return Standing.SOLVED
    if SHOWN.get(app, entry.origin):
        return Standing.SHOWN
    return Standing.HELPED if result else Standing.UNSOLVED


def is_solved(app: App, entry: Entry) -> bool:
    """In any way, a shown solution too: the course goes on past it."""
    return RESULTS.get(app, entry.origin) is not None


def solved_count(app: App, entries: Iterable[Entry]) -> int:
    """By the player, with hints or without."""
    return sum(standing_of(app, entry).is_solved for entry in entries)


def first_unsolved(app: App, entries: Iterable[Entry]) -> Entry | None:
    return next((entry for entry in entries if not is_solved(app, entry)), None)


def unsolved_after(app: App, entries: tuple[Entry, ...], origin: str) -> Entry | None:
    """Onwards from `origin`, and then round to those that were skipped."""
    place = next((n for n, entry in enumerate(entries, 1) if entry.origin == origin), 0)
    return first_unsolved(app, entries[place:] + entries[:place])


def new_game(entry: Entry) -> Game:
    return Game.start(entry.deal(), entry.origin)


def play_entry(app: App, entry: Entry) -> App:
    return continued(app, entry.origin) or begin(app, new_game(entry))
