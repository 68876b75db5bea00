"""Reasoning towards a known solution, without words: the quick trials that a designer needs.

Only wrong fits are tested, and steps are taken many at a time. No result depends on an order of
steps, since a right placement never spoils a later step.
"""

from collections.abc import Iterator
from typing import NamedTuple

from omino.generator.grid import Mask, bits
from omino.protocol.steps import WORKING, Steps
from omino.reasoner.fits import FitSet
from omino.reasoner.judge import REACH, BitPosition, Judge


class Stall(NamedTuple):
    """A position in which no step is easier than `grade`."""

    grade: int
    placed: int  # Pieces, so far.


def uncovered(judge: Judge, solution: FitSet, grade: int, goal: Mask) -> Steps[Mask]:
    """The cells of `goal` that steps of this grade do not reach.

    Grade 1 is for beginners, so it must make do with the subjects that people notice.
    """
    position = judge.start()
    while position.empty & goal:
        yield WORKING
        found = judge.only_fits(position if grade > 1 else _plain_part(judge, position))
        for harder in range(2, grade + 1):
            if found:
                break
            for found in _proved(judge, position, solution, harder):
                yield WORKING
                if found:
                    break
        if not found:
            break
        position = judge.after_all(position, found)
    return position.empty & goal


def stalls(judge: Judge, solution: FitSet) -> Steps[list[Stall] | None]:
    """Where more than grade 1 is needed; None if no grade is enough.

    Each stall takes all the steps that it has, so any chain has at least as many of the hardest.
    """
    position, placed = judge.start(), 0
    met: list[Stall] = []
    while position.empty:
        yield WORKING
        found, grade = judge.only_fits(position), 1
        while not found:
            grade += 1
            if grade not in REACH:
                return None
            for fit in _proved(judge, position, solution, grade):
                yield WORKING
                found |= fit
        if grade > 1:
            met.append(Stall(grade, placed))
        position, placed = judge.after_all(position, found), placed + found.bit_count()
    return met


def _plain_part(judge: Judge, position: BitPosition) -> BitPosition:
    """A view in which only marks and corners are subjects."""
    plain = position.empty & sum(judge.marks) | judge.table.grid.corners(position.empty)
    return BitPosition(plain, position.fits, (0,) * len(position.left))


def _proved(judge: Judge, position: BitPosition, solution: FitSet, grade: int) -> Iterator[FitSet]:
    """For each subject that is tried, the fit that a step places, or none."""
    most, depth = REACH[grade]
    few = dict.fromkeys(fits for fits in judge.subjects(position) if fits.bit_count() <= most)
    settled = refuted = 0  # Subjects with a fit that is settled have nothing new to give.
    for fits in sorted(few, key=int.bit_count):
        if fits & settled:
            continue
        right = fits & solution
        for fit in bits((fits ^ right) & ~refuted):
            if not judge.is_refuted(position, fit, depth):
                settled |= 1 << fit
                yield 0
                break
            refuted |= 1 << fit
        else:
            settled |= right
            yield right
