"""The command line of build.py."""

import argparse
import subprocess
from pathlib import Path

from omino.cli import play
from omino.cli.terminal import INTERRUPTED, Failure
from omino.text import catalogue
from tools import site, wasm
from tools.project import DIST, BuildError, say


def main(argv: list[str]) -> int:
    try:
        return _run(argv)
    except (BuildError, Failure, OSError) as error:
        say(f"build.py: {error}")
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(argv: list[str]) -> int:
    match argv:
        case ["pyodide", first, *rest] if first not in ("-h", "--help"):
            return subprocess.call(wasm.python_command([first, *rest]))
    args = _parser().parse_args(argv)
    site.build(args.out)
    say(f"Built {args.out}")
    if args.task == "serve":
        play.serve(args.out, args.port, not args.no_open, catalogue())
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python build.py", description="With no task, builds the site."
    )
    parser.add_argument(
        "--out", type=Path, default=DIST, metavar="DIR", help="where to build (default: dist)"
    )
    tasks = parser.add_subparsers(dest="task", title="tasks", metavar="TASK")
    serve = tasks.add_parser("serve", help="build the site, serve it on loopback and open it")
    play.add_options(serve, catalogue())
    pyodide = tasks.add_parser("pyodide", help="run Python as the browser would, in Node")
    pyodide.add_argument("what", nargs="+", help="SCRIPT, -m MODULE or -c CODE, then arguments")
    return parser
