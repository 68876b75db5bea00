"""`solve`, `count` and `solutions`."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from typing import Literal, NamedTuple

from omino.api.running import OnProgress, answer_to, time_limit, watched
from omino.api.values import Puzzle, Solution, core_of
from omino.explanation import reason_words
from omino.protocol import solving
from omino.protocol.solving import Reason, Why
from omino.rules import puzzle as rules
from omino.rules.cells import to_drawing
from omino.text import catalogue


class Answer(NamedTuple):
    verdict: Literal["solved", "impossible", "unknown"]
    solution: Solution | None  # With "solved" only.
    reason: str  # In a sentence.


class Count(NamedTuple):
    """Each figure is exact, or None if time or memory ran out first."""

    all: int | None
    distinct: int | None  # Turned and mirrored repeats count once.


def solve(puzzle: Puzzle, *, seconds: float | None = None, progress: OnProgress = None) -> Answer:
    """One solution, or the proof that there is none; "unknown" if time or memory runs out."""
    found = answer_to(solving.Solve(core_of(puzzle), seconds=time_limit(seconds)), progress)
    return _in_words(found, puzzle)


def count(puzzle: Puzzle, *, seconds: float | None = None, progress: OnProgress = None) -> Count:
    """How many solutions there are. It need not list them, and can count far more."""
    return count_with_answer(puzzle, seconds, progress)[0]


def count_with_answer(
    puzzle: Puzzle, seconds: float | None, progress: OnProgress
) -> tuple[Count, Answer]:
    """The answer's reason also tells why a figure is missing."""
    found = answer_to(solving.Count(core_of(puzzle), seconds=time_limit(seconds)), progress)
    if found.distinct is None and found.reason is None:
        found = replace(found, reason=Reason(Why.TIME))
    return Count(found.all, found.distinct), _in_words(found, puzzle)


def solutions(
    puzzle: Puzzle,
    *,
    distinct: bool = True,
    seconds: float | None = None,
    progress: OnProgress = None,
) -> Iterator[Solution]:
    """Every solution, as it is found. With `distinct=False`, each is followed by its repeats.

    The iterator ends only after the last: else it raises TimeoutError or MemoryError. `seconds`
    are those of the search, without the time that the caller spends on each solution.
    """
    return _Listing(_solutions(puzzle, core_of(puzzle), distinct, time_limit(seconds), progress))


class _Listing(Iterator[Solution]):
    """A generator that has raised seems finished when it is asked again. This raises again."""

    def __init__(self, found: Iterator[Solution]) -> None:
        self._found = found
        self._failure: BaseException | None = None

    def __next__(self) -> Solution:
        if self._failure is not None:
            raise self._failure
        try:
            return next(self._found)
        except (TimeoutError, MemoryError) as failure:
            self._failure = copy(failure)  # Without the traceback, which holds the search's tables.
            raise
        except KeyboardInterrupt:
            self._failure = RuntimeError(catalogue()("python.interrupted"))
            raise


def _solutions(
    puzzle: Puzzle, core: rules.Puzzle, distinct: bool, seconds: float, progress: OnProgress
) -> Iterator[Solution]:
    from omino.solver import limits, listing  # Here, since they load numpy.

    try:
        for tiling in watched(listing.solutions(core, distinct=distinct), progress, seconds):
            yield Solution(puzzle, tiling)
    except limits.OutOfMemory:
        raise MemoryError(catalogue()("reason.memory")) from None


def _in_words(found: solving.Answer, puzzle: Puzzle) -> Answer:
    solution = None if found.solution is None else Solution(puzzle, found.solution)
    if found.reason is None:
        return Answer(found.verdict.value, solution, catalogue()("cli.solve.checked"))
    return Answer(found.verdict.value, solution, _explained(found.reason, core_of(puzzle)))


def _explained(reason: Reason, puzzle: rules.Puzzle) -> str:
    """The sentence, and in words what the game would mark on the board."""
    t = catalogue()
    sentence = reason_words(t, reason, puzzle)
    if reason.why is Why.AREA and puzzle.piece_cells < len(puzzle.area):
        key = "cli.solve.allow_gaps" if puzzle.use_all else "cli.solve.allow_gaps_some"
        return t(key, reason=sentence)
    if reason.stack is not None:
        shape = "/".join(to_drawing(puzzle.stacks[reason.stack].shape.cells))
        return t("cli.solve.which", reason=sentence, shape=shape)
    if reason.why in (Why.POCKET, Why.CELL):
        row, col = min(reason.cells)
        return t("cli.solve.where", reason=sentence, row=row, col=col)
    return sentence
