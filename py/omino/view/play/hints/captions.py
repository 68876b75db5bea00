"""A hint's stage in the few words that go with its picture. Pieces are pictured in the sentence.

`speech/hint_words.py` says the same with names, rows and columns.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from omino.explanation import flaw_kind, piece_size, reason_words, subject_kind
from omino.protocol.reasoning import CellSubject, Fit, Flaw, FlawKind, Subject
from omino.protocol.solving import Verdict, Why
from omino.rules.cells import Cell
from omino.rules.position import Position
from omino.text import Catalogue
from omino.view.core.markup import Child, h
from omino.view.core.play_state import Play
from omino.view.play.hints.stages import (
    Question,
    SolversPiece,
    SolversPlace,
    Stage,
    Stuck,
    Way,
    Ways,
)
from omino.view.widgets.thumbnail import piece_thumbnail

_PICTURE = re.compile("\ue000(#?[0-9]+)\ue001([.,?:]?)")


def pictured(stack: int | None) -> str:
    """Stands for a piece's picture in a sentence."""
    return f"\ue000{stack}\ue001"


def _numbered(number: int) -> str:
    """Stands for the number that a forced piece bears on the board."""
    return f"\ue000#{number}\ue001"


def with_names(play: Play, sentence: str) -> str:
    return _PICTURE.sub(lambda picture: play.names[int(picture[1])] + picture[2], sentence)


def with_pictures(play: Play, sentence: str) -> Iterator[Child]:
    """A picture stays on one line with the stop that follows it."""
    first, *rest = _PICTURE.split(sentence)
    yield first
    for code, stop, words in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        yield h("span", _picture(play, code), stop, class_="unbroken")
        yield words


def _picture(play: Play, code: str) -> Child:
    """A number, or a piece as it lies in the tray."""
    if code.startswith("#"):
        return h("b", code[1:], class_="inline-number")
    stack = int(code)
    shape = play.position.poses[stack].transformed(play.layout.camera.turn)
    picture = piece_thumbnail(shape, 3, play.colours[stack])
    return h("span", picture, class_="inline-piece", role="img", aria_label=play.names[stack])


def heading(t: Catalogue, stage: Ways) -> str:
    """The answer to the question: how many ways there are."""
    kind, piece = subject_kind(stage.subject), pictured(stage.subject.stack)
    return t(f"hint.ways.{kind}", piece=piece, n=len(stage.ways))


def outcome(t: Catalogue, way: Way) -> str:
    return t("hint.fails" if way.flaw else "hint.is_left")


def caption(t: Catalogue, stage: Stage, play: Play) -> str:
    position = play.position
    match stage:
        case Question(subject, ways):
            question = t(f"hint.ask.{subject_kind(subject)}", piece=pictured(subject.stack))
            is_misleading = _is_misleading(position, (), subject, ways)
            return f"{question} {t('hint.mind_marks')}" if is_misleading else question
        case Ways(_, ways) if stage.way.flaw is None:
            key = "hint.one_left" if len(ways) > 1 else "hint.one_way"
            return t(key, piece=pictured(stage.way.fit.stack))
        case Ways():
            return " ".join(_failure(t, stage.way, position))
        case SolversPiece(stack):
            return t("hint.no_step", piece=pictured(stack))
        case SolversPlace(fit):
            return t("hint.solvers_place", piece=pictured(fit.stack))
        case Stuck(Flaw() as flaw):
            why = t("hint.dead_end", flaw=_flaw(t, flaw, position, ()))
            return f"{why} {remedy(t, play)}".strip()
        case Stuck():
            return f"{verdict(t, play)} {remedy(t, play)}".strip()


def verdict(t: Catalogue, play: Play) -> str:
    """Of a position that is stuck, with the solver's reason where the reasoner has none."""
    answer, is_begun = play.coach.answer, bool(play.position.placed)
    if answer is None or answer.verdict is not Verdict.IMPOSSIBLE:
        return t("coach.no_way_on")
    reason = None if play.coach.why else answer.reason
    if is_begun and reason and reason.why is Why.SEARCH and not reason.variant:
        return t("coach.deep_dead_end")
    why = reason_words(t, reason, play.puzzle) if reason else ""
    return t("coach.dead_end" if is_begun else "coach.impossible", why=why).strip()


def remedy(t: Catalogue, play: Play) -> str:
    advice, answer = play.coach.advice, play.coach.answer
    if advice is None or not (count := len(advice.take_back)):
        return ""
    if answer is None or answer.verdict is not Verdict.IMPOSSIBLE:
        return t("coach.known_solution", n=count)
    if count == 1:
        return t("coach.remove_one")
    return t("coach.fewest" if advice.is_fewest else "coach.remove", n=count)


def _failure(t: Catalogue, way: Way, position: Position) -> Iterator[str]:
    assert way.flaw
    ghosts: tuple[Fit, ...] = (way.fit,)
    needs_reminder = False
    for number, forced in enumerate(way.forced, 1):
        kind, piece = subject_kind(forced.subject), pictured(forced.fit.stack)
        yield t(f"hint.then.{kind}", piece=piece, number=_numbered(number))
        needs_reminder = needs_reminder or _is_misleading(position, ghosts, forced.subject, 1)
        ghosts += (forced.fit,)
    key = "why.but_then" if way.forced else "hint.this_way"
    yield t(key, flaw=_flaw(t, way.flaw, position, ghosts))
    if needs_reminder and not _is_kept_by_marks(way.flaw, position, ghosts):
        yield t("hint.mind_marks")


def _flaw(t: Catalogue, flaw: Flaw, position: Position, ghosts: tuple[Fit, ...]) -> str:
    """A clause, with neither a capital nor a full stop."""
    puzzle = position.puzzle
    kind = "cell_marked" if _is_kept_by_marks(flaw, position, ghosts) else flaw_kind(flaw, puzzle)
    values = {"piece": pictured(flaw.stack), "n": len(flaw.cells), "size": piece_size(puzzle)}
    return t(f"hint.dead.{kind}", **values)


def _is_kept_by_marks(flaw: Flaw, position: Position, ghosts: tuple[Fit, ...]) -> bool:
    is_cell = flaw.kind is FlawKind.CELL
    return is_cell and _is_misleading(position, ghosts, CellSubject(min(flaw.cells)), 0)


@lru_cache(maxsize=32)
def _is_misleading(
    position: Position, ghosts: tuple[Fit, ...], subject: Subject, ways: int
) -> bool:
    """Whether a player would count more ways, by forgetting that a piece is needed at its marks."""
    if not (isinstance(subject, CellSubject) and position.puzzle.marks):
        return False
    return any(n >= ways for n, _ in enumerate(_coverings(position, ghosts, subject.cell)))


def _coverings(position: Position, ghosts: tuple[Fit, ...], cell: Cell) -> Iterator[Fit]:
    """What could be placed on the cell, if no piece had to cover marks of its own."""
    puzzle, used = position.puzzle, Counter(ghost.stack for ghost in ghosts)
    empty = position.empty.difference(*(ghost.cells for ghost in ghosts))
    for stack, left in enumerate(position.left):
        shapes = puzzle.stacks[stack].shape.orientations(puzzle.moves) if left > used[stack] else ()
        for shape in shapes:
            for row, col in shape.cells:
                cells = shape.at((cell[0] - row, cell[1] - col))
                if cells <= empty and not puzzle.wrong_marks(stack, cells):
                    yield Fit(stack, cells)
