"""A painting in its frame, as an SVG file."""

from omino.drawing.palette import INK
from omino.drawing.relief import frame_path
from omino.paintings.painting import Layer, Painting
from omino.rules.cells import bounds

_MARGIN = 0.25


def painting_url(painting: Painting) -> str:
    """For an `img`, which keeps the id of the clipping path out of the page."""
    return "data:image/svg+xml," + painting_svg(painting).replace("#", "%23")


def painting_svg(painting: Painting) -> str:
    top, left, rows, cols = bounds(painting.cells)
    box = left - _MARGIN, top - _MARGIN, cols + 2 * _MARGIN, rows + 2 * _MARGIN
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='{' '.join(map(str, box))}'>"
        f"<path d='{frame_path(painting.cells)}' fill='{INK}'/>"
        f"<clipPath id='edge'><path d='{painting.edge}'/></clipPath>"
        "<g clip-path='url(#edge)' fill='none' stroke-linecap='round' stroke-linejoin='round'>"
        f"{''.join(map(_path, painting.layers))}</g></svg>"
    )


def _path(layer: Layer) -> str:
    path, (colour, alpha), width = layer
    paint = f"stroke='{colour}' stroke-width='{width:g}'" if width else f"fill='{colour}'"
    opacity = f" opacity='{alpha:g}'" if alpha < 1 else ""
    return f"<path d='{path}' {paint}{opacity}/>"
