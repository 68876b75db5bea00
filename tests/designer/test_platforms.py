"""One seed gives one puzzle, here and in the browser's runtime, whose words have 32 bits."""

from tools.wasm import run_python

SCRIPT = """
import datetime
from omino import designer
from omino.formats.puzzle_file import format_puzzle
from omino.protocol.designing import Design, LogicDaily, Recipe
from omino.protocol.steps import finished
from omino.puzzles.today import day_plan
from omino.rules.shape import Moves

recipes = [Recipe(size, 6, 10, moves) for size in (4, 5, 6) for moves in Moves] + [
    Recipe(5, 3, 100),
    Recipe(6, 12, 12, different=True),
    Recipe(4, 4, 6, unique=True),
    Recipe(5, 5, 8, level=3),
    Recipe(6, 6, 8, Moves.ROTATE, True, True, 4),
    Recipe(4, 4, 6, logic=1, spare=True),
    Recipe(5, 5, 8, different=True, logic=3),
]
for number, recipe in enumerate(recipes):
    print(format_puzzle(finished(designer.steps(Design(recipe, (-7) ** (3 * number)))).puzzle))
day = datetime.date(2027, 1, 2)
for eased_to in (None, 2):
    print(format_puzzle(finished(designer.steps(LogicDaily(day, *day_plan(day)[1:], eased_to)))))
"""


def test_pyodide_makes_the_same_puzzles(capsys):
    exec(SCRIPT, {})
    here = capsys.readouterr().out
    there = run_python("-c", SCRIPT)
    assert (there.stderr, there.stdout) == ("", here)
    assert len(set(here.splitlines())) == 18
