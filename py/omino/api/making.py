"""`generate` and `calendar`."""

import datetime
import os
from dataclasses import replace
from operator import index
from typing import Any, SupportsIndex, TypedDict, Unpack, overload

from omino.api.errors import NotMet, check_choice, refusal, wrong_argument
from omino.api.running import OnProgress, answer_to, time_limit
from omino.api.values import Puzzle, PuzzleSet
from omino.formats.decoding import excerpt
from omino.generator.sizes import is_within_limits
from omino.protocol.designing import LEVELS, Design, DesignSet, Made, Recipe, Refusal
from omino.protocol.reasoning import GRADES
from omino.puzzles.calendar import calendar_board
from omino.rules import puzzle_set
from omino.rules.puzzle import MAX_BOARD_CELLS, MAX_SIDE
from omino.rules.puzzle_set import MAX_SET_PUZZLES
from omino.rules.sets import KINDS
from omino.rules.shape import Moves
from omino.text import catalogue


class _Options(TypedDict, total=False):
    size: int
    rows: int
    cols: int
    moves: str
    seed: int | None
    different: bool
    unique: bool
    level: int | None
    logic: int | None
    spare: bool
    seconds: float | None
    progress: OnProgress


@overload
def generate(*, count: None = None, **options: Unpack[_Options]) -> Puzzle: ...
@overload
def generate(*, count: int, **options: Unpack[_Options]) -> PuzzleSet: ...
def generate(
    *,
    size: int = Recipe.size,
    rows: int = Recipe.rows,
    cols: int = Recipe.cols,
    moves: str = Recipe.moves.value,
    seed: int | None = None,
    different: bool = False,
    unique: bool = False,
    level: int | None = None,
    logic: int | None = None,
    spare: bool = False,
    count: int | None = None,
    seconds: float | None = None,
    progress: OnProgress = None,
) -> Puzzle | PuzzleSet:
    """A random puzzle with its solution, or with `count` a set. The options are the command's.

    Raises InputError, its subclass NotMet, or TimeoutError.
    """
    check_choice("moves", moves, [each.value for each in Moves])
    sizes = _whole("size", size), _whole("rows", rows), _whole("cols", cols)
    level = None if level is None else _whole("level", level)
    logic = None if logic is None else _whole("logic", logic)
    recipe = Recipe(*sizes, Moves(moves), bool(different), bool(unique), level, logic, bool(spare))
    _check(recipe)
    t, seed = catalogue(), random_seed() if seed is None else _whole("seed", seed)
    if count is not None and not 1 <= (count := _whole("count", count)) <= MAX_SET_PUZZLES:
        raise refusal("generate.count_range", limit=MAX_SET_PUZZLES)
    request = Design(recipe, seed) if count is None else DesignSet(recipe, count, seed)
    made = answer_to(request, progress, time_limit(seconds))
    if isinstance(made, Refusal):
        nearest = _options(made.nearest.recipe, seed, count)
        raise NotMet(t(made.key, **dict(made.figures)), nearest)
    if isinstance(made, Made):
        return Puzzle(made.puzzle, (t("generate.title", seed=str(seed)),))
    assert isinstance(made, tuple)
    if len(made) != count:
        raise NotMet(t("generate.too_few", n=len(made), count=count))
    return PuzzleSet(puzzle_set.PuzzleSet(t("generate.set_title", seed=str(seed)), made))


def calendar(date: datetime.date | str | None = None, weekday: bool = False) -> Puzzle:
    """The calendar puzzle in which the cells of this date, or of today, are holes."""
    if date is None:
        date = datetime.date.today()
    if not isinstance(date, datetime.date):
        try:
            date = datetime.date.fromisoformat(date.strip() if isinstance(date, str) else "")
        except ValueError:
            raise refusal("cli.calendar.bad_date", value=excerpt(str(date), 40)) from None
    day = datetime.date(date.year, date.month, date.day)  # It may come with a time.
    title = catalogue()("cli.calendar.title", date=day.isoformat())
    return Puzzle(replace(calendar_board(weekday).on(day).puzzle, title=title))


def random_seed() -> int:
    return int.from_bytes(os.urandom(4))


def _whole(name: str, value: SupportsIndex) -> int:
    """numpy's integers will do."""
    try:
        return int(index(value))
    except TypeError:
        raise wrong_argument("python.whole", name, value) from None


def _check(recipe: Recipe) -> None:
    check_choice("size", recipe.size, KINDS)
    check_choice("level", recipe.level, (*LEVELS, None))
    check_choice("logic", recipe.logic, (*GRADES, None))
    if not is_within_limits(recipe.rows, recipe.cols):
        raise refusal("random.limits", side=MAX_SIDE, cells=MAX_BOARD_CELLS)
    if recipe.spare and not recipe.logic:
        raise refusal("generate.spare_alone")
    if recipe.level and recipe.logic:
        raise refusal("python.level_and_logic")


def _options(recipe: Recipe, seed: int, count: int | None) -> dict[str, Any]:
    """Without those that are off."""
    board = {"size": recipe.size, "rows": recipe.rows, "cols": recipe.cols}
    wishes = {name: getattr(recipe, name) for name in ("different", "unique", "level", "logic")}
    wishes |= {"spare": recipe.spare, "count": count}
    chosen = {name: value for name, value in wishes.items() if value}
    return {**board, "moves": recipe.moves.value, "seed": seed, **chosen}
