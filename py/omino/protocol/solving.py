"""Questions for the solver, its verdicts and its reasons."""

from dataclasses import dataclass
from enum import Enum

from omino.protocol.steps import Request
from omino.rules.cells import Cell, Cells
from omino.rules.puzzle import Placement, Puzzle, Tiling


class Verdict(Enum):
    SOLVED = "solved"
    IMPOSSIBLE = "impossible"
    UNKNOWN = "unknown"


class Why(Enum):
    AREA = "area"  # The pieces' cells do not add up to the empty cells.
    COLOURING = "colouring"  # No choice of pieces covers the dark and light chessboard cells.
    POCKET = "pocket"  # None adds up to a closed part; or, with gaps, too much room is lost.
    CELL = "cell"  # No piece left can cover it.
    PIECE = "piece"  # It must be used, and fits nowhere.
    SEARCH = "search"  # A complete search, or a repeating pattern of colours, rules all out.
    TIME = "time"  # With UNKNOWN only.
    MEMORY = "memory"  # With UNKNOWN only.


@dataclass(frozen=True)
class Reason:
    """Why there is no solution, or no answer."""

    why: Why
    cells: Cells = frozenset()  # To show: the pocket, the cell, or the cells to colour.
    stack: int | None = None  # The piece that fits nowhere.
    figures: tuple[tuple[str, int], ...] = ()  # Named numbers for the sentence.
    variant: str = ""  # Where one `why` has several sentences.

    @property
    def key(self) -> str:
        """Of its sentence, unless `explanation.reason_words` knows a plainer one."""
        return f"reason.{self.why.value}" + (f"_{self.variant}" if self.variant else "")


@dataclass(frozen=True)
class Answer:
    verdict: Verdict
    solution: Tiling | None = None  # Whole: the pieces already placed are part of it.
    reason: Reason | None = None  # With SOLVED, only to say that a count ran out of memory.
    all: int | None = None  # Exact or None, never partial.
    distinct: int | None = None


@dataclass(frozen=True)
class Advice:
    """How to go on from a position."""

    answer: Answer  # About the position as it stands.
    take_back: Tiling = frozenset()  # What must come off before `plan` can be followed.
    is_fewest: bool = False  # Proved: no smaller `take_back` would do.
    plan: Tiling | None = None  # A whole solution that keeps every other placed piece.
    cell: Cell | None = None  # The cell to look at next, once `take_back` is off.
    placement: Placement | None = None  # The piece of `plan` that covers it.


OUT_OF_TIME = Answer(Verdict.UNKNOWN, reason=Reason(Why.TIME))


@dataclass(frozen=True)
class _AboutPosition:
    puzzle: Puzzle
    placed: Tiling = frozenset()
    seconds: float = 60


@dataclass(frozen=True)
class Solve(_AboutPosition, Request[Answer]):
    """Find one solution, or prove that there is none."""

    def out_of_time(self) -> Answer:
        return OUT_OF_TIME


@dataclass(frozen=True)
class Count(_AboutPosition, Request[Answer]):
    """The verdict first, offered as `Progress.so_far`; then `all`; then `distinct` if wanted."""

    distinct: bool = True

    def out_of_time(self) -> Answer:
        return OUT_OF_TIME


@dataclass(frozen=True)
class Advise(_AboutPosition, Request[Advice]):
    """A hint, or at a dead end the pieces to take back. `puzzle.solution` is the last resort."""

    def out_of_time(self) -> Advice:
        return Advice(OUT_OF_TIME)


@dataclass(frozen=True)
class ListSolutions(_AboutPosition, Request[tuple[Tiling, ...]]):
    """Up to `limit` solutions, no two of them the same distinct solution, in a fixed order."""

    limit: int = 100

    def out_of_time(self) -> tuple[Tiling, ...]:
        return ()
