import datetime
import json
import pickle
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import omino
from omino import api
from omino.cli import main
from tests.solver.puzzles import hexomino_rectangle

CLASSIC = omino.read("3x20")


def loaded_by(code):
    script = f"import sys; old = set(sys.modules); {code}; print(*set(sys.modules) - old)"
    folder = Path(omino.__file__).parents[1]
    return subprocess.check_output([sys.executable, "-c", script], cwd=folder, text=True).split()


def test_the_import_loads_nothing_and_only_a_search_loads_numpy():
    assert loaded_by("import omino") == ["omino"]
    calls = "omino.write(omino.calendar(), 'svg'), omino.explain(omino.generate(logic=1, seed=1))"
    assert "numpy" not in loaded_by(f"import omino; omino.read('6x10'), {calls}")


def test_the_package_offers_the_interface_and_nothing_else():
    assert omino.__all__ == api.__all__
    assert set(dir(omino)) == {*api.__all__, "__version__"}
    assert not hasattr(omino, "core_of")


def test_text_bytes_and_a_path_read_alike(tmp_path):
    (path := tmp_path / "board.txt").write_bytes("3x20\r\n".encode("utf-16"))
    assert omino.read(path) == omino.read(path.read_bytes()) == CLASSIC
    assert (len(CLASSIC.board), len(CLASSIC.pieces), len(CLASSIC.notes)) == (60, 12, 1)
    with pytest.raises(omino.InputError, match="Path"):
        omino.read(str(path))
    with pytest.raises(FileNotFoundError):
        omino.read(tmp_path / "absent")


def test_an_unsure_symbol_is_refused_until_it_is_given_a_meaning():
    drawing = "1 1 X 2\n1 1 2 2\nX 3 3 2\n3 3 X X"
    with pytest.raises(omino.InputError, match="hole='X'"):
        omino.read(drawing)
    assert len(omino.read(drawing, hole="X").board) == 12


@pytest.mark.parametrize(
    "call",
    [
        lambda: omino.read(""),
        lambda: omino.read(b"\x89PNG\r\n\x1a\n"),
        lambda: omino.read("####\n####"),
        lambda: omino.read(60),
        lambda: omino.read("6x10", hole=["X"]),
        lambda: omino.read("6x10", hole="X", cell="X"),
        lambda: omino.count("6x10"),
        lambda: omino.solutions(None),
        lambda: omino.solutions(CLASSIC, seconds=-1),
        lambda: omino.solve(CLASSIC, seconds=float("nan")),
        lambda: omino.count(CLASSIC, seconds="5"),
        lambda: omino.explain(CLASSIC, lang="xx"),
        lambda: omino.write(CLASSIC, form="pdf"),
        lambda: omino.write("6x10"),
        lambda: omino.write(omino.generate(count=2, seed=1), "svg"),
        lambda: omino.solve(omino.generate(count=2, seed=1)),
        lambda: omino.calendar("2027-02-29"),
        lambda: omino.calendar(20270101),
        lambda: omino.generate(size=7),
        lambda: omino.generate(rows=0),
        lambda: omino.generate(rows=2.5),
        lambda: omino.generate(rows=7, cols=7),
        lambda: omino.generate(moves="flip"),
        lambda: omino.generate(logic=5),
        lambda: omino.generate(logic=1, level=1),
        lambda: omino.generate(spare=True),
        lambda: omino.generate(count=0),
        lambda: omino.generate(rows=1, cols=5, count=2),
    ],
)
def test_bad_input_raises_the_one_error(call):
    with pytest.raises(omino.InputError) as caught:
        call()
    assert isinstance(caught.value, ValueError)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value) != ""


def test_values_tell_the_rules_and_the_id_that_their_files_hold():
    rules = [omino.read(f"2x3\nPieces: I2*2\n{line}") for line in ("Gaps: yes", "Use: some")]
    assert [(each.use, each.gaps) for each in rules] == [("all", True), ("some", False)]
    made = omino.generate(rows=4, cols=5, count=2, seed=1)
    assert f'"id": "{made.id}"' in omino.write(made)


def test_each_search_tells_in_its_own_way_that_the_time_ran_out():
    hard = omino.Puzzle(hexomino_rectangle())
    assert omino.solve(hard, seconds=0)[:2] == ("unknown", None)
    assert omino.count(hard, seconds=0) == (None, None)
    with pytest.raises(TimeoutError):
        omino.explain(hard, seconds=0)
    with pytest.raises(TimeoutError):
        omino.generate(logic=4, seconds=0)


@pytest.mark.parametrize("options", [{"logic": 2}, {"count": 3, "size": 4, "rows": 4}])
def test_generate_gives_the_commands_file_and_it_reads_back(options, capsys):
    flags = [f"--{name}={value}" for name, value in options.items()]
    assert main(["generate", *flags, "--seed=4", "--json"]) == 0
    made = omino.generate(**options, seed=np.int64(4))
    assert omino.write(made, "json") == capsys.readouterr().out
    assert json.loads(omino.write(omino.read(omino.write(made)))) == json.loads(omino.write(made))


def test_a_set_is_its_puzzles_in_order():
    made = omino.generate(count=3, seed=1)
    assert list(omino.read(omino.write(made))) == [made[n] for n in range(len(made))]


def test_a_calendar_takes_a_date_in_each_usual_form():
    dates = datetime.date(2027, 1, 25), datetime.datetime(2027, 1, 25, 23), "2027-01-25"
    assert len({omino.calendar(date, weekday=True) for date in dates}) == 1


def drawn(svg):
    return [ElementTree.tostring(part) for part in ElementTree.fromstring(svg)]


def test_a_puzzle_shows_itself_unsolved_and_a_solution_solved():
    puzzle = omino.generate(seed=1)
    assert "#" in str(puzzle)
    assert "#" not in str(puzzle.solution)
    assert drawn(puzzle._repr_svg_()) != drawn(omino.write(puzzle, "svg"))
    assert drawn(puzzle.solution._repr_svg_()) == drawn(omino.write(puzzle, "svg"))
    assert float(ElementTree.fromstring(CLASSIC._repr_svg_()).get("width")) <= 640
    assert pickle.loads(pickle.dumps(puzzle.solution)) == puzzle.solution


def test_a_worksheet_without_an_answer_warns():
    with pytest.warns(UserWarning, match="1"):
        assert "<svg" in omino.write(omino.read("2x3\nPieces: I4 I2"), "html")
