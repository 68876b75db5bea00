"""The lines that say what a drawing cannot, such as `Pieces:` and `Moves:`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, pairwise

from omino.formats.decoding import excerpt
from omino.formats.errors import FormatError
from omino.formats.shape_limit import ShapeLimit
from omino.formats.text.drawing import SIZE, holds_a_drawing
from omino.formats.text.lines import DOTS, Line, closely_read
from omino.formats.text.piece_list import (
    BULLET,
    ListEntry,
    drawn_blocks,
    drawn_entries,
    entries,
    names_pieces,
)
from omino.formats.text.tables import without_tables
from omino.rules.puzzle import MAX_BOARD_CELLS, Stack
from omino.rules.shape import Moves, Shape
from omino.text import Message

_MOST_NAMED = 2000
_RUSSIAN = {"фигуры": "pieces", "ходы": "moves", "пропуски": "gaps", "метки": "marks"}
SETTING_NAMES = ("pieces", "moves", "use", "gaps", "marks", *_RUSSIAN)
# `Board: the cat` and `Holes: 4` are only words.
SETTING = re.compile(
    rf'^[ \t,;"]*+({"|".join(SETTING_NAMES)}'
    rf"|holes(?= ?: *[{re.escape(''.join(sorted(DOTS)))}]+\s*$)"
    r"|(?:board|поле)(?= ?:[\s,;]*$)) ?:(.*)",
    re.IGNORECASE | re.MULTILINE,
)
_ROW_MARKS = re.compile(r"(?<![/#.\w])[#.]++(?!/)|(\w)\W*\1")  # Bare cells, or a letter twice.
_LIST_ITEM = re.compile(rf"{BULLET} ++(?:\S$|.*\w\w)")  # Not `- A A`, a row with a hole.
# Each setting's own values first, then the words of the game and of its players.
_MOVES = {moves.value: moves for moves in Moves}
_MOVES |= {"slide only": Moves.NONE, "turns": Moves.ROTATE, "turns and flips": Moves.ROTATE_FLIP}
_MOVES |= {"только сдвиг": Moves.NONE, "повороты": Moves.ROTATE}
_MOVES |= dict.fromkeys(("повороты и отражения", "повороты и перевороты"), Moves.ROTATE_FLIP)
_YES = ("yes", "true", "allowed", "да")
_NO = ("no", "false", "none", "нет")


@dataclass(frozen=True)
class TextSettings:
    listed: tuple[ListEntry, ...] | None = None
    stated_moves: Moves | None = None
    use_all: bool = True
    gaps: bool = False
    # Each mark's letter, piece and line. With no piece, the letter's capital is drawn around it.
    marks: tuple[tuple[str, Shape | None, int], ...] = ()
    is_literal: bool = False  # With `Holes: .`, every symbol means what it usually does.
    notes: tuple[Message, ...] = ()

    @property
    def moves(self) -> Moves:
        implied = (entry.moves for entry in self.listed or () if entry.moves)
        return self.stated_moves or next(implied, Moves.ROTATE_FLIP)


def parted(lines: list[Line], limit: ShapeLimit) -> tuple[list[Line], TextSettings]:
    """The lines that are left for the drawing, with a colon where settings stood."""
    starts = [at for at, line in enumerate(lines) if SETTING.match(line.text)]
    sections = [lines[start:end] for start, end in pairwise([*starts, len(lines)])]
    left, settings = lines[: starts[0]] if starts else lines, TextSettings()
    if not sections:
        return left, settings
    others = [line for head, *rest in sections if _parsed(head)[0] != "pieces" for line in rest]
    has_board = any(SIZE.fullmatch(line.text.strip()) for line in lines)
    has_board = has_board or holds_a_drawing(without_tables(closely_read(left + others)))
    said: dict[str, str] = {}
    listed: list[Iterable[ListEntry]] = []
    for head, *rest in sections:
        name, value = _parsed(head)
        if name == "pieces":
            more, used = _more_pieces(rest, may_be_drawn=not value, has_board=has_board)
            listed += entries(value, head.number), more
            notes = [Message("note.more_pieces", line=n.number) for n in rest[:used] if n.text]
            settings, rest = replace(settings, notes=(*settings.notes, *notes[:1])), rest[used:]
        elif name in ("moves", "use", "gaps") and said.setdefault(name, value) != value:
            raise FormatError(
                "conf.twice", line=head.number, name=head.text.partition(":")[0].strip()
            )
        else:
            settings = _with_setting(settings, name, value, head.number)
        left += Line(head.number, ":"), *rest
    if listed:
        settings = replace(settings, listed=tuple(_limited(chain.from_iterable(listed), limit)))
    return left, settings


def _parsed(line: Line) -> tuple[str, str]:
    name, value = SETTING.findall(line.text)[0]
    return _RUSSIAN.get(name.lower(), name.lower()), _bare(value)


def _bare(text: str) -> str:
    """Without what a spreadsheet adds."""
    return text.replace('"', "").replace("\t", " ").strip(" ,;")


def _with_setting(settings: TextSettings, name: str, value: str, line: int) -> TextSettings:
    def chosen(words: Iterable[str], shown: str) -> str:
        if value.lower() not in words:
            raise FormatError("grid.choice", line=line, choices=shown)
        return value.lower()

    match name:
        case "moves":
            shown = ", ".join(moves.value for moves in Moves)
            return replace(settings, stated_moves=_MOVES[chosen(_MOVES, shown)])
        case "use":
            return replace(settings, use_all=chosen(("all", "some"), "all, some") == "all")
        case "gaps":
            return replace(settings, gaps=chosen(_YES + _NO, "yes, no") in _YES)
        case "marks":
            words = re.findall(r"[^\s,;]+", re.sub(" ?= ?", "=", value))[:MAX_BOARD_CELLS]
            return replace(settings, marks=(*settings.marks, *(_mark(w, line) for w in words)))
    return replace(settings, is_literal=settings.is_literal or name == "holes")


def _mark(word: str, line: int) -> tuple[str, Shape | None, int]:
    found = re.fullmatch(r"(\w)(?:=(\S+))?", word)
    stacks = [s for entry in entries(found[2] or "", line) for s in entry.stacks] if found else []
    if not found or len(stacks) > 1:
        raise FormatError("grid.mark", line=line, text=excerpt(word))
    return found[1], stacks[0].shape if stacks else None, line


def _more_pieces(
    rest: list[Line], may_be_drawn: bool, has_board: bool
) -> tuple[Iterable[ListEntry], int]:
    """The pieces that are drawn or named under `Pieces:`, and how many lines they take."""
    lines = without_tables(rest[: 5 * MAX_BOARD_CELLS]) if may_be_drawn else []
    blocks = drawn_blocks(lines)
    if not has_board:  # So the last drawing is the board.
        blocks = drawn_blocks([n for block in blocks[:-1] for n in (*block, Line(0))])
    if blocks:
        used = sum(line.number <= blocks[-1][-1].number for line in rest)
        return chain.from_iterable(map(drawn_entries, blocks)), used
    used = 0
    for line, following in zip(rest, [*rest[1:], Line(0)], strict=True) if rest else ():
        text = _bare(line.text)
        is_row = _ROW_MARKS.search(text) or line.joins(following)
        if text and not (
            names_pieces(text) and (has_board or _LIST_ITEM.match(text) or not is_row)
        ):
            break
        used += 1
    return (entry for line in rest[:used] for entry in entries(_bare(line.text), line.number)), used


def _limited(listed: Iterable[ListEntry], limit: ShapeLimit) -> Iterator[ListEntry]:
    """A name can deal a whole set, so an endless list is refused where it passes a limit."""
    named, different = 0, set[Stack]()
    for entry in listed:
        if "#" not in entry.name or entry.stacks[0] in different:
            named += len(entry.stacks)  # Drawn shapes may be as many as in a puzzle file.
        if named > _MOST_NAMED:
            raise FormatError("grid.many_pieces", line=entry.line, limit=_MOST_NAMED)
        different.update(entry.stacks)
        limit.check([len(different)])
        yield entry
