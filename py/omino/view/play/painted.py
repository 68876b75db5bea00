"""When a solved picture shows as its painting: for as long as the win card does."""

from typing import TYPE_CHECKING

from omino.rules.cells import bounds
from omino.view.core.app import App
from omino.view.core.mode import mode_of
from omino.view.play.flow import shows_win
from omino.view.widgets.painted import painting_at_hand

if TYPE_CHECKING:
    from omino.paintings.painting import Painting


def shown_painting(app: App) -> "Painting | None":
    """A solution that was only watched earns none, and forced colours leave no room for one."""
    play, board = app.play, app.play.puzzle.board
    if not shows_win(play) or play.game.shown_from is not None or app.device.forced_colours:
        return None
    _, _, rows, cols = bounds(board)
    if len(board) == rows * cols and not mode_of(app, play.game.origin).paints_rectangles:
        return None
    return painting_at_hand(app, board)
