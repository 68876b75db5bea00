"""The later archive: the code, data and words that a first visit's first frame does without.

tools/bundles.py decides what it holds. An action that fails without it waits, and runs again.
"""

import asyncio
import os
from collections.abc import Callable
from typing import Any

from js import window
from sitecustomize import unpack

from omino.browser.adapters import Host, listen
from omino.text import reread_catalogues
from omino.view.core.app import Action, bind
from omino.view.shell import downloading


class LaterArchive:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._waiting: list[Action] = []
        self._unasked: list[Action] = []
        self._download: asyncio.Future[None] | None = None
        # A visit that has stored data gets it with the rest. See static/loading.js.
        self.is_here = _unpacked(window.downloads.takeLater())
        listen(window, "online", lambda _: self.fetch())

    def fetch(self) -> None:
        if not (self.is_here or self._download):
            self._download = asyncio.ensure_future(self._fetch())

    def wait(self, action: Action) -> None:
        if not self._waiting:
            self._host.run(downloading.begun)
        if action not in self._waiting:
            self._waiting.append(action)
        self.fetch()

    def once_here(self, action: Action) -> None:
        """For work that no player is waiting for."""
        if self.is_here:
            self._host.run(action)
        else:
            self._unasked.append(action)

    def once_settled(self, go_on: Callable[[], object]) -> None:
        """Calls `go_on` as soon as no download is under way."""
        if self._download:
            self._download.add_done_callback(lambda _: go_on())
        else:
            go_on()

    async def _fetch(self) -> None:
        await window.downloads.fetchLater()
        self.is_here = _unpacked(window.downloads.takeLater())
        self._download, waiting, self._waiting = None, self._waiting, []
        if self.is_here:
            reread_catalogues()
            for action in (downloading.arrived, *waiting, *self._unasked):
                self._host.run(action)
        elif waiting:
            self._host.run(bind(downloading.failed, waiting))


def _unpacked(archive: Any) -> bool:
    if archive:
        unpack(archive.to_bytes(), os.getcwd())
    return bool(archive)
