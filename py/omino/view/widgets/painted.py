"""Paintings, for a page that may not have downloaded them yet."""

from functools import cache
from typing import TYPE_CHECKING

from omino.rules.cells import Cells
from omino.view.core.app import App
from omino.view.core.markup import Node, h

if TYPE_CHECKING:
    from omino.paintings.painting import Painting


def painting_at_hand(app: App, board: Cells) -> "Painting | None":
    if not app.device.is_whole:
        return None
    from omino.paintings import painting_of

    return painting_of(board)


def painted_thumbnail(app: App, board: Cells) -> Node | None:
    """It is decoration: label its holder."""
    painting = painting_at_hand(app, board)
    return _thumbnail(painting) if painting else None


@cache
def _thumbnail(painting: "Painting") -> Node:
    from omino.paintings.svg import painting_url

    return h("img", src=painting_url(painting), alt="", draggable="false", class_="thumbnail")
