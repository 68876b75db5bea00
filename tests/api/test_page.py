"""The examples of docs/python.md, here and in the browser's runtime."""

import doctest
import re
from pathlib import Path

import omino
from tools.wasm import run_python

PAGE = Path(__file__).resolve().parents[2] / "docs" / "python.md"
SCRIPT = r"""
import itertools, zlib, omino
for text in "4x15", "10x10\nPieces: I2*50", "7x7\nPieces: I3*16\nGaps: yes":
    some = itertools.islice(omino.solutions(omino.read(text)), 400)
    print(zlib.crc32(repr([solution.pieces for solution in some]).encode()))
puzzle = omino.generate(logic=2, seed=5)
print(omino.explain(puzzle, lang="ru"), *(omino.write(puzzle, f) for f in ("file", "text", "svg")))
"""


def test_the_examples_give_what_the_page_shows():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


def test_the_page_names_all_that_is_offered():
    assert set(omino.__all__) <= set(re.findall(r"\w+", PAGE.read_text(encoding="utf-8")))


def test_pyodide_gives_the_same(capsys):
    exec(SCRIPT, {})
    examples = "\nimport doctest; doctest.testfile('docs/python.md', False, encoding='utf-8')"
    there = run_python("-c", SCRIPT + examples.replace("docs/python.md", PAGE.as_posix()))
    assert (there.stderr, there.stdout) == ("", capsys.readouterr().out)
