"""The `omino` command: a thin door to the engine, with one module for each subcommand."""

import argparse
import sys
from collections.abc import Sequence

from omino import __version__
from omino.cli import convert, generate, play, solve
from omino.cli.terminal import BAD_INPUT, INTERRUPTED, Failure
from omino.formats.errors import FormatError
from omino.text import catalogue


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command and returns its exit code."""
    t = catalogue()
    parser = argparse.ArgumentParser(prog="omino", description=t("cli.about"))
    parser.add_argument("--version", action="version", version=f"omino {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (generate, solve, convert, play):
        module.register(commands, t)
    try:
        args = parser.parse_args(argv)
    except SystemExit as stop:
        return int(stop.code or 0)
    try:
        args.run(args, t)
    except (Failure, FormatError) as error:
        print(f"omino: {error}", file=sys.stderr)
        return error.exit_code if isinstance(error, Failure) else BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
