"""Strokes as inline SVG, for the picture that stands in for the canvas until Python runs."""

from collections.abc import Iterable, Iterator

from omino.view.core.geometry import Rect
from omino.view.core.markup import Node, h
from omino.view.play.draw.strokes import Clip, Ink, Label, Stroke


def svg_nodes(strokes: Iterable[Stroke]) -> Iterator[Node]:
    clip = Clip(None)
    group: list[Node] = []
    for stroke in [*strokes, Clip(None)]:
        if isinstance(stroke, Clip):
            group = _cut_out(group, clip.shape) if clip.shape else group
            yield from [_clipped(group, clip.rect)] if clip.rect else group
            clip, group = stroke, []
        else:
            group.append(_ink(stroke) if isinstance(stroke, Ink) else _label(stroke))


def view_box(box: Rect) -> str:
    return " ".join(f"{number:g}" for number in box)


def _clipped(nodes: list[Node], window: Rect) -> Node:
    x, y, width, height = (f"{number:g}" for number in window)
    return h("svg", nodes, x=x, y=y, width=width, height=height, viewBox=view_box(window))


def _cut_out(nodes: list[Node], shape: Ink) -> list[Node]:
    return [h("clipPath", _ink(shape), id="cut-out"), h("g", nodes, clip_path="url(#cut-out)")]


def _ink(ink: Ink) -> Node:
    line = {"stroke": ink.stroke, "stroke_width": f"{ink.width:g}"} if ink.stroke else {}
    return h(
        "path",
        d=ink.path,
        transform=f"matrix({' '.join(f'{number:g}' for number in ink.matrix)})",
        fill=ink.fill or "none",
        opacity=f"{ink.alpha:g}" if ink.alpha < 1 else None,
        **line,
    )


def _label(label: Label) -> Node:
    x, y = label.point
    baseline = y + label.size * 0.36
    return h(
        "text", label.text, x=f"{x:g}", y=f"{baseline:g}", font_size=label.size, fill=label.colour
    )
