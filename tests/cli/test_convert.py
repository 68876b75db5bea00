import io
import json
import sys

import pytest

from omino.cli import main

LISTING = "Ёлка\n\nA A B B\nA A B B\n\nA A A A\nB B B B\n"


@pytest.fixture
def convert(tmp_path, capsys):
    def run(content, *flags):
        path = tmp_path / "puzzle.txt"
        path.write_bytes(content.encode("utf-16"))
        return main(["convert", str(path), *flags]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_it_prints_the_puzzle_file_and_says_on_standard_error_what_it_chose(convert, flags):
    code, out, err = convert(LISTING, *flags)
    data = json.loads(out)
    assert (code, data["title"], data["board"]) == (0, "Ёлка", ["####", "####"])
    assert data["pieces"] == [{"shape": ["##", "##"], "copies": 2}]
    assert "the first of 2 solutions" in err


def test_to_text_and_to_svg(convert):
    assert convert(LISTING, "--to", "text")[1] == "Ёлка\n\nO O A A\nO O A A\n"
    assert convert(LISTING, "--to", "svg")[1].startswith("<svg ")


def test_a_board_without_pieces_is_bad_input(convert):
    code, out, err = convert("####\n####")
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert "pieces are missing" in err


@pytest.mark.parametrize("command", ["convert", "solve", "count"])
def test_every_command_reads_standard_input_in_any_format(command, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(LISTING.encode("utf-16"))))
    assert main([command, "-", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)


def test_a_missing_huge_or_unreadable_file_is_one_line_and_exit_code_2(tmp_path, capsys):
    (tmp_path / "huge").write_bytes(b"#" * 3_000_000)
    for name, words in [("absent", "no such file"), ("huge", "1 MB"), ("", "cannot be read")]:
        assert main(["convert", str(tmp_path / name)]) == 2
        (line,) = capsys.readouterr().err.splitlines()
        assert words in line


def test_closed_standard_input_is_an_empty_file(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", None)
    assert main(["convert", "-"]) == 2
    assert capsys.readouterr().err.endswith("The file is empty.\n")


BLOCKED = "1 1 X 2\n1 1 2 2\nX 3 3 2\n3 3 X X"


@pytest.mark.parametrize("command", ["convert", "solve", "count"])
def test_an_unsure_symbol_is_refused_until_a_flag_settles_it(command, tmp_path, capsys):
    path = tmp_path / "blocked.txt"
    path.write_text(BLOCKED)
    assert main([command, str(path)]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert 'Line 1: "X"' in err
    assert "--cell X, --hole X" in err
    assert main([command, "--hole", "X", str(path)]) == 0


def test_the_flags_say_what_symbols_mean(convert):
    def board(text, *flags):
        return json.loads(convert(text, *flags)[1])["board"]

    assert board(BLOCKED, "--hole", "X") == ["##.#", "####", ".###", "##.."]
    assert board(BLOCKED, "--piece", "X") == ["####"] * 4
    assert board("#..\n..*\nPieces: L3", "--cell", ".", "--hole", "#*") == [".##", "##."]
    assert board("1 1 10\n10 0 0", "--hole", "10") == ["##.", ".##"]
    assert convert(BLOCKED, "--hole", "X", "--cell", "X")[0] == 2
    assert '"Q"' in convert(BLOCKED, "--hole", "X Q")[2]


@pytest.mark.parametrize("flags", [(), ("--json",), ("--to", "text"), ("--to", "svg")])
def test_a_title_cannot_steer_the_terminal(convert, flags):
    title = "a\x1b[2J\x9b\x7f\u202e\u2066\u200f\u2028b"
    puzzle = {"board": ["#"], "pieces": [{"shape": ["#"]}], "title": title, title: 1}
    code, out, err = convert(json.dumps(puzzle), *flags)
    assert code == 0
    assert (out + err).replace("\n", "").isprintable()
    assert "--to" in flags or json.loads(out)["title"] == title
