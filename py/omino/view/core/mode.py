"""A way to play: what a game's origin adds to the play screen."""

from functools import lru_cache
from typing import ClassVar

from omino.rules.cells import Cell, bounds
from omino.rules.game import Game
from omino.text import Message
from omino.view.core.app import App, Offer
from omino.view.core.markup import Child
from omino.view.core.routes import FeatureTable, Route


class Mode:
    """A game's origin, parsed. Subclasses are frozen dataclasses that hold what it names.

    These defaults suit a puzzle from a link or a file, and any origin that cannot be read.
    """

    # Its origin names one puzzle to be solved once, so help with that outlasts the game.
    is_one_off: ClassVar[bool] = False
    is_projected: ClassVar[bool] = False  # For a room: drawn large, and never saved.

    @property
    def twins(self) -> tuple[str, ...]:
        """Other origins of the same one-off puzzle. Help with them is help with this one."""
        return ()

    @property
    def grade(self) -> int | None:
        """Of a puzzle with marks, if its origin tells it."""
        return None

    @property
    def has_hints(self) -> bool:
        """Without them there is no check and no shown solution either."""
        return True

    @property
    def paints_rectangles(self) -> bool:
        """On a win. Any other outline that has a painting shows it in every mode."""
        return False

    @property
    def has_clock(self) -> bool:
        return True

    @property
    def back_label(self) -> Message | None:
        """Of the way back, where that does not lead home."""
        return None

    def go_back(self, app: App, is_start: bool) -> App:
        """From the play screen. `is_start` is for the screen that this opens."""
        return Route.HOME(app, is_start)

    def as_stored(self, app: App) -> "Mode":
        """For a mode whose properties depend on a record, and not on the origin alone."""
        return self

    def is_anothers(self, app: App) -> bool:
        """Whether the game belongs to someone who used this browser before the present player."""
        return False

    def subtitle(self, app: App) -> str:
        """Where the puzzle belongs, such as "Journey, puzzle 41". Without one the grade shows."""
        return ""

    def title(self, app: App, game: Game) -> str:
        _, _, rows, cols = bounds(game.puzzle.board)
        return game.puzzle.title or app.t("play.untitled", rows=rows, cols=cols)

    def begun(self, app: App) -> App:
        """Runs when a game of this origin comes on screen, new or continued."""
        return app

    def played(self, before: App, after: App) -> App:
        """Runs after each move, and when a hint has shown a piece's place."""
        return after

    def won(self, app: App) -> App:
        """Runs each time that a move completes the board, a redo too."""
        return app

    def solution_seen(self, app: App) -> App:
        """Runs when a solution is about to be shown, whether or not it is watched to the end."""
        return app

    def tip(self, app: App) -> Message | None:
        """A line for the status bar, in place of the usual one."""
        return None

    @property
    def leads_to_tracing(self) -> bool:
        """That lesson is here or still ahead, so nothing else needs to offer it."""
        return False

    def shown_stroke(self, app: App) -> tuple[Cell, ...]:
        """The cells that a lesson's finger draws through."""
        return ()

    def way_out(self, app: App) -> Offer | None:
        """For a player who may want another puzzle, beside the tip."""
        return None

    def solution_warning(self, app: App) -> Message | None:
        """What the player should know before a solution is shown."""
        return None

    def link_note(self, app: App) -> Message | None:
        """What a link to this puzzle leaves out."""
        return None

    def win_headline(self, app: App) -> tuple[str, str] | None:
        """The win card's title and first line, in place of the usual ones that give the time."""
        return None

    def win_notes(self, app: App) -> Child:
        """A line, and perhaps a button, for the win card."""
        return None

    def next(self, app: App) -> Offer | None:
        """The win card's main button. Without one it leads home."""
        return None

    def second_offer(self, app: App) -> Offer | None:
        """Beside the win card's main button."""
        return None

    def last_words(self, app: App) -> str:
        """Under the win card's buttons."""
        return ""

    def tools(self, app: App) -> Child:
        """Buttons for the top bar."""
        return None

    def another(self, app: App) -> Offer | None:
        """A puzzle like this one, on offer at any time."""
        return None


def mode_of(app: App, origin: str) -> Mode:
    return _parsed(app.part(FeatureTable), origin).as_stored(app)


@lru_cache(maxsize=256)
def _parsed(table: FeatureTable, origin: str) -> Mode:
    """An origin is stored text such as `daily:2026-03-14:logic`: distrust it."""
    kind = origin.partition(":")[0]
    owner = next((feature for feature in table if kind in feature.origins), None)
    mode: Mode | None = owner.load("mode:from_origin")(origin) if owner else None
    return mode or Mode()
