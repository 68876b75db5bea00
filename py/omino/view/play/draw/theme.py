"""The canvas's colours. They match css/base.css."""

from typing import NamedTuple

from omino.drawing.palette import INK
from omino.drawing.relief import FRAME_COLOUR, LIP_COLOUR, WELL_COLOUR
from omino.view.core.app import App


class Theme(NamedTuple):
    page: str
    ink: str
    frame: str
    well: str  # An empty cell.
    lip: str  # The lit edge below the frame.
    hollow: str  # A used-up stack.
    focus: str
    bad: str
    # The board is dark in both themes, so what is drawn on it has one set of colours.
    chalk: str = "#ffffff"
    board_bad: str = "#ff9a8f"
    gold: str = "#e9b949"  # Around a finished board.
    label: str = INK
    is_plain: bool = False  # Pieces are all in `ink`, in place of their own colours.


LIGHT = Theme(
    "#f8f4ec", "#2a2622", FRAME_COLOUR, WELL_COLOUR, LIP_COLOUR, "#efe9dc", "#1f62b5", "#a31d15"
)
DARK = Theme("#26231f", "#f1ece2", "#100e0c", "#2a2621", "#4a443b", "#2d2924", "#8fbfff", "#ff9a8f")
FORCED = Theme(
    page="Canvas",
    ink="CanvasText",
    frame="GrayText",
    well="Canvas",
    lip="Canvas",
    hollow="Canvas",
    focus="Highlight",
    bad="LinkText",
    chalk="Highlight",
    board_bad="LinkText",
    gold="Highlight",
    label="Canvas",
    is_plain=True,
)


def theme_of(app: App) -> Theme:
    if app.device.forced_colours:
        return FORCED
    return DARK if is_dark(app) else LIGHT


def is_dark(app: App) -> bool:
    return app.settings.theme == "dark" or (not app.settings.theme and app.device.dark)
