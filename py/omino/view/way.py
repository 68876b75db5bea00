"""A way to play: what a game's origin adds to the play screen."""

from omino.rules.cells import bounds
from omino.rules.game import Game
from omino.text import Message
from omino.view.app import App, Offer
from omino.view.markup import Child


class Way:
    """These defaults suit a puzzle from a link or a file. An origin is stored text: distrust it."""

    def title(self, app: App, game: Game) -> str:
        _, _, rows, cols = bounds(game.puzzle.board)
        return game.puzzle.title or app.t("play.untitled", rows=rows, cols=cols)

    def begun(self, app: App) -> App:
        """Runs when a game of this origin comes on screen, new or continued."""
        return app

    def won(self, app: App) -> App:
        """Runs each time that a move completes the board, a redo too."""
        return app

    def tip(self, app: App) -> Message | None:
        """A line for the status bar, in place of the usual one."""
        return None

    def easier(self, app: App) -> Offer | None:
        """For a newcomer, beside the line on how to start."""
        return None

    def solution_warning(self, app: App) -> Message | None:
        """What the player should know before a solution is shown."""
        return None

    def link_note(self, app: App) -> Message | None:
        """What a link to this puzzle leaves out."""
        return None

    def win_notes(self, app: App) -> Child:
        """A line, and perhaps a button, for the win card."""
        return None

    def next(self, app: App) -> Offer | None:
        """The win card's main button. Without one it offers the chooser."""
        return None

    def another(self, app: App) -> Offer | None:
        """A puzzle like this one, on offer at any time."""
        return None
