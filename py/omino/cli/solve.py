"""`omino solve` and `omino count`."""

import argparse
import json
import time
from collections.abc import Callable, Iterator

from omino.api import Answer, Puzzle, Solution, solutions, solve
from omino.api.solving import count_with_answer
from omino.api.values import solved_by
from omino.cli.files import add_file_argument, read_puzzle
from omino.cli.terminal import Commands, Failure, ProgressLine, note
from omino.formats.decoding import excerpt
from omino.text import Catalogue

_Run = Callable[[argparse.Namespace, Catalogue], None]


def register(commands: Commands, t: Catalogue) -> None:
    def add(name: str, about: str, run: _Run) -> argparse.ArgumentParser:
        parser = commands.add_parser(name, help=about, description=about)
        add_file_argument(parser, t)
        parser.add_argument("--seconds", metavar="S", default="60", help=t("cli.solve.seconds"))
        parser.add_argument("--json", action="store_true", help=t("cli.solve.json"))
        parser.set_defaults(run=run)
        return parser

    solving = add("solve", t("cli.solve.about"), _solve)
    solving.add_argument("--all", action="store_true", help=t("cli.solve.all"))
    add("count", t("cli.count.about"), _count)


def _solve(args: argparse.Namespace, t: Catalogue) -> None:
    puzzle, seconds = _puzzle_and_time(args, t)
    deadline = time.monotonic() + seconds
    with ProgressLine(t) as progress:
        answer = solve(puzzle, seconds=seconds, progress=progress)
        if args.all and answer.solution:
            listing = _Listing(solved_by(answer.solution), deadline, progress, t)
            (listing.print_json if args.json else listing.print_grids)()
            return
    if args.json and args.all:
        print(json.dumps({"solutions": [], "complete": answer.verdict == "impossible"}))
        note(_verdict(answer, t))
    elif args.json:
        pieces = answer.solution and answer.solution.pieces
        print(json.dumps({"verdict": answer.verdict, "solution": pieces, "reason": answer.reason}))
    else:
        print(_verdict(answer, t))


def _verdict(answer: Answer, t: Catalogue) -> str:
    if answer.solution:
        return f"{t('cli.solve.solved')}\n{answer.solution}"
    key = "cli.solve.impossible" if answer.verdict == "impossible" else "cli.solve.unknown"
    return t(key, reason=answer.reason)


class _Listing:
    """Prints each distinct solution as it is found, and at the end whether those were all."""

    def __init__(self, puzzle: Puzzle, deadline: float, line: ProgressLine, t: Catalogue) -> None:
        self._puzzle, self._deadline, self._line, self._t = puzzle, deadline, line, t
        self._cut_short = ""  # The key of the sentence that says why.

    def print_grids(self) -> None:
        for solution in self._found():
            self._line.print(f"{solution}\n\n")
        self._line.print(self._t(self._cut_short or "cli.all.complete", n=self._line.found) + "\n")

    def print_json(self) -> None:
        self._line.print('{"solutions": [\n')
        for number, solution in enumerate(self._found()):
            self._line.print(f"{',' if number else ' '}{json.dumps(solution.pieces)}\n")
        self._line.print(f'], "complete": {json.dumps(not self._cut_short)}}}\n')
        if self._cut_short:
            self._line.clear()
            note(self._t(self._cut_short, n=self._line.found))

    def _found(self) -> Iterator[Solution]:
        try:
            for solution in solutions(self._puzzle, progress=self._progress):
                self._line.found += 1
                yield solution
        except TimeoutError:
            self._cut_short = "cli.all.time"
        except MemoryError:
            self._cut_short = "cli.all.memory"

    def _progress(self, fraction: float | None) -> None:
        """The command's seconds include its printing, which `seconds=` would leave out."""
        if time.monotonic() >= self._deadline:
            raise TimeoutError
        self._line(fraction)


def _count(args: argparse.Namespace, t: Catalogue) -> None:
    puzzle, seconds = _puzzle_and_time(args, t)
    with ProgressLine(t) as progress:
        found, answer = count_with_answer(puzzle, seconds, progress)
    if args.json:
        print(json.dumps(found._asdict()))
        return
    unknown = t("cli.count.at_least_one" if answer.solution else "cli.count.unknown")
    print(t("cli.count.all", count=unknown if found.all is None else found.all))
    print(t("cli.count.distinct", count=unknown if found.distinct is None else found.distinct))
    if not found.distinct:
        print(answer.reason)


def _puzzle_and_time(args: argparse.Namespace, t: Catalogue) -> tuple[Puzzle, float]:
    """The work of reading counts against the seconds. Waiting for a pipe does not."""
    seconds, start = _seconds(args.seconds, t), time.process_time()
    puzzle = read_puzzle(args, t)
    return puzzle, max(seconds - (time.process_time() - start), 0)


def _seconds(text: str, t: Catalogue) -> float:
    try:
        if (seconds := float(text)) >= 0:
            return seconds
    except ValueError:
        pass
    raise Failure(t("cli.solve.bad_seconds", value=excerpt(text, 40)))
