"""`omino explain`: a puzzle's grade, and each step of the reasoning in words."""

import argparse
import json

from omino.api import explain
from omino.cli.files import add_file_argument, read_puzzle
from omino.cli.terminal import Commands, ProgressLine
from omino.text import Catalogue, catalogue, languages


def register(commands: Commands, t: Catalogue) -> None:
    parser = commands.add_parser("explain", help=t("explain.about"), description=t("explain.about"))
    add_file_argument(parser, t)
    parser.add_argument("--lang", choices=languages(), default=t.language, help=t("explain.lang"))
    parser.add_argument("--json", action="store_true", help=t("explain.json"))
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace, t: Catalogue) -> None:
    puzzle = read_puzzle(args, t)
    with ProgressLine(catalogue(args.lang)) as progress:
        told = explain(puzzle, lang=args.lang, progress=progress)
    steps = [step._asdict() for step in told.steps]
    print(json.dumps({"grade": told.grade, "steps": steps}) if args.json else told)
