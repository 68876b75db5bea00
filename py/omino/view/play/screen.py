"""The play screen's markup: all that lies around and over the canvas."""

from functools import partial

from omino.view.core.app import App
from omino.view.core.effects import BOARD
from omino.view.core.geometry import Rect
from omino.view.core.markup import Child, Node, h, placed_at
from omino.view.core.tray import PAGER
from omino.view.play import viewing, win
from omino.view.play.flow import changing
from omino.view.play.hints.captions import with_pictures
from omino.view.play.panel import handle_buttons, panel
from omino.view.play.pencil import teaching, trial
from omino.view.play.speech.board_text import BoardText
from omino.view.play.status import status
from omino.view.widgets.controls import button, icon_button, progress
from omino.view.widgets.icons import icon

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
            class_="covered" if app.play.layout.covers_status else None,
        ),
        h(
            "div",
            _pagers(app),
            teaching.finger(app),
            handle_buttons(app),
            room and win.card(app, room),
            _hint(app),
            id=STAGE,
        ),
        panel(app),
        app.part(BoardText).node,
        id="play",
    )


def _status(app: App) -> Node:
    t, coach = app.t, app.play.coach
    text, symbol, offer = status(app)
    offered = button(t(offer.label), offer.action) if offer else None
    is_trying = app.play.position.trial is not None and (not offer or symbol == "warning")
    return h(
        "div",
        h(
            "p",
            icon(symbol) if symbol else None,
            with_pictures(app.play, text),
            class_=symbol or None,
        ),
        offered,
        is_trying and _trial_buttons(app),
        coach.waiting and progress(t("coach.thinking"), coach.fraction),
        id="status",
        class_="trying" if is_trying else None,
    )


def _trial_buttons(app: App) -> Child:
    t, back, keep = app.t, changing(trial.taken_back), changing(trial.toggled)
    return [
        button(t("trial.take_back"), back, id="take-back", aria_keyshortcuts="B"),
        button(t("trial.keep"), keep, id="keep", aria_keyshortcuts="F"),
    ]


def _hint(app: App) -> Child:
    if app.play.layout.hint is None:
        return None
    from omino.view.play.hint_card import hint_card  # A first frame has no need of it.

    return hint_card(app)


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
