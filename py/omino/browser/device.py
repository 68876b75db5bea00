"""What the browser says about the device, and the time."""

import time
from dataclasses import replace

from js import (
    URL,
    Date,
    MutationObserver,
    document,
    location,
    matchMedia,
    navigator,
    performance,
    window,
)
from pyodide.ffi import create_proxy

from omino.browser.adapters import Host, carry_out, js_object, listen
from omino.browser.runtime import attempt
from omino.view.core.app import Clock, Device
from omino.view.core.effects import FullScreen

_ROOT = document.documentElement
_QUERIES = {
    "dark": matchMedia("(prefers-color-scheme: dark)"),
    "reduced_motion": matchMedia("(prefers-reduced-motion: reduce)"),
    "forced_colours": matchMedia("(forced-colors: active)"),
    "touch": matchMedia("(pointer: coarse)"),
}


def read_device(is_whole: bool) -> Device:
    return Device(
        is_whole=is_whole,
        offline_ready=_ROOT.getAttribute("data-offline") == "ready",
        url=URL.new(location.pathname, location.href).href,
        languages=tuple(navigator.languages),
        # A desktop's Chromium has the function too, and nothing to shake.
        vibrates=hasattr(navigator, "vibrate") and navigator.maxTouchPoints > 0,
        visible=not document.hidden,
        full_screen=bool(document.fullscreenElement)
        if getattr(document, "fullscreenEnabled", False)
        else None,
        **{name: query.matches for name, query in _QUERIES.items()},
    )


def read_clock() -> Clock:
    date = Date.new()
    today = f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"
    return Clock(performance.now(), int(time.time() * 1000), today)


@carry_out.register
def _full_screen(effect: FullScreen, host: Host) -> None:
    attempt(*((_ROOT, "requestFullscreen") if effect.on else (document, "exitFullscreen")))


def start(host: Host) -> None:
    def changed(*_: object) -> None:
        host.run(lambda app: replace(app, device=read_device(app.device.is_whole)))

    watched = js_object(attributeFilter=["data-offline"])
    MutationObserver.new(create_proxy(changed)).observe(_ROOT, watched)
    listen(document, "visibilitychange", changed)
    listen(document, "fullscreenchange", changed)
    listen(window, "languagechange", changed)
    for query in _QUERIES.values():
        listen(query, "change", changed)
