"""The browser's runtime has another numpy, another Python, and integers of 32 bits by default."""

from tests.solver.transcript import lines
from tools.wasm import run_python


def test_pyodide_gives_the_same_answers_in_the_same_number_of_steps():
    done = run_python("-m", "tests.solver.transcript")
    assert done.stderr == ""
    there = done.stdout.splitlines()
    assert there == list(lines())
    classic, tetrominoes, dominoes = (int(line.split()[0]) for line in there[:3])
    assert classic == 1472
    assert 2**32 < tetrominoes < 2**64 < dominoes
