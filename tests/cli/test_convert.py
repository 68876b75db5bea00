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
        path.write_bytes(content.encode("cp1251"))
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
