"""Reading the FILE of a command."""

import argparse
import os
import re
import shlex
import sys
from pathlib import Path

from omino.api import InputError, Puzzle, PuzzleSet, read
from omino.api.errors import UnsureSymbol
from omino.cli.terminal import Failure, note
from omino.formats.decoding import MAX_FILE_BYTES, excerpt
from omino.text import Catalogue

_SIZE = re.compile(r"\s*\d+\s*[xX×хХ]\s*\d+\s*")  # With the Cyrillic letter too.
_MEANINGS = {"cell": "cli.means_cell", "hole": "cli.means_hole", "piece": "cli.means_piece"}


def add_file_argument(
    parser: argparse.ArgumentParser, t: Catalogue, *, takes_set: bool = False
) -> None:
    def symbols(text: str) -> str:
        if not text.replace(",", " ").split():
            raise argparse.ArgumentTypeError(t("cli.no_symbols"))
        return text

    parser.add_argument(
        "file", metavar="FILE", help=t("cli.file_or_set" if takes_set else "cli.file")
    )
    for name, about in _MEANINGS.items():
        parser.add_argument(
            f"--{name}", metavar="CHARS", action="append", default=[], type=symbols, help=t(about)
        )


def read_puzzle(args: argparse.Namespace, t: Catalogue) -> Puzzle:
    found = read_puzzle_or_set(args, t)
    if isinstance(found, PuzzleSet):
        raise Failure(f"{_name(args.file, t)}: {t('set_file.not_one', n=len(found))}")
    return found


def read_puzzle_or_set(args: argparse.Namespace, t: Catalogue) -> Puzzle | PuzzleSet:
    """Notes go to standard error. Raises Failure."""
    name, legend = _name(args.file, t), {key: ",".join(getattr(args, key)) for key in _MEANINGS}
    try:
        found: Puzzle | PuzzleSet = read(_source(args.file), **legend)
    except FileNotFoundError as error:
        raise Failure(f"{name}: {t('cli.no_file')}") from error
    except OSError as error:
        raise Failure(f"{name}: {t('cli.unreadable', cause=error.strerror)}") from error
    except UnsureSymbol as error:
        word = shlex.quote(error.symbol)
        way_out = t("cli.say_which", mark="=" + word if word.startswith("-") else " " + word)
        raise Failure(f"{name}: {error.doubt} {way_out}") from error
    except InputError as error:
        raise Failure(f"{name}: {error}") from error
    for each in found.notes:
        note(f"{name}: {each}")
    return found


def _name(file: str, t: Catalogue) -> str:
    return t("cli.stdin") if file == "-" else excerpt(file, 200)


def _source(file: str) -> bytes | str | Path:
    if file != "-":
        return file if _SIZE.fullmatch(file) and not os.path.isfile(file) else Path(file)
    if sys.stdin is None:  # It was closed.
        return b""
    # One byte past the limit is enough to refuse a file of any size.
    content: bytes | str = getattr(sys.stdin, "buffer", sys.stdin).read(MAX_FILE_BYTES + 1)
    return content
