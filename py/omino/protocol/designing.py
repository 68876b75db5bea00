"""Requests for puzzles with a proved property, and the reasons for refusing one."""

import datetime
import math
from dataclasses import dataclass
from enum import Enum

from omino.protocol.reasoning import GRADES
from omino.protocol.steps import Request
from omino.rules.cells import Cells
from omino.rules.puzzle import Puzzle
from omino.rules.shape import Moves

LEVELS = (1, 2, 3, 4, 5)
MAX_UNIQUE_CELLS = 100
MAX_LOGIC_CELLS = 250
MOSTLY_GIVEN_CELLS = 200  # From here on, new cuts seldom reach level 1, so pieces are locked.


@dataclass(frozen=True)
class Recipe:
    """The settings of a random puzzle."""

    size: int = 5  # Cells a piece.
    rows: int = 6
    cols: int = 10
    moves: Moves = Moves.ROTATE_FLIP
    different: bool = False
    unique: bool = False
    level: int | None = None
    logic: int | None = None  # A grade. It implies one solution, and overrides `level`.
    spare: bool = False  # With `logic`: more marks than the grade needs, for beginners.

    @property
    def cells(self) -> int:
        return self.rows * self.cols

    @property
    def piece_count(self) -> int:
        return self.cells // self.size

    @property
    def is_designed(self) -> bool:
        return self.different or self.unique or self.level is not None or self.logic is not None


class Obstacle(Enum):
    """Why a recipe was refused."""

    AREA = "area"
    TOO_FEW_SHAPES = "too_few_shapes"
    COLOURING = "colouring"
    NO_DIFFERENT_SET = "no_different_set"
    TOO_LARGE_FOR_UNIQUE = "too_large_for_unique"
    DIFFERENT_NOT_FOUND = "different_not_found"
    UNIQUE_NOT_FOUND = "unique_not_found"
    LEVEL_NOT_FOUND = "level_not_found"
    TOO_LARGE_FOR_LOGIC = "too_large_for_logic"
    TOO_SMALL_FOR_LOGIC = "too_small_for_logic"
    LOGIC_NOT_FOUND = "logic_not_found"
    NO_OTHER = "no_other"


_BAD_LUCK = (
    Obstacle.DIFFERENT_NOT_FOUND,
    Obstacle.UNIQUE_NOT_FOUND,
    Obstacle.LEVEL_NOT_FOUND,
    Obstacle.LOGIC_NOT_FOUND,
)


@dataclass(frozen=True)
class Limit:
    """A refusal that is known without any search."""

    obstacle: Obstacle
    figures: tuple[tuple[str, int], ...]

    @property
    def key(self) -> str:
        """The sentence is `t(limit.key, **dict(limit.figures))`."""
        return f"refusal.{self.obstacle.value}"


def known_limit(recipe: Recipe) -> Limit | None:
    """Quick enough for a dialog to ask at each change. None is no promise of success."""
    if recipe.logic is None:
        if recipe.unique and recipe.cells > MAX_UNIQUE_CELLS:
            return Limit(Obstacle.TOO_LARGE_FOR_UNIQUE, (("limit", MAX_UNIQUE_CELLS),))
    elif recipe.cells > MAX_LOGIC_CELLS:
        return Limit(Obstacle.TOO_LARGE_FOR_LOGIC, (("limit", MAX_LOGIC_CELLS),))
    elif recipe.logic > highest_grade(recipe):
        return Limit(Obstacle.TOO_SMALL_FOR_LOGIC, (("grade", recipe.logic),))
    return None


def highest_grade(recipe: Recipe) -> int:
    """That the board has room for. A refutation lays a wrong piece and the pieces that it forces,
    and needs one more that then fails: so grade n takes n pieces. One row holds only bars."""
    return 1 if min(recipe.rows, recipe.cols) == 1 else min(max(recipe.piece_count, 1), GRADES[-1])


@dataclass(frozen=True)
class Made:
    recipe: Recipe
    puzzle: Puzzle  # Dealt, with its solution.


@dataclass(frozen=True)
class Refusal:
    obstacle: Obstacle
    figures: tuple[tuple[str, int], ...]  # Named numbers for the sentence.
    nearest: Made  # Made from the same seed, so the offer is certain.

    @property
    def is_final(self) -> bool:
        """No other seed would do better."""
        return self.obstacle not in _BAD_LUCK

    @property
    def key(self) -> str:
        """The sentence is `t(refusal.key, **dict(refusal.figures))`."""
        return f"refusal.{self.obstacle.value}"


@dataclass(frozen=True)
class Design(Request[Made | Refusal | None]):
    """The recipe's board must be within the limits. None: the worker failed."""

    recipe: Recipe
    seed: int
    seconds: float = math.inf  # The designer counts its own steps, to be the same everywhere.
    unlike: tuple[Puzzle, ...] = ()  # It is none of these, even turned or mirrored.

    def out_of_time(self) -> None:
        return None


@dataclass(frozen=True)
class LogicDaily(Request[Puzzle | None]):
    """A date's puzzle, dealt. `puzzles.today` has the rest. None: the worker failed."""

    date: datetime.date
    board: Cells
    size: int  # Cells a piece.
    grade: int
    eased_to: int | None = None  # The same puzzle with more marks, which bring it to this grade.
    seconds: float = math.inf  # A slow phone must get the same puzzle as a fast one.

    def out_of_time(self) -> None:
        return None


@dataclass(frozen=True)
class MarkedPuzzle:
    puzzle: Puzzle  # With its one solution. Its stacks keep their order and their orientations.
    grade: int  # Lower than the one asked if no harder marks were found.


class Unmarkable(Enum):
    GAPS = "gaps"
    NO_SOLUTION = "no_solution"
    AMBIGUOUS = "ambiguous"  # Equal pieces could change places even with every cell marked.
    TOO_LARGE = "too_large"  # Too many placements to reason about.
    UNKNOWN = "unknown"  # Out of time or memory.

    @property
    def key(self) -> str:
        return f"unmarkable.{self.value}"


@dataclass(frozen=True)
class AddMarks(Request[MarkedPuzzle | Unmarkable]):
    """The puzzle's own marks and given pieces stay. Its stored solution is tried first."""

    puzzle: Puzzle
    grade: int
    seed: int
    spare: bool = False  # As in `Recipe`.
    seconds: float = 120

    def out_of_time(self) -> Unmarkable:
        return Unmarkable.UNKNOWN


@dataclass(frozen=True)
class DesignSet(Request[tuple[Puzzle, ...] | Refusal | None]):
    """Puzzles from easy to hard, no two with one tiling even turned or mirrored.

    There are fewer than `count` if no more were found. A refusal is that of the first puzzle, as
    from `Design` with the same seed. None: the worker failed.
    """

    recipe: Recipe
    count: int
    seed: int
    seconds: float = math.inf

    def out_of_time(self) -> None:
        return None
