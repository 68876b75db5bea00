"""Paints `view.play.strokes` on the canvas. Each call into JavaScript costs, so few are made."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from js import Array, Path2D, document, getComputedStyle

from omino.view.core.app import App
from omino.view.play.draw import backdrop, foreground
from omino.view.play.draw.strokes import Clip, Ink, Label, Stroke

_SHADOW = "rgba(15,10,0,.55)"


@lru_cache(maxsize=400)
def _path(data: str) -> Any:
    return Path2D.new(data)


class _Pen:
    """A drawing context that remembers what is set on it."""

    def __init__(self, canvas: Any, font: str) -> None:
        self.canvas = canvas
        self.context = canvas.getContext("2d")
        self._font = font
        self._ratio = 1.0
        self._size = (0, 0)
        self._state: dict[str, object] = {}
        self._is_clipped = False

    def resize(self, width: int, height: int, ratio: float) -> None:
        self.canvas.width, self.canvas.height = self._size = width, height
        self._ratio, self._state, self._is_clipped = ratio, {}, False

    def clear(self, under: Any = None) -> None:
        self._transform((1 / self._ratio, 0, 0, 1 / self._ratio, 0, 0))
        self._set("globalAlpha", 1)
        self.context.clearRect(0, 0, *self._size)
        if under is not None:
            self.context.drawImage(under, 0, 0)

    def paint(self, strokes: Iterable[Stroke]) -> None:
        for stroke in strokes:
            if isinstance(stroke, Ink):
                self._ink(stroke)
            elif isinstance(stroke, Label):
                self._label(stroke)
            else:
                self._clip(stroke)

    def _set(self, name: str, value: object) -> None:
        if self._state.get(name) != value:
            self._state[name] = value
            setattr(self.context, name, value)

    def _transform(self, matrix: tuple[float, ...]) -> None:
        if self._state.get("matrix") != matrix:
            self._state["matrix"] = matrix
            self.context.setTransform(*(number * self._ratio for number in matrix))

    def _ink(self, ink: Ink) -> None:
        context, path = self.context, _path(ink.path)
        self._transform(ink.matrix)
        self._set("globalAlpha", ink.alpha)
        if ink.fill:
            self._set("fillStyle", ink.fill)
            if ink.shadow:
                context.shadowColor = _SHADOW
                self._set("shadowBlur", ink.shadow * self._ratio)
                self._set("shadowOffsetY", ink.shadow * self._ratio / 2)
            context.fill(path)
            if ink.shadow:
                context.shadowColor = "transparent"
        if ink.stroke:
            self._set("lineCap", "round")
            self._set("lineJoin", "round")
            a, b, c, d, _, _ = ink.matrix
            scale = max(math.hypot(a, b), math.hypot(c, d), 0.01)
            self._set("strokeStyle", ink.stroke)
            self._set("lineWidth", ink.width / scale)
            if self._state.get("dash", 0) != ink.dash / scale:
                dash = self._state["dash"] = ink.dash / scale
                context.setLineDash(Array.of(dash * 0.7, dash * 1.1) if dash else Array.new())
            context.stroke(path)

    def _label(self, label: Label) -> None:
        self._transform((1, 0, 0, 1, 0, 0))
        self._set("globalAlpha", 1)
        self._set("fillStyle", label.colour)
        self._set("textAlign", "center")
        self._set("font", f"650 {label.size}px {self._font}")
        x, y = label.point
        self.context.fillText(label.text, x, y + label.size * 0.36)

    def _clip(self, clip: Clip) -> None:
        if self._is_clipped:
            self.context.restore()
            self._state = {"dash": None}
        self._is_clipped = any(clip)
        if self._is_clipped:
            self.context.save()
        if clip.shape is not None:
            self._transform(clip.shape.matrix)
            self.context.clip(_path(clip.shape.path))
        if clip.rect is not None:
            self._transform((1, 0, 0, 1, 0, 0))
            self.context.beginPath()
            self.context.rect(*clip.rect)
            self.context.clip()


class Canvas:
    """A second canvas keeps the backdrop, so a frame costs the same for any number of pieces."""

    def __init__(self, element: Any) -> None:
        font = getComputedStyle(element).fontFamily
        self._element = element
        self._front = _Pen(element, font)
        self._back = _Pen(document.createElement("canvas"), font)
        self.elements = element, self._back.canvas
        self._backing = (0, 0, 0.0)
        self._backdrop: backdrop.Backdrop | None = None
        self._foreground: list[Stroke] = []
        self._cursor = ""

    def fit(self, ratio: float) -> None:
        box = self._element.getBoundingClientRect()
        backing = max(round(box.width * ratio), 1), max(round(box.height * ratio), 1), ratio
        if backing != self._backing:
            self._backing = backing
            self.forget()

    def forget(self) -> None:
        """The next frame is painted from scratch, as it must be once a context was lost."""
        self._front.resize(*self._backing)
        self._back.resize(*self._backing)
        self._backdrop = None

    def draw(self, app: App) -> None:
        still, moving = backdrop.backdrop_of(app), list(foreground.foreground(app))
        is_new = still != self._backdrop
        if is_new:
            self._back.clear()
            self._back.paint(backdrop.strokes(still))
        if is_new or moving != self._foreground:
            self._front.clear(self._back.canvas)
            self._front.paint(moving)
        self._backdrop, self._foreground = still, moving
        if (cursor := foreground.pointer_style(app.play)) != self._cursor:
            self._cursor = self._element.style.cursor = cursor
