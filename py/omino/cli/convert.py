"""`omino convert`: a puzzle or a set, as Omino's own file, text, a picture or a worksheet."""

import argparse
import warnings

from omino.api import PuzzleSet, write
from omino.api.files import Form
from omino.cli.files import add_file_argument, read_puzzle_or_set
from omino.cli.terminal import Commands, Failure, ProgressLine, note, print_file
from omino.text import Catalogue


def register(commands: Commands, t: Catalogue) -> None:
    about = t("cli.convert")
    parser = commands.add_parser("convert", help=about, description=about)
    add_file_argument(parser, t, takes_set=True)
    parser.add_argument("--to", choices=("text", "svg", "html"), help=t("cli.convert_to"))
    parser.add_argument("--json", action="store_true", help=t("cli.convert_json"))
    parser.set_defaults(run=_convert)


def _convert(args: argparse.Namespace, t: Catalogue) -> None:
    found = read_puzzle_or_set(args, t)
    form: Form = "json" if args.json else args.to or "file"
    if form == "svg" and isinstance(found, PuzzleSet) and len(found) > 1:
        raise Failure(t("cli.set_picture"))
    with ProgressLine(t) as progress, warnings.catch_warnings(record=True) as missing:
        warnings.simplefilter("always", UserWarning)
        content = write(found, form, progress=progress)
    for answer in missing:
        note(str(answer.message))
    print_file(content)
