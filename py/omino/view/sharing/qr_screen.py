"""A link as a QR code that fills the window, for a class to scan from a whiteboard."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from omino.view.core.app import App, Screen, bind
from omino.view.core.effects import Later
from omino.view.core.markup import Child, Node, h
from omino.view.widgets.controls import button, progress

# Some chat programs cut a longer link, and its code is too fine to scan across a room.
LONG_LINK = 2000
_DRAW_MS = 50  # Encoding holds the page up, so the waiting dialog is drawn first.
_QUIET_ZONE = 4  # The white border that the standard asks for, in modules.


class QrCode(NamedTuple):
    side: int  # In modules.
    path: str  # SVG path data of the dark ones.


@dataclass(frozen=True)
class QrScreen(Screen):
    size = "full"
    heading: str
    link: str
    code: QrCode | None = None

    def title(self, app: App) -> str:
        return self.heading

    def body(self, app: App) -> Child:
        t = app.t
        if self.code:
            return _picture(self.code, t("qr.picture"))
        words = t("qr.making")
        return h("div", h("p", words), progress(words, None), class_="stack qr-waiting")


def is_long(link: str) -> bool:
    return len(link) > LONG_LINK


def qr_button(app: App, heading: str, link: str) -> Node:
    return button(app.t("qr.show"), None if is_long(link) else bind(show_code, heading, link))


def show_code(app: App, heading: str, link: str) -> App:
    return app.show(QrScreen(heading, link)).do(Later("qr", _encode, _DRAW_MS))


def _encode(app: App) -> App:
    from segno.encoder import encode

    screen = app.screen(QrScreen)
    if screen is None:
        return app
    # The least error correction that fills its size: on a screen, large squares count.
    rows = encode(screen.link.encode(), error="L", micro=False).matrix
    runs = (
        f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\x01+", row)
    )
    code = QrCode(len(rows), "".join(runs))
    return app.show(replace(screen, code=code)).say(app.t("qr.picture"))


def _picture(code: QrCode, label: str) -> Node:
    """Black on white in every theme: not every camera reads a negative."""
    start, side = str(-_QUIET_ZONE), str(code.side + 2 * _QUIET_ZONE)
    return h(
        "svg",
        h("rect", x=start, y=start, width=side, height=side, fill="#fff"),
        h("path", d=code.path, fill="#000", shape_rendering="crispEdges"),
        viewBox=f"{start} {start} {side} {side}",
        class_="qr-code",
        role="img",
        aria_label=label,
    )
