from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from omino.jobs import timed_steps
from omino.protocol import wire
from omino.protocol.designing import Design, Recipe
from omino.protocol.reasoning import (
    GRADES,
    CellSubject,
    Explain,
    Flaw,
    FlawKind,
    Guide,
    Impasse,
    PieceSubject,
)
from omino.protocol.solving import Verdict
from omino.protocol.steps import finished
from omino.puzzles.classics import CLASSICS
from omino.rules.cells import neighbours, parts, rectangle
from omino.rules.check import is_solution
from omino.rules.puzzle import Puzzle, Stack, in_order
from omino.rules.sets import PENTOMINOES
from omino.rules.shape import Moves, Shape
from tests.literal import REACH, Literal
from tests.many import many_shapes
from tests.naive import all_solutions

DOMINO = Shape.drawn("##")


def ask(request):
    return finished(timed_steps(request, lambda: 0))


@st.composite
def small_puzzles(draw):
    """Few enough solutions to list, and perhaps none: a mark may be wrong, a piece missing."""
    chance = draw(st.randoms(use_true_random=True))
    free = set(rectangle(chance.randint(2, 4), chance.randint(3, 5)))
    board, cut, sizes = frozenset(free), [], chance.choice([(4,), (3, 4, 5), (2, 5), (5,)])
    while free:
        piece = {min(free)}
        for _ in range(chance.choice(sizes) - 1):
            rim = sorted({n for cell in piece for n in neighbours(cell)} & free - piece)
            piece.update(chance.sample(rim, min(len(rim), 1)))
        cut.append(frozenset(piece))
        free -= piece
    chance.shuffle(cut)
    locked = [cut.pop()] if chance.random() < 0.2 else []
    marks = [frozenset(c for c in sorted(cells) if chance.random() < 0.2) for cells in cut]
    if chance.random() < 0.15:
        chance.shuffle(marks)
    stacks = [Stack(Shape.of(cells), 1, own) for cells, own in zip(cut, marks, strict=True)]
    spares = [Stack(PENTOMINOES["P"], chance.choice((1, 10**17)))] * (chance.random() < 0.25)
    use_all = chance.random() < (0.1 if spares else 0.9)
    return Puzzle.of(board, stacks + spares, chance.choice([*Moves]), use_all=use_all, given=locked)


def fits_of(literal, placed, subject):
    if isinstance(subject, CellSubject):
        assert subject.cell in literal.empty(placed)
        assert literal.puzzle.marks.get(subject.cell) == subject.stack
        return literal.of_cell(placed, subject.cell)
    assert literal.left(placed)[subject.stack] == 1
    assert subject.marks == literal.puzzle.stacks[subject.stack].marks & literal.empty(placed)
    assert subject.marks or literal.puzzle.use_all
    return literal.of_stack(placed, subject.stack)


def assert_flaw(literal, placed, flaw):
    if flaw.kind is FlawKind.POCKET:
        assert flaw.cells in parts(literal.empty(placed))
        assert len(flaw.cells) not in literal.sums(placed)
    elif flaw.kind is FlawKind.PIECE:
        assert literal.left(placed)[flaw.stack]
        assert literal.puzzle.use_all or flaw.cells
        assert not literal.of_stack(placed, flaw.stack)
    else:
        assert not fits_of(literal, placed, CellSubject(*flaw.cells, flaw.stack))


def assert_refutation(literal, placed, refutation):
    if depth := len(refutation.forced):
        assert not literal.is_refuted(placed, refutation.fit.cells, depth - 1)
    placed |= {refutation.fit.cells}
    for forced in refutation.forced:
        assert fits_of(literal, placed, forced.subject) == [forced.fit.cells]
        placed |= {forced.fit.cells}
    assert_flaw(literal, placed, refutation.flaw)


def assert_step(literal, placed, step):
    most, depth = REACH[step.grade]
    assert set(fits_of(literal, placed, step.subject)) == {fit.cells for fit in step.fits}
    assert all(literal.puzzle.stack_of(fit.cells) == fit.stack for fit in step.fits)
    assert len(step.fits) <= most
    assert step.grade == 1 or not literal.step(placed, step.grade - 1)
    for refutation in step.refutations:
        assert len(refutation.forced) <= depth
        assert_refutation(literal, placed, refutation)


def assert_dead_end(literal, placed, dead_end):
    if isinstance(dead_end, Flaw):
        assert_flaw(literal, placed, dead_end)
        return
    tried = {refutation.fit.cells for refutation in dead_end.refutations}
    assert set(fits_of(literal, placed, dead_end.subject)) == tried
    for refutation in dead_end.refutations:
        assert_refutation(literal, placed, refutation)


def assert_chain(puzzle, reasoning):
    literal, placed = Literal(puzzle), frozenset()
    for step in reasoning.steps:
        assert_step(literal, placed, step)
        placed |= {step.fit.cells}
    if reasoning.dead_end:
        assert_dead_end(literal, placed, reasoning.dead_end)
    elif reasoning.grade is None:
        assert not literal.step(placed, 4)
    assert reasoning.grade == literal.grade()
    return placed


@settings(max_examples=150, deadline=None)
@given(small_puzzles())
def test_no_step_removes_a_solution_and_a_grade_means_exactly_one(puzzle):
    reasoning, solutions = ask(Explain(puzzle)), all_solutions(puzzle)
    placed = assert_chain(puzzle, reasoning)
    assert all(placed <= solution for solution in solutions)
    assert not (reasoning.dead_end and solutions)
    assert reasoning.grade is None or solutions == [placed]


@settings(max_examples=120, deadline=None)
@given(small_puzzles(), st.randoms(use_true_random=True))
def test_a_hint_is_true_in_any_position(puzzle, chance):
    literal, placed = Literal(puzzle), frozenset()
    for stack, cells in chance.sample(literal.placements, min(len(literal.placements), 2)):
        if literal.left(placed)[stack] and cells <= literal.empty(placed):
            placed |= {cells}  # Legal, even where it leaves a mark of its own behind.
    guidance, solutions = ask(Guide(puzzle, placed)), all_solutions(puzzle, placed)
    if guidance.dead_end:
        assert not solutions
        assert_dead_end(literal, placed, guidance.dead_end)
    if step := guidance.step:
        assert solutions
        assert all(step.fit.cells in solution for solution in solutions)
        assert guidance.advice.placement == step.fit.cells
        assert_step(literal, placed, step)
    elif solutions:
        assert not literal.step(placed, 4)


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize(("size", "rows", "cols"), [(4, 4, 6), (5, 5, 6)])
def test_chains_of_every_grade_hold_to_the_letter(size, rows, cols, grade):
    puzzle = ask(Design(Recipe(size, rows, cols, logic=grade), 2)).puzzle
    reasoning = ask(Explain(puzzle))
    assert (assert_chain(puzzle, reasoning), reasoning.grade) == (puzzle.solution, grade)
    assert wire.decode(wire.encode(reasoning)) == reasoning


def test_a_wrong_piece_is_taken_back_and_a_short_chain_says_why():
    puzzle = ask(Design(Recipe(5, 5, 6, logic=3), 2)).puzzle
    steps = ask(Explain(puzzle)).steps
    at = [step.grade for step in steps].index(3)
    wrong = steps[at].refutations[-1].fit.cells
    placed = frozenset(step.fit.cells for step in steps[:at]) | {wrong}
    guidance = ask(Guide(replace(puzzle, solution=None), placed))
    assert (guidance.step, guidance.advice.take_back) == (None, {wrong})
    assert isinstance(guidance.dead_end, Impasse)
    assert_dead_end(Literal(puzzle), placed, guidance.dead_end)


def test_a_classic_gets_the_solvers_piece_until_there_is_a_step():
    puzzle = CLASSICS[0].puzzle
    opening = ask(Guide(puzzle))
    assert (opening.step, opening.advice.answer.verdict) == (None, Verdict.SOLVED)
    *placed, last = in_order(opening.advice.plan)
    ending = ask(Guide(puzzle, frozenset(placed)))
    assert (ending.step.grade, ending.step.fit.cells) == (1, last)
    assert is_solution(puzzle, ending.advice.plan)


def test_a_marked_piece_comes_before_a_cell():
    bar = Stack(Shape.drawn("###"), 1, frozenset([(0, 4)]))
    first = ask(Explain(Puzzle.of(rectangle(1, 5), [DOMINO, bar]))).steps[0]
    assert first.subject == PieceSubject(1, bar.marks)


def test_past_the_limit_of_the_table_a_hint_comes_without_reasoning():
    bar = Shape.drawn("#" * 10)
    puzzle = Puzzle.of(rectangle(30, 30), [Stack(bar, 90), *many_shapes(100).stacks], use_all=False)
    bars = frozenset(bar.at((row, col)) for row in range(30) for col in (0, 10, 20))
    *placed, last = in_order(bars)
    assert ask(Explain(puzzle)) is None
    guidance = ask(Guide(puzzle, frozenset(placed)))
    assert (guidance.step, guidance.advice.placement) == (None, last)


def test_gaps_have_no_steps():
    reasoning = ask(Explain(Puzzle.of(rectangle(1, 2), [DOMINO], gaps=True)))
    assert (reasoning.grade, reasoning.steps) == (None, ())
