"""The share sheet and the clipboard."""

import asyncio
from typing import Any

from js import navigator

from omino.browser.adapters import Host, carry_out, js_object
from omino.browser.runtime import attempt
from omino.view.core.app import bind
from omino.view.sharing.links import Share, copied, show_to_copy

_running: set[asyncio.Task[None]] = set()  # The event loop holds its tasks only weakly.


@carry_out.register
def _share(effect: Share, host: Host) -> None:
    # Asked for here and awaited later, since Safari allows it only during the click itself.
    sheet = _sheet(effect) if effect.sheet else None
    task = asyncio.ensure_future(_finish(effect, host, sheet, None if sheet else _copy(effect)))
    _running.add(task)
    task.add_done_callback(_running.discard)


async def _finish(effect: Share, host: Host, sheet: Any, copy: Any) -> None:
    if sheet:
        # The first is the player's "no", and the second a sheet that is open already.
        if await _failure(sheet) in ("", "AbortError", "InvalidStateError"):
            return
        copy = _copy(effect)
    done = copy and not await _failure(copy)
    host.run(bind(copied if done else show_to_copy, effect))


def _sheet(effect: Share) -> Any:
    data = js_object(url=effect.text) if effect.is_link else js_object(text=effect.text)
    return _attempt(navigator, "share", data)


def _copy(effect: Share) -> Any:
    # There is no clipboard without HTTPS.
    return _attempt(getattr(navigator, "clipboard", None), "writeText", effect.text)


def _attempt(owner: Any, name: str, argument: object) -> Any:
    """None where the browser has no such method."""
    return attempt(owner, name, argument) if getattr(owner, name, None) else None


async def _failure(started: Any) -> str:
    """The error's name, or "" for none."""
    (result,) = await started
    return "" if result.status == "fulfilled" else getattr(result.reason, "name", "Error")
