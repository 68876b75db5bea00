"""When a game's clock runs."""

from omino.view.core.app import App


def is_timed(app: App) -> bool:
    """It starts with the first piece taken, or at once where marks give something to think about.

    It stops while the board is out of sight.
    """
    play, game = app.play, app.play.game
    has_begun = bool(play.puzzle.marks or game.elapsed_ms or play.hold or game.history.moves)
    return has_begun and app.device.visible and not app.screens and not play.position.is_won
