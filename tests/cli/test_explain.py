import json

import pytest

from omino.cli import main
from omino.text import catalogue, languages
from tests.many import compact_file, many_shapes

BAR, DOMINO = {"shape": ["###"]}, {"shape": ["##"]}


@pytest.fixture
def explain(capsys, tmp_path):
    def run(data, *flags):
        (path := tmp_path / "puzzle.json").write_text(json.dumps(data))
        assert main(["explain", str(path), *flags]) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("grade", [1, 2, 3, 4])
def test_the_steps_of_a_generated_puzzle_are_its_solution(explain, capsys, grade):
    assert main(["generate", "--logic", str(grade), "--seed", "1", "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    for language in languages():
        told = json.loads(explain(data, "--json", "--lang", language))
        assert told["grade"] == max(step["grade"] for step in told["steps"]) == grade
        assert sorted(step["cells"] for step in told["steps"]) == sorted(data["solution"])
        assert all(step["text"].endswith(".") for step in told["steps"])


def test_a_step_asks_answers_and_places(explain):
    data = {"board": ["#####"], "pieces": [DOMINO, BAR | {"marks": [[0, 4]]}]}
    assert json.loads(explain(data, "--json"))["steps"][0] == {
        "grade": 1,
        "cells": [[0, 2], [0, 3], [0, 4]],
        "text": "In how many ways can piece #2 cover its mark? There is only one way."
        " So piece #2 goes on (1, 3) (1, 4) (1, 5).",
    }
    assert "Шаг 2 (уровень 1)" in explain(data, "--lang", "ru")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ({"board": ["#####"], "pieces": [DOMINO, BAR]}, "No step of grade 1 to 4"),
        ({"board": ["##", "##"], "pieces": [BAR, {"shape": ["#"]}]}, "#1 has nowhere to go"),
        ({"board": ["###"], "pieces": [DOMINO], "gaps": True}, "not defined"),
    ],
)
def test_a_puzzle_without_a_grade_says_why(explain, data, words):
    assert json.loads(explain(data, "--json")) == {"grade": None, "steps": []}
    assert words in explain(data)


def test_a_puzzle_with_too_many_placements_is_refused(capsys, tmp_path):
    (path := tmp_path / "puzzle.json").write_text(compact_file(many_shapes(1000)))
    assert main(["explain", str(path), "--json"]) == 2
    assert capsys.readouterr() == ("", f"omino: {catalogue()('explain.too_large')}\n")
