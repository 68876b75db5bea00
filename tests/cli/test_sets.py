import json

import pytest

from omino.cli import main
from omino.designer.likeness import likeness
from omino.formats.set_file import format_set, set_from_data
from omino.formats.set_link import format_set_link
from omino.protocol.steps import finished
from omino.reasoner.chain import explain
from omino.rules.check import is_solution
from omino.rules.puzzle_set import PuzzleSet
from tests.drawn import drawn_puzzle

PAIR = PuzzleSet(
    "<b>Pair</b>", (drawn_puzzle("AAB ABB"), drawn_puzzle("AAAA BBBB")), False, id="class-5b"
)


@pytest.fixture
def run(capsys):
    def run(line, *more):
        return main([*line.split(), *map(str, more)]), *capsys.readouterr()

    return run


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "set.json"
    path.write_text(format_set(PAIR))
    return path


def test_a_set_is_repeatable_all_different_and_runs_from_easy_to_hard(run):
    line = "generate --rows 5 --cols 5 --logic 2 --count 6 --seed 4 --json"
    code, out, err = run(line)
    assert (code, out, err) == run(line)
    puzzles = set_from_data(json.loads(out)).puzzles
    assert len(json.loads(out)["id"]) == 16
    assert len(set(map(likeness, puzzles))) == 6
    chains = [finished(explain(puzzle)) for puzzle in puzzles]
    assert {chain.grade for chain in chains} == {2}
    wrong = [sum(1 + len(r.forced) for s in c.steps for r in s.refutations) for c in chains]
    assert wrong == sorted(wrong)
    assert wrong[0] < wrong[-1]


def test_no_two_puzzles_share_a_tiling_under_other_marks(run):
    out = run("generate --rows 5 --cols 5 --logic 1 --spare --count 10 --seed 10 --json")[1]
    seen = set()
    for puzzle in set_from_data(json.loads(out)).puzzles:
        tiling, images = puzzle.solution, set()
        for step in range(8):
            tiling = frozenset(
                frozenset((c, r if step == 4 else 4 - r) for r, c in cells) for cells in tiling
            )
            images.add(tiling)
        assert not images & seen
        seen |= images


def test_a_small_board_gives_its_rare_puzzles_too(run):
    _, out, _ = run("generate --size 4 --rows 4 --cols 4 --count 8 --seed 1 --json")
    puzzles = set_from_data(json.loads(out)).puzzles
    assert len(set(map(likeness, puzzles))) == 8
    assert all(is_solution(puzzle, puzzle.solution) for puzzle in puzzles)


@pytest.mark.parametrize(
    ("flags", "code", "words"),
    [
        ("--size 4 --rows 2 --cols 4 --count 4", 1, "only 3 different puzzles, not 4"),
        ("--rows 7 --cols 7 --count 3 --seed 1", 1, "--seed 1 --count 3"),
        ("--count 0", 2, "from 1 to 100"),
        ("--count 101", 2, "from 1 to 100"),
    ],
)
def test_a_count_that_cannot_be_met_says_so(run, flags, code, words):
    found, out, err = run(f"generate --json {flags}")
    assert (found, out) == (code, "")
    assert words in err


def test_without_json_the_puzzles_are_drawn_in_turn(run):
    _, out, _ = run("generate --rows 5 --cols 4 --count 2 --seed 1")
    assert out.index("puzzle 1 from seed 1") < out.index("puzzle 2 from seed 1")


@pytest.mark.parametrize("flags", ["", "--json", "--json --to html"])
def test_convert_writes_a_set_file(run, file, flags):
    assert set_from_data(json.loads(run(f"convert {flags}", file)[1])) == PAIR


def test_a_worksheet_gets_the_answers_that_the_file_lacks(run, file):
    whole = run("convert --to html", file)[1]
    assert "&lt;b&gt;Pair" in whole
    data = json.loads(file.read_text())
    del data["puzzles"][1]["solution"]
    file.write_text(json.dumps(data))
    assert run("convert --to html", file) == (0, whole, "")
    data["puzzles"][1]["board"] = ["###", "###", "##."]
    file.write_text(json.dumps(data))
    assert (
        "Puzzle 2 gets no answer. This puzzle has no solution." in run("convert --to html", file)[2]
    )


@pytest.mark.parametrize("line", ["solve", "explain", "convert --to svg"])
def test_what_takes_one_puzzle_names_a_set(run, file, line):
    code, out, err = run(line, file)
    assert (code, out) == (2, "")
    assert "is a set" in err


def test_where_one_puzzle_is_needed_a_sets_file_or_link_is_named(run, file):
    for text in format_set(PAIR), f"https://example.org/#{format_set_link(PAIR)}":
        file.write_text(text)
        code, _, err = run("solve", file)
        assert code == 2
        assert "set of 2 puzzles" in err
