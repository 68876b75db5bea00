"""A saved game: the puzzle and every move, as docs/storage.md describes it.

Reading has two steps. `saved_from_data` is quick and is enough to list a game; `replay` runs its
moves through the rules and is the only way to a Game.
"""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, fields, replace
from itertools import pairwise
from typing import Any

from omino.formats.errors import FormatError, rules_checked
from omino.formats.puzzle_file import puzzle_from_data, puzzle_to_data
from omino.formats.record import checked, fingerprint, member, require
from omino.rules.cells import bounds
from omino.rules.game import Game
from omino.rules.history import History
from omino.rules.position import Move, Notes, PileChange, Position
from omino.rules.puzzle import MAX_BOARD_CELLS, MAX_PIECE_CELLS, Placement, Puzzle, Tiling, in_order
from omino.rules.shape import Shape

VERSION = 3
_MAX_MS = 10**14  # A time, or a date in the year 5138.
_LOOSE = r"[0-9]{1,6},[0-9]{1,8},-?[0-9]{1,4},-?[0-9]{1,4}"
_NOTE = rf"(?:[0-9]{{4}}){{2,{MAX_PIECE_CELLS}}}"
_TRIAL = r"([-+*@,0-9]*)"
_WORD = re.compile(
    r"((?:-[0-9]{5,12})*)((?:\+[0-9]{5,12})*)(?:=([0-9]{1,8})>([0-9]{1,8}))?"
    rf"((?:\^{_LOOSE})*)((?:\*{_LOOSE})*)((?:~{_NOTE})*)((?:@{_NOTE})*)"
    rf"(?:\({_TRIAL}\))?(?:\[{_TRIAL}\])?"
)


@dataclass(frozen=True)
class Saved:
    id: str  # A checksum of the game's state: of all but the two times.
    origin: str
    elapsed_ms: int
    saved_at: int
    helped: bool
    filled: int  # Cells covered by the player,
    area: int  # out of these.
    puzzle: dict[str, Any]  # A puzzle file.
    position: str  # The pieces on the board, so that a thumbnail needs no replay.
    done: int
    moves: str
    shown_from: int | None = None

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def placed(self) -> int:
        return self.position.count("+")

    def continues(self, other: Saved) -> bool:
        """Whether undo leads from this game back to `other`, which then holds nothing more."""
        return (
            (self.origin, self.puzzle) == (other.origin, other.puzzle)
            and f"{self.moves} ".startswith(f"{other.moves} ")
            and self.done >= other.done
            and self.helped >= other.helped
        )


@dataclass(frozen=True)
class WrittenHistory:
    """A history in writing, kept from save to save so that only new moves are spelled."""

    history: History
    puzzle: dict[str, Any]
    words: tuple[str, ...]  # One for each move.
    spellings: dict[Placement, int]  # Of the pieces on the board.


def written_history(history: History, earlier: WrittenHistory | None = None) -> WrittenHistory:
    puzzle, moves = history.position.puzzle, history.moves
    if earlier is None or earlier.history.position.puzzle is not puzzle:
        earlier = WrittenHistory(History.start(puzzle), puzzle_to_data(puzzle), (), {})
    known = _shared_length(moves, earlier.history.moves)
    words = earlier.words[:known] + tuple(_word(puzzle, move) for move in moves[known:])
    spellings = {
        cells: earlier.spellings.get(cells) or _placement_number(puzzle, cells)
        for cells in history.position.placed
    }
    return WrittenHistory(history, earlier.puzzle, words, spellings)


def saved_of(game: Game, saved_at: int, written: WrittenHistory | None = None) -> Saved:
    written = written or written_history(game.history)
    area = len(game.puzzle.area)
    return with_id(
        Saved(
            id="",
            origin=game.origin,
            elapsed_ms=int(game.elapsed_ms),
            saved_at=saved_at,
            helped=game.helped,
            filled=area - len(game.position.empty),
            area=area,
            puzzle=written.puzzle,
            position="".join(f"+{n:05}" for n in sorted(written.spellings.values())),
            done=game.history.done,
            moves=" ".join(written.words),
            shown_from=game.shown_from,
        )
    )


def with_id(saved: Saved) -> Saved:
    state = saved_to_data(replace(saved, id="", elapsed_ms=0, saved_at=0))
    return replace(saved, id=fingerprint(json.dumps(state, sort_keys=True, separators=(",", ":"))))


def saved_to_data(saved: Saved) -> dict[str, object]:
    """A field that is None is left out, so a save from before that field keeps its id."""
    values = ((field.name, getattr(saved, field.name)) for field in fields(saved))
    return {name: value for name, value in values if value is not None}


def saved_from_data(data: object) -> Saved:
    """Raises FormatError."""
    saved = Saved(
        id=member(data, "id", str),
        origin=member(data, "origin", str),
        elapsed_ms=member(data, "elapsed_ms", int),
        saved_at=member(data, "saved_at", int),
        helped=member(data, "helped", bool),
        filled=member(data, "filled", int),
        area=member(data, "area", int),
        puzzle=member(data, "puzzle", dict),
        position=member(data, "position", str),
        done=member(data, "done", int),
        moves=member(data, "moves", str),
        shown_from=member(data, "shown_from", int) if "shown_from" in checked(data, dict) else None,
    )
    require(0 <= saved.elapsed_ms < _MAX_MS and 0 <= saved.saved_at < _MAX_MS)
    require(0 <= saved.filled <= saved.area <= MAX_BOARD_CELLS and saved.done >= 0)
    require(0 <= (saved.shown_from or 0) <= saved.moves.count(" ") + 1)
    require(with_id(saved).id == saved.id)
    return saved


def replay(saved: Saved) -> tuple[Game, WrittenHistory]:
    """Raises FormatError."""
    puzzle, words = puzzle_from_data(saved.puzzle), tuple(saved.moves.split())
    with rules_checked():
        history = History.replayed(puzzle, (_move(puzzle, word) for word in words), saved.done)
    require(history.done == saved.done)
    require(history.position.placed == _move(puzzle, saved.position).placed)
    game = Game(history, saved.origin, saved.elapsed_ms, saved.helped, saved.shown_from)
    return game, WrittenHistory(history, saved.puzzle, words, {})


def preview(saved: Saved) -> Game:
    """The game with its position reached in one move: for showing, not playing."""
    puzzle = puzzle_from_data(saved.puzzle)
    with rules_checked():
        history = History.start(puzzle).after(_move(puzzle, saved.position))
    return Game(history, saved.origin, saved.elapsed_ms, saved.helped)


def shape_count(saved: Saved) -> int:
    """Told without reading the puzzle."""
    pieces = saved.puzzle.get("pieces")
    return len(pieces) if isinstance(pieces, list) else 0


def without_tray(saved: Saved) -> Saved:
    """Only the stacks that have a piece on the board: enough for `preview`. Raises FormatError."""
    require(_WORD.fullmatch(saved.position))
    numbers = [divmod(int(n), 100_000) for n in re.findall(r"\+([0-9]+)", saved.position)]
    used = {stack: index for index, stack in enumerate(sorted({stack for stack, _ in numbers}))}
    require(all(stack < shape_count(saved) for stack in used))
    pieces = [saved.puzzle["pieces"][stack] for stack in used]
    position = "".join(f"+{used[stack]}{rest:05}" for stack, rest in numbers)
    puzzle = saved.puzzle | {"pieces": pieces, "solution": None}
    return replace(saved, puzzle=puzzle, position=position)


def _shared_length(new: tuple[Move, ...], old: tuple[Move, ...]) -> int:
    """Enough of the common start: play only ever changes the last move of a history."""
    most = min(len(new), len(old))
    return next((n for n in (most, most - 1) if n > 0 and new[:n] == old[:n]), 0)


def _word(puzzle: Puzzle, move: Move) -> str:
    lifted = (f"-{_placement_number(puzzle, cells):05}" for cells in in_order(move.lifted))
    placed = (f"+{_placement_number(puzzle, cells):05}" for cells in in_order(move.placed))
    posed = move.posed and "={}>{}".format(*(_shape_number(puzzle, s) for s in move.posed))
    raised = (f"^{_loose_word(puzzle, *entry)}" for entry in move.raised)
    dropped = (f"*{_loose_word(puzzle, *entry)}" for entry in move.dropped)
    notes = *_note_words("~", move.erased), *_note_words("@", move.noted)
    closed = f"({_position_word(move.closed)})" if move.closed else ""
    opened = f"[{_position_word(move.opened)}]" if move.opened else ""
    return "".join([*lifted, *placed, posed or "", *raised, *dropped, *notes, closed, opened])


def _note_words(sign: str, notes: Notes) -> list[str]:
    return [sign + "".join(f"{r:02}{c:02}" for r, c in sorted(note)) for note in in_order(notes)]


def _notes(words: list[str]) -> Notes:
    spelled = (re.findall("(..)(..)", word) for word in words)
    return frozenset(frozenset((int(r), int(c)) for r, c in cells) for cells in spelled)


def _position_word(position: Position) -> str:
    """The one move that leads to it from the start."""
    return _word(position.puzzle, Move.between(Position.start(position.puzzle), position))


def _position(puzzle: Puzzle, word: str | None) -> Position | None:
    return None if word is None else Position.start(puzzle).after(_move(puzzle, word))


def _loose_word(puzzle: Puzzle, index: int, cells: Placement) -> str:
    top, left, _, _ = bounds(cells)
    return f"{index},{_shape_number(puzzle, Shape.of(cells))},{top},{left}"


def _pile_change(puzzle: Puzzle, words: list[str]) -> PileChange:
    entries = [tuple(map(int, word.split(","))) for word in words]
    require(all(one[0] < other[0] for one, other in pairwise(entries)))
    return tuple((n, _shape(puzzle, shape).at((top, left))) for n, shape, top, left in entries)


def _move(puzzle: Puzzle, word: str) -> Move:
    found = _WORD.fullmatch(word)
    if not found:
        raise FormatError("keep.damaged")
    lifted, placed, before, after, raised, dropped, erased, noted, closed, opened = found.groups()
    posed = (_shape(puzzle, int(before)), _shape(puzzle, int(after))) if before else None
    return Move(
        _tiling(puzzle, lifted.split("-")[1:]),
        _tiling(puzzle, placed.split("+")[1:]),
        posed,
        _pile_change(puzzle, raised.split("^")[1:]),
        _pile_change(puzzle, dropped.split("*")[1:]),
        _notes(erased.split("~")[1:]),
        _notes(noted.split("@")[1:]),
        _position(puzzle, closed),
        _position(puzzle, opened),
    )


def _shape_number(puzzle: Puzzle, shape: Shape) -> int:
    """In decimal: the stack, then one digit for the orientation."""
    stack = puzzle.stack_index(shape.cells)
    return stack * 10 + puzzle.stacks[stack].shape.orientations(puzzle.moves).index(shape)


def _shape(puzzle: Puzzle, number: int) -> Shape:
    stack, orientation = divmod(number, 10)
    require(stack < len(puzzle.stacks))
    orientations = puzzle.stacks[stack].shape.orientations(puzzle.moves)
    require(orientation < len(orientations))
    return orientations[orientation]


def _placement_number(puzzle: Puzzle, cells: Placement) -> int:
    """In decimal: the shape's number, then two digits each for its top row and left column."""
    top, left, _, _ = bounds(cells)
    return _shape_number(puzzle, Shape.of(cells)) * 10_000 + top * 100 + left


def _tiling(puzzle: Puzzle, numbers: list[str]) -> Tiling:
    return frozenset(_shape(puzzle, int(n[:-4])).at(divmod(int(n[-4:]), 100)) for n in numbers)
