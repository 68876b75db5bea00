"""The whole page as markup: the play screen, with any dialogs over it."""

from omino.view.core.app import App, Screen
from omino.view.core.effects import BOARD
from omino.view.core.markup import Node, h
from omino.view.core.play_state import Drag
from omino.view.play.screen import play_screen
from omino.view.shell.header import header
from omino.view.widgets.controls import icon_button
from omino.view.widgets.notices import notices


def page(app: App) -> Node:
    return h(
        "div",
        header(app),
        play_screen(app),
        None if app.screens else _messages(app),
        (dialog(app, screen) for screen in app.screens),
        id="page",
        class_="projected" if app.play.is_projected else None,
    )


def page_inputs(app: App) -> tuple[object, ...]:
    """While this stays equal, so does the page. It spares a drag's frames the markup."""
    play = app.play
    game, (stage, camera, tray, *cards) = play.game, play.layout
    hold = "dragged" if isinstance(play.gesture, Drag) else play.hold
    return (
        *(app.device, app.settings, app.stored, app.screens, app.notices, app.speech, app.parts),
        *(app.clock.today, play.serial, game.history, game.helped, game.elapsed_ms // 1000, hold),
        *(play.keyboard, play.refusal, play.win_seen, play.coach, game.shown_from, *cards),
        *(play.handles, play.pointer_kind, play.stroke and [play.stroke.refusal]),
        *(
            stage,
            camera.is_zoomed,
            camera.is_closest,
            tray.scroll > 0,
            tray.scroll < tray.most_scroll,
        ),
    )


def resting_focus(app: App) -> str:
    """The id of the element that takes the focus when no other has it."""
    return f"{_dialog_id(app.screens[-1])}-title" if app.screens else BOARD


def _dialog_id(screen: Screen) -> str:
    return f"dialog-{type(screen).__name__}"


def _messages(app: App) -> Node:
    """They move into the top dialog, since all that is behind it is inert."""
    number, words = app.speech
    speech = h(
        "div", h("p", words, key=str(number)), id="speech", class_="unseen", aria_live="polite"
    )
    return h("aside", notices(app), speech, id="messages", aria_label=app.t("page.messages"))


def dialog(app: App, screen: Screen) -> Node:
    name = _dialog_id(screen)
    footer = screen.footer(app)
    return h(
        "dialog",
        h(
            "div",
            h("h2", screen.title(app), id=f"{name}-title", tabindex="-1", autofocus=True),
            screen.tools(app) or icon_button("close", app.t("page.close"), App.close),
            class_="dialog-head",
        ),
        # It takes the focus so that keys can scroll it.
        h(
            "div",
            screen.body(app),
            class_="dialog-body",
            tabindex="0",
            role="group",
            aria_labelledby=f"{name}-title",
        ),
        _messages(app) if screen is app.screens[-1] else None,
        h("div", footer, class_="dialog-foot", key="foot") if footer else None,
        id=name,
        class_=screen.size,
        # Android's Back would close it, where it should leave the site.
        closedby="none" if screen.is_start else None,
        aria_labelledby=f"{name}-title",
    )
