"""What counts as help. A helped game stays helped, through undo and restart."""

from collections import Counter
from enum import Enum, auto

from omino.rules.cells import bounds, shifted
from omino.rules.position import Position
from omino.rules.puzzle import Puzzle
from omino.rules.shape import Moves, Shape
from omino.view.core.app import App
from omino.view.core.mode import mode_of
from omino.view.play.saved.help_flags import with_help


class Seen(Enum):
    """What the solver has let the player see of the puzzle on screen."""

    VERDICT = auto()  # Whether the position can be finished, and in how many ways.
    HINT = auto()
    SOLUTION = auto()


def is_help(seen: Seen, position: Position) -> bool:
    """That an empty board can be filled is known from the start, and a win has no secrets."""
    return not position.is_won and (seen is not Seen.VERDICT or bool(position.placed))


def having_seen(app: App, seen: Seen) -> App:
    """For the game on screen."""
    if not is_help(seen, app.play.position):
        return app
    app = with_help(app)
    return mode_of(app, app.play.game.origin).solution_seen(app) if seen is Seen.SOLUTION else app


def helped_with(app: App, puzzle: Puzzle) -> App:
    """The workshop has shown where pieces go. That is help if `puzzle` is the one on screen."""
    return having_seen(app, Seen.SOLUTION) if _is_copy(puzzle, app.play.puzzle) else app


def _is_copy(one: Puzzle, other: Puzzle) -> bool:
    """Whatever its title, deal and moves. Other marks or gaps make another puzzle."""
    return len(one.area) == len(other.area) and _task(one) == _task(other)


def _task(puzzle: Puzzle) -> object:
    top, left, _, _ = bounds(puzzle.area) if puzzle.area else (0, 0, 0, 0)
    shapes = [stack.shape.canonical(Moves.ROTATE_FLIP) for stack in puzzle.stacks]
    copies: Counter[Shape] = Counter()
    for shape, stack in zip(shapes, puzzle.stacks, strict=True):
        copies[shape] += stack.copies
    marks = {(row - top, col - left): shapes[n] for (row, col), n in puzzle.marks.items()}
    return shifted(puzzle.area, (-top, -left)), copies, marks, puzzle.gaps
