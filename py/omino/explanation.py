"""The reasoner's steps in words, for the terminal and for hints.

Every method gives whole sentences, so a screen may show them one at a time.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from omino.protocol.reasoning import (
    CellSubject,
    DeadEnd,
    Deduction,
    Fit,
    Flaw,
    FlawKind,
    Forced,
    Refutation,
    Subject,
)
from omino.protocol.solving import Reason, Why
from omino.rules.cells import Cell, Cells
from omino.rules.puzzle import Puzzle
from omino.text import Catalogue


@dataclass(frozen=True)
class Explainer:
    t: Catalogue
    puzzle: Puzzle
    piece_name: Callable[[int], str]  # A stack's bare name: "F".
    cell_words: Callable[[Cell], str]  # "row 2, column 3"
    cells_words: Callable[[Cells], str]

    def question(self, subject: Subject) -> str:
        """Where to look and what to ask. It gives nothing away."""
        return self.t(f"why.ask.{subject_kind(subject)}", **self._about(subject))

    def count(self, ways: int) -> str:
        """The answer to the question."""
        return self.t("why.one_way") if ways == 1 else self.t("why.ways", n=ways)

    def refutation(self, refutation: Refutation) -> str:
        chain = map(self._forced, refutation.forced)
        end = self.t("why.but_then", flaw=self._flaw(refutation.flaw))
        return " ".join([self._placing("why.try_at", refutation.fit), *chain, end])

    def conclusion(self, fit: Fit, *, is_last_left: bool) -> str:
        answer = self._placing("why.so_at", fit)
        return f"{self.t('why.one_left')} {answer}" if is_last_left else answer

    def step(self, step: Deduction) -> Iterator[str]:
        """In paragraphs."""
        yield f"{self.question(step.subject)} {self.count(len(step.fits))}"
        yield from map(self.refutation, step.refutations)
        yield self.conclusion(step.fit, is_last_left=bool(step.refutations))

    def dead_end(self, dead_end: DeadEnd) -> Iterator[str]:
        """In paragraphs."""
        if isinstance(dead_end, Flaw):
            yield self.t("why.dead_end", flaw=self._flaw(dead_end))
            return
        yield f"{self.question(dead_end.subject)} {self.count(len(dead_end.refutations))}"
        yield from map(self.refutation, dead_end.refutations)
        yield self.t("why.none_left")

    def _flaw(self, flaw: Flaw) -> str:
        piece = "" if flaw.stack is None else self.piece_name(flaw.stack)
        where = self.cell_words(min(flaw.cells)) if flaw.cells else ""
        kind, size = flaw_kind(flaw, self.puzzle), piece_size(self.puzzle)
        return self.t(f"why.dead.{kind}", piece=piece, where=where, n=len(flaw.cells), size=size)

    def _about(self, subject: Subject) -> dict[str, object]:
        piece = "" if subject.stack is None else self.piece_name(subject.stack)
        if isinstance(subject, CellSubject):
            return {"piece": piece, "where": self.cell_words(subject.cell)}
        return {"piece": piece}

    def _forced(self, forced: Forced) -> str:
        reason = self.t(f"why.then.{subject_kind(forced.subject)}", **self._about(forced.subject))
        return f"{reason} {self._placing('why.must_at', forced.fit)}"

    def _placing(self, key: str, fit: Fit) -> str:
        return self.t(key, piece=self.piece_name(fit.stack), cells=self.cells_words(fit.cells))


def reason_words(t: Catalogue, reason: Reason, puzzle: Puzzle) -> str:
    """The solver's reason as a sentence."""
    figures, key = dict(reason.figures), reason.key
    if reason.why is Why.POCKET and not reason.variant:
        key = f"reason.pocket{_shortfall(figures['n'], puzzle)}"
    elif (reason.why, reason.variant) == (Why.AREA, "spare") and _is_uneven(figures["n"], puzzle):
        key = "reason.area_multiple"
    return t(key, **figures, size=piece_size(puzzle))


def flaw_kind(flaw: Flaw, puzzle: Puzzle) -> str:
    if flaw.kind is FlawKind.POCKET:
        return f"pocket{_shortfall(len(flaw.cells), puzzle)}"
    return _piece_kind(flaw.cells) if flaw.kind is FlawKind.PIECE else flaw.kind.value


def piece_size(puzzle: Puzzle) -> int:
    """Of the smallest piece."""
    return min((stack.shape.size for stack in puzzle.stacks), default=1)


def _shortfall(cells: int, puzzle: Puzzle) -> str:
    """The plainest reason why the pieces cannot fill so many cells, as the end of a key."""
    if cells < piece_size(puzzle):
        return "_small"
    return "_multiple" if _is_uneven(cells, puzzle) else ""


def _is_uneven(cells: int, puzzle: Puzzle) -> bool:
    """The pieces are of one size, and this is no multiple of it."""
    size = piece_size(puzzle)
    return cells % size > 0 and all(stack.shape.size == size for stack in puzzle.stacks)


def subject_kind(subject: Subject) -> str:
    if isinstance(subject, CellSubject):
        return "cell" if subject.stack is None else "mark"
    return _piece_kind(subject.marks)


def _piece_kind(marks: Cells) -> str:
    return ("piece", "piece_mark", "piece_both", "piece_all")[min(len(marks), 3)]
