"""Teaching to trace: a finger that draws a piece, and one line for a player past that lesson."""

from omino.rules.cells import Cell
from omino.text import Message
from omino.view.core.app import App
from omino.view.core.markup import Node, h
from omino.view.core.mode import mode_of
from omino.view.storage.kinds import TOLD

_TRACING = "tracing"  # The id of the record that says that the player knows of it.


def offer(app: App) -> Message | None:
    """For the status line, once a piece has been placed the long way."""
    play = app.play
    if not play.position.placed or play.position.is_won or TOLD.get(app, _TRACING):
        return None
    mode = mode_of(app, play.game.origin)
    if mode.leads_to_tracing or mode.is_projected:
        return None
    if play.keyboard:
        return Message("trace.offer_keys")
    return Message("trace.offer_zoomed" if play.layout.camera.is_zoomed else "trace.offer")


def told(app: App) -> App:
    """The line goes for good."""
    is_projected = mode_of(app, app.play.game.origin).is_projected
    return app if is_projected else TOLD.put(app, _TRACING, "yes")


def finger(app: App) -> Node | None:
    """css/pencil.css moves it, so that a lesson that is left open costs no frames."""
    play = app.play
    path = mode_of(app, play.game.origin).shown_stroke(app)
    is_busy = play.hold or play.stroke or play.coach.task
    if not path or is_busy or not play.position.empty.issuperset(path):
        return None
    line = {"d": "M" + "L".join(_point(app, cell) for cell in path), "pathLength": "1"}
    size = play.layout.camera.size
    return h(
        "svg",
        h("path", class_="line", stroke_width=f"{size * 0.14:.1f}", **line),
        h("path", class_="tip", stroke_width=f"{size * 0.6:.1f}", **line),
        id="finger",
        aria_hidden="true",
    )


def _point(app: App, cell: Cell) -> str:
    (x, y), stage = app.play.layout.camera.point(cell), app.play.layout.stage
    return f"{x - stage.x:.0f} {y - stage.y:.0f}"
