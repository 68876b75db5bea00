"""The solutions in the collection.

A solution is filed under its code, so finding it twice, in two tabs or on two devices, makes one
record. The code has a letter for each cell in reading order: `a` for the first piece met, and so
on. Of a solution's turned and mirrored repeats, the canonical one is coded.
"""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from omino.puzzles.board import Board
from omino.puzzles.calendar import board_with_id
from omino.rules.cells import Cell
from omino.rules.check import is_solution
from omino.rules.puzzle import Tiling, in_order
from omino.rules.symmetry import Symmetry, canonical_solution, mapped, symmetries
from omino.text import Catalogue
from omino.view.core.app import App
from omino.view.modes.boards.records import FINDS, Find, joined

_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"


class Collected(NamedTuple):
    find: Find
    earlier: Find | None  # None when the solution is new.


def code_of(solution: Tiling) -> str:
    letters = {cell: _LETTERS[n] for n, cells in enumerate(in_order(solution)) for cell in cells}
    return "".join(letters[cell] for cell in sorted(letters))


def tiling_of(board: Board, code: str) -> Tiling:
    pieces: defaultdict[str, list[Cell]] = defaultdict(list)
    for cell, letter in zip(sorted(board.cells), code, strict=True):
        pieces[letter].append(cell)
    return frozenset(map(frozenset, pieces.values()))


def collect(app: App, board: Board, solution: Tiling, helped: bool) -> tuple[App, Collected]:
    canonical = canonical_solution(board.puzzle, solution)
    views = [mapped(canonical, symmetry) for symmetry in _symmetries(board)]
    find = Find(app.clock.epoch_ms, views.index(solution), helped)
    id = f"{board.id}:{code_of(canonical)}"
    earlier = FINDS.get(app, id)
    return FINDS.put(app, id, joined(find, earlier or find)), Collected(find, earlier)


@FINDS.cached
def codes(app: App) -> dict[str, list[str]]:
    """The stored codes by board id. No record is parsed: there may be thousands."""
    found: dict[str, list[str]] = {}
    for id in FINDS.ids(app):
        board_id, _, code = id.partition(":")
        found.setdefault(board_id, []).append(code)
    return found


def codes_on(board: Board, by_board: dict[str, list[str]]) -> list[str]:
    """Those that look like a solution of `board`. `picture` makes the full, slow check."""
    size = len(board.cells)
    listed = by_board.get(board.id, ())
    return [code for code in listed if len(code) == size and code.isalpha()][: board.total]


@FINDS.cached
def count_on_dates(app: App) -> int:
    """The calendar's, on both boards."""
    by_board = codes(app)
    return sum(len(codes_on(board, by_board)) for id in by_board if (board := board_with_id(id)))


def in_finding_order(app: App, board: Board) -> list[tuple[Find, str]]:
    """A solution whose record cannot be read is still a solution: it comes first."""
    unknown = Find(0, 0, False)
    listed = codes_on(board, codes(app))
    return sorted((FINDS.get(app, f"{board.id}:{code}") or unknown, code) for code in listed)


@lru_cache(maxsize=256)
def picture(board: Board, code: str, view: int = 0) -> Tiling | None:
    """The solution as the player built it, or None if the code is no solution."""
    tiling = tiling_of(board, code)
    if not is_solution(board.puzzle, tiling):
        return None
    views = _symmetries(board)
    return mapped(tiling, views[view % len(views)])


@cache
def _symmetries(board: Board) -> list[Symmetry]:
    return symmetries(board.puzzle)


def tally(t: Catalogue, board: Board, found: int) -> str:
    if board.total is None:
        return t("modes.solutions", n=found)
    return t("collection.count_of", found=found, total=board.total)
