"""What some cells are, or could grow into. Only shapes and marks decide, never the solution."""

from functools import lru_cache

from omino.rules.cells import Cell, Cells, bounds, is_connected
from omino.rules.position import Position
from omino.rules.puzzle import MAX_PIECE_CELLS, Puzzle
from omino.rules.shape import Moves, Shape
from omino.text import Message
from omino.view.core.play_state import Match
from omino.view.play.hints.captions import pictured

_STRIDE = 2 * MAX_PIECE_CELLS  # Of a shape drawn in bits, so that no shift wraps into a row.


def match(position: Position, cells: Cells) -> Match:
    puzzle = position.puzzle
    owners = {puzzle.marks[cell] for cell in cells if cell in puzzle.marks}
    if len(owners) > 1:
        return Match(cells, refusal=Message("trace.two_marks"))
    allowed = owners or range(len(puzzle.stacks))
    if len(cells) > max((puzzle.stacks[stack].shape.size for stack in allowed), default=0):
        return Match(cells, refusal=Message("trace.too_long"))
    if not is_connected(cells):
        return Match(cells, refusal=Message("trace.apart"))
    stocked = _holders(puzzle, cells, puzzle.moves, tuple(s for s in allowed if position.left[s]))
    stacks = tuple(stack for stack in stocked if _reaches_marks(position, stack, cells))
    if stacks:
        whole = (stack for stack in stacks if puzzle.stacks[stack].shape.size == len(cells))
        return Match(cells, stacks, next(whole, None))
    if stocked:
        return Match(cells, refusal=_naming("trace.own_mark", "trace.own_marks", stocked))
    if holders := _holders(puzzle, cells, puzzle.moves, tuple(allowed)):
        return Match(cells, refusal=_naming("trace.used", "trace.all_used", holders))
    return Match(cells, refusal=_why_no_shape(puzzle, cells, tuple(allowed), bool(owners)))


def is_a_piece(puzzle: Puzzle, cells: Cells) -> bool:
    """Any of the puzzle's that the marks allow here, be it used up or the wrong way round."""
    if len(cells) > MAX_PIECE_CELLS or not is_connected(cells):
        return False
    stacks = map(puzzle.stack_of, (each.cells for each in Shape.of(cells).orientations()))
    return any(stack is not None and not puzzle.wrong_marks(stack, cells) for stack in stacks)


def _naming(one: str, several: str, stacks: list[int]) -> Message:
    return Message(one, piece=pictured(stacks[0])) if len(stacks) == 1 else Message(several)


def _why_no_shape(puzzle: Puzzle, cells: Cells, stacks: tuple[int, ...], marked: bool) -> Message:
    if _holders(puzzle, cells, Moves.ROTATE_FLIP, stacks):
        return Message("play.slide_only" if puzzle.moves is Moves.NONE else "play.no_flips")
    if marked:
        return Message("play.wrong_mark", piece=pictured(stacks[0]))
    return Message("trace.no_such_piece")


def _reaches_marks(position: Position, stack: int, cells: Cells) -> bool:
    """The last piece of a stack has to cover all its marks that are still open."""
    puzzle = position.puzzle
    needed = cells | (puzzle.stacks[stack].marks & position.empty)
    if position.left[stack] > 1 or len(needed) == len(cells):
        return True
    return bool(_holders(puzzle, needed, puzzle.moves, (stack,)))


def _holders(puzzle: Puzzle, cells: Cells, moves: Moves, stacks: tuple[int, ...]) -> list[int]:
    """The stacks whose piece can be laid over all of `cells`."""
    longest = max([puzzle.stacks[stack].shape.size for stack in stacks], default=0)
    _, _, rows, cols = bounds(cells)
    if max(len(cells), rows + cols - 1) > longest:
        return []
    drawings = set()
    for rr, rc, cr, cc in moves.transforms:
        bits = [(rr * row + rc * col) * _STRIDE + cr * row + cc * col for row, col in cells]
        first = min(bits)
        drawings.add(sum([1 << (bit - first) for bit in bits]))
    return [
        stack
        for stack in stacks
        if any(
            whole & drawing == drawing
            for whole in _drawings(puzzle.stacks[stack].shape.cells)
            for drawing in drawings
        )
    ]


@lru_cache(maxsize=1024)
def _drawings(cells: tuple[Cell, ...]) -> tuple[int, ...]:
    """The shape in bits, once for each of its cells, with that cell at bit 0."""
    bits = [row * _STRIDE + col for row, col in cells]
    whole = sum(1 << bit for bit in bits)
    return tuple(whole >> bit for bit in bits)
