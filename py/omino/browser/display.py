"""Shows the app: the markup at once, the canvas on the next frame."""

from js import ResizeObserver, document, matchMedia, requestAnimationFrame, window
from pyodide.ffi import create_proxy

from omino.browser import board_input, feedback
from omino.browser.adapters import Host, js_object, listen
from omino.browser.canvas import Canvas
from omino.browser.dom import Tree
from omino.browser.history import BackButton
from omino.browser.page_input import PageInput
from omino.view.core.app import App
from omino.view.core.effects import BOARD, Focus, Reveal
from omino.view.core.geometry import Rect
from omino.view.play import motion, viewing
from omino.view.play.screen import STAGE
from omino.view.shell.page import page, page_inputs, resting_focus
from omino.view.shell.update import needs_frame, unchanged


class Display:
    def __init__(self, host: Host) -> None:
        self._host = host
        root = document.getElementById("app")
        root.replaceChildren()  # The poster. Nothing is painted before the game has its place.
        self._tree = Tree(root)
        self._back = BackButton(host)
        self._shown: tuple[object, ...] = ()
        self._root = ("", "")
        self._ratio = 0.0
        self._ratio_query: object = None
        self._wants_frame = False
        self._on_frame = create_proxy(self._frame)
        self._on_resize = create_proxy(lambda *_: self._measure())
        self._render(host.app)
        element = document.getElementById(BOARD)
        self._canvas = Canvas(element)
        board_input.start(host, element)
        PageInput(host, self._tree)
        feedback.start(host)
        for canvas in self._canvas.elements:
            listen(canvas, "contextrestored", lambda _: self.repaint())
        ResizeObserver.new(self._on_resize).observe(document.getElementById(STAGE))

    def start(self) -> None:
        """Draws the first frame."""
        self._measure()

    def show(self, app: App, before: App) -> None:
        self._render(app)
        for effect in app.effects:
            if isinstance(effect, Focus | Reveal):
                _attend(effect)
        if not self._wants_frame and needs_frame(before, app):
            self._wants_frame = True
            requestAnimationFrame(self._on_frame)

    def repaint(self) -> None:
        self._canvas.forget()
        self._canvas.draw(self._host.app)

    def _render(self, app: App) -> None:
        inputs = page_inputs(app)
        if inputs == self._shown:
            return
        self._shown = inputs
        self._tree.show(page(app))
        self._back.follow()
        if (root := (app.t.language, app.settings.theme)) != self._root:
            html = document.documentElement
            html.lang, html.dataset.theme = self._root = root
        if document.activeElement == document.body:  # The element that had the focus is gone.
            _attend(Focus(resting_focus(app)))

    def _frame(self, _: float) -> None:
        self._wants_frame = False
        if motion.is_moving(self._host.app.play):
            self._host.run(unchanged)
        self._canvas.draw(self._host.app)

    def _measure(self) -> None:
        box = document.getElementById(STAGE).getBoundingClientRect()
        stage, ratio = Rect(box.x, box.y, box.width, box.height), window.devicePixelRatio
        self._host.run(lambda app: app.with_play(viewing.resized(app.play, stage)))
        self._canvas.fit(ratio)
        self._canvas.draw(self._host.app)
        if ratio != self._ratio:  # A move to another screen changes the ratio and no size.
            query = matchMedia(f"(resolution: {ratio}dppx)")
            query.onchange = self._on_resize
            self._ratio, self._ratio_query = ratio, query


def _attend(effect: Focus | Reveal) -> None:
    element = document.getElementById(effect.element_id)
    if element and isinstance(effect, Focus):
        element.focus()
    elif element:
        element.scrollIntoView(js_object(block="nearest", inline="nearest"))
