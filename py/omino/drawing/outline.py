"""Rounded outlines of cell sets as SVG path data, for the canvas and for pictures alike.

One unit is one cell: cell (row, col) is the square from (x, y) = (col, row) to (col + 1, row + 1).
"""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from omino.rules.cells import Cell, Cells

PIECE_INSET = 0.045
PIECE_RADIUS = 0.15

_Vector = tuple[int, int]  # (x, y)


def outline_path(
    cells: Collection[Cell], inset: float = PIECE_INSET, radius: float = PIECE_RADIUS
) -> str:
    """One closed loop for each edge of the set, holes too. A negative inset grows the shape."""
    return outline_paths(cells, [{}], inset, radius)[0]


def outline_paths(
    cells: Collection[Cell],
    trims: Iterable[Mapping[Cell, float]],
    inset: float,
    radius: float,
    inner_radius: float = 0,
) -> list[str]:
    """One outline for each trim: how much further in lie the edges that face some directions."""
    loops = _loops(frozenset(cells))
    # Unless told otherwise, an inner corner runs parallel to the outer one that nestles in it.
    radii = inner_radius or max(radius + 2 * inset, 0.04), radius
    return ["".join(_loop_path(loop, inset, radii, trim) for loop in loops) for trim in trims]


def seams_path(cells: Collection[Cell], margin: float = 0.2) -> str:
    """Short strokes between a piece's own cells, so that they can be counted."""
    own, length = set(cells), 1 - 2 * margin
    across = (f"M{c + margin:g} {r + 1}h{length:g}" for r, c in sorted(own) if (r + 1, c) in own)
    down = (f"M{c + 1} {r + margin:g}v{length:g}" for r, c in sorted(own) if (r, c + 1) in own)
    return "".join((*across, *down))


def squares_path(cells: Collection[Cell], inset: float = PIECE_INSET, radius: float = 0.12) -> str:
    """A separate rounded square on each cell."""
    side, r = f"{1 - 2 * (inset + radius):g}", f"{radius:g}"
    square = (
        f"h{side}q{r} 0 {r} {r}v{side}q0 {r} -{r} {r}"
        f"h-{side}q-{r} 0 -{r} -{r}v-{side}q0 -{r} {r} -{r}z"
    )
    return "".join(f"M{c + inset + radius:g} {row + inset:g}{square}" for row, c in sorted(cells))


def middle_cell(cells: Collection[Cell]) -> Cell:
    """The cell nearest to the centre of mass: where a label goes, and where a key grabs."""
    count = len(cells)
    rows, cols = sum(r for r, _ in cells), sum(c for _, c in cells)
    return min(sorted(cells), key=lambda c: (c[0] * count - rows) ** 2 + (c[1] * count - cols) ** 2)


@lru_cache(maxsize=1)  # A board is outlined for its frame and again for its cells.
def _loops(cells: Cells) -> list[list[tuple[_Vector, _Vector, _Vector]]]:
    """Each loop as its corners (point, heading in, heading out), with the cells on the right."""
    edges: set[tuple[_Vector, _Vector]] = {
        *[((c, r), (1, 0)) for r, c in cells if (r - 1, c) not in cells],
        *[((c + 1, r), (0, 1)) for r, c in cells if (r, c + 1) not in cells],
        *[((c + 1, r + 1), (-1, 0)) for r, c in cells if (r + 1, c) not in cells],
        *[((c, r + 1), (0, -1)) for r, c in cells if (r, c - 1) not in cells],
    }
    unseen, loops = set(edges), []
    for edge in sorted(edges):
        corners = []
        while edge in unseen:
            unseen.remove(edge)
            (x, y), (dx, dy) = edge
            end = x + dx, y + dy
            # Right turns first: where two cells touch by a corner only, they stay apart.
            onward = next(h for h in ((-dy, dx), (dx, dy), (dy, -dx)) if (end, h) in edges)
            if onward != (dx, dy):
                corners.append((end, (dx, dy), onward))
            edge = end, onward
        if corners:
            loops.append(corners)
    return loops


def _loop_path(
    corners: list[tuple[_Vector, _Vector, _Vector]],
    inset: float,
    radii: tuple[float, float],  # Of inner and of outer corners.
    trim: Mapping[Cell, float],
) -> str:
    steps = []
    for (x, y), (ax, ay), (bx, by) in corners:
        a, b = inset + trim.get((-ax, ay), 0), inset + trim.get((-bx, by), 0)
        px, py = x - ay * a - by * b, y + ax * a + bx * b
        is_outer = ax * by - ay * bx > 0
        r = radii[is_outer]
        steps.append(
            f"{px - ax * r:g} {py - ay * r:g}"
            f"A{r:g} {r:g} 0 0 {int(is_outer)} {px + bx * r:g} {py + by * r:g}"
        )
    return "M" + "L".join(steps) + "Z"


def padlock_path(x: float = 0, y: float = 0) -> str:
    """The sign of a given piece, around a point, so that it is not told by its grey alone."""
    return f"M{x - 0.15:g} {y - 0.04:g}h.3v.22h-.3zm.06 0v-.06a.09 .09 0 0 1 .18 0v.06"
