"""The help screen: the goal, and every control."""

from dataclasses import dataclass

from omino import __version__
from omino.text import Catalogue
from omino.view.core.app import App, Screen
from omino.view.core.markup import Child, Node, h

_MOUSE = (
    ("help.drag_title", "help.drag"),
    ("help.tap_title", "help.tap"),
)
_FINGER = (("help.drag_title", "help.drag_touch"), ("help.tap_title_touch", "help.tap_touch"))
_SECTIONS = (
    ("help.trace_title", "help.trace"),
    ("help.notes_title", "help.notes"),
    ("help.marks_title", "help.marks"),
    ("help.loose_title", "help.loose"),
    ("help.large_title", "help.large"),
    ("help.stuck_title", "help.stuck"),
)
_KEYS = (
    ("← ↑ → ↓", "help.key_arrows"),
    ("Enter", "help.key_enter"),
    ("A Z", "help.key_turn"),
    ("S X", "help.key_flip"),
    ("Shift+←↑→↓", "help.key_trace"),
    ("F B", "help.key_try"),
    ("T", "help.key_tray"),
    ("L", "help.key_loose"),
    ("Esc", "help.key_escape"),
    ("Delete", "help.key_delete"),
    ("Ctrl+Z Ctrl+Y", "help.key_undo"),
    ("H C", "help.key_hint"),
    ("P", "help.key_place"),
    ("+ −", "help.key_zoom"),
    ("R D", "help.key_read"),
)


def open_help(app: App) -> App:
    return app.show(Help())


@dataclass(frozen=True)
class Help(Screen):
    size = "wide"

    def title(self, app: App) -> str:
        return app.t("help.title")

    def body(self, app: App) -> Child:
        t, sections = app.t, (_FINGER if app.device.touch else _MOUSE) + _SECTIONS
        return h(
            "div",
            h(
                "div",
                h("p", t("help.goal")),
                (h("section", h("h3", t(title)), h("p", t(text))) for title, text in sections),
                class_="stack",
            ),
            h(
                "section",
                h("h3", t("help.keys_title")),
                _keys(t),
                h("small", t("help.layouts")),
                class_="stack tight",
            ),
            h(
                "section",
                h("h3", t("help.polyominoes_title")),
                h("p", t("help.polyominoes")),
                h("p", t("help.history")),
                class_="stack tight help-story",
            ),
            h(
                "p",
                h("small", t("help.version", version=__version__)),
                h("small", t("page.offline")) if app.device.offline_ready else None,
                h(
                    "a",
                    t("help.licences"),
                    href="licenses.txt",
                    target="_blank",
                    class_="button quiet",
                ),
                class_="row help-about",
            ),
            class_="help",
        )


def _keys(t: Catalogue) -> Node:
    rows = (
        h("div", h("dt", (h("kbd", key) for key in keys.split())), h("dd", t(text)))
        for keys, text in _KEYS
    )
    return h("dl", rows, class_="help-keys")
