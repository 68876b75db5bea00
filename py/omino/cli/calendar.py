"""`omino calendar`: the calendar puzzle of a date."""

import argparse
import datetime
from dataclasses import replace

from omino.cli.terminal import Commands, Failure
from omino.formats.decoding import excerpt
from omino.formats.puzzle_file import format_puzzle, format_puzzle_tidily
from omino.puzzles.calendar import calendar_board
from omino.text import Catalogue


def register(commands: Commands, t: Catalogue) -> None:
    about = t("cli.calendar.about")
    parser = commands.add_parser("calendar", help=about, description=about)
    parser.add_argument("date", metavar="DATE", nargs="?", help=t("cli.calendar.date"))
    parser.add_argument("--weekday", action="store_true", help=t("cli.calendar.weekday"))
    parser.add_argument("--json", action="store_true", help=t("cli.calendar.json"))
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace, t: Catalogue) -> None:
    try:
        date = (
            datetime.date.today() if args.date is None else datetime.date.fromisoformat(args.date)
        )
    except ValueError:
        raise Failure(t("cli.calendar.bad_date", value=excerpt(args.date, 40))) from None
    puzzle = calendar_board(args.weekday).on(date).puzzle
    puzzle = replace(puzzle, title=t("cli.calendar.title", date=date.isoformat()))
    print(format_puzzle(puzzle) if args.json else format_puzzle_tidily(puzzle).rstrip("\n"))
