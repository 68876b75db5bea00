"""Proofs that a player can see on the board, tried from the plainest to the most subtle."""

from collections import Counter
from collections.abc import Iterable

from omino.placements import Pose
from omino.protocol.solving import Reason, Why
from omino.protocol.steps import WORKING, Steps
from omino.rules.cells import parts, rectangle, shifted
from omino.solver.problem import Problem

_SMALLEST_RING = 7  # No piece with fewer cells has a hole.
_KINDS_A_STEP = 100
_SHIFTED_BITS_A_STEP = 20_000_000


def obstacle(problem: Problem) -> Steps[Reason | None]:
    """Why `problem` has no solution, if that shows without a search."""
    sums = piece_sums(problem)
    return (
        _area(problem, sums)
        or (None if problem.spare_cells else _pocket(problem, sums))
        or (yield from _bare_cells(problem))
        or _homeless_piece(problem)
        or (yield from _colouring(problem))
    )


def piece_sums(problem: Problem) -> int:
    return sums_of(((kind.size, kind.copies) for kind in problem.kinds), len(problem.empty))


def sums_of(pieces: Iterable[tuple[int, int]], area: int) -> int:
    """Bit n, up to `area`, is set when some pieces have n cells in all. A pair is size, copies."""
    copies: Counter[int] = Counter()
    for size, count in pieces:
        copies[size] += count
    sums, in_range = 1, (2 << area) - 1
    for size, count in copies.items():
        for _ in range(min(count, area // size)):
            sums |= (sums << size) & in_range
    return sums


def _area(problem: Problem, sums: int) -> Reason | None:
    area, pieces = len(problem.empty), problem.piece_cells
    if pieces < area or (problem.puzzle.use_all and pieces > area):
        variant = "gaps" if problem.puzzle.gaps else ""
        return Reason(Why.AREA, figures=(("n", area), ("pieces", pieces)), variant=variant)
    if not sums >> area & 1:
        return Reason(Why.AREA, figures=(("n", area),), variant="spare")
    return None


def _pocket(problem: Problem, sums: int) -> Reason | None:
    parts = problem.grid.parts(problem.grid.mask(problem.empty))
    unfillable = [part for part in parts if not sums >> part.bit_count() & 1]
    if not unfillable:
        return None
    pocket = problem.grid.cells(min(unfillable, key=int.bit_count))
    return Reason(Why.POCKET, pocket, figures=(("n", len(pocket)),))


def _bare_cells(problem: Problem) -> Steps[Reason | None]:
    bare = yield from _out_of_reach(problem)
    if marks := bare & problem.marks:
        return Reason(Why.CELL, problem.grid.cells(marks & -marks), variant="mark")
    if problem.spare_cells:
        return _homeless_piece(problem) or _lost_room(problem, bare)
    variant = "marks" if problem.marks else ""
    return Reason(Why.CELL, problem.grid.cells(bare & -bare), variant=variant) if bare else None


def _out_of_reach(problem: Problem) -> Steps[int]:
    """The cells that no piece can cover."""
    bare = problem.grid.mask(problem.empty)
    for number, kind in enumerate(problem.kinds, 1):
        for pose in () if kind.is_gap else kind.poses:
            for offset in pose.offsets:
                bare &= ~(pose.anchors << offset)
        if not bare:
            break
        if number % _KINDS_A_STEP == 0:
            yield WORKING
    return bare


def _lost_room(problem: Problem, bare: int) -> Reason | None:
    """More cells must stay empty than may: the bare ones, and what is over in each closed part."""
    grid, spare = problem.grid, problem.spare_cells
    sums = sums_of(((k.size, k.copies) for k in problem.kinds if not k.is_gap), len(problem.empty))
    shown, lost = bare, bare.bit_count()
    for part in sorted(grid.parts(grid.mask(problem.empty) ^ bare), key=int.bit_count):
        size = part.bit_count()
        filled = (sums & ((2 << size) - 1)).bit_length() - 1
        if lost <= spare and filled < size:
            shown, lost = shown | part, lost + size - filled
    if lost <= spare:
        return None
    figures = ("lost", lost), ("spare", spare)
    return Reason(Why.POCKET, grid.cells(shown), figures=figures, variant="gaps")


def _homeless_piece(problem: Problem) -> Reason | None:
    if problem.needs_all:
        for kind in problem.kinds:
            if not (kind.is_gap or any(_homes(problem, pose) for pose in kind.poses)):
                return Reason(Why.PIECE, stack=kind.stack, variant="marks" if problem.marks else "")
    return None


def _homes(problem: Problem, pose: Pose) -> int:
    """Its anchors, less those at which it walls in empty cells too few for any piece."""
    shape, grid, anchors = pose.shape, problem.grid, pose.anchors
    if shape.size < _SMALLEST_RING:
        return anchors
    frame = shifted(rectangle(shape.rows + 2, shape.cols + 2), (-1, -1))
    _outside, *holes = parts(frame.difference(shape.cells))
    for hole in holes:
        if all(len(hole) < kind.size for kind in problem.kinds):
            free = grid.mask(problem.empty)
            for row, col in hole:
                anchors &= ~(free >> (row * grid.stride + col - shape.cells[0][1]))
    return anchors


def _colouring(problem: Problem) -> Steps[Reason | None]:
    """Bit `d * stride + l` of `reached`: some pieces can cover d dark cells and l light ones."""
    light = sum((r + c) % 2 for r, c in problem.empty)
    dark = len(problem.empty) - light
    copies: Counter[tuple[int, int]] = Counter()
    for kind in problem.kinds:
        if kind.poses or kind.is_gap:
            fewer = (kind.size - kind.imbalance) // 2
            copies[fewer, kind.size - fewer] += kind.copies
    stride = light + 1 + max((more for _, more in copies), default=0)
    in_range = int(f"{(2 << light) - 1:0{stride}b}" * (dark + 1), 2)
    reached, goal, work = 1, dark * stride + light, 0
    for (fewer, more), count in copies.items():
        for _ in range(min(count, len(problem.empty) // (fewer + more))):
            grown = reached << (fewer * stride + more) | reached << (more * stride + fewer)
            reached |= grown & in_range
            work += goal
            if work > _SHIFTED_BITS_A_STEP:
                work = 0
                yield WORKING
        if reached >> goal:
            break
    if reached >> goal:
        return None
    figures, variant = (("dark", dark), ("light", light)), "gaps" if problem.spare_cells else ""
    return Reason(Why.COLOURING, problem.empty, figures=figures, variant=variant)
