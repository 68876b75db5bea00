"""Two years of today's puzzle: each has its grade, and none repeats, even turned or mirrored."""

import datetime
from dataclasses import replace

from omino import designer, reasoner
from omino.designer.likeness import likeness
from omino.protocol.designing import LogicDaily
from omino.protocol.reasoning import Explain
from omino.protocol.steps import finished
from omino.puzzles.today import day_plan, gentler_grade
from tests.bench import Figure

SECONDS = 600
_DAYS = 731


def measure(data):
    puzzles, off_grade, eased_grades = [], 0, []
    for day in range(_DAYS):
        date = datetime.date(2026, 12, 25) + datetime.timedelta(day)
        _, board, size, grade = day_plan(date)
        puzzles.append(finished(designer.steps(LogicDaily(date, board, size, grade))))
        off_grade += finished(reasoner.steps(Explain(puzzles[-1]))).grade != grade
        if gentler := gentler_grade(date):
            eased = finished(designer.steps(LogicDaily(date, board, size, grade, gentler)))
            eased_grades.append((finished(reasoner.steps(Explain(eased))).grade, gentler))
    yield Figure(f"Of {_DAYS} dates, those with another grade than planned", off_grade, at_most=0)
    yield Figure("The highest grade with more marks", max(eased_grades)[0], at_most=2)
    yield Figure("Those that no marks bring to grade 1", eased_grades.count((2, 1)))
    yield Figure("Repeated puzzles", _DAYS - len(set(map(likeness, puzzles))), at_most=0)
    bare = (replace(p, stacks=tuple(replace(s, marks=()) for s in p.stacks)) for p in puzzles)
    yield Figure("Repeated outlines with the same pieces", _DAYS - len(set(map(likeness, bare))))
