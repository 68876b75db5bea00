"""`omino play`: the static site on loopback."""

import argparse
import contextlib
import errno
from pathlib import Path

from omino.cli.terminal import Commands, Failure
from omino.text import Catalogue

# A browser files saves under the address, so this number may never change.
PORT = 8531

_PACKAGE = Path(__file__).resolve().parent.parent
_BUNDLED, _IN_CHECKOUT = _PACKAGE / "site", _PACKAGE.parent.parent / "dist"


def register(commands: Commands, t: Catalogue) -> None:
    parser = commands.add_parser("play", help=t("serve.about"), description=t("serve.about"))
    add_options(parser, t)
    parser.set_defaults(run=_play)


def add_options(parser: argparse.ArgumentParser, t: Catalogue) -> None:
    about_port = t("serve.port", port=str(PORT))
    parser.add_argument("--port", type=int, default=PORT, metavar="N", help=about_port)
    parser.add_argument("--no-open", action="store_true", help=t("serve.no_open"))


def _play(args: argparse.Namespace, t: Catalogue) -> None:
    for site in (_BUNDLED, _IN_CHECKOUT):
        if (site / "index.html").is_file():
            return serve(site, args.port, not args.no_open, t)
    raise Failure(t("serve.no_site"))


def serve(site: Path, port: int, open_browser: bool, t: Catalogue) -> None:
    """Serves `site` until Ctrl+C."""
    # Imported here so that the other commands start quickly, under Pyodide too.
    import threading
    import webbrowser

    from omino.cli.server import SiteServer, address

    if not 0 <= port <= 65535:
        raise Failure(t("serve.bad_port", port=str(port)))
    try:
        server = SiteServer(site, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Failure(t("serve.busy", port=str(port), url=address(port))) from None
        raise Failure(t("serve.refused", port=str(port), reason=error.strerror)) from None
    url = address(server.server_port)
    with server, contextlib.suppress(KeyboardInterrupt):
        print(t("serve.running", url=url), flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.serve_forever()
