import os
import subprocess
import sys
from pathlib import Path

import pytest

import omino
from omino.cli import main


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
