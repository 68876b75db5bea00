"""`omino generate`: a random or designed puzzle, or a set of them."""

import argparse

from omino.api import NotMet, Puzzle, generate, write
from omino.api.making import random_seed
from omino.api.values import with_title
from omino.cli.terminal import NOT_MET, Commands, Failure, ProgressLine, note
from omino.formats.decoding import MAX_FILE_BYTES
from omino.protocol.designing import LEVELS, Recipe
from omino.protocol.reasoning import GRADES
from omino.rules.puzzle_set import MAX_SET_PUZZLES
from omino.rules.sets import KINDS
from omino.rules.shape import Moves
from omino.text import Catalogue


def register(commands: Commands, t: Catalogue) -> None:
    usual = Recipe()
    parser = commands.add_parser(
        "generate", help=t("generate.about"), description=t("generate.about")
    )
    add = parser.add_argument
    add("--size", type=int, choices=KINDS, default=usual.size, help=t("generate.size"))
    add("--rows", type=int, default=usual.rows, help=t("generate.rows"))
    add("--cols", type=int, default=usual.cols, help=t("generate.cols"))
    add(
        "--moves",
        choices=[m.value for m in Moves],
        default=usual.moves.value,
        help=t("generate.moves"),
    )
    add("--seed", type=int, help=t("generate.seed"))
    add("--different", action="store_true", help=t("generate.different"))
    add("--unique", action="store_true", help=t("generate.unique"))
    measure = parser.add_mutually_exclusive_group().add_argument
    measure("--level", type=int, choices=LEVELS, help=t("generate.level"))
    measure("--logic", type=int, choices=GRADES, help=t("generate.logic"))
    add("--spare", action="store_true", help=t("generate.spare"))
    add("--count", type=int, metavar="N", help=t("generate.count", limit=MAX_SET_PUZZLES))
    add("--json", action="store_true", help=t("generate.json"))
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace, t: Catalogue) -> None:
    seed = random_seed() if args.seed is None else args.seed
    options = {key: v for key, v in vars(args).items() if key not in ("run", "json", "seed")}
    try:
        with ProgressLine(t) as progress:
            made = generate(**options, seed=seed, progress=progress)
    except NotMet as error:
        raise Failure(error.reason + _nearest(error, t), NOT_MET) from error
    if args.json:
        print(content := write(made, "json"), end="")
        if len(content) > MAX_FILE_BYTES:
            note(t("generate.set_too_large"))
    elif isinstance(made, Puzzle):
        print(with_title(made, t("generate.title", seed=str(seed))))
    else:
        titles = (t("generate.in_set", number=n + 1, seed=str(seed)) for n in range(len(made)))
        print(*map(with_title, made, titles), sep="\n\n")


def _nearest(error: NotMet, t: Catalogue) -> str:
    if error.nearest is None:
        return ""
    flags = (f"--{name}" if v is True else f"--{name} {v}" for name, v in error.nearest.items())
    return " " + t("generate.nearest", command=" ".join(["omino generate", *flags]))
