"""A hint's whole answer. A step is offered only once the position is known to have a solution."""

from contextlib import closing
from dataclasses import replace
from typing import cast

from omino.placements import TableTooLarge
from omino.protocol.reasoning import CellSubject, DeadEnd, Deduction, Guidance, Guide
from omino.protocol.solving import OUT_OF_TIME, Advice, Advise, Answer, Reason, Verdict, Why
from omino.protocol.steps import WORKING, Progress, Run, Steps, reporting
from omino.reasoner.chain import chain, easiest_step, short_dead_end
from omino.reasoner.fits import fit_table
from omino.reasoner.judge import Judge
from omino.rules.puzzle import Puzzle, Tiling


def guide(request: Guide) -> Steps[Guidance]:
    puzzle, placed = request.puzzle, request.placed
    if not (judge := (yield from _judge(puzzle))):
        return Guidance((yield from _solvers_advice(request, None)))
    position = judge.after_all(judge.start(), judge.table.numbered(placed))
    plan = puzzle.solution if puzzle.solution and placed <= puzzle.solution else None
    dead_end = None if plan else (yield from short_dead_end(judge, position))
    advice = None
    if plan:
        advice = Advice(Answer(Verdict.SOLVED, plan), is_fewest=True, plan=plan)
    elif puzzle.marks and (only := (yield from _only_solution(judge))):
        advice = _against_only_solution(only, placed)
    if advice and advice.take_back:
        return Guidance(advice, dead_end=dead_end)
    step = None if dead_end else (yield from easiest_step(judge, position))
    if not (advice and isinstance(step, Deduction)):
        advice = yield from _solvers_advice(request, dead_end)
    if isinstance(step, Deduction) and advice.answer.verdict is Verdict.SOLVED:
        cell = step.subject.cell if isinstance(step.subject, CellSubject) else min(step.fit.cells)
        return Guidance(replace(advice, cell=cell, placement=step.fit.cells), step)
    return Guidance(advice, dead_end=dead_end)


def _judge(puzzle: Puzzle) -> Steps[Judge | None]:
    """None where the hint has to do without reasoning."""
    try:
        return None if puzzle.gaps else Judge((yield from fit_table(puzzle)))
    except TableTooLarge:
        return None


def _only_solution(judge: Judge) -> Steps[Tiling | None]:
    reasoning = yield from reporting(chain(judge, judge.start()), WORKING)
    return frozenset(step.fit.cells for step in reasoning.steps) if reasoning.grade else None


def _against_only_solution(solution: Tiling, placed: Tiling) -> Advice:
    """With one solution, exactly the pieces that are not in it must come off."""
    if placed <= solution:
        return Advice(Answer(Verdict.SOLVED, solution), is_fewest=True, plan=solution)
    answer = Answer(Verdict.IMPOSSIBLE, reason=Reason(Why.SEARCH))
    following = min(solution - placed, key=min)
    return Advice(answer, placed - solution, True, solution, min(following), following)


def _solvers_advice(request: Guide, dead_end: DeadEnd | None) -> Steps[Advice]:
    from omino import solver  # Here, so that reasoning alone loads no numpy.

    yield Progress(so_far=Guidance(Advice(OUT_OF_TIME), dead_end=dead_end))
    with closing(solver.steps(Advise(request.puzzle, request.placed))) as advising:
        run = Run(advising)
        for progress in run:
            so_far = cast(Advice | None, progress.so_far)
            yield Progress(progress.fraction, so_far and Guidance(so_far, dead_end=dead_end))
    return cast(Advice, run.result)
