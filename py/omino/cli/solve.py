"""`omino solve` and `omino count`."""

import argparse
import json
import time
from collections.abc import Callable

from omino.cli.files import add_file_argument, read_puzzle_file
from omino.cli.terminal import Commands, Failure, answer
from omino.explanation import reason_words
from omino.formats.decoding import excerpt
from omino.formats.puzzle_file import placements_to_data
from omino.formats.text import format_grid
from omino.protocol.solving import Count, Reason, Solve, Verdict, Why
from omino.rules.cells import to_drawing
from omino.rules.puzzle import Puzzle
from omino.text import Catalogue


def register(commands: Commands, t: Catalogue) -> None:
    def add(name: str, about: str, run: Callable[[argparse.Namespace, Catalogue], None]) -> None:
        parser = commands.add_parser(name, help=about, description=about)
        add_file_argument(parser, t)
        parser.add_argument("--seconds", metavar="S", default="60", help=t("cli.solve.seconds"))
        parser.add_argument("--json", action="store_true", help=t("cli.solve.json"))
        parser.set_defaults(run=run)

    add("solve", t("cli.solve.about"), _solve)
    add("count", t("cli.count.about"), _count)


def _solve(args: argparse.Namespace, t: Catalogue) -> None:
    puzzle, seconds = _puzzle_and_time(args, t)
    found = answer(Solve(puzzle, seconds=seconds), t)
    reason = _explained(found.reason, puzzle, t) if found.reason else t("cli.solve.checked")
    if args.json:
        solution = None if found.solution is None else placements_to_data(found.solution)
        print(json.dumps({"verdict": found.verdict.value, "solution": solution, "reason": reason}))
    elif found.solution is not None:
        print(t("cli.solve.solved"), format_grid(puzzle, found.solution).rstrip("\n"), sep="\n")
    elif found.verdict is Verdict.IMPOSSIBLE:
        print(t("cli.solve.impossible", reason=reason))
    else:
        print(t("cli.solve.unknown", reason=reason))


def _count(args: argparse.Namespace, t: Catalogue) -> None:
    puzzle, seconds = _puzzle_and_time(args, t)
    found = answer(Count(puzzle, seconds=seconds), t)
    if args.json:
        print(json.dumps({"all": found.all, "distinct": found.distinct}))
        return
    unknown = t("cli.count.at_least_one" if found.solution is not None else "cli.count.unknown")
    print(t("cli.count.all", count=unknown if found.all is None else found.all))
    print(t("cli.count.distinct", count=unknown if found.distinct is None else found.distinct))
    if found.reason or found.distinct is None:
        print(_explained(found.reason or Reason(Why.TIME), puzzle, t))


def _puzzle_and_time(args: argparse.Namespace, t: Catalogue) -> tuple[Puzzle, float]:
    """The work of reading counts against the seconds. Waiting for a pipe does not."""
    seconds, start = _seconds(args.seconds, t), time.process_time()
    puzzle = read_puzzle_file(args.file)
    return puzzle, max(seconds - (time.process_time() - start), 0)


def _seconds(text: str, t: Catalogue) -> float:
    try:
        if (seconds := float(text)) >= 0:
            return seconds
    except ValueError:
        pass
    raise Failure(t("cli.solve.bad_seconds", value=excerpt(text, 40)))


def _explained(reason: Reason, puzzle: Puzzle, t: Catalogue) -> str:
    """The sentence, and in words what the game would mark on the board."""
    sentence = reason_words(t, reason, puzzle)
    if reason.why is Why.AREA and puzzle.piece_cells < len(puzzle.area):
        key = "cli.solve.allow_gaps" if puzzle.use_all else "cli.solve.allow_gaps_some"
        return t(key, reason=sentence)
    if reason.stack is not None:
        shape = "/".join(to_drawing(puzzle.stacks[reason.stack].shape.cells))
        return t("cli.solve.which", reason=sentence, shape=shape)
    if reason.why in (Why.POCKET, Why.CELL):
        row, col = min(reason.cells)
        return t("cli.solve.where", reason=sentence, row=row, col=col)
    return sentence
