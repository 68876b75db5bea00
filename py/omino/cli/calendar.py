"""`omino calendar`: the calendar puzzle of a date."""

import argparse

from omino.api import calendar, write
from omino.cli.terminal import Commands, print_file
from omino.text import Catalogue


def register(commands: Commands, t: Catalogue) -> None:
    about = t("cli.calendar.about")
    parser = commands.add_parser("calendar", help=about, description=about)
    parser.add_argument("date", metavar="DATE", nargs="?", help=t("cli.calendar.date"))
    parser.add_argument("--weekday", action="store_true", help=t("cli.calendar.weekday"))
    parser.add_argument("--json", action="store_true", help=t("cli.calendar.json"))
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace, t: Catalogue) -> None:
    print_file(write(calendar(args.date, args.weekday), "json" if args.json else "file"))
