"""`omino explain`: a puzzle's grade, and each step of the reasoning in words."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator

from omino.cli.files import add_file_argument, read_puzzle_file
from omino.cli.terminal import Commands, Failure, answer
from omino.explanation import Explainer
from omino.protocol.reasoning import Explain, Reasoning
from omino.rules.cells import Cell, Cells, to_drawing
from omino.rules.puzzle import Puzzle
from omino.rules.sets import name_of
from omino.text import Catalogue, catalogue, languages


def register(commands: Commands, t: Catalogue) -> None:
    parser = commands.add_parser("explain", help=t("explain.about"), description=t("explain.about"))
    add_file_argument(parser, t)
    parser.add_argument("--lang", choices=languages(), default=t.language, help=t("explain.lang"))
    parser.add_argument("--json", action="store_true", help=t("explain.json"))
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace, _: Catalogue) -> None:
    puzzle, t = read_puzzle_file(args.file), catalogue(args.lang)
    reasoning = answer(Explain(puzzle), t)
    if reasoning is None:  # It has no time limit.
        raise Failure(t("explain.too_large"))
    explainer = _explainer(puzzle, t)
    if not args.json:
        print(*_lines(puzzle, reasoning, explainer), sep="\n")
        return
    steps = [
        {
            "grade": step.grade,
            "cells": sorted(step.fit.cells),
            "text": " ".join(explainer.step(step)),
        }
        for step in reasoning.steps
    ]
    print(json.dumps({"grade": reasoning.grade, "steps": steps}))


def _lines(puzzle: Puzzle, reasoning: Reasoning, explainer: Explainer) -> Iterator[str]:
    t = explainer.t
    if puzzle.gaps:
        yield t("explain.gaps")
        return
    if reasoning.steps or reasoning.dead_end:
        yield from _legend(puzzle, explainer)
    for number, step in enumerate(reasoning.steps, 1):
        yield t("explain.step", step=number, grade=step.grade)
        yield from (f"  {paragraph}" for paragraph in explainer.step(step))
        yield ""
    if reasoning.dead_end:
        yield from explainer.dead_end(reasoning.dead_end)
        yield t("explain.impossible")
    elif reasoning.grade:
        yield t("explain.solved", grade=reasoning.grade)
    else:
        yield t("explain.stuck")


def _legend(puzzle: Puzzle, explainer: Explainer) -> Iterator[str]:
    t = explainer.t
    yield t("explain.legend")
    for index, stack in enumerate(puzzle.stacks):
        copies = f" ×{stack.copies}" if stack.copies > 1 else ""
        marks = f"  {t('explain.marks', cells=_pairs(stack.marks))}" if stack.marks else ""
        shape = "/".join(to_drawing(stack.shape.cells))
        yield f"  {explainer.piece_name(index)}{copies}  {shape}{marks}"
    if puzzle.marks:
        yield t("explain.mark_rule")
    yield ""


def _explainer(puzzle: Puzzle, t: Catalogue) -> Explainer:
    return Explainer(t, puzzle, _names(puzzle).__getitem__, _pair, _pairs)


def _names(puzzle: Puzzle) -> list[str]:
    """The usual names. Stacks that share one, or have none, also get a running number."""
    usual = [name_of(stack.shape) or "#" for stack in puzzle.stacks]
    seen: Counter[str] = Counter()
    names = []
    for name in usual:
        seen[name] += 1
        if name == "#":
            names.append(f"#{seen[name]}")
        else:
            names.append(f"{name}.{seen[name]}" if usual.count(name) > 1 else name)
    return names


def _pair(cell: Cell) -> str:
    return f"({cell[0] + 1}, {cell[1] + 1})"


def _pairs(cells: Cells) -> str:
    return " ".join(map(_pair, sorted(cells)))
