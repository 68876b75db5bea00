"""The command line of build.py."""

import argparse
import subprocess
from pathlib import Path

from omino.cli import play
from omino.cli.terminal import INTERRUPTED, Failure
from omino.text import catalogue
from tools import checks, site, wasm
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
        case ["test", *rest] if rest not in (["-h"], ["--help"]):
            return checks.test(rest)
    args = _parser().parse_args(argv)
    if args.task not in (None, "serve") and args.out != DIST:
        raise BuildError(f"--out has no meaning for {args.task}.")
    if args.task == "bench":
        return checks.bench(args.names, args.data)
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
    test = tasks.add_parser("test", help="run the linters, the type checker and all tests")
    test.add_argument("arguments", nargs="*", help="run only pytest, with these arguments")
    bench = tasks.add_parser("bench", help="run the benchmarks, one at a time")
    bench.add_argument("names", nargs="*", metavar="NAME", help=", ".join(checks.benchmarks()))
    bench.add_argument("--data", type=Path, metavar="DIR", help="problems with known answers")
    pyodide = tasks.add_parser("pyodide", help="run Python as the browser would, in Node")
    pyodide.add_argument("what", nargs="+", help="SCRIPT, -m MODULE or -c CODE, then arguments")
    return parser
