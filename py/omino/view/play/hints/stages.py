"""A hint as the stages of its card: a question or a dead end, and then all the ways at once."""

from functools import lru_cache
from typing import NamedTuple

from omino.drawing.outline import middle_cell
from omino.protocol.reasoning import (
    CellSubject,
    DeadEnd,
    Deduction,
    Fit,
    Flaw,
    Forced,
    Impasse,
    Subject,
)
from omino.protocol.solving import Verdict
from omino.rules.cells import Cell, Cells
from omino.rules.puzzle import Puzzle
from omino.view.core.play_state import Coach, Play


class Way(NamedTuple):
    """One answer to the question. A wrong one forces some pieces, and then meets a flaw."""

    fit: Fit
    forced: tuple[Forced, ...] = ()
    flaw: Flaw | None = None

    @property
    def cells(self) -> Cells:
        spoiled = self.flaw.cells if self.flaw else ()
        return self.fit.cells.union(spoiled, *(each.fit.cells for each in self.forced))


class Question(NamedTuple):
    subject: Subject
    ways: int


class Ways(NamedTuple):
    subject: Subject
    ways: tuple[Way, ...]  # At a dead end they are all wrong.
    chosen: int  # The one that the real board shows.

    @property
    def way(self) -> Way:
        return self.ways[self.chosen]


class SolversPiece(NamedTuple):
    """Where no short reasoning helps: a piece of some solution, and one cell that it covers."""

    stack: int
    cell: Cell


class SolversPlace(NamedTuple):
    fit: Fit
    cell: Cell


class Stuck(NamedTuple):
    dead_end: DeadEnd | None  # None: there is only the solver's word for it.


Stage = Question | Ways | SolversPiece | SolversPlace | Stuck


class HintPicture(NamedTuple):
    """What a stage shows on the board and in the tray."""

    rings: Cells = frozenset()
    stack: int | None = None  # The piece to look at.
    fit: Fit | None = None
    forced: tuple[Forced, ...] = ()
    flaw: Flaw | None = None

    @property
    def cells(self) -> Cells:
        if self.fit:
            return self.rings | Way(self.fit, self.forced, self.flaw).cells
        return self.rings | self.flaw.cells if self.flaw else self.rings


def stages_of(coach: Coach, puzzle: Puzzle) -> tuple[Stage, ...]:
    advice, why = coach.advice, coach.why
    if coach.waiting:
        return ()
    if isinstance(why, Deduction):
        return Question(why.subject, len(why.refutations) + 1), _ways(why, coach.way)
    if isinstance(why, Impasse):
        return Stuck(why), _ways(why, coach.way)
    if advice and advice.placement and not advice.take_back:
        fit = Fit(puzzle.stack_index(advice.placement), advice.placement)
        cell = advice.cell or min(fit.cells)
        return SolversPiece(fit.stack, cell), SolversPlace(fit, cell)
    is_impossible = coach.answer is not None and coach.answer.verdict is Verdict.IMPOSSIBLE
    return (Stuck(why),) if advice or is_impossible else ()


def stage_of(coach: Coach, puzzle: Puzzle) -> Stage | None:
    """A dead end that nobody has asked about is on the board, though its card is closed."""
    stages = stages_of(coach, puzzle)
    return stages[max(coach.step, 1) - 1] if stages else None


def card_stage(play: Play) -> Stage | None:
    return stage_of(play.coach, play.puzzle) if play.coach.step else None


def answer_of(stage: Stage | None) -> Fit | None:
    """What Place it places."""
    if isinstance(stage, Ways):
        return next((way.fit for way in stage.ways if way.flaw is None), None)
    return stage.fit if isinstance(stage, SolversPlace) else None


def picture_of(stage: Stage | None) -> HintPicture:
    match stage:
        case Question(subject):
            return HintPicture(ringed(subject), subject.stack)
        case Ways(subject):
            return HintPicture(ringed(subject), stage.way.fit.stack, *stage.way)
        case SolversPiece(stack, cell):
            return HintPicture(frozenset([cell]), stack)
        case SolversPlace(fit, cell):
            return HintPicture(frozenset([cell]), fit.stack, fit)
        case Stuck(Flaw() as flaw):
            return HintPicture(flaw=flaw)
    return HintPicture()


def ringed(subject: Subject) -> Cells:
    return frozenset([subject.cell]) if isinstance(subject, CellSubject) else subject.marks


def numbered_cell(forced: Forced) -> Cell:
    """Where a forced piece bears its number: on the cell that forces it, or else off its marks."""
    if isinstance(forced.subject, CellSubject):
        return forced.subject.cell
    return middle_cell(forced.fit.cells - forced.subject.marks or forced.fit.cells)


@lru_cache(maxsize=4)
def _ways(why: Deduction | Impasse, chosen: int | None) -> Ways:
    """The right one comes last, and is chosen until the player chooses another."""
    ways = tuple(Way(each.fit, each.forced, each.flaw) for each in why.refutations)
    if isinstance(why, Impasse):
        return Ways(why.subject, ways, chosen or 0)
    return Ways(why.subject, (*ways, Way(why.fit)), len(ways) if chosen is None else chosen)
