import threading
from contextlib import closing
from http.client import HTTPConnection

import pytest

from omino.cli import main, play
from omino.cli.server import SiteServer


@pytest.fixture
def site(tmp_path, monkeypatch):
    folder = tmp_path / "site"
    folder.mkdir()
    for name in ("index.html", "a.mjs", "a.wasm"):
        (folder / name).write_text(name)
    monkeypatch.setattr(play, "_BUNDLED", folder)
    monkeypatch.setattr(play, "_IN_CHECKOUT", tmp_path / "dist")
    return folder


@pytest.fixture
def server(site):
    with SiteServer(site, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def get(server, path, headers=None):
    with closing(HTTPConnection(*server.server_address)) as connection:
        connection.request("GET", path, headers=headers or {})
        response = connection.getresponse()
        return response.status, response.headers["Content-Type"], response.read()


def test_the_address_never_changes_because_saves_are_filed_under_it(server):
    assert (server.server_address[0], play.PORT) == ("127.0.0.1", 8531)


def test_modules_and_webassembly_get_the_types_that_browsers_insist_on(server):
    assert get(server, "/a.mjs") == (200, "text/javascript; charset=utf-8", b"a.mjs")
    assert get(server, "/a.wasm") == (200, "application/wasm", b"a.wasm")


def test_a_build_with_older_file_dates_still_reaches_the_browser(server):
    status, _, body = get(server, "/", {"If-Modified-Since": "Fri, 01 Jan 2100 00:00:00 GMT"})
    assert (status, body) == (200, b"index.html")


def test_nothing_outside_the_site_is_served(server, site):
    (site.parent / "beside.txt").write_text("not for the page")
    assert get(server, "/../beside.txt")[0] == 404


def test_a_busy_port_is_named_and_no_other_is_taken(server, capsys):
    assert main(["play", "--no-open", "--port", str(server.server_port)]) == 2
    assert f"port {server.server_port} is in use" in capsys.readouterr().err


@pytest.mark.usefixtures("site")
@pytest.mark.parametrize("port", ["-1", "65536"])
def test_an_impossible_port_is_refused(port, capsys):
    assert main(["play", "--no-open", "--port", port]) == 2
    assert f"not {port}" in capsys.readouterr().err


def test_an_unbuilt_checkout_says_how_to_build(site, capsys):
    (site / "index.html").unlink()
    assert main(["play", "--no-open"]) == 2
    assert "python build.py" in capsys.readouterr().err


@pytest.mark.usefixtures("site")
def test_the_browser_is_opened_at_the_printed_address_and_ctrl_c_ends_cleanly(monkeypatch, capsys):
    opened, seen = threading.Event(), []

    def until_opened(_):
        assert opened.wait(30)
        raise KeyboardInterrupt

    monkeypatch.setattr("webbrowser.open", lambda url: (seen.append(url), opened.set()))
    monkeypatch.setattr(SiteServer, "serve_forever", until_opened)
    assert main(["play", "--port", "0"]) == 0
    assert seen[0] in capsys.readouterr().out
