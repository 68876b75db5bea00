"""`explain`: a puzzle's grade, and each step of the reasoning in words."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from omino.api.errors import InputError, check_choice
from omino.api.running import OnProgress, answer_to, time_limit
from omino.api.values import Puzzle, SortedCells, core_of
from omino.explanation import Explainer
from omino.protocol.reasoning import Explain, Reasoning
from omino.rules import puzzle as rules
from omino.rules.cells import Cell, Cells, to_drawing
from omino.rules.sets import name_of
from omino.text import catalogue, languages


class Step(NamedTuple):
    grade: int
    cells: SortedCells  # Of the piece that it places.
    text: str  # Here rows and columns count from 1, as in the game.


@dataclass(frozen=True)
class Explanation:
    """It prints as the whole reasoning in words."""

    grade: int | None  # None: the steps reach no win.
    steps: tuple[Step, ...]
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text


def explain(
    puzzle: Puzzle, *, lang: str = "en", seconds: float | None = None, progress: OnProgress = None
) -> Explanation:
    """Solves by steps that need no guess, as far as they go. Raises InputError or TimeoutError."""
    check_choice("lang", lang, languages())
    core, t = core_of(puzzle), catalogue(lang)
    reasoning = answer_to(Explain(core), progress, time_limit(seconds))
    if reasoning is None:
        raise InputError(t("explain.too_large"))
    explainer = Explainer(t, core, _names(core).__getitem__, _pair, _pairs)
    steps = tuple(
        Step(step.grade, tuple(sorted(step.fit.cells)), " ".join(explainer.step(step)))
        for step in reasoning.steps
    )
    return Explanation(reasoning.grade, steps, "\n".join(_lines(core, reasoning, explainer)))


def _lines(puzzle: rules.Puzzle, reasoning: Reasoning, explainer: Explainer) -> Iterator[str]:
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


def _legend(puzzle: rules.Puzzle, explainer: Explainer) -> Iterator[str]:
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


def _names(puzzle: rules.Puzzle) -> list[str]:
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
