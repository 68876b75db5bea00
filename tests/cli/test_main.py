import io
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

import omino
from omino.cli import main
from omino.text import catalogue


@pytest.mark.parametrize("argv", [[], ["juggle"], ["solve"], ["generate", "--size", "seven"]])
def test_wrong_arguments_get_one_line_and_exit_code_2(argv, capsys):
    assert main(argv) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), err[:5]) == ("", 1, "omino")


def test_a_reader_that_has_gone_causes_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "omino", "generate", "--size=4", "--rows=2", "--cols=4"]
    folder = Path(omino.__file__).parents[1]
    done = subprocess.run(command, cwd=folder, stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_list_comes_as_it_goes_and_ends_with_its_reader():
    command = [sys.executable, "-m", "omino", "solve", "-", "--all", "--seconds", "inf"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=Path(omino.__file__).parents[1], **pipes) as listing:
        listing.stdin.write(b"12x12\nPieces: I2*72")
        listing.stdin.close()
        assert len(listing.stdout.readline().split()) == 12
        listing.stdout.close()
        assert (listing.wait(60), listing.stderr.read()) == (1, b"")


def test_a_terminal_shows_progress_and_never_within_a_solution(monkeypatch):
    screen = io.StringIO()
    screen.isatty = lambda: True
    monkeypatch.setattr("omino.cli.terminal._REDRAW_SECONDS", 0)
    with redirect_stdout(screen), redirect_stderr(screen):
        assert main(["solve", "3x20", "--all"]) == 0
    _note, *lines = screen.getvalue().split("\n")
    assert catalogue()("cli.found", count=1) in screen.getvalue()
    shown = [line.rpartition("\r")[2] for line in lines]
    assert [len(line.split()) for line in shown[:8]] == [20, 20, 20, 0] * 2
