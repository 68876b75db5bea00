"""A released date's logic puzzle never changes. If a pin fails, mend the code and not the pin."""

import datetime
import hashlib
from itertools import pairwise

import pytest

from omino import designer, reasoner
from omino.jobs import timed_steps
from omino.protocol.designing import LogicDaily
from omino.protocol.reasoning import Explain
from omino.protocol.steps import finished
from omino.puzzles.today import day_plan, gentler_grade
from omino.text import catalogue, languages

MONDAY = datetime.date(2026, 12, 21)
PLANS = [day_plan(MONDAY + datetime.timedelta(day)) for day in range(731)]
PINS = {
    "2026-12-25": "42d5808bce0d",
    "2026-12-26": "dad8b223fd75",
    "2026-12-27": "4912a13f5d4c",
    "2026-12-28": "67f92b4ec7fa",
    "2026-12-29": "8bdc47182c5a",
    "2026-12-30": "e88abf79bd35",
    "2026-12-31": "dae6c0ae81d7",
    "2027-01-01": "e863d98a5185",
    "2027-01-02": "3b9637a0cdec",
    "2027-01-03": "d0fa7901ec0e",
    "2027-01-04": "f3ed8a5e9b91",
    "2027-01-05": "0ae471d2355c",
    "2027-01-06": "daa860961ac2",
    "2027-01-07": "f45e21f5c8da",
    "2027-03-01": "f440949ec478",
    "2027-06-22": "039fa7d533d0",
    "2027-10-13": "a917409df8c3",
    "2028-02-03": "aaf623f7910f",
    "2028-05-26": "d0df36c2c05d",
    "2028-09-16": "4d1843535b99",
    "2029-01-07": "cb82b5cdf301",
    "2029-04-30": "25f923f64172",
    "2029-08-21": "95b55ca7b2cb",
    "2029-12-12": "77dff97face2",
    "2030-04-04": "7f64d3a0fd69",
    "2030-07-26": "62fdb1e1c58d",
    "2030-11-16": "628847cb326e",
    "2031-03-09": "241dddff14e2",
}


def digest(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:12]


def todays(date):
    return finished(designer.steps(LogicDaily(date, *day_plan(date)[1:])))


def pin(puzzle):
    stacks = [(stack.shape.cells, stack.copies, sorted(stack.marks)) for stack in puzzle.stacks]
    return digest((stacks, puzzle.moves.value, sorted(map(sorted, puzzle.solution))))


@pytest.mark.parametrize("day", PINS)
def test_a_date_keeps_its_puzzle(day):
    date = datetime.date.fromisoformat(day)
    puzzle, plan = todays(date), day_plan(date)
    assert (pin(puzzle), puzzle.board) == (PINS[day], plan.board)
    assert finished(reasoner.steps(Explain(puzzle))).grade == plan.grade


@pytest.mark.parametrize("day", range(1, 7))
def test_more_marks_keep_the_pieces_marks_and_solution_at_a_gentler_grade(day):
    date = MONDAY + datetime.timedelta(day)
    puzzle, grade = todays(date), gentler_grade(date)
    eased = finished(designer.steps(LogicDaily(date, *day_plan(date)[1:], grade)))
    assert (eased.board, eased.solution) == (puzzle.board, puzzle.solution)
    assert [stack.shape for stack in eased.stacks] == [stack.shape for stack in puzzle.stacks]
    assert eased.marks.items() > puzzle.marks.items()
    assert finished(reasoner.steps(Explain(eased))).grade <= grade == (1 if day < 3 else 2)


@pytest.mark.parametrize("day", ["0001-01-01", "2028-02-29", "9999-12-31"])
def test_any_date_has_a_puzzle_and_a_slow_device_gets_the_same(day):
    date, hours = datetime.date.fromisoformat(day), iter(range(0, 10**9, 3600))
    puzzle = finished(timed_steps(LogicDaily(date, *day_plan(date)[1:]), lambda: next(hours)))
    assert puzzle == todays(date)
    assert finished(reasoner.steps(Explain(puzzle))).grade == day_plan(date).grade


def test_every_date_keeps_its_outline_and_grade():
    assert digest([(sorted(plan.board), plan.size, plan.grade) for plan in PLANS]) == "2376e2daf9d0"


def test_the_week_grows_harder_on_ever_other_outlines():
    assert [plan.grade for plan in PLANS[:7]] == [1, 2, 2, 3, 3, 4, 4]
    assert all(before.board != after.board for before, after in pairwise(PLANS))
    assert all(len(plan.board) % plan.size == 0 for plan in PLANS)
    assert all(plan.name_key in catalogue(each).entries for each in languages() for plan in PLANS)
