"""Holds the app's one piece of mutable state, and connects it to the page."""

import os
import traceback
from collections import deque
from collections.abc import Callable

from js import console, document

from omino.browser import device, feedback, history, offline, storage
from omino.browser.adapters import carry_out
from omino.browser.display import Display
from omino.browser.later import LaterArchive
from omino.browser.timers import Timers
from omino.browser.worker import AskAgain, WorkerClient
from omino.text import Message
from omino.view.core.app import Action, App, Effect, Topic
from omino.view.core.effects import BOARD, Ask, Cancel, Focus, Later, Reveal
from omino.view.core.play_state import Play
from omino.view.play.clock import is_timed
from omino.view.shell import downloading
from omino.view.shell.page import page, page_inputs
from omino.view.shell.start import first_game, new_app
from omino.view.shell.update import arrived, unchanged, update
from omino.view.widgets.notices import notify

# A timer for midnight would be late after the device has slept, so the date is polled.
_DATE_CHECK_MS = 10_000


class Shell:
    def __init__(self) -> None:
        self._later = LaterArchive(self)
        self.app = new_app(
            Play.of(first_game()),
            entropy=int.from_bytes(os.urandom(8)),
            device=device.read_device(self._later.is_here),
            clock=device.read_clock(),
            stored=storage.read_all(),
        )
        self._actions: deque[Action] = deque()
        self._timers = Timers(self)
        self._worker = WorkerClient(self)
        self._display: Display | None = None
        self._follow_posters: Callable[[App], Later | None] = lambda _: None

    def start(self) -> None:
        self.run(arrived)
        self._later.once_settled(self._show)

    def _show(self) -> None:
        self._display = Display(self)
        for adapter in (storage, device, history):
            adapter.start(self)
        self._display.start()
        self._later.once_settled(self._declare_ready)  # A set's link waits for the archive.

    def _declare_ready(self) -> None:
        document.documentElement.dataset.state = "ready"
        self.run(lambda app: app.do(Focus(BOARD), Later("background", self._go_on, 50)))

    def run(self, action: Action) -> None:
        """An action that an effect sets off waits until the one before it is through."""
        self._actions.append(action)
        if len(self._actions) > 1:
            return
        while self._actions:
            app = self.app
            try:
                self._apply(self._actions[0])
            except Exception:
                console.error(traceback.format_exc())
                if self._display is None:
                    raise
                self._recover(app)
            finally:
                self._actions.popleft()

    def _apply(self, action: Action) -> None:
        if (after := self._updated(action)) is None:
            return
        before, self.app = self.app, after
        for effect in self.app.effects:
            self._carry_out(effect)
        if self._display:
            self._display.show(self.app, before)
        if later := self._follow_posters(self.app):
            self._timers.set(later)
        if is_timed(self.app) and "clock" not in self._timers:
            self._timers.set(Later("clock", unchanged, 1005 - self.app.play.game.elapsed_ms % 1000))
        if self.app.device.visible and "date" not in self._timers:
            self._timers.set(Later("date", unchanged, _DATE_CHECK_MS))

    def _updated(self, action: Action) -> App | None:
        """None if the action has to wait. A fault of its own will show when it runs again."""
        if self._later.is_here:
            return update(self.app, action, device.read_clock())
        try:
            after = update(self.app, action, device.read_clock())
            if page_inputs(after) != page_inputs(self.app):
                page(after)
        except Exception:
            self._later.wait(action)
            return None
        return after

    def _recover(self, app: App) -> None:
        """A fault in one action must not cost the game."""
        if not any(notice.topic is Topic.FAULT for notice in app.notices):
            self.app = notify(app, Message("page.fault"), sticky=True, topic=Topic.FAULT)
            self._actions.append(unchanged)
        else:
            self.app = app

    def _carry_out(self, effect: Effect) -> None:
        match effect:
            case Ask():
                self._worker.ask(effect)
            case AskAgain():
                self._worker.ask_again()
            case Later():
                self._timers.set(effect)
            case Cancel(channel):
                self._worker.cancel(channel)
                self._timers.cancel(channel)
            case Focus() | Reveal():
                pass  # The display sees to these, once the page is drawn.
            case downloading.Reload():
                offline.apply_update()
            case _:
                carry_out(effect, self)

    def _go_on(self, app: App) -> App:
        """What waits for the first frame."""
        from omino.browser import files, share  # noqa: F401  (it registers its effect)

        files.start(self)
        self._later.fetch()
        self._worker.start()
        offline.start(lambda: self.run(downloading.update_ready), self._worker.has_tried)
        self._later.once_here(self._prepare)
        return app.do(Later("sound", feedback.prepare))

    def _prepare(self, app: App) -> App:
        """What waits for the later archive too."""
        from omino.browser import poster
        from omino.view.shell.preload import preload

        self._follow_posters = poster.PosterStore(self).follow
        return preload(app)
