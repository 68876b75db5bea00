"""The puzzle file: JSON, as docs/formats.md describes it."""

import json
import re
from collections.abc import Iterable, Mapping

from omino.formats.decoding import excerpt, load_json
from omino.formats.errors import FormatError, rules_checked
from omino.formats.reading import Reading
from omino.rules.cells import Cells, from_drawing, to_drawing
from omino.rules.check import with_solution
from omino.rules.puzzle import (
    MAX_BOARD_CELLS,
    MAX_PIECE_CELLS,
    Placement,
    Puzzle,
    Stack,
    in_order,
)
from omino.rules.shape import Moves, Shape
from omino.text import Message

VERSION = 2  # The latest.
_MOVES = ("rotate+flip", "rotate", "none")
_USES = ("all", "some")

# Each field with what it holds: a type or one of some words. None, if it changes no rule.
Fields = Mapping[str, type | tuple[str, ...] | None]
_FIELDS: Fields = {
    **dict.fromkeys(("version", "title")),
    **dict.fromkeys(("board", "pieces", "given", "solution"), list),
    "moves": _MOVES,
    "use": _USES,
    "gaps": bool,
}
_PIECE_FIELDS: Fields = {"shape": list, "copies": int, "marks": list}


def puzzle_version(puzzle: Puzzle) -> int:
    """The earliest version of the formats that can hold the puzzle, and so the one to write."""
    return 2 if puzzle.marks or puzzle.gaps else 1


def puzzle_from_data(data: object) -> Puzzle:
    """For callers that have nowhere to show a note: any unknown field is an error."""
    puzzle, unknown = puzzle_and_unknown_fields(data)
    refuse_unknown(unknown)
    return puzzle


def refuse_unknown(fields: list[str]) -> None:
    if fields:
        raise FormatError("file.field_unknown", field=fields[0])


def notes_on_unknown(fields: list[str]) -> tuple[Message, ...]:
    names = excerpt(", ".join(dict.fromkeys(fields)), 120)
    return (Message("note.fields", fields=names),) if fields else ()


def read_puzzle(text: str) -> Reading:
    """Another program's own fields are skipped, with a note."""
    puzzle, unknown = puzzle_and_unknown_fields(load_json(text))
    return Reading(puzzle, notes_on_unknown(unknown))


def puzzle_to_data(puzzle: Puzzle) -> dict[str, object]:
    data: dict[str, object] = {"version": puzzle_version(puzzle)}
    if puzzle.title:
        data["title"] = puzzle.title
    data["board"] = to_drawing(puzzle.board)
    data["pieces"] = [_stack_to_data(stack) for stack in puzzle.stacks]
    data["moves"] = puzzle.moves.value
    data["use"] = "all" if puzzle.use_all else "some"
    if puzzle.gaps:
        data["gaps"] = True
    if puzzle.given:
        data["given"] = placements_to_data(puzzle.given)
    if puzzle.solution is not None:
        data["solution"] = placements_to_data(puzzle.solution)
    return data


def format_puzzle(puzzle: Puzzle) -> str:
    """On one line and in ASCII, so that it passes through any pipe or console unharmed."""
    return json.dumps(puzzle_to_data(puzzle))


def format_puzzle_tidily(puzzle: Puzzle) -> str:
    """For people: a line for each row of the board and for each piece."""

    def shown(value: object) -> str:
        if not (isinstance(value, list) and value):
            return json.dumps(value, ensure_ascii=False)
        return "[\n" + ",\n".join(f"    {json.dumps(item)}" for item in value) + "\n  ]"

    fields = (f'  "{name}": {shown(value)}' for name, value in puzzle_to_data(puzzle).items())
    return "{\n" + ",\n".join(fields) + "\n}\n"


def placements_to_data(placements: Iterable[Placement]) -> list[list[list[int]]]:
    return [[list(cell) for cell in sorted(cells)] for cells in in_order(placements)]


def _stack_to_data(stack: Stack) -> dict[str, object]:
    data: dict[str, object] = {"shape": to_drawing(stack.shape.cells), "copies": stack.copies}
    if stack.marks:
        data["marks"] = [list(cell) for cell in sorted(stack.marks)]
    return data


def puzzle_and_unknown_fields(data: object) -> tuple[Puzzle, list[str]]:
    """The puzzle, and the names of the fields that mean nothing here."""
    if not isinstance(data, dict):
        raise FormatError("file.not_object")
    check_version(data.get("version", VERSION), VERSION)
    unknown = unknown_fields(data, _FIELDS)
    board = _board(_required(data, "board"))
    pieces = _listed(_required(data, "pieces"), "pieces")
    for piece in pieces:
        unknown += unknown_fields(piece, _PIECE_FIELDS) if isinstance(piece, dict) else []
    with rules_checked():
        puzzle = Puzzle.of(
            board,
            [_stack(piece, number) for number, piece in enumerate(pieces, 1)],
            Moves(_choice(data, "moves", _MOVES)),
            use_all=_choice(data, "use", _USES) == "all",
            given=_placements(data.get("given"), "given"),
            title=checked_title(data.get("title")),
            gaps=_gaps(data.get("gaps")),
        )
        if data.get("solution") is not None:
            puzzle = with_solution(puzzle, _placements(data["solution"], "solution"))
    return puzzle, unknown


def check_version(version: object, latest: int) -> None:
    if type(version) is not int or version < 1:
        raise FormatError("file.version", version=excerpt(json.dumps(version)), known=latest)
    if version > latest:
        raise FormatError("file.newer", version=excerpt(str(version)))


def unknown_fields(data: dict[str, object], known: Fields) -> list[str]:
    """Refuses one that is named like a missing field and holds what that would, as a slip."""
    unknown = [name for name in data if name not in known]
    for name in unknown[:100]:
        from difflib import get_close_matches  # Saves are read at the start, and never need it.

        fitting = [
            field
            for field, holds in known.items()
            if (field not in data or field.startswith(name.lower()))
            and (data[name] in holds if isinstance(holds, tuple) else type(data[name]) is holds)
        ]
        if meant := get_close_matches(excerpt(name).lower(), fitting):
            raise FormatError("file.field_misspelt", field=excerpt(name), meant=meant[0])
    return [excerpt(name) or "?" for name in unknown]


def _required(data: dict[str, object], field: str) -> object:
    if field not in data:
        raise FormatError("file.field_missing", field=field)
    return data[field]


def _listed(value: object, field: str) -> list[object]:
    if not isinstance(value, list):
        raise FormatError("file.field_list", field=field)
    return value


def _choice(data: dict[str, object], field: str, choices: tuple[str, ...]) -> str:
    """The first choice is the default."""
    value = data.get(field, choices[0])
    if not isinstance(value, str) or value not in choices:
        found = excerpt(json.dumps(value, ensure_ascii=False))
        raise FormatError("file.choice", field=field, found=found, choices=", ".join(choices))
    return value


def checked_title(title: object) -> str:
    if title is None:
        return ""
    if not isinstance(title, str) or re.search("[\ud800-\udfff]", title):
        raise FormatError("file.title")
    return title


def _gaps(gaps: object) -> bool:
    if not isinstance(gaps, bool | None):
        raise FormatError("file.gaps")
    return bool(gaps)


def _rows(value: object, place: Message) -> tuple[list[str], int]:
    """A drawing's rows, and its number of cells: limits are checked before cells are made."""
    if not (isinstance(value, list) and all(isinstance(row, str) for row in value)):
        raise FormatError("file.rows", place=place)
    marks = "".join(value)
    for number, row in enumerate(value if marks.strip("#.") else (), 1):
        if stray := row.strip("#.")[:1]:
            mark = excerpt(stray) or f"U+{ord(stray):04X}"
            raise FormatError("file.mark", place=place, row=number, mark=mark)
    return value, marks.count("#")


def _board(value: object) -> Cells:
    rows, count = _rows(value, Message("file.in_board"))
    if count > MAX_BOARD_CELLS:
        raise FormatError("rule.board_cells", cells=count, limit=MAX_BOARD_CELLS)
    return from_drawing(rows)


def _stack(piece: object, number: int) -> Stack:
    if not (isinstance(piece, dict) and "shape" in piece):
        raise FormatError("file.piece", piece=number)
    copies = piece.get("copies", 1)
    if type(copies) is not int:
        raise FormatError("file.copies", piece=number)
    rows, count = _rows(piece["shape"], Message("file.in_piece", piece=number))
    if not 1 <= count <= MAX_PIECE_CELLS:
        raise FormatError("rule.piece_cells", piece=number, cells=count, limit=MAX_PIECE_CELLS)
    return Stack(Shape.drawn(*rows), copies, _marks(piece.get("marks"), number))


def _marks(marks: object, number: int) -> Cells:
    if marks is None:
        return frozenset()
    if not (isinstance(marks, list) and all(map(_is_cell, marks))):
        raise FormatError("file.marks", piece=number)
    return frozenset((row, col) for row, col in marks)


def _placements(value: object, field: str) -> list[Placement]:
    found = []
    for number, cells in enumerate([] if value is None else _listed(value, field), 1):
        if not (isinstance(cells, list) and all(map(_is_cell, cells))):
            raise FormatError("file.cells", field=field, piece=number)
        found.append(frozenset((row, col) for row, col in cells))
        if len(found[-1]) < len(cells):
            raise FormatError("file.cell_twice", field=field, piece=number)
    return found


def _is_cell(cell: object) -> bool:
    return isinstance(cell, list) and len(cell) == 2 and all(type(n) is int for n in cell)
