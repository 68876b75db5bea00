"""Questions for the reasoner, and its steps as plain values. docs/logic.md defines the terms."""

import math
from dataclasses import dataclass
from enum import Enum

from omino.protocol.solving import OUT_OF_TIME, Advice
from omino.protocol.steps import Request
from omino.rules.cells import Cell, Cells
from omino.rules.puzzle import Placement, Puzzle, Tiling

GRADES = (1, 2, 3, 4)


@dataclass(frozen=True)
class Fit:
    stack: int
    cells: Placement


@dataclass(frozen=True)
class CellSubject:
    """An empty cell: what can cover it?"""

    cell: Cell
    stack: int | None = None  # Whose mark it bears, when that stack has several pieces left.


@dataclass(frozen=True)
class PieceSubject:
    """The last piece of a stack: where can it go?"""

    stack: int
    marks: Cells = frozenset()  # Still uncovered, so it must cover them all.


Subject = CellSubject | PieceSubject


class FlawKind(Enum):
    CELL = "cell"  # Nothing can cover the one cell.
    MARK = "mark"  # No piece of the stack can cover the one cell, which bears its mark.
    PIECE = "piece"  # The stack's piece has no fit. The cells are the marks that it must cover.
    POCKET = "pocket"  # No choice of the pieces left adds up to the number of cells.


@dataclass(frozen=True)
class Flaw:
    """What makes a position dead at a glance."""

    kind: FlawKind
    cells: Cells
    stack: int | None = None


@dataclass(frozen=True)
class Forced:
    """The subject has this fit and no other."""

    subject: Subject
    fit: Fit


@dataclass(frozen=True)
class Refutation:
    """After the wrong `fit`, the `forced` pieces follow in turn, and then there is a `flaw`."""

    fit: Fit
    forced: tuple[Forced, ...]
    flaw: Flaw


@dataclass(frozen=True)
class Deduction:
    """A step: each of the subject's fits but `fit` is refuted."""

    grade: int
    subject: Subject
    fit: Fit
    refutations: tuple[Refutation, ...]  # The shortest first.

    @property
    def fits(self) -> tuple[Fit, ...]:
        """All of the subject's, in an order that does not tell which is right."""
        fits = (self.fit, *(refutation.fit for refutation in self.refutations))
        return tuple(sorted(fits, key=lambda fit: sorted(fit.cells)))


@dataclass(frozen=True)
class Impasse:
    """Every fit of the subject is refuted."""

    subject: Subject
    refutations: tuple[Refutation, ...]


DeadEnd = Flaw | Impasse


@dataclass(frozen=True)
class Reasoning:
    """The easiest step again and again, for as long as there is one."""

    grade: int | None  # None: the steps reach no win.
    steps: tuple[Deduction, ...] = ()
    dead_end: DeadEnd | None = None  # Where they end. It proves that there is no solution.


@dataclass(frozen=True)
class Guidance:
    """All that a hint needs. At most one of `step` and `dead_end` is set."""

    advice: Advice  # As from `Advise`. With a step, its `placement` is the step's.
    step: Deduction | None = None  # Only where the position is known to have a solution.
    dead_end: DeadEnd | None = None


@dataclass(frozen=True)
class Guide(Request[Guidance]):
    """The easiest step; at a dead end, why and what to take back; else the solver's piece."""

    puzzle: Puzzle
    placed: Tiling = frozenset()
    seconds: float = 60

    def out_of_time(self) -> Guidance:
        return Guidance(Advice(OUT_OF_TIME))


@dataclass(frozen=True)
class Explain(Request[Reasoning | None]):
    """A puzzle's grade and its whole chain of steps. None: out of time, or too many placements."""

    puzzle: Puzzle
    seconds: float = math.inf

    def out_of_time(self) -> None:
        return None
