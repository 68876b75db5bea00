"""The page's end of the worker: one job at a time, and a fresh worker when one dies."""

import asyncio
from dataclasses import dataclass
from typing import Any

from js import console
from pyodide.ffi import JsException, create_proxy

from omino.browser.adapters import Host
from omino.browser.runtime import has_worker_scripts, new_worker
from omino.protocol.steps import Progress
from omino.text import Message
from omino.view.core import job_queue
from omino.view.core.app import App, Effect, bind
from omino.view.core.effects import Ask
from omino.view.widgets.worker_failure import NOT_DOWNLOADED, STOPPED, offer_retry

# A busy worker reports several times a second. Silence is counted in waits and not by the clock,
# so that a page which slept does not take its worker for dead.
_SILENT_SECONDS = 6
_STARTING_SECONDS = 120
_ATTEMPTS = 2
# What static/interpreter.mjs says while the worker starts. The second comes after its own retries.
_DOWNLOADING, _MISSING = "downloading", "missing "


@dataclass(frozen=True)
class AskAgain(Effect):
    """Runs the jobs that a failure of the worker has left open."""


class _Died(Exception):
    pass


class WorkerClient:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._queue: job_queue.JobQueue = ()
        self._left_open: job_queue.JobQueue = ()
        self._running: Ask[Any] | None = None
        self._job = 0  # The number of the latest one sent.
        self._worker: Any = None
        self._task: asyncio.Future[None] | None = None
        self._silence = 0
        self._has_failed = False
        self._missing: str | None = None
        self.has_tried = asyncio.Event()  # Set once the first start is over, for better or worse.
        self._on_message = create_proxy(self._heard)
        self._on_error = create_proxy(self._failed)

    def start(self) -> None:
        """Warms the worker up, and sees to any jobs."""
        if self._task is None or self._task.done():
            self._task = asyncio.ensure_future(self._serve())

    def ask(self, ask: Ask[Any]) -> None:
        self._left_open = job_queue.without(self._left_open, ask.channel)
        self._reorder(job_queue.added(self._queue, ask))
        self.start()

    def ask_again(self) -> None:
        for ask in reversed(self._left_open):
            self.ask(ask)

    def cancel(self, channel: str) -> None:
        self._left_open = job_queue.without(self._left_open, channel)
        self._reorder(job_queue.without(self._queue, channel))

    def _reorder(self, order: job_queue.JobQueue) -> None:
        self._queue = order
        if self._running and not (order and order[0] is self._running):
            self._running = None
            self._worker.sync.cancel(self._job)

    async def _serve(self) -> None:
        deaths = 0
        while True:
            if why := await self._wake():
                self._give_up(self._queue, why)
            elif self._queue:
                try:
                    await self._run(self._queue[0])
                    deaths = 0
                except (_Died, JsException) as error:
                    self._bury(error)
                    deaths = (deaths + 1) % _ATTEMPTS
                    if not deaths:
                        self._give_up(self._queue[:1], STOPPED)
            if not self._queue:
                return

    async def _wake(self) -> Message | None:
        """Why there is no worker, if none can be had."""
        if self._worker is not None:
            return None
        try:
            if await self._starts():
                return None
            if self._missing or not await has_worker_scripts():
                return NOT_DOWNLOADED
            if await self._starts():
                return None
            return NOT_DOWNLOADED if self._missing else STOPPED
        finally:
            self.has_tried.set()

    async def _starts(self) -> bool:
        self._has_failed, self._missing = False, None
        try:
            self._worker = new_worker()
            self._worker.addEventListener("message", self._on_message)
            self._worker.addEventListener("error", self._on_error)
            await self._watched(self._worker.ready, _STARTING_SECONDS)
        except (_Died, JsException) as error:
            self._bury(error)
        return self._worker is not None

    def _give_up(self, asks: job_queue.JobQueue, why: Message) -> None:
        for ask in asks:
            self._queue = job_queue.without(self._queue, ask.channel)
        self._left_open += tuple(ask for ask in asks if not ask.on_failure)
        for ask in reversed(asks):  # The newest question has the last word.
            self._host.run(bind(ask.on_failure or _offer_to_ask_again, why))

    async def _run(self, ask: Ask[Any]) -> None:
        from omino.protocol import wire  # Not before the first frame.

        self._running, self._job = ask, self._job + 1
        reply = await self._watched(
            self._worker.sync.run(self._job, wire.encode(ask.request)), _SILENT_SECONDS
        )
        is_wanted, self._running = self._running is ask, None
        if is_wanted:
            self._answer(ask, wire.decode(reply))

    async def _watched(self, promise: Any, patience: int) -> Any:
        future, self._silence = asyncio.ensure_future(promise), 0
        while not future.done():
            if self._has_failed or self._silence > patience:
                raise _Died
            self._silence += 1
            await asyncio.wait([future], timeout=1)
        return future.result()

    def _answer(self, ask: Ask[Any], answer: object) -> None:
        self._queue = job_queue.without(self._queue, ask.channel)
        self._host.run(lambda app: ask.on_answer(app, answer))

    def _heard(self, event: Any) -> None:
        from omino.protocol import wire

        text, ask = event.data, self._running
        if not isinstance(text, str):
            return  # PyScript's own traffic.
        self._silence = 0
        if text.startswith(_MISSING):
            self._has_failed, self._missing = True, text.removeprefix(_MISSING)
        elif (
            ask
            and text != _DOWNLOADING
            and (report := ask.on_progress)
            and isinstance(progress := wire.decode(text), Progress)
        ):
            self._host.run(lambda app: report(app, progress))

    def _failed(self, _: object) -> None:
        self._has_failed = True

    def _bury(self, error: Exception) -> None:
        report = console.warn if isinstance(error, _Died) else console.error
        report(f"The solver's worker stopped: {self._missing or repr(error)}")
        worker, self._worker, self._running = self._worker, None, None
        if worker is not None:
            worker.terminate()


def _offer_to_ask_again(app: App, why: Message) -> App:
    return offer_retry(app, why, lambda app: app.do(AskAgain()))
