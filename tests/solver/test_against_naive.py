"""Every kind of answer, and each search on its own, beside a naive backtracker."""

from itertools import islice
from random import Random

import pytest

from omino.protocol.solving import Advise, Count, ListSolutions, Verdict
from omino.protocol.steps import finished
from omino.rules.symmetry import canonical_solution
from omino.solver import limits
from omino.solver.backtrack import Backtracker
from omino.solver.beam.search import Beams
from omino.solver.beam.tables import tables_of
from omino.solver.limits import Meter
from omino.solver.lookahead import Lookahead
from omino.solver.obstacles import obstacle
from omino.solver.problem import problem_of
from omino.solver.sweep.cover import cover_of
from omino.solver.sweep.goals import CountGoal, TilingGoal
from omino.solver.sweep.plan import Root, plan_of
from omino.solver.sweep.run import Sweep
from tests.naive import Naive, distinct_count
from tests.solver.puzzles import ask, random_position, random_puzzle, varied_puzzle

SEEDS = range(200)
MAX_SOLUTIONS = 150


def is_plainly_dead(puzzle):
    return finished(obstacle(finished(problem_of(puzzle)))) is not None


def case(seed, maker):
    """A puzzle, its solutions, and a position: empty, part of a solution, or dropped at random."""
    chance = Random(seed)
    while True:
        puzzle = maker(chance)
        solutions = list(islice(Naive(puzzle).solutions(), MAX_SOLUTIONS + 1))
        is_dull = len(puzzle.area) < 10 or (not solutions and is_plainly_dead(puzzle))
        if len(solutions) <= MAX_SOLUTIONS and (not is_dull or chance.random() < 0.2):
            break
    placed = frozenset()
    if seed % 3 == 1:
        placed = random_position(puzzle, chance.randint(1, 4), chance)
    elif seed % 3 == 2 and solutions:
        pieces = sorted(chance.choice(solutions), key=min)
        placed = frozenset(chance.sample(pieces, min(len(pieces), chance.randint(1, 2))))
    return puzzle, solutions, placed, [s for s in solutions if placed <= s]


@pytest.fixture(autouse=True)
def no_shortcuts_for_small_pools(monkeypatch):
    """Otherwise puzzles this small would never be pruned or merged."""
    monkeypatch.setattr("omino.solver.sweep.states._FEW", 0)
    monkeypatch.setattr("omino.solver.sweep.run._MIN_MERGED", 1)


@pytest.fixture(scope="module", params=[random_puzzle, varied_puzzle])
def cases(request):
    return [case(seed, request.param) for seed in SEEDS]


@pytest.fixture(scope="module")
def searched(cases):
    """The cases that get past the visible proofs, as the searches meet them."""
    problems = ((finished(problem_of(p, placed)), ways) for p, _, placed, ways in cases)
    return [(p, ways) for p, ways in problems if not (p.is_done or finished(obstacle(p)))]


def test_the_cases_are_a_fair_mix(cases, searched):
    assert sum(len(ways) > 1 for *_, ways in cases) > 60
    assert sum(bool(solutions and not ways) for _, solutions, _, ways in cases) > 15
    assert sum(not ways for _, ways in searched) > 10


@pytest.fixture(params=[True, False], ids=["looking ahead", "sweeping"])
def either_search(request, monkeypatch):
    """On puzzles this small the lookahead would win every race."""
    if not request.param:
        for module in ("counting", "streaming"):
            monkeypatch.setattr(f"omino.solver.{module}.suits_lookahead", lambda problem: False)


def test_verdicts_and_counts(cases, either_search):
    for puzzle, _, placed, ways in cases:
        answer = ask(Count(puzzle, placed))
        assert (answer.all, answer.distinct) == (len(ways), distinct_count(puzzle, ways)), puzzle
        assert answer.verdict is (Verdict.SOLVED if ways else Verdict.IMPOSSIBLE)
        assert answer.solution in ways if ways else answer.reason is not None


def test_lists_hold_one_of_each_distinct_solution(cases, either_search):
    for puzzle, _, placed, ways in cases[::2]:
        listed = ask(ListSolutions(puzzle, placed, limit=20))
        assert set(listed) <= set(ways)
        assert len(listed) == min(20, distinct_count(puzzle, ways))
        assert len({canonical_solution(puzzle, solution) for solution in listed}) == len(listed)


@pytest.mark.parametrize("glances", [True, False])
def test_advice_takes_back_the_fewest_pieces(cases, monkeypatch, glances):
    if not glances:
        monkeypatch.setattr("omino.solver.finding._TRIES", 0)
        monkeypatch.setattr("omino.solver.fewest._TRIES_A_RUNG", 0)
        monkeypatch.setattr("omino.solver.lookahead._MAX_PLACEMENTS", -1)
    for puzzle, solutions, placed, ways in cases:
        advice = ask(Advise(puzzle, placed))
        assert advice.answer.verdict is (Verdict.SOLVED if ways else Verdict.IMPOSSIBLE)
        if not solutions:
            assert (advice.plan, advice.take_back, advice.is_fewest) == (None, frozenset(), False)
            continue
        assert advice.plan in solutions
        assert advice.take_back == placed - advice.plan
        assert len(advice.take_back) == min(len(placed - s) for s in solutions), puzzle
        assert advice.is_fewest == (not ways)
        if advice.plan != placed:
            assert advice.cell in advice.placement
            assert advice.placement in advice.plan - placed


def test_the_backtracker_finds_each_tiling_once(cases):
    for puzzle, _, placed, ways in cases:
        problem = finished(problem_of(puzzle, placed))
        walk = () if finished(obstacle(problem)) else Backtracker(problem).walk()
        found = [placed | rest for rest in walk if rest is not None]
        assert len(found) == len(ways)
        assert set(found) == set(ways)


def test_looking_ahead_finds_each_tiling_once(searched):
    for problem, ways in searched:
        found = [item for item in Lookahead(problem).solutions() if isinstance(item, frozenset)]
        assert (len(found), set(found)) == (len(ways), set(ways))


@pytest.mark.parametrize("width", [2, 1000])
def test_a_sweep_of_any_order_and_width_loses_nothing(searched, width):
    chance = Random(width)
    for problem, ways in searched:
        cover = finished(cover_of(problem))
        order = chance.sample(range(len(cover.cells)), len(cover.cells))
        plan = finished(plan_of(cover, order, [Root()], Meter()))
        tally, trails = CountGoal(), TilingGoal()
        for goal in (tally, trails):
            finished(Sweep(plan, goal, Meter(), width).run())
        found = {problem.placed | cover.tiling(laid) for laid in trails.taken()}
        assert (tally.total, found) == (len(ways), set(ways))


def test_beams_find_real_tilings_and_refute_only_dead_positions(searched):
    for problem, ways in searched:
        beams = Beams(finished(tables_of(problem, Meter())), Meter())
        while (rest := finished(beams.attempt())) is None and not beams.is_refuted:
            pass
        assert problem.placed | rest in ways if rest else not ways


def test_with_no_memory_a_count_is_right_or_absent(cases, monkeypatch):
    monkeypatch.setattr(limits, "SWEEP_BYTES", 0)
    answers = [(ask(Count(puzzle, placed)), ways) for puzzle, _, placed, ways in cases[:60]]
    assert all(answer.all in (None, len(ways)) for answer, ways in answers)
    assert all((answer.verdict is Verdict.SOLVED) == bool(ways) for answer, ways in answers)
    assert {answer.reason.key for answer, _ in answers if answer.all is None} == {"reason.memory"}
