import datetime
import json

import pytest

from omino.cli import main


def printed(capsys, *argv):
    assert main(argv) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_the_file_of_a_date_has_its_cells_as_holes(flags, capsys, tmp_path):
    text = printed(capsys, "calendar", "2027-10-06", *flags)
    assert json.loads(text)["board"] == [
        "######.",
        "###.##.",
        "#####.#",
        *["#######"] * 3,
        "###....",
    ]
    (path := tmp_path / "date.json").write_text(text)
    assert json.loads(printed(capsys, "count", str(path), "--json")) == {"all": 7, "distinct": 7}


def test_the_weekday_is_a_third_hole(capsys):
    data = json.loads(printed(capsys, "calendar", "2027-01-02", "--weekday", "--json"))
    assert (data["board"][-1], len(data["pieces"])) == ("....##.", 10)


def test_without_a_date_it_is_today(capsys):
    days = [datetime.date.today()]
    text = printed(capsys, "calendar")
    days.append(datetime.date.today())
    assert text in [printed(capsys, "calendar", day.isoformat()) for day in days]


@pytest.mark.parametrize("date", ["2027-02-29", "01/02/2027", "25 January", ""])
def test_what_is_no_date_is_refused(date, capsys):
    assert main(["calendar", date]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
