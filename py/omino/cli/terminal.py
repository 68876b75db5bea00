"""What all commands share: failures, notes, and the line of progress."""

import argparse
import sys
import time
from typing import TYPE_CHECKING, Self, TypeAlias

from omino.text import Catalogue

if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Commands = object

NOT_MET = 1
BAD_INPUT = 2
INTERRUPTED = 130
_REDRAW_SECONDS = 0.2


class Failure(Exception):
    """Ends a command with one line on standard error."""

    def __init__(self, line: str, exit_code: int = BAD_INPUT) -> None:
        super().__init__(line)
        self.exit_code = exit_code


class ProgressLine:
    """The `progress` of a search: one line on standard error, if that is a terminal."""

    def __init__(self, t: Catalogue) -> None:
        self.found = 0  # Solutions, where they are being listed.
        self._t, self._shown = t, ""
        self._start = self._drawn = time.monotonic()
        self._is_wanted, self._shares_screen = sys.stderr.isatty(), sys.stdout.isatty()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def __call__(self, fraction: float | None) -> None:
        if not self._is_wanted or (now := time.monotonic()) - self._drawn < _REDRAW_SECONDS:
            return
        text = self._t("cli.working", seconds=now - self._start)
        text += "" if fraction is None else f" {fraction:.0%}"
        text += f", {self._t('cli.found', count=self.found)}" if self.found else ""
        self._drawn, self._shown = now, text.ljust(len(self._shown))
        print(f"\r{self._shown}", end="", file=sys.stderr, flush=True)

    def print(self, lines: str) -> None:
        """To standard output at once, and never into the line of progress."""
        if self._shares_screen:
            self.clear()
        print(lines, end="", flush=True)

    def clear(self) -> None:
        if self._shown:
            print(f"\r{' ' * len(self._shown)}\r", end="", file=sys.stderr, flush=True)
            self._shown = ""


def note(line: str) -> None:
    print(f"omino: {line}", file=sys.stderr)


def print_file(content: str) -> None:
    """In UTF-8 whatever the locale: it is a file's content, and a title may be in any script."""
    if hasattr(sys.stdout, "buffer"):
        sys.stdout.flush()
        sys.stdout.buffer.write(content.encode())
    else:
        sys.stdout.write(content)
    sys.stdout.flush()
