"""The `omino` commands that the manual shows, run in order in an empty folder."""

import json
import re
import shlex
from pathlib import Path
from types import SimpleNamespace

import pytest

from omino.cli import main, play
from omino.cli.server import SiteServer

ROOT = Path(__file__).resolve().parents[2]


def commands(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    blocks = re.findall(r"^```sh\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    lines = (line for block in blocks for line in block.splitlines())
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("omino ")]


@pytest.fixture
def served(tmp_path, monkeypatch):
    """The servers that `omino play` started: on a free port, and stopped at once."""
    servers = []
    (tmp_path / "index.html").touch()
    monkeypatch.setattr(play, "_BUNDLED", tmp_path)
    monkeypatch.setattr(play, "PORT", 0)
    monkeypatch.setattr(SiteServer, "serve_forever", lambda server: servers.append(server))
    serve = play.serve
    monkeypatch.setattr(play, "serve", lambda site, port, _, t: serve(site, port, False, t))
    return servers


@pytest.mark.parametrize("page", ["README.md", "README.ru.md", "docs/cli.md"])
def test_every_command_shown_succeeds(page, served, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("omino.api.making.os", SimpleNamespace(urandom=bytes))  # Seed 0.
    shown = commands(page)
    assert shown
    for words in shown:
        argv, target = (words[:-2], words[-1]) if ">" in words else (words, None)
        assert main(argv) == 0, words
        printed = capsys.readouterr().out
        assert json.loads(printed) if "--json" in argv else printed.strip()
        if target:
            Path(target).write_text(printed, encoding="utf-8")
    assert len(served) == sum(words[0] == "play" for words in shown)
