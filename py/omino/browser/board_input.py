"""Pointers and the wheel on the canvas, as plain events."""

from typing import Any

from js import window

from omino.browser.adapters import Host, captured, listen, offer, prevent_flings
from omino.view.core.events import Phase, Pointer, PointerKind, Wheel
from omino.view.play.input import gestures, keys, turning

_WHEEL_PIXELS = (1, 40, 400)  # For each deltaMode: pixels, lines, pages.
_MOST_MERGED = 6  # A gaming mouse reports many times more in a frame.
_PHASES: dict[str, Phase] = {
    "pointerdown": "down",
    "pointermove": "move",
    "pointerup": "up",
    "pointercancel": "cancel",
    "pointerleave": "cancel",
}


def _merged(event: Any) -> tuple[tuple[float, float], ...]:
    """The moves that the browser has merged into this one. Only a secure context has them."""
    merged = list(event.getCoalescedEvents())[:-1] if hasattr(event, "getCoalescedEvents") else []
    return tuple(
        (each.clientX, each.clientY) for each in merged[:: len(merged) // _MOST_MERGED + 1]
    )


def start(host: Host, canvas: Any) -> None:
    last_kind: PointerKind = "mouse"

    def on_pointer(event: Any) -> None:
        nonlocal last_kind
        phase, last_kind = _PHASES[event.type], event.pointerType
        if phase == "down":
            if event.button != 0:
                return
            captured(canvas, event)
        through = (
            _merged(event) if phase == "move" and gestures.wants_whole_path(host.app.play) else ()
        )
        pointer = Pointer(phase, event.clientX, event.clientY, event.pointerId, last_kind, through)
        host.run(lambda app: gestures.on_pointer(app, pointer))

    def on_menu(event: Any) -> None:
        event.preventDefault()
        point = event.clientX, event.clientY
        if last_kind == "mouse":  # A finger's long press asks for the menu too.
            host.run(lambda app: turning.on_right_click(app, point))

    def on_wheel(event: Any) -> None:
        unit = _WHEEL_PIXELS[event.deltaMode]
        wheel = Wheel(
            event.clientX, event.clientY, event.deltaX * unit, event.deltaY * unit, event.ctrlKey
        )
        offer(host, event, lambda app: turning.on_wheel(app, wheel))

    def on_key_up(event: Any) -> None:
        if event.key == "Tab":  # The cursor is how the board shows that it has the focus.
            host.run(keys.show_cursor)

    def on_shift_up(event: Any) -> None:
        if getattr(event, "key", "") == "Shift" and host.app.play.gesture:
            host.run(keys.on_shift_up)

    prevent_flings(canvas)
    listen(window, "keyup", on_shift_up)
    listen(canvas, "keyup", on_key_up)
    for name in _PHASES:
        listen(canvas, name, on_pointer)
    listen(canvas, "contextmenu", on_menu)
    listen(canvas, "wheel", on_wheel)
    listen(
        window, "blur", lambda _: host.run(lambda app: app.with_play(gestures.cancelled(app.play)))
    )
