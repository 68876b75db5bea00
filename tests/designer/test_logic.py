from dataclasses import replace
from itertools import islice, product

import pytest

from omino import designer, reasoner
from omino.designer.likeness import likeness
from omino.protocol.designing import (
    AddMarks,
    Design,
    Obstacle,
    Recipe,
    Refusal,
    Unmarkable,
    known_limit,
)
from omino.protocol.reasoning import GRADES, Explain
from omino.protocol.steps import Run, finished
from omino.puzzles.classics import CLASSICS
from omino.rules.cells import TURN_RIGHT, rectangle, shifted
from omino.rules.check import check_solution
from omino.rules.puzzle import Puzzle, Stack, in_order
from omino.rules.sets import KINDS, TETROMINOES
from omino.rules.shape import Moves, Shape
from omino.text import catalogue, languages
from tests.many import many_shapes
from tests.naive import all_solutions

DOMINO = Shape.drawn("##")


def ask(request):
    return finished(designer.steps(request))


def explained(puzzle):
    return finished(reasoner.steps(Explain(puzzle)))


@pytest.mark.parametrize(("size", "moves"), list(product(KINDS, Moves)))
def test_every_kind_of_puzzle_has_exactly_the_grade_asked(size, moves):
    for grade in GRADES:
        puzzle = ask(Design(Recipe(size, 6, 10, moves, logic=grade), 1)).puzzle
        check_solution(puzzle, puzzle.solution)
        assert (explained(puzzle).grade, puzzle.given, puzzle.moves) == (grade, set(), moves)
        assert 1 <= len(puzzle.marks) <= 20


@pytest.mark.parametrize("grade", GRADES[1:])
def test_hard_steps_are_several_and_not_only_at_the_start(grade):
    puzzle = ask(Design(Recipe(logic=grade), 5)).puzzle
    hard = [n for n, step in enumerate(explained(puzzle).steps) if step.grade == grade]
    assert len(hard) >= 2
    assert hard[-1] >= 3
    assert len(puzzle.stacks) >= 9


def test_it_combines_with_different_and_needs_no_help_from_unique():
    recipe = Recipe(5, 5, 6, different=True, logic=2)
    puzzle = ask(Design(recipe, 1)).puzzle
    assert (len(puzzle.stacks), all_solutions(puzzle)) == (6, [puzzle.solution])
    assert ask(Design(replace(recipe, unique=True), 1)).puzzle == puzzle
    assert known_limit(Recipe(6, 12, 18, unique=True, logic=2)) is None


def test_spare_marks_are_added_to_the_same_puzzle():
    lean, rich = (ask(Design(Recipe(logic=1, spare=s), 1)).puzzle for s in (False, True))
    assert lean.marks.keys() < rich.marks.keys()
    assert all(cells & rich.marks.keys() for cells in rich.solution)
    assert explained(rich).grade == 1


@pytest.mark.parametrize(
    ("recipe", "obstacle", "change"),
    [
        (Recipe(5, 1, 20, logic=2), Obstacle.TOO_SMALL_FOR_LOGIC, {"logic": 1}),
        (Recipe(5, 3, 5, logic=4), Obstacle.TOO_SMALL_FOR_LOGIC, {"logic": 3}),
        (Recipe(4, 2, 4, logic=2), Obstacle.LOGIC_NOT_FOUND, {"logic": 1}),
        (Recipe(5, 10, 26, logic=1), Obstacle.TOO_LARGE_FOR_LOGIC, {"cols": 25}),
        (Recipe(5, 20, 20, unique=True), Obstacle.TOO_LARGE_FOR_UNIQUE, {"unique": False}),
    ],
)
def test_a_refusal_offers_the_nearest_under_a_bar_that_only_rises(recipe, obstacle, change):
    run = Run(designer.steps(Design(recipe, 1)))
    fractions = [progress.fraction or 0 for progress in run]
    refusal, limit = run.result, known_limit(recipe)
    assert fractions == sorted(fractions)
    assert (refusal.obstacle, refusal.nearest.recipe) == (obstacle, replace(recipe, **change))
    assert ask(Design(refusal.nearest.recipe, 1)) == refusal.nearest
    assert (limit and (limit.key, limit.figures)) == (
        (refusal.key, refusal.figures) if refusal.is_final else None
    )
    for language in languages():
        assert catalogue(language)(refusal.key, **dict(refusal.figures)).endswith(".")


def test_a_large_board_reports_progress_and_can_be_cancelled():
    steps = designer.steps(Design(Recipe(5, 10, 15, logic=2), 1))
    fraction = next(islice((p.fraction for p in steps if p.fraction), 50, None))
    steps.close()
    assert 0 < fraction < 1


@pytest.mark.parametrize(
    "recipe", [Recipe(4, 4, 6, unique=True, level=3), Recipe(4, 2, 4, logic=1)], ids=str
)
def test_another_puzzle_differs_until_there_is_no_other(recipe):
    seen = []
    while not isinstance(answer := ask(Design(recipe, 1, unlike=tuple(seen))), Refusal):
        assert likeness(answer.puzzle) not in map(likeness, seen)
        seen.append(answer.puzzle)
    assert seen
    assert (answer.obstacle, answer.is_final) == (Obstacle.NO_OTHER, True)


def test_likeness_sees_through_turns_but_not_through_marks():
    def bars(rows, cols, mark):
        return Puzzle.of(rectangle(rows, cols), [Stack(DOMINO, 3, frozenset([mark]))])

    [turned] = shifted([TURN_RIGHT((0, 1))], (0, 1))
    assert likeness(bars(2, 3, (0, 1))) == likeness(bars(3, 2, turned))
    assert likeness(bars(2, 3, (0, 1))) != likeness(bars(2, 3, (0, 0)))


@pytest.mark.parametrize("grade", GRADES)
def test_a_classic_gets_marks_of_any_grade(grade):
    classic = CLASSICS[0].puzzle
    marked = ask(AddMarks(classic, grade, 1))
    assert marked.grade == explained(marked.puzzle).grade == grade
    assert [stack.shape for stack in marked.puzzle.stacks] == [s.shape for s in classic.stacks]
    check_solution(classic, marked.puzzle.solution)


def test_an_authors_marks_given_pieces_and_spares_are_kept():
    given, own, *rest = in_order(ask(Design(Recipe(5, 5, 8), 3)).puzzle.solution)
    pieces = [Stack(Shape.of(own), 1, frozenset([min(own)])), *map(Shape.of, rest), DOMINO]
    draft = Puzzle.of(rectangle(5, 8), pieces, use_all=False, given=[given], title="Mine")
    marked = ask(AddMarks(draft, 2, 1)).puzzle
    assert (marked.given, marked.title, marked.marks[min(own)]) == ({given}, "Mine", 0)
    assert (explained(marked).grade, all_solutions(marked)) == (2, [marked.solution])
    assert ask(AddMarks(marked, 4, 1)).puzzle == marked  # Marks never make it harder.


@pytest.mark.parametrize(
    ("puzzle", "why"),
    [
        (Puzzle.of(rectangle(2, 2), [DOMINO] * 2), Unmarkable.AMBIGUOUS),
        (Puzzle.of(rectangle(2, 2), [DOMINO], gaps=True), Unmarkable.GAPS),
        (Puzzle.of(rectangle(2, 2), [DOMINO]), Unmarkable.NO_SOLUTION),
        (Puzzle.of(rectangle(4, 5), TETROMINOES.values()), Unmarkable.NO_SOLUTION),
        (many_shapes(100), Unmarkable.TOO_LARGE),
    ],
)
def test_what_marks_cannot_settle_is_told(puzzle, why):
    assert ask(AddMarks(puzzle, 2, 1)) is why
    assert all(catalogue(language)(why.key) for language in languages())
