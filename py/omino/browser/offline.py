"""The page's side of static/sw.js: installing it, and hearing of offline use and of updates."""

import asyncio
import contextlib
import json
from collections.abc import Callable, Coroutine
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable

from omino.browser.adapters import listen
from omino.browser.runtime import app_url

_LOOK_AGAIN_MS = 15 * 60 * 1000
_TAKE_OVER_SECONDS = 5

_tasks: set[asyncio.Task[None]] = set()


def start(on_offline_ready: Callable[[], object], on_update_ready: Callable[[], object]) -> None:
    """Each callback is called once at most. Offline is announced only when it has just come true.

    Where a browser allows no service worker, the game stays an ordinary page.
    """
    _spawn(_Watch(on_offline_ready, on_update_ready).run())


def apply_update() -> None:
    """Reloads the page into the newest build."""
    _spawn(_reload_into_newest())


def _spawn(work: Coroutine[None, None, None]) -> None:
    async def quietly() -> None:
        with contextlib.suppress(JsException):  # No network, or storage is blocked or full.
            await work

    task = asyncio.ensure_future(quietly())
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)


async def _reload_into_newest() -> None:
    workers = js.navigator.serviceWorker
    try:
        registration = await workers.getRegistration()
        if registration and registration.waiting:
            changed = asyncio.Event()
            listen(workers, "controllerchange", lambda _: changed.set())
            registration.waiting.postMessage("take over")
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), _TAKE_OVER_SECONDS)
    finally:
        js.location.reload()


class _Watch:
    def __init__(self, on_offline: Callable[[], object], on_update: Callable[[], object]) -> None:
        self.on_offline: Callable[[], object] | None = on_offline
        self.on_update: Callable[[], object] | None = on_update
        self.folder = app_url(".").split("/")[-2]
        self.registration: Any = None
        self.looked = 0.0

    async def run(self) -> None:
        workers = getattr(js.navigator, "serviceWorker", None)
        if not workers or not hasattr(js.navigator, "locks"):
            return
        self._keep_own_files()
        listen(workers, "message", self._on_reply)
        listen(js.window, "online", lambda _: _spawn(self._look()))
        listen(js.document, "visibilitychange", self._on_return)
        workers.startMessages()
        await self._look()

    def _keep_own_files(self) -> None:
        """The service worker deletes no build whose lock is held. This one is never let go."""
        site = js.URL.new(app_url("..")).pathname
        options = js.Object.new()
        options.mode = "shared"
        for_ever = create_once_callable(lambda _: js.Promise.race(js.Array.new()))
        _spawn(
            _awaited(js.navigator.locks.request(f"omino {site} {self.folder}", options, for_ever))
        )

    def _on_return(self, _: object) -> None:
        # An installed app may stay open for weeks, and a browser only looks when a page loads.
        if not js.document.hidden and js.Date.now() - self.looked > _LOOK_AGAIN_MS:
            _spawn(self._look())

    async def _look(self) -> None:
        self.looked = js.Date.now()
        registration = await js.navigator.serviceWorker.register(app_url("../sw.js"))
        if not registration:
            return
        if registration != self.registration:
            listen(registration, "updatefound", lambda _: self._follow(registration.installing))
        if self.registration is None and registration.active:
            self.on_offline = None
        self.registration = registration
        for worker in (registration.installing, registration.waiting, registration.active):
            self._follow(worker)
        if registration.active:
            await registration.update()

    def _follow(self, worker: Any) -> None:
        def ask(_: object = None) -> None:
            if worker.state in ("installed", "activated"):
                worker.postMessage("check")

        if worker:
            listen(worker, "statechange", ask)
            ask()

    def _on_reply(self, event: Any) -> None:
        reply, worker = json.loads(event.data), event.source
        if not reply["whole"]:
            return
        if reply["folder"] != self.folder:
            self._on_other_build(worker)
        elif worker.state == "installed":
            worker.postMessage("take over")  # This page already runs that build.
        else:
            js.document.documentElement.dataset.offline = "ready"
            announce, self.on_offline = self.on_offline, None
            if announce:
                announce()

    def _on_other_build(self, worker: Any) -> None:
        # After a forced reload the page bypasses the active worker, and may be the newer one.
        if worker.state == "installed" or js.navigator.serviceWorker.controller:
            announce, self.on_update = self.on_update, None
            if announce:
                announce()


async def _awaited(promise: Any) -> None:
    await promise
