"""The play screen's markup: all that lies around and over the canvas."""

from functools import partial

from omino.view.core.app import App
from omino.view.core.effects import BOARD
from omino.view.core.geometry import Rect
from omino.view.core.markup import Child, Node, h, placed_at
from omino.view.core.play_state import Play
from omino.view.core.tray import PAGER
from omino.view.play import viewing, win
from omino.view.play.flow import changing
from omino.view.play.hints.captions import words_and_stacks
from omino.view.play.panel import handle_buttons, panel
from omino.view.play.pencil import trial
from omino.view.play.speech.board_text import BoardText
from omino.view.play.status import status
from omino.view.widgets.controls import button, icon_button, progress
from omino.view.widgets.icons import icon
from omino.view.widgets.thumbnail import piece_thumbnail

STAGE = "stage"  # The id of the box that the board and the tray share.


def play_screen(app: App) -> Node:
    t, room = app.t, app.play.layout.card
    return h(
        "main",
        h(
            "canvas",
            id=BOARD,
            tabindex="0",
            role="application",
            aria_label=t("play.board"),
            aria_describedby="board-keys",
        ),
        h("p", t("play.board_keys"), id="board-keys", hidden=True),
        h(
            "div",
            _status(app),
            _zoom(app),
            id="status-bar",
            class_="roomy" if app.play.puzzle.marks else None,
        ),
        h("div", _pagers(app), handle_buttons(app), room and win.card(app, room), id=STAGE),
        panel(app),
        app.part(BoardText).node,
        id="play",
    )


def _status(app: App) -> Node:
    """Take back has the left end to itself, so that it never comes where Next was."""
    t, coach = app.t, app.play.coach
    text, symbol, offer, onward = status(app)
    parts = (
        part if isinstance(part, str) else _piece(app.play, part) for part in words_and_stacks(text)
    )
    offered = button(t(offer.label), offer.action) if offer else None
    is_trying = app.play.position.trial is not None and not (offer or onward)
    is_left = symbol == "warning" and not coach.waiting
    return h(
        "div",
        offered if is_left else None,
        h(
            "p",
            icon(symbol) if symbol and not (onward or is_left) else None,
            parts,
            class_=symbol or None,
        ),
        None if is_left else offered,
        icon_button("right", t(onward.label), onward.action, id="hint-next") if onward else None,
        is_trying and _trial_buttons(app),
        coach.waiting and progress(t("coach.thinking"), coach.fraction),
        id="status",
        class_="saying" if onward or is_left else "trying" if is_trying else None,
    )


def _trial_buttons(app: App) -> Child:
    t, back, keep = app.t, changing(trial.taken_back), changing(trial.toggled)
    return [
        button(t("trial.take_back"), back, id="take-back", aria_keyshortcuts="B"),
        button(t("trial.keep"), keep, id="keep", aria_keyshortcuts="F"),
    ]


def _piece(play: Play, stack: int) -> Node:
    """As it lies in the tray."""
    shape = play.position.poses[stack].transformed(play.layout.camera.turn)
    picture = piece_thumbnail(shape, 3, play.colours[stack])
    return h("span", picture, class_="inline-piece", role="img", aria_label=play.names[stack])


def _zoom(app: App) -> Child:
    camera, t = app.play.layout.camera, app.t
    if not camera.can_zoom or app.play.layout.card:
        return None
    further = changing(partial(viewing.zoomed, factor=1 / viewing.ZOOM_STEP))
    closer = changing(partial(viewing.zoomed, factor=viewing.ZOOM_STEP))
    return h(
        "div",
        icon_button("minus", t("play.zoom_out"), further if camera.is_zoomed else None),
        icon_button("plus", t("play.zoom_in"), None if camera.is_closest else closer),
        id="zoom",
    )


def _pagers(app: App) -> Child:
    stage, tray = app.play.layout.stage, app.play.layout.tray
    if not (tray.scrolls and app.play.layout.shows_tray) or app.play.position.is_won:
        return None
    x, y, width, height = tray.area
    ends = (
        (-1, "up" if tray.beside else "left", "play.tray_back", tray.scroll > 0),
        (1, "down" if tray.beside else "right", "play.tray_on", tray.scroll < tray.most_scroll),
    )
    buttons = []
    for direction, symbol, label, is_on in ends:
        skip = 0 if direction < 0 else tray.along((width, height)) - PAGER
        box = (x, y + skip, width, PAGER) if tray.beside else (x + skip, y, PAGER, height)
        action = changing(partial(viewing.paged, direction=direction)) if is_on else None
        buttons.append(
            icon_button(symbol, app.t(label), action, style=placed_at(Rect(*box), stage))
        )
    return buttons
