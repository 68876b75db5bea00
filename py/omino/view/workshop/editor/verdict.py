"""Asking the solver and the reasoner about the draft, and keeping its solutions to step through."""

from dataclasses import dataclass, replace
from typing import Literal

from omino.explanation import reason_words
from omino.protocol.reasoning import Explain, Reasoning
from omino.protocol.solving import Answer, Count, ListSolutions, Verdict
from omino.protocol.steps import Progress
from omino.rules.check import is_solution
from omino.rules.puzzle import Puzzle, Tiling
from omino.rules.symmetry import mapped, symmetries
from omino.text import Catalogue, Message
from omino.view.core.app import App, bind
from omino.view.core.effects import Ask, Cancel, Later
from omino.view.widgets.grade_choice import grade_name
from omino.view.widgets.worker_failure import offer_retry, withdraw_retry
from omino.view.workshop.draft import Draft

QUICK_SECONDS, LONG_SECONDS = 15, 600
_COUNTING, _LISTING = "workshop:count", "workshop:list"
_GRADING_SECONDS = 10
_PAUSE_MS = 150  # Quick edits do not each start a search.
_BATCH = 24


Mood = Literal["good", "bad", ""]


@dataclass(frozen=True)
class Findings:
    question: Puzzle | None = None
    answer: Answer = Answer(Verdict.UNKNOWN)
    seconds: float = 0  # What the count under way may take; 0 when none is.
    fraction: float | None = None
    solutions: tuple[Tiling, ...] = ()  # All distinct. The list only ever grows.
    shown: int | None = None
    is_listing: bool = False
    reasoning: Reasoning | None = None  # None until the reasoner has had its say.

    @property
    def grade(self) -> int | None:
        return self.reasoning.grade if self.reasoning else None

    @property
    def on_board(self) -> Tiling:
        return frozenset() if self.shown is None else self.solutions[self.shown]

    @property
    def best(self) -> Tiling | None:
        return self.solutions[self.shown or 0] if self.solutions else None

    @property
    def has_more(self) -> bool:
        return self.answer.distinct is None or len(self.solutions) < self.answer.distinct


def spare_cells(puzzle: Puzzle) -> int:
    """By how many cells the pieces exceed the area to fill."""
    return puzzle.piece_cells - len(puzzle.area)


def is_balanced(puzzle: Puzzle) -> bool:
    spare = spare_cells(puzzle)
    return spare == 0 or (not puzzle.use_all if spare > 0 else puzzle.gaps)


def has_room(puzzle: Puzzle) -> bool:
    """Whether there are pieces, and they would leave gaps."""
    return bool(puzzle.stacks) and spare_cells(puzzle) < 0


def asked(app: App, draft: Draft) -> App:
    """Starts on a new question. An empty board or a wrong area needs no search."""
    if app.part(Findings).question == draft.question:
        return app
    findings, stored = Findings(draft.question), draft.puzzle.solution
    if stored:
        findings = replace(findings, answer=Answer(Verdict.SOLVED, stored), solutions=(stored,))
    app = withdraw_retry(app).do(Cancel(_COUNTING), Cancel(_LISTING))
    if not (draft.is_playable and is_balanced(draft.puzzle)):
        return app.with_part(findings)
    app = app.with_part(replace(findings, seconds=QUICK_SECONDS))
    # A grade proves that there is one solution, and on a large marked board sooner than a count.
    first = _grade if draft.puzzle.marks and not draft.puzzle.gaps else bind(count, QUICK_SECONDS)
    return app.do(Later(_COUNTING, first, _PAUSE_MS))


def count(app: App, seconds: float) -> App:
    findings = app.part(Findings)
    if findings.question is None:
        return app
    request = Count(findings.question, seconds=seconds)
    app = withdraw_retry(app).with_part(replace(findings, seconds=seconds, fraction=None))
    return app.do(Ask(_COUNTING, request, _counted, _counting, on_failure=_not_counted))


def stop(app: App) -> App:
    findings = replace(app.part(Findings), seconds=0, is_listing=False)
    return app.with_part(findings).do(Cancel(_COUNTING), Cancel(_LISTING))


def paused(app: App) -> App:
    """For when the workshop closes. An unfinished count starts again when it opens."""
    app = withdraw_retry(app)
    return stop(app).with_part(Findings()) if app.part(Findings).seconds else stop(app)


def show(app: App, index: int | None) -> App:
    """Shows a solution, or none. More are fetched before the reader comes to the last."""
    findings = app.part(Findings)
    known = len(findings.solutions)
    if index is not None and not 0 <= index < known:
        return app
    app = app.with_part(findings := replace(findings, shown=index))
    if index is None or index + _BATCH // 2 < known or findings.is_listing:
        return app
    if findings.question is None or not findings.has_more:
        return app
    request = ListSolutions(findings.question, seconds=QUICK_SECONDS, limit=known * 2 + _BATCH)
    app = app.with_part(replace(findings, is_listing=True))
    return app.do(Ask(_LISTING, request, _listed, _listing, on_failure=_not_listed))


def grade_title(t: Catalogue, grade: int) -> str:
    return t("verdict.grade", grade=grade, name=grade_name(t, grade))


def sentence(t: Catalogue, draft: Draft, findings: Findings) -> tuple[Mood, str, str]:
    """The verdict's mood, its headline, and what explains it."""
    puzzle, answer, spare = draft.puzzle, findings.answer, spare_cells(draft.puzzle)
    if not puzzle.board:
        return "", t("verdict.no_board"), t("verdict.paint")
    if not puzzle.area:
        return "", t("verdict.no_area"), t("verdict.unlock")
    if not puzzle.stacks:
        return "", t("verdict.no_pieces"), t("verdict.add", n=len(puzzle.area))
    if not is_balanced(puzzle):
        headline = t("verdict.over", n=spare) if spare > 0 else t("verdict.short", n=-spare)
        key = "reason.area_gaps" if puzzle.gaps else "reason.area"
        return "bad", headline, t(key, n=len(puzzle.area), pieces=puzzle.piece_cells)
    if grade := findings.grade:
        headline = f"{t('verdict.count', n=1)} {grade_title(t, grade)}."
        return "good", headline, t(f"grades.about.{grade}")
    if findings.reasoning and answer.all == 1:
        return "good", f"{t('verdict.count', n=1)} {t('verdict.no_grade')}", t("verdict.guess")
    why = reason_words(t, answer.reason, puzzle) if answer.reason else ""
    if answer.verdict is Verdict.IMPOSSIBLE:
        return "bad", t("verdict.impossible"), why
    if answer.verdict is Verdict.UNKNOWN:
        return ("", t("verdict.looking"), "") if findings.seconds else ("", t("verdict.open"), why)
    if answer.distinct is not None and answer.all not in (None, answer.distinct):
        return "good", t("verdict.count", n=answer.distinct), t("verdict.all", n=answer.all)
    if answer.distinct is not None:
        return "good", t("verdict.count", n=answer.distinct), ""
    if answer.all is not None:
        return "good", t("verdict.count", n=answer.all), t("verdict.with_repeats")
    state = t("verdict.counting") if findings.seconds else t("verdict.uncounted")
    return "good", t("verdict.solvable"), state


def _counting(app: App, progress: Progress) -> App:
    findings = replace(app.part(Findings), fraction=progress.fraction)
    if isinstance(progress.so_far, Answer) and progress.so_far != findings.answer:
        findings = _told(findings, progress.so_far)
    return app.with_part(findings)


def _counted(app: App, answer: Answer) -> App:
    findings = _told(app.part(Findings), answer)
    puzzle = findings.question
    if answer.all == 1 and puzzle and not puzzle.gaps and findings.reasoning is None:
        return _grade(app.with_part(findings))
    return app.with_part(replace(findings, seconds=0))


def _grade(app: App) -> App:
    puzzle = app.part(Findings).question
    if puzzle is None:
        return app
    request = Explain(puzzle, seconds=_GRADING_SECONDS)
    return app.do(Ask(_COUNTING, request, _graded, on_failure=_not_counted))


def _graded(app: App, reasoning: Reasoning | None) -> App:
    findings = replace(app.part(Findings), reasoning=reasoning)
    if reasoning and reasoning.grade:
        only = frozenset(step.fit.cells for step in reasoning.steps)
        findings = _told(findings, Answer(Verdict.SOLVED, only, all=1, distinct=1))
    if findings.answer.all is None:
        return count(app.with_part(findings), QUICK_SECONDS)
    return app.with_part(replace(findings, seconds=0))


def _not_counted(app: App, why: Message) -> App:
    findings = app.part(Findings)
    retry = bind(count, findings.seconds)
    return offer_retry(app.with_part(replace(findings, seconds=0)), why, retry)


def _told(findings: Findings, answer: Answer) -> Findings:
    """A solution in hand outweighs a search that ran out of time."""
    if answer.verdict is Verdict.UNKNOWN and findings.solutions:
        return findings
    first = () if findings.solutions or not answer.solution else (answer.solution,)
    return replace(_with_solutions(findings, first), answer=answer)


def _listing(app: App, progress: Progress) -> App:
    found = progress.so_far if isinstance(progress.so_far, tuple) else ()
    return app.with_part(_with_solutions(app.part(Findings), found))


def _listed(app: App, found: tuple[Tiling, ...]) -> App:
    return app.with_part(replace(_with_solutions(app.part(Findings), found), is_listing=False))


def _not_listed(app: App, why: Message) -> App:
    app = app.with_part(replace(app.part(Findings), is_listing=False))
    return offer_retry(app, why, lambda app: show(app, app.part(Findings).shown))


def _with_solutions(findings: Findings, found: tuple[Tiling, ...]) -> Findings:
    """The first solution came from elsewhere, so the solver's list may hold it turned."""
    puzzle, known = findings.question, findings.solutions
    if puzzle is None or not found:
        return findings
    seen = {
        *known,
        *(mapped(first, symmetry) for first in known[:1] for symmetry in symmetries(puzzle)),
    }
    new = (tiling for tiling in found if tiling not in seen and is_solution(puzzle, tiling))
    return replace(findings, solutions=(*known, *new))
