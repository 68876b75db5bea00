"""When two puzzles are the same one, turned, mirrored or dealt again."""

from collections.abc import Callable, Iterable

from omino.rules.cells import TRANSFORMS, Cell, Cells, Transform, bounds
from omino.rules.puzzle import Puzzle, Tiling
from omino.rules.shape import Shape

_Cells = tuple[Cell, ...]
_Image = tuple[_Cells, _Cells, tuple[tuple[Shape, int, _Cells], ...]]


def likeness(puzzle: Puzzle) -> object:
    """Equal for such puzzles and no others. Of given pieces, only the cells count."""
    image = min(_image(puzzle, transform) for transform in TRANSFORMS)
    return image, puzzle.moves, puzzle.use_all, puzzle.gaps


def tiling_likeness(tiling: Tiling) -> object:
    """Equal for tilings that are one another moved, turned or mirrored."""
    return min(
        tuple(sorted(map(_mover(frozenset().union(*tiling), transform), tiling)))
        for transform in TRANSFORMS
    )


def _mover(board: Cells, transform: Transform) -> Callable[[Iterable[Cell]], _Cells]:
    """Takes cells along as the board is transformed and pushed into the corner."""
    top, left, _, _ = bounds([transform(cell) for cell in board])

    def moved(cells: Iterable[Cell]) -> _Cells:
        turned = (transform(cell) for cell in cells)
        return tuple(sorted((row - top, col - left) for row, col in turned))

    return moved


def _image(puzzle: Puzzle, transform: Transform) -> _Image:
    moved = _mover(puzzle.board, transform)
    stacks = (
        (
            stack.shape.transformed(transform).canonical(puzzle.moves),
            stack.copies,
            moved(stack.marks),
        )
        for stack in puzzle.stacks
    )
    return moved(puzzle.board), moved(puzzle.area), tuple(sorted(stacks))
