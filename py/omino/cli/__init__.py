"""The `omino` command: a thin layer on `omino.api`, with one module for each subcommand."""

import argparse
import contextlib
import sys
from collections.abc import Sequence
from typing import NoReturn

from omino import __version__
from omino.api import InputError
from omino.cli import calendar, convert, explain, generate, play, solve
from omino.cli.terminal import BAD_INPUT, INTERRUPTED, NOT_MET, Failure, note
from omino.text import catalogue


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, like every other failure."""
        self.exit(BAD_INPUT, f"{self.prog}: {message}\n")


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command and returns its exit code."""
    t = catalogue()
    parser = _Parser(prog="omino", description=t("cli.about"))
    parser.add_argument("--version", action="version", version=f"omino {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (generate, calendar, solve, explain, convert, play):
        module.register(commands, t)
    try:
        args = parser.parse_args(argv)
    except SystemExit as stop:
        return int(stop.code or 0)
    try:
        args.run(args, t)
        sys.stdout.flush()
    except (Failure, InputError) as error:
        note(str(error))
        return error.exit_code if isinstance(error, Failure) else BAD_INPUT
    except OSError as error:
        # Python would fail again on flushing at exit.
        with contextlib.suppress(OSError):
            sys.stdout.close()
        if not isinstance(error, BrokenPipeError):
            note(t("cli.no_output", why=error.strerror))
        return NOT_MET
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
