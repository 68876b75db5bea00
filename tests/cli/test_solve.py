import json

import pytest

from omino.cli import main
from omino.formats.puzzle_file import format_puzzle, puzzle_from_data
from omino.formats.text import format_grid
from omino.rules.cells import rectangle
from omino.rules.check import with_solution
from omino.text import catalogue
from tests.naive import distinct_count
from tests.solver.puzzles import DOMINO, by_any, drawn, hexomino_rectangle, pentominoes

ENDLESS = by_any(rectangle(12, 12), [DOMINO])


@pytest.fixture
def omino(tmp_path, capsys):
    def run(command, puzzle, *flags):
        path = tmp_path / "puzzle.json"
        path.write_text(puzzle if isinstance(puzzle, str) else format_puzzle(puzzle))
        return main([command, str(path), *flags]), *capsys.readouterr()

    return run


def test_a_solution_can_be_put_back_in_the_file(omino):
    puzzle = drawn("### ###", "##", "##", given=[frozenset({(0, 0), (1, 0)})])
    code, out, err = omino("solve", puzzle, "--json")
    answer = json.loads(out)
    assert (code, err, list(answer)) == (0, "", ["verdict", "solution", "reason"])
    assert (answer["verdict"], len(answer["solution"])) == ("solved", 2)
    data = {**json.loads(format_puzzle(puzzle)), "solution": answer["solution"]}
    assert puzzle_from_data(data).solution is not None


def test_a_solution_is_drawn_for_people(omino):
    assert omino("solve", drawn("## ##", "## ##")) == (0, "Solved.\nO O\nO O\n", "")


@pytest.mark.parametrize(
    ("puzzle", "words"),
    [
        (drawn("###", "##"), "3 cells to fill, but the pieces cover 2"),
        (drawn("###.#", ("##", 2)), "row 0, column 4"),
        (drawn("### ###", "##", "####"), "has nowhere to go. Its shape is ####"),
    ],
)
def test_impossible_is_an_answer_with_a_reason(omino, puzzle, words):
    code, out, _ = omino("solve", puzzle, "--json")
    answer = json.loads(out)
    assert (code, answer["verdict"], answer["solution"]) == (0, "impossible", None)
    assert words in answer["reason"]
    assert omino("solve", puzzle)[1] == f"Impossible. {answer['reason']}\n"
    assert json.loads(omino("count", puzzle, "--json")[1]) == {"all": 0, "distinct": 0}


def test_counts(omino):
    assert omino("count", pentominoes(3, 20), "--json") == (0, '{"all": 8, "distinct": 2}\n', "")
    assert omino("count", pentominoes(4, 15))[1].startswith("Solutions: 1,472\n")


def test_no_time_means_unknown(omino):
    code, out, _ = omino("solve", hexomino_rectangle(), "--seconds", "0", "--json")
    assert (code, json.loads(out)["verdict"]) == (0, "unknown")
    code, out, _ = omino("count", hexomino_rectangle(), "--seconds", "0", "--json")
    assert (code, json.loads(out)) == (0, {"all": None, "distinct": None})
    assert "ran out of time" in omino("count", hexomino_rectangle(), "--seconds", "0")[1]


@pytest.mark.parametrize("seconds", ["-1", "nan", "soon"])
def test_bad_seconds_are_bad_input(omino, seconds):
    code, out, err = omino("solve", drawn("#", "#"), f"--seconds={seconds}")
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert "--seconds" in err


@pytest.mark.parametrize("command", ["solve", "count"])
def test_a_bad_file_is_bad_input(omino, command):
    code, out, err = omino(command, '{"board": ["#"]', "--json")
    assert (code, out, err.count("\n")) == (2, "", 1)


def test_all_lists_each_distinct_solution_as_solve_writes_one(omino):
    puzzle = pentominoes(3, 20)
    code, out, err = omino("solve", puzzle, "--all", "--json")
    listed = json.loads(out)
    assert (code, err, list(listed), listed["complete"]) == (0, "", ["solutions", "complete"], True)
    assert listed["solutions"][0] == json.loads(omino("solve", puzzle, "--json")[1])["solution"]
    data = json.loads(format_puzzle(puzzle))
    tilings = [puzzle_from_data(data | {"solution": each}).solution for each in listed["solutions"]]
    assert len(tilings) == distinct_count(puzzle, tilings) == 2
    *grids, last = omino("solve", puzzle, "--all")[1].split("\n\n")
    assert grids == [format_grid(puzzle, tiling) for tiling in tilings]
    assert last == catalogue()("cli.all.complete", n=2) + "\n"


def test_all_of_none_is_complete_only_when_that_is_proved(omino):
    impossible = omino("solve", drawn("###", "##"), "--all", "--json")
    assert json.loads(impossible[1]) == {"solutions": [], "complete": True}
    unknown = omino("solve", hexomino_rectangle(), "--all", "--json", "--seconds", "0")
    assert json.loads(unknown[1]) == {"solutions": [], "complete": False}


def test_all_says_when_the_time_ran_out(omino):
    endless = with_solution(ENDLESS, [DOMINO.at((r, c)) for r, c in ENDLESS.board if c % 2 == 0])
    code, out, err = omino("solve", endless, "--all", "--json", "--seconds", "0.2")
    listed = json.loads(out)
    said = catalogue()("cli.all.time", n=len(listed["solutions"]))
    assert (code, listed["complete"], err) == (0, False, f"omino: {said}\n")
    *grids, last = omino("solve", endless, "--all", "--seconds", "0.2")[1].split("\n\n")
    assert last == catalogue()("cli.all.time", n=len(grids)) + "\n"


def test_a_size_stands_for_a_file_that_holds_it_unless_one_has_that_name(
    omino, capsys, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)
    assert main(["count", "3x20", "--json"]) == 0
    assert capsys.readouterr().out == omino("count", "3x20", "--json")[1]
    (tmp_path / "3x20").write_text("1x2\nPieces: I2")
    assert main(["count", "3x20", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["all"] == 1
    assert main(["count", "6x10.txt"]) == 2
    assert catalogue()("cli.no_file") in capsys.readouterr().err
