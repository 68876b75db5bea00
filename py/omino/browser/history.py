"""The browser's history: links that arrive in the address, and the system's Back."""

from typing import Any

from js import history, location, window

from omino.browser.adapters import Host, listen
from omino.view.core.app import bind
from omino.view.shell import back


def start(host: Host) -> None:
    listen(window, "hashchange", lambda _: _open_address(host))
    _open_address(host)


def _open_address(host: Host) -> None:
    page, mark, fragment = str(location.href).partition("#")
    if mark:
        # From here on the game is a save like any other, which a reload must not start again.
        history.replaceState(history.state, "", page)
        host.run(bind(back.open_address, fragment))


class BackButton:
    """Keeps one entry for each press of Back that the game will answer.

    Each is added as its screen opens. Chromium's Back would skip one that is added after a Back.
    """

    def __init__(self, host: Host) -> None:
        self._host = host
        self._depth = 0  # Of the current entry, which holds it as its state.
        self._is_leaving = False  # Our own step back is under way.
        if history.state:  # Left over from before a reload.
            history.replaceState(0, "")
        listen(window, "popstate", self._popped)

    def follow(self) -> None:
        wanted = back.steps_on_site(self._host.app)
        # An entry that is added before a pasted link is opened would keep it, and open it again.
        if self._is_leaving or wanted == self._depth or location.hash:
            return
        if wanted < self._depth:
            self._is_leaving = True
            history.go(wanted - self._depth)
        while wanted > self._depth:
            self._depth += 1
            history.pushState(self._depth, "")

    def _popped(self, _: Any) -> None:
        depth = history.state if isinstance(history.state, int) else 0
        steps, self._depth = self._depth - depth, depth
        if not self._is_leaving and not location.hash:  # A pasted link is no step back.
            self._is_leaving = True
            for _ in range(steps):
                self._host.run(back.go_back)
        self._is_leaving = False
        self.follow()
