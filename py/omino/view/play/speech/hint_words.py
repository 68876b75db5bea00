"""A hint's stage for a player who does not see its picture."""

from collections.abc import Iterator
from functools import lru_cache, partial

from omino.explanation import Explainer
from omino.protocol.reasoning import Flaw, Impasse, Refutation
from omino.protocol.solving import Why
from omino.rules.puzzle import in_order
from omino.text import Catalogue
from omino.view.core.play_state import Play
from omino.view.play.hints.captions import outcome, remedy, verdict
from omino.view.play.hints.stages import (
    Question,
    SolversPiece,
    SolversPlace,
    Stage,
    Stuck,
    Way,
    Ways,
    answer_of,
)
from omino.view.play.speech import words

_MOST_LISTED = 4  # More pieces than this are only counted.
_rows_words = lru_cache(maxsize=32)(words.rows_words)


def stage_words(t: Catalogue, play: Play, stage: Stage) -> Iterator[str]:
    where = partial(words.cells_words, t, play)
    tell = Explainer(t, play.puzzle, play.names.__getitem__, lambda cell: where([cell]), where)
    match stage:
        case Question(subject):
            yield tell.question(subject)
            yield t("say.ways_key")
        case Ways():
            yield from _ways(tell, play, stage)
        case SolversPiece(stack, cell):
            yield t("say.no_step", piece=play.names[stack], where=where([cell]))
        case SolversPlace(fit):
            yield t("say.solvers_place", piece=play.names[fit.stack], cells=where(fit.cells))
            yield t("say.place_key")
        case Stuck(dead_end):
            yield from tell.dead_end(dead_end) if isinstance(dead_end, Flaw) else _blamed(t, play)
            yield from _striped(t, play)
            yield from [t("say.why_key")] if isinstance(dead_end, Impasse) else []


def way_name(t: Catalogue, play: Play, way: Way, number: int) -> str:
    piece = play.names[way.fit.stack]
    cells = _rows_words(t, frozenset(map(play.layout.camera.seen, way.fit.cells)))
    return t("say.way", number=number, outcome=outcome(t, way), piece=piece, cells=cells)


def _ways(tell: Explainer, play: Play, stage: Ways) -> Iterator[str]:
    """All of it on arriving; after that, only the way that is chosen."""
    t, way, count, is_arrival = tell.t, stage.way, len(stage.ways), play.coach.way is None
    if is_arrival:
        is_dead_end = answer_of(stage) is None
        yield from [tell.question(stage.subject)] if is_dead_end else []
        yield tell.count(count)
        yield from [t("say.all_fail")] if is_dead_end else []
    if way.flaw:
        yield t("say.way_of", number=stage.chosen + 1, ways=count)
        yield tell.refutation(Refutation(way.fit, way.forced, way.flaw))
    else:
        yield tell.conclusion(way.fit, is_last_left=count > 1)
        yield t("say.place_key")
    if is_arrival and count > 1:
        yield t("say.next_way_key")


def _blamed(t: Catalogue, play: Play) -> Iterator[str]:
    """The verdict, and what the solver's own reason points at."""
    yield verdict(t, play)
    reason = play.coach.answer.reason if play.coach.answer and not play.coach.why else None
    if reason and reason.why in (Why.POCKET, Why.CELL):
        yield t("say.crossed", cells=words.cells_words(t, play, reason.cells))
    if reason and reason.stack is not None:
        yield words.stack_words(t, play, reason.stack)


def _striped(t: Catalogue, play: Play) -> Iterator[str]:
    striped = play.coach.advice.take_back if play.coach.advice else frozenset()
    if striped:
        yield remedy(t, play)
        for cells in in_order(striped) if len(striped) <= _MOST_LISTED else ():
            where = words.cells_words(t, play, cells)
            yield t("say.take_back", piece=words.piece_name(play, cells), cells=where)
        yield t("say.take_back_key")
