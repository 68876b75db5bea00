"""Reading the FILE of a command, in any format that Omino knows."""

import argparse
import sys

from omino.cli.terminal import Failure
from omino.formats.decoding import MAX_FILE_BYTES, excerpt
from omino.formats.errors import FormatError
from omino.formats.readers import read_any
from omino.rules.puzzle import Puzzle
from omino.text import Catalogue, catalogue


def add_file_argument(parser: argparse.ArgumentParser, t: Catalogue) -> None:
    parser.add_argument("file", metavar="FILE", help=t("cli.file"))


def read_puzzle_file(path: str) -> Puzzle:
    """`-` is standard input. Notes go to standard error. Raises Failure."""
    t = catalogue()
    name = t("cli.stdin") if path == "-" else excerpt(str(path), 200)
    try:
        reading = read_any(_content(path))
    except FileNotFoundError as error:
        raise Failure(f"{name}: {t('cli.no_file')}") from error
    except OSError as error:
        raise Failure(f"{name}: {t('cli.unreadable', cause=error.strerror)}") from error
    except FormatError as error:
        raise Failure(f"{name}: {error}") from error
    if reading.lacks_pieces:
        raise Failure(f"{name}: {t('cli.no_pieces', n=len(reading.puzzle.board))}")
    for note in reading.notes:
        print(f"omino: {name}: {t(note)}", file=sys.stderr)
    return reading.puzzle


def _content(path: str) -> bytes | str:
    """One byte past the limit is enough to refuse a file of any size."""
    if path == "-":
        if sys.stdin is None:  # It was closed.
            return b""
        content: bytes | str = getattr(sys.stdin, "buffer", sys.stdin).read(MAX_FILE_BYTES + 1)
        return content
    with open(path, "rb") as file:
        return file.read(MAX_FILE_BYTES + 1)
