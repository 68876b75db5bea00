"""The puzzle file: JSON, as docs/formats.md describes it."""

import json
from collections.abc import Iterable

from omino.formats.errors import FormatError, rules_checked
from omino.rules.cells import Cells, from_drawing, to_drawing
from omino.rules.check import with_solution
from omino.rules.puzzle import Placement, Puzzle, Stack, check_piece, in_order
from omino.rules.shape import Moves, Shape

VERSION = 1
MAX_FILE_BYTES = 1_000_000


def parse_puzzle(text: str) -> Puzzle:
    if len(text) > MAX_FILE_BYTES:
        raise FormatError("file.too_large")
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise FormatError("file.json", line=error.lineno, column=error.colno) from error
    except (RecursionError, ValueError) as error:
        raise FormatError("file.absurd") from error
    return puzzle_from_data(data)


def puzzle_from_data(data: object) -> Puzzle:
    if not isinstance(data, dict):
        raise FormatError("file.not_object")
    if data.get("version", VERSION) != VERSION:
        raise FormatError("file.version")
    moves = next((m for m in Moves if m.value == data.get("moves", "rotate+flip")), None)
    use, title, pieces = data.get("use", "all"), data.get("title", ""), data.get("pieces")
    if moves is None:
        raise FormatError("file.field", field="moves")
    if use not in ("all", "some"):
        raise FormatError("file.field", field="use")
    if not isinstance(title, str):
        raise FormatError("file.field", field="title")
    if not isinstance(pieces, list):
        raise FormatError("file.field", field="pieces")
    with rules_checked():
        puzzle = Puzzle.of(
            _drawing(data.get("board"), "board"),
            [_stack(piece, number) for number, piece in enumerate(pieces, 1)],
            moves,
            use_all=use == "all",
            given=_placements(data.get("given", []), "given"),
            title=title,
        )
        if data.get("solution") is None:
            return puzzle
        return with_solution(puzzle, _placements(data["solution"], "solution"))


def puzzle_to_data(puzzle: Puzzle) -> dict[str, object]:
    data: dict[str, object] = {"version": VERSION}
    if puzzle.title:
        data["title"] = puzzle.title
    data["board"] = to_drawing(puzzle.board)
    data["pieces"] = [
        {"shape": to_drawing(s.shape.cells), "copies": s.copies} for s in puzzle.stacks
    ]
    data["moves"] = puzzle.moves.value
    data["use"] = "all" if puzzle.use_all else "some"
    if puzzle.given:
        data["given"] = placements_to_data(puzzle.given)
    if puzzle.solution is not None:
        data["solution"] = placements_to_data(puzzle.solution)
    return data


def format_puzzle(puzzle: Puzzle) -> str:
    return json.dumps(puzzle_to_data(puzzle), ensure_ascii=False)


def placements_to_data(placements: Iterable[Placement]) -> list[list[list[int]]]:
    return [[list(cell) for cell in sorted(cells)] for cells in in_order(placements)]


def _drawing(rows: object, field: str) -> Cells:
    if not (isinstance(rows, list) and all(isinstance(r, str) and not r.strip("#.") for r in rows)):
        raise FormatError("file.field", field=field)
    return from_drawing(rows)


def _stack(piece: object, number: int) -> Stack:
    if not isinstance(piece, dict) or type(piece.get("copies", 1)) is not int:
        raise FormatError("file.field", field="pieces")
    cells = _drawing(piece.get("shape"), "shape")
    check_piece(cells, number)
    return Stack(Shape.of(cells), piece.get("copies", 1))


def _placements(data: object, field: str) -> list[Placement]:
    if not (
        isinstance(data, list) and all(isinstance(p, list) and all(map(_is_cell, p)) for p in data)
    ):
        raise FormatError("file.field", field=field)
    return [frozenset((row, col) for row, col in cells) for cells in data]


def _is_cell(cell: object) -> bool:
    return isinstance(cell, list) and len(cell) == 2 and all(type(n) is int for n in cell)
