"""The easiest step of a position, and the chain of such steps from the start."""

from omino.generator.grid import bits, first_bit
from omino.protocol.reasoning import GRADES, DeadEnd, Deduction, Impasse, Reasoning
from omino.protocol.steps import WORKING, Progress, Steps, reporting
from omino.reasoner.fits import FitSet, fit_table
from omino.reasoner.judge import REACH, BitPosition, Judge
from omino.reasoner.plainest import Sighting, fit_value, plainest_flaw, refutations, sightings
from omino.rules.puzzle import Puzzle


def explain(puzzle: Puzzle) -> Steps[Reasoning]:
    """Raises TableTooLarge."""
    if puzzle.gaps:
        return Reasoning(None)
    judge = Judge((yield from reporting(fit_table(puzzle), Progress(0))))
    return (yield from chain(judge, judge.start()))


def chain(judge: Judge, position: BitPosition) -> Steps[Reasoning]:
    steps: list[Deduction] = []
    while not judge.is_won(position):
        done = 1 - position.empty.bit_count() / max(judge.table.area.bit_count(), 1)
        found = yield from reporting(easiest_step(judge, position), Progress(done))
        if not isinstance(found, Deduction):
            return Reasoning(None, tuple(steps), found)
        steps.append(found)
        position = judge.after_all(position, judge.table.numbered([found.fit.cells]))
    return Reasoning(max((step.grade for step in steps), default=1), tuple(steps))


def easiest_step(judge: Judge, position: BitPosition) -> Steps[Deduction | DeadEnd | None]:
    """A step keeps every solution, but does not prove that there is one."""
    yield WORKING
    if judge.is_dead(position):
        return plainest_flaw(judge, position)[1]
    for grade in GRADES:
        most, depth = REACH[grade]
        for seen in sightings(judge, position, most):
            standing = seen.fits
            if grade > 1:
                standing = yield from _unrefuted(judge, position, seen, depth)
            if standing.bit_count() > 1:
                continue
            wrong = refutations(judge, position, seen.fits ^ standing)
            if not standing:
                return Impasse(seen.subject, wrong)
            return Deduction(grade, seen.subject, fit_value(judge, first_bit(standing)), wrong)
    return None


def short_dead_end(judge: Judge, position: BitPosition) -> Steps[DeadEnd | None]:
    """A flaw, or a subject whose fits are all refuted within the reach of a grade."""
    if judge.is_dead(position):
        return plainest_flaw(judge, position)[1]
    for grade in GRADES:
        most, depth = REACH[grade]
        for seen in sightings(judge, position, most):
            yield WORKING
            if all(judge.is_refuted(position, fit, depth) for fit in bits(seen.fits)):
                return Impasse(seen.subject, refutations(judge, position, seen.fits))
    return None


def _unrefuted(judge: Judge, position: BitPosition, seen: Sighting, depth: int) -> Steps[FitSet]:
    """It stops at the second."""
    standing = 0
    for fit in bits(seen.fits):
        yield WORKING
        if not judge.is_refuted(position, fit, depth):
            standing |= 1 << fit
            if standing.bit_count() > 1:
                break
    return standing
