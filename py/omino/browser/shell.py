"""Holds the app's one piece of mutable state, and connects it to the page."""

import os
import traceback
from collections import deque

from js import ResizeObserver, console, document, matchMedia, requestAnimationFrame, window
from pyodide.ffi import create_proxy

from omino.browser import board_input, device, files, offline, share, storage
from omino.browser.adapters import carry_out, js_object, listen
from omino.browser.back_button import BackButton
from omino.browser.canvas import Canvas
from omino.browser.dom import Tree
from omino.browser.page_input import PageInput
from omino.browser.timers import Timers
from omino.browser.worker import WorkerClient
from omino.text import Message
from omino.view import builds
from omino.view.app import Action, App, Effect
from omino.view.effects import BOARD, Ask, Cancel, Focus, Later, Reveal
from omino.view.notices import notify
from omino.view.page import page, page_inputs
from omino.view.play import motion, viewing
from omino.view.play.flow import is_timed
from omino.view.play.geometry import Rect
from omino.view.play.screen import STAGE
from omino.view.play.state import Play
from omino.view.update import needs_frame, opened, update
from omino.view.ways.kinds import first_game


class Shell:
    def __init__(self) -> None:
        self.app = App(
            Play.of(first_game(int.from_bytes(os.urandom(4)))),
            entropy=int.from_bytes(os.urandom(8)),
            device=device.read_device(),
            clock=device.read_clock(),
            stored=storage.read_all(),
        )
        self._actions: deque[Action] = deque()
        self._tree = Tree(document.getElementById("app"))
        self._timers = Timers(self)
        self._worker = WorkerClient(self)
        self._back = BackButton(self)
        self._canvas: Canvas | None = None
        self._shown: tuple[object, ...] = ()
        self._root = ("", "")
        self._focus = self._reveal = ""
        self._wants_frame = False
        self._on_frame = create_proxy(self._frame)
        self._on_resize = create_proxy(lambda *_: self._measure())
        self._ratio_query: object = None

    def start(self) -> None:
        self.run(opened)
        for adapter in (storage, share, files, device):
            adapter.start(self)
        element = document.getElementById(BOARD)
        self._canvas = Canvas(element)
        board_input.start(self, element)
        PageInput(self, self._tree)
        listen(element, "contextrestored", lambda _: self.repaint())
        ResizeObserver.new(self._on_resize).observe(document.getElementById(STAGE))
        self._measure()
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
                if self._canvas is None:
                    raise
                self._recover(app)
            finally:
                self._actions.popleft()

    def repaint(self) -> None:
        if self._canvas:
            self._canvas.forget()
            self._canvas.draw(self.app)

    def _apply(self, action: Action) -> None:
        before, self.app = self.app, update(self.app, action, device.read_clock())
        for effect in self.app.effects:
            self._carry_out(effect)
        self._render()
        if not self._wants_frame and needs_frame(before, self.app):
            self._wants_frame = True
            requestAnimationFrame(self._on_frame)
        if is_timed(self.app) and "clock" not in self._timers:
            self._timers.set(
                Later("clock", _unchanged, 1005 - self.app.play.game.elapsed_ms % 1000)
            )

    def _recover(self, app: App) -> None:
        """A fault in one action must not cost the game."""
        if not any(notice.message.key == "page.fault" for notice in app.notices):
            self.app = notify(app, Message("page.fault"), sticky=True)
            self._actions.append(_unchanged)
        else:
            self.app = app

    def _carry_out(self, effect: Effect) -> None:
        match effect:
            case Ask():
                self._worker.ask(effect)
            case Later():
                self._timers.set(effect)
            case Cancel(channel):
                self._worker.cancel(channel)
                self._timers.cancel(channel)
            case Focus(element_id):
                self._focus = element_id
            case Reveal(element_id):
                self._reveal = element_id
            case builds.Reload():
                offline.apply_update()
            case _:
                carry_out(effect, self)

    def _render(self) -> None:
        app = self.app
        if (inputs := page_inputs(app)) != self._shown:
            self._shown = inputs
            self._tree.show(page(app))
            self._back.follow()
            if (root := (app.t.language, app.settings.theme)) != self._root:
                html = document.documentElement
                html.lang, html.dataset.theme = self._root = root
            if document.activeElement == document.body and not self._focus:
                # The element that had the focus is gone.
                self._focus = (
                    f"dialog-{type(app.screens[-1]).__name__}-title" if app.screens else BOARD
                )
        if self._focus:
            element, self._focus = document.getElementById(self._focus), ""
            if element:
                element.focus()
        if self._reveal:
            element, self._reveal = document.getElementById(self._reveal), ""
            if element:
                element.scrollIntoView(js_object(block="nearest", inline="nearest"))

    def _frame(self, _: float) -> None:
        self._wants_frame = False
        if motion.is_moving(self.app.play):
            self.run(_unchanged)
        if self._canvas:
            self._canvas.draw(self.app)

    def _measure(self) -> None:
        box = document.getElementById(STAGE).getBoundingClientRect()
        stage, ratio = Rect(box.x, box.y, box.width, box.height), window.devicePixelRatio
        self.run(lambda app: app.with_play(viewing.resized(app.play, stage)))
        if self._canvas:
            self._canvas.fit(ratio)
            self._canvas.draw(self.app)
        # A move to another screen changes the ratio and no size.
        self._ratio_query = query = matchMedia(f"(resolution: {ratio}dppx)")
        query.onchange = self._on_resize

    def _go_on(self, app: App) -> App:
        """What waits for the first frame."""
        self._worker.start()
        offline.start(lambda: self.run(builds.offline_ready), lambda: self.run(builds.update_ready))
        return app


def _unchanged(app: App) -> App:
    return app
