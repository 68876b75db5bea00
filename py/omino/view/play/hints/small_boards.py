"""Each way of a hint as a small board, crossed where it fails. css/hints.css colours them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from omino.drawing.marks import mark_colour
from omino.drawing.outline import outline_path, squares_path
from omino.drawing.palette import GIVEN_COLOUR
from omino.protocol.reasoning import Flaw, FlawKind
from omino.rules.cells import Bounds, Cell, Cells, Transform, bounds, neighbours
from omino.rules.position import Position
from omino.view.core.markup import Node, h
from omino.view.core.play_state import Play
from omino.view.play.hints.stages import Way, Ways, numbered_cell, ringed

_MOST_SHARED = 64  # Cells. Where the ways spread over more, each shows its own part of the board.
_SMALL_POCKET = 9  # Cells. Of a larger one, only the cross need show.
_CROSSES_ACROSS = 8
_RIM = 0.2
_SCENE = "hint-scene"


class Scene(NamedTuple):
    """What all the ways have in common."""

    position: Position
    colours: tuple[str, ...]
    turn: Transform  # As the real board is shown.
    rings: Cells

    @staticmethod
    def of(play: Play, stage: Ways) -> "Scene":
        return Scene(play.position, play.colours, play.layout.camera.turn, ringed(stage.subject))


@lru_cache(maxsize=2)
def windows(board: Cells, ways: tuple[Way, ...]) -> tuple[Bounds, ...]:
    """The part of the board that each way shows: the same for all, if that is small enough.

    Otherwise most are of one size, and a way that reaches further is drawn smaller.
    """
    whole, shown = bounds(board), [_essentials(way) for way in ways]
    shared = _window(frozenset().union(*shown), whole)
    if shared.rows * shared.cols <= _MOST_SHARED:
        return (shared,) * len(ways)
    own = [_window(cells, whole) for cells in shown]
    rows = sorted(each.rows for each in own)[2 * len(own) // 3]
    cols = sorted(each.cols for each in own)[2 * len(own) // 3]
    scales = [max(each.rows / rows, each.cols / cols, 1) for each in own]
    return tuple(
        _grown(each, round(rows * scale), round(cols * scale), whole)
        for each, scale in zip(own, scales, strict=True)
    )


def board_size(board: Cells, ways: tuple[Way, ...], turn: Transform) -> tuple[float, float]:
    """The usual small board's width and height, in cells."""
    return _shown_size(min(windows(board, ways), key=lambda box: box.rows * box.cols), turn)


def _shown_size(window: Bounds, turn: Transform) -> tuple[float, float]:
    rows, cols = turn((window.rows, window.cols))
    return abs(cols) + 2 * _RIM, abs(rows) + 2 * _RIM


@lru_cache(maxsize=2)
def small_boards(scene: Scene, ways: tuple[Way, ...]) -> tuple[Node, ...]:
    """The first holds the drawing of the position, and the others refer to it."""
    parts = windows(scene.position.puzzle.board, ways)
    backdrops = [_position(scene, parts), *[h("use", href=f"#{_SCENE}")] * (len(ways) - 1)]
    return tuple(_board(scene, *each) for each in zip(ways, parts, backdrops, strict=True))


def _essentials(way: Way) -> Cells:
    if way.flaw and len(way.flaw.cells) > _SMALL_POCKET:
        return way.cells - way.flaw.cells | _crossed(way.flaw, way)
    return way.cells


def _crossed(flaw: Flaw, way: Way) -> Cells:
    """A pocket has one cross: where the last piece shuts it in."""
    if flaw.kind is not FlawKind.POCKET:
        return flaw.cells
    last = (way.forced[-1].fit if way.forced else way.fit).cells
    return frozenset([min(flaw.cells, key=lambda cell: (last.isdisjoint(neighbours(cell)), cell))])


def _window(cells: Cells, whole: Bounds) -> Bounds:
    box = bounds(cells)
    top, left = max(box.top - 1, whole.top), max(box.left - 1, whole.left)
    bottom = min(box.top + box.rows + 1, whole.top + whole.rows)
    right = min(box.left + box.cols + 1, whole.left + whole.cols)
    return Bounds(top, left, bottom - top, right - left)


def _grown(box: Bounds, rows: int, cols: int, whole: Bounds) -> Bounds:
    rows, cols = min(rows, whole.rows), min(cols, whole.cols)
    top = min(max(box.top - (rows - box.rows) // 2, whole.top), whole.top + whole.rows - rows)
    left = min(max(box.left - (cols - box.cols) // 2, whole.left), whole.left + whole.cols - cols)
    return Bounds(top, left, rows, cols)


def _position(scene: Scene, parts: Iterable[Bounds]) -> Node:
    position, puzzle = scene.position, scene.position.puzzle
    seen = {
        (top + row, left + col)
        for top, left, rows, cols in set(parts)
        for row in range(-1, rows + 1)
        for col in range(-1, cols + 1)
    }
    empty = position.empty & seen
    # One path for each colour. A mark is a dot, and pieces that are placed fade into the board.
    placed: dict[str, str] = {}
    for cells in (each for each in (*puzzle.given, *position.placed) if not seen.isdisjoint(each)):
        colour = GIVEN_COLOUR if cells in puzzle.given else scene.colours[puzzle.stack_index(cells)]
        placed[colour] = placed.get(colour, "") + _outline(cells)
    marks: dict[str, list[Cell]] = {}
    for cell in sorted(empty.intersection(puzzle.marks)):
        marks.setdefault(mark_colour(scene.colours[puzzle.marks[cell]]), []).append(cell)
    return h(
        "g",
        h("path", d=_squares(puzzle.board & seen), class_="way-frame"),
        h("path", d=_squares(empty, 0.06), class_="way-cells"),
        (
            h("path", d=path, fill=fill, class_="way-placed")
            for fill, path in sorted(placed.items())
        ),
        (h("path", d=squares_path(cells, 0.28, 0.2), fill=fill) for fill, cells in marks.items()),
        id=_SCENE,
    )


def _board(scene: Scene, way: Way, window: Bounds, backdrop: Node) -> Node:
    (width, height), (rr, rc, cr, cc) = _shown_size(window, scene.turn), scene.turn
    x, y = _shown(scene.turn, window.top + window.rows / 2, window.left + window.cols / 2)
    ghosts = [(way.fit, "tried"), *((each.fit, "forced") for each in way.forced)]
    on_cells = h(
        "g",
        backdrop,
        (
            h("path", d=_outline(fit.cells), fill=scene.colours[fit.stack], class_=kind)
            for fit, kind in ghosts
        ),
        h("path", d=squares_path(scene.rings, 0.26, 0.24), class_="ring"),
        _spoiled(way.flaw, way, window) if way.flaw else None,
        transform=f"matrix({cc} {rc} {cr} {rr} 0 0)",
    )
    left, top = x - width / 2, y - height / 2
    return h(
        "svg",
        on_cells,
        _numbers(scene.turn, way),
        _homeless(scene, way, window),
        viewBox=f"{left:g} {top:g} {width:g} {height:g}",
        class_="small-board",
        aria_hidden="true",
    )


def _spoiled(flaw: Flaw, way: Way, window: Bounds) -> Iterator[Node]:
    if flaw.kind is FlawKind.POCKET:
        yield h("path", d=_squares(flaw.cells), class_="pocket")
    for row, col in sorted(_crossed(flaw, way)):
        yield from _cross(col + 0.5, row + 0.5, window)


def _homeless(scene: Scene, way: Way, window: Bounds) -> Iterator[Node]:
    """A piece with nowhere to go fails at no cell, so it is crossed out itself, in a corner."""
    if way.flaw is None or way.flaw.cells or way.flaw.stack is None:
        return
    top, left, rows, cols = window
    corners = [(r, c) for r in (top + 1, top + rows - 1) for c in (left + 1, left + cols - 1)]
    row, col = max(
        corners, key=lambda at: min(abs(at[0] - r) + abs(at[1] - c) for r, c in way.cells)
    )
    x, y = _shown(scene.turn, row, col)
    shape = scene.position.poses[way.flaw.stack].transformed(scene.turn)
    scale = 1.8 / max(shape.rows, shape.cols)
    moved = f"translate({x - shape.cols * scale / 2:g} {y - shape.rows * scale / 2:g})"
    yield h("rect", x=f"{x - 1.1:g}", y=f"{y - 1.1:g}", width=2.2, height=2.2, class_="way-frame")
    yield h(
        "path",
        d=outline_path(shape.cells, 0),
        fill=scene.colours[way.flaw.stack],
        transform=f"{moved} scale({scale:g})",
    )
    yield from _cross(x + 0.55, y + 0.55, window)


def _numbers(turn: Transform, way: Way) -> Iterator[Node]:
    for number, forced in enumerate(way.forced, 1):
        row, col = numbered_cell(forced)
        x, y = _shown(turn, row + 0.5, col + 0.5)
        yield h("text", str(number), x=f"{x:g}", y=f"{y + 0.36:g}")


def _cross(x: float, y: float, window: Bounds) -> Iterator[Node]:
    """It outgrows its cell where the cells are very small."""
    scale = max(max(window.rows, window.cols) / _CROSSES_ACROSS, 1)
    moved = f"translate({x:g} {y:g}) scale({scale:g})"
    for kind in ("cross halo", "cross"):
        yield h("path", d="M-.38 -.38l.76 .76m0 -.76l-.76 .76", class_=kind, transform=moved)


def _shown(turn: Transform, row: float, col: float) -> tuple[float, float]:
    """The x and y of a point of the board."""
    rr, rc, cr, cc = turn
    return cr * row + cc * col, rr * row + rc * col


@lru_cache(maxsize=256)
def _outline(cells: Cells) -> str:
    return outline_path(cells, 0.06, 0)


def _squares(cells: Cells, inset: float = 0) -> str:
    side = f"{1 - 2 * inset:g}"
    square = f"h{side}v{side}h-{side}z"
    return "".join(f"M{col + inset:g} {row + inset:g}{square}" for row, col in sorted(cells))
