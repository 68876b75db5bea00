from dataclasses import replace
from itertools import islice, pairwise, product

import pytest

from omino import designer
from omino.designer import recipes
from omino.designer.budget import Budget
from omino.designer.draft import TiledDraft
from omino.designer.levels import effort_range, level_of
from omino.designer.playtest import SecondSolution, TooLong, effort, find_second_solution
from omino.generator.random_puzzle import generate
from omino.generator.sizes import is_fillable
from omino.protocol.designing import LEVELS, Design, Made, Obstacle, Recipe, Refusal
from omino.protocol.solving import Answer, Verdict
from omino.protocol.steps import Progress, finished
from omino.rules.cells import rectangle
from omino.rules.check import check_solution
from omino.rules.sets import KINDS
from omino.rules.shape import Moves, Shape
from omino.text import catalogue, languages
from tests.naive import all_solutions, distinct_count


def design(recipe, seed=1):
    return finished(designer.steps(Design(recipe, seed)))


def assert_meets(made, *, count=True):
    recipe, puzzle = made.recipe, made.puzzle
    check_solution(puzzle, puzzle.solution)
    assert (puzzle.board, puzzle.moves) == (rectangle(recipe.rows, recipe.cols), recipe.moves)
    pieces = puzzle.solution | puzzle.given
    assert {len(cells) for cells in pieces} == {recipe.size}
    if recipe.different:
        assert len({Shape.of(cells).canonical(recipe.moves) for cells in pieces}) == len(pieces)
    if recipe.unique and count:
        assert distinct_count(puzzle, all_solutions(puzzle)) == 1
    if recipe.level:
        found = finished(
            effort(TiledDraft.of(puzzle), effort_range(recipe, recipe.level), Budget(1))
        )
        assert level_of(recipe, found) == recipe.level


def test_a_plain_recipe_gives_the_generators_puzzle():
    expected = finished(generate(rectangle(6, 10), 5, Moves.ROTATE_FLIP, 7))
    assert design(Recipe(), 7) == Made(Recipe(), expected)


@pytest.mark.parametrize("moves", Moves)
@pytest.mark.parametrize(("size", "rows", "cols"), [(4, 6, 4), (5, 6, 5), (6, 6, 6)])
def test_every_mix_of_options_is_met_or_has_an_offer_that_is(size, rows, cols, moves):
    for options in product((False, True), (False, True), (None, 2)):
        recipe = Recipe(size, rows, cols, moves, *options)
        answer = design(recipe)
        if isinstance(answer, Refusal):
            assert recipe.different
            assert size == 4
            assert_meets(answer.nearest)
        else:
            assert answer.recipe == recipe
            assert_meets(answer)


@pytest.mark.parametrize("moves", Moves)
def test_the_player_finds_a_second_solution_just_when_the_naive_search_does(moves):
    verdicts = set()
    for seed in range(45):
        size = KINDS[seed % 3]
        puzzle = finished(generate(rectangle(2 + seed % 5 % 4, size), size, moves, seed))
        doubt = finished(find_second_solution(TiledDraft.of(puzzle), 10**6, Budget(1)))
        assert (doubt is None) == (distinct_count(puzzle, all_solutions(puzzle)) == 1), seed
        verdicts.add(type(doubt))
    assert verdicts == {SecondSolution, type(None)}


def test_a_search_that_is_cut_short_proves_nothing():
    draft = TiledDraft.of(design(Recipe(5, 5, 7, unique=True)).puzzle)
    assert isinstance(finished(find_second_solution(draft, 20, Budget(1))), TooLong)


@pytest.mark.parametrize(("different", "most_given"), [(False, 0), (True, 2)])
def test_a_unique_6_by_10_locks_pieces_only_when_it_cannot_change_them(different, most_given):
    made = design(Recipe(different=different, unique=True))
    assert_meets(made, count=False)  # Too slow for the naive search. The solver has counted it.
    assert len(made.puzzle.given) <= most_given


def test_a_puzzle_that_the_solver_does_not_confirm_is_never_handed_out(monkeypatch):
    def two_solutions(_):
        yield Progress()
        return Answer(Verdict.SOLVED, all=8, distinct=2)

    monkeypatch.setattr("omino.solver.steps", two_solutions)
    with pytest.raises(RuntimeError, match="counts 2"):
        design(Recipe(5, 4, 5, unique=True))


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_of_a_6_by_10_is_made(level):
    assert_meets(design(Recipe(level=level)))


@pytest.mark.parametrize("size", [4, 5])
def test_level_1_of_a_large_board_is_made(size):
    made = design(Recipe(size, 10, 20, level=1))
    assert_meets(made)
    assert len(made.puzzle.solution) >= 10


@pytest.mark.parametrize(("size", "moves"), list(product(KINDS, Moves)))
def test_a_level_starts_at_twice_the_end_of_the_one_below(size, moves):
    bands = [effort_range(Recipe(size, moves=moves), level) for level in LEVELS]
    assert all(high.least >= 2 * low.most for low, high in pairwise(bands))


@pytest.mark.parametrize(
    "recipe", [Recipe(5, 3, 20), Recipe(5, 9, 10, Moves.ROTATE), Recipe(6, 12, 15)], ids=str
)
def test_tight_sets_of_different_pieces_are_found(recipe):
    assert_meets(design(replace(recipe, different=True)))


@pytest.mark.parametrize(
    ("recipe", "obstacle", "change"),
    [
        (Recipe(5, 6, 11), Obstacle.AREA, {"cols": 10}),
        (Recipe(4, 4, 5, different=True), Obstacle.COLOURING, {"different": False}),
        (Recipe(4, 4, 7, Moves.ROTATE, different=True), Obstacle.COLOURING, {"cols": 6}),
        (Recipe(6, 14, 15, different=True), Obstacle.COLOURING, None),
        (Recipe(5, 5, 13, different=True), Obstacle.TOO_FEW_SHAPES, {"cols": 12}),
        (Recipe(5, 1, 10, different=True), Obstacle.TOO_FEW_SHAPES, None),
        (Recipe(5, 2, 5, different=True), Obstacle.NO_DIFFERENT_SET, None),
        (
            Recipe(5, 20, 20, Moves.NONE, unique=True),
            Obstacle.TOO_LARGE_FOR_UNIQUE,
            {"unique": False},
        ),
        (Recipe(5, 1, 5, level=5), Obstacle.LEVEL_NOT_FOUND, {"level": 1}),
    ],
)
def test_a_refusal_says_why_and_offers_a_puzzle_that_its_seed_gives(recipe, obstacle, change):
    refusal = design(recipe)
    assert refusal.obstacle is obstacle
    assert refusal.is_final == (obstacle is not Obstacle.LEVEL_NOT_FOUND)
    assert_meets(refusal.nearest, count=False)
    assert design(refusal.nearest.recipe) == refusal.nearest
    if change:
        assert refusal.nearest.recipe == replace(recipe, **change)
    for language in languages():
        assert catalogue(language)(refusal.key, **dict(refusal.figures)).endswith(".")


@pytest.mark.parametrize(
    ("recipe", "obstacle"),
    [
        (Recipe(6, 12, 17, different=True), Obstacle.DIFFERENT_NOT_FOUND),
        (Recipe(4, 6, 10, unique=True), Obstacle.UNIQUE_NOT_FOUND),
    ],
)
def test_running_out_of_steps_is_not_called_impossible(recipe, obstacle, monkeypatch):
    monkeypatch.setattr(recipes, "_MOST_STEPS", 600)
    refusal = design(recipe)
    assert (refusal.obstacle, refusal.is_final) == (obstacle, False)
    assert "may exist" in catalogue()(refusal.key)


@pytest.mark.parametrize("size", KINDS)
def test_every_smallest_setting_ends(size):
    boards = [(r, c) for r in (1, 2) for c in range(1, 7) if r * c <= 2 * size]
    for (rows, cols), moves, different, level in product(boards, Moves, (False, True), (None, 5)):
        if is_fillable(size, rows, cols) and (rows * cols == size or moves is Moves.ROTATE):
            answer = design(Recipe(size, rows, cols, moves, different, True, level))
            assert_meets(answer.nearest if isinstance(answer, Refusal) else answer)


def test_long_work_reports_its_progress_and_can_be_cancelled():
    steps = designer.steps(Design(Recipe(4, 10, 10, unique=True), 1))
    fractions = [report.fraction for report in islice(steps, 130)]
    steps.close()
    assert fractions == sorted(fractions)
    assert 0 < fractions[-1] < 1
