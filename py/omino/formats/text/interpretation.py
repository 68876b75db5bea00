"""A drawing with a meaning for each symbol, the puzzle that follows, and how well it fits."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property

from omino.formats.decoding import excerpt
from omino.formats.errors import FormatError, rules_checked
from omino.formats.reading import Legend, Meaning, Reading
from omino.formats.text.drawing import Drawing
from omino.formats.text.grid import SymbolGrid, folded, is_dot, lettered
from omino.formats.text.piece_list import shapes_named
from omino.formats.text.settings import TextSettings
from omino.rules.cells import Cell, Cells, bounds, parts, shifted
from omino.rules.check import with_solution
from omino.rules.puzzle import MAX_BOARD_CELLS, MAX_PIECE_CELLS, Puzzle, Stack, in_order
from omino.rules.sets import PENTOMINOES
from omino.rules.shape import Moves, Shape
from omino.text import Message

ONE_SIDED = re.compile(r"one\W?sided|односторонн", re.IGNORECASE)
PENTOMINO_CELLS = 60


class Fit(IntEnum):
    """Of the pieces to the board, by their area."""

    NONE = 0
    LOOSE = 1  # Other boards would do as well: there are spares, gaps, any copies, or no list.
    EXACT = 2


@dataclass(frozen=True)
class Doubt:
    message: Message
    symbol: str = ""
    likelier: Legend = field(default_factory=dict)  # The meanings that would remove it.


@dataclass(frozen=True)
class Interpretation:
    drawing: Drawing
    settings: TextSettings
    chosen: Legend  # What was said, or is being tried. The other symbols mean what they usually do.

    @property
    def grid(self) -> SymbolGrid:
        return self.drawing.grid

    @cached_property
    def meanings(self) -> dict[str, Meaning]:
        drawn = {
            n: own for n, own in self.grid.parts.items() if self.chosen.get(n) is not Meaning.HOLE
        }
        is_large = any(len(p) > MAX_PIECE_CELLS for own in drawn.values() for p in own)
        cells = {"#", *(letter for letter, shape, _ in self.settings.marks if shape)}
        holes = {name for name in self.grid.cells if is_dot(name)}
        if drawn.keys() == {"0", "1"} and is_large:
            cells, holes = {"1"}, holes | {"0"}
        elif len({*map(folded, drawn)}) == 1 and Meaning.CELL not in self.chosen.values():
            name = folded(min(drawn))  # It draws the board alone, unless it could be one piece.
            usual_cells = "X1O0" if self.settings.listed else "X1"
            if is_large or name in usual_cells or not name.isalnum():
                cells |= drawn.keys()
        usual = dict.fromkeys(cells, Meaning.CELL) | dict.fromkeys(holes, Meaning.HOLE)
        return {n: self.chosen.get(n, usual.get(n, Meaning.PIECE)) for n in self.grid.cells}

    def symbols(self, meaning: Meaning) -> list[str]:
        return [name for name, meant in self.meanings.items() if meant is meaning]

    def places(self, *meanings: Meaning) -> list[Cell]:
        return [
            cell for m in meanings for name in self.symbols(m) for cell in self.grid.cells[name]
        ]

    @cached_property
    def pieces(self) -> dict[str, list[Cells]]:
        """By their names. A mark within a piece has the small letter of its name."""
        small = {letter for letter, shape, _ in self.settings.marks if shape is None}
        cells: dict[str, list[Cell]] = {}
        for name in self.symbols(Meaning.PIECE):
            cells.setdefault(name.upper() if name in small else name, []).extend(
                self.grid.cells[name]
            )
        return {name: parts(own) for name, own in cells.items()}

    @cached_property
    def placed(self) -> list[Cells]:
        return in_order(self.drawing.listed or [p for own in self.pieces.values() for p in own])

    @property
    def is_solution(self) -> bool:
        """Else its pieces are given ones. Only a solution with gaps has empty cells."""
        has_gaps = self.settings.gaps and self.settings.listed is None
        return bool(self.pieces) and (has_gaps or not self.symbols(Meaning.CELL))

    @cached_property
    def is_own(self) -> bool:
        """Whether Omino would letter the pieces just so."""
        names = {cell: name for name, own in self.pieces.items() for cells in own for cell in cells}
        return all(len(name) == 1 for name in self.pieces) and lettered(self.placed) == names

    @cached_property
    def clues(self) -> dict[str, Shape]:
        """The letters that could be marks: each names one listed piece, and is too small for it."""
        listed, moves = self.settings.listed, self.settings.moves
        shapes = [stack.shape for entry in listed or () for stack in entry.stacks]
        dealt = {shape.canonical(moves) for shape in shapes or PENTOMINOES.values()}
        clues = {}
        for name, own in {} if self.settings.marks else self.grid.parts.items():
            named = {s.canonical(moves) for s in shapes_named(name)} & dealt
            if len(named) == 1 and max(map(len, own)) < min(named).size:
                clues[name] = min(named)
        return clues

    @cached_property
    def outcome(self) -> Reading | FormatError:
        try:
            with rules_checked():
                return self._reading()
        except FormatError as error:
            return error

    @cached_property
    def fit(self) -> Fit:
        if isinstance(self.outcome, FormatError) or self.outcome.lacks_pieces:
            return Fit.NONE
        puzzle, listed = self.outcome.puzzle, self.settings.listed
        surplus = puzzle.piece_cells - len(puzzle.area)
        if surplus:
            return Fit.LOOSE if (puzzle.gaps if surplus < 0 else not puzzle.use_all) else Fit.NONE
        is_open = listed is None and self.is_solution
        return Fit.LOOSE if is_open or self._copies() else Fit.EXACT

    def _reading(self) -> Reading:
        board, settings = self.places(Meaning.CELL, Meaning.PIECE), self.settings
        if not board:
            raise FormatError("rule.board_empty")
        if len(board) > MAX_BOARD_CELLS:
            raise FormatError("grid.too_many", line=self.grid.lines[0], limit=MAX_BOARD_CELLS)
        top, left, _, _ = bounds(board)
        title, moves = _title(self.drawing), settings.moves
        if self.drawing.listed and ONE_SIDED.search(title):
            moves = Moves.ROTATE
        stacks, notes = self._dealt(moves)
        stacks, more = self._marked(stacks, moves)
        placed = [shifted(cells, (-top, -left)) for cells in self.placed]
        puzzle = Puzzle.of(
            shifted(board, (-top, -left)),
            [replace(stack, marks=shifted(stack.marks, (-top, -left))) for stack in stacks],
            moves,
            use_all=settings.use_all,
            given=() if self.is_solution else placed,
            title=title,
            gaps=settings.gaps,
        )
        puzzle = with_solution(puzzle, placed) if self.is_solution else puzzle
        if not settings.stated_moves and moves is not Moves.ROTATE_FLIP:
            notes.append(Message("note.one_sided" if moves is Moves.ROTATE else "note.fixed"))
        return Reading(puzzle, (*notes, *more), not stacks, legend=tuple(self.meanings.items()))

    def _area(self) -> int:
        """That the pieces of the list are to cover."""
        return len(self.places(Meaning.PIECE if self.is_solution else Meaning.CELL))

    def _copies(self) -> int:
        """As many as fill the board, of one shape that is listed with no count. Else 0."""
        (entry, *others), settings = self.settings.listed or [None], self.settings
        if not entry or others or entry.is_counted or entry.stacks[1:] or settings.gaps:
            return 0
        copies = self._area() // entry.stacks[0].shape.size
        return copies if copies > 1 else 0

    def _dealt(self, moves: Moves) -> tuple[list[Stack], list[Message]]:
        listed, given = self.settings.listed, [] if self.is_solution else self.placed
        area, whole = self._area(), self._area() + sum(map(len, given))
        if not listed and self.is_solution:
            # Sorted and turned to their standard side, so that the tray gives no answer away.
            return [*map(Stack, sorted(Shape.of(p).canonical(moves) for p in self.placed))], []
        if listed is None:
            every = [*map(Stack, PENTOMINOES.values())] if whole == PENTOMINO_CELLS else []
            left = _without(every, given, moves)
            return left, [Message("note.pentominoes")] if left else []
        stacks, notes = [stack for entry in listed for stack in entry.stacks], []
        if copies := self._copies():
            return [replace(stacks[0], copies=copies)], [Message("note.copies", n=copies)]
        # I, L, T and Z each name a pentomino and a tetromino. Beside J, O or S, the area decides.
        smaller = [stack for entry in listed for stack in entry.as_tetrominoes]
        if smaller != stacks and _cells(stacks) not in (area, whole):
            would_fit = _cells(smaller) in (area, whole)
            if tetris := next((entry for entry in listed if entry.is_tetris_letter), None):
                if not would_fit:
                    raise FormatError("grid.tetromino_name", line=tetris.line, name=tetris.name)
                stacks, notes = smaller, [Message("note.all_tetrominoes", name=tetris.name)]
            elif would_fit and self.settings.use_all and not self.settings.gaps:
                notes = [Message("note.tetrominoes")]
        # A challenge card may list all of its pieces, the given ones too.
        is_card = given and self.meanings.get("#") is not Meaning.CELL and not self.settings.marks
        if is_card and _cells(stacks) == whole and (left := _without(stacks, given, moves)):
            stacks, notes = left, [*notes, Message("note.given_listed")]
        if moves is Moves.ROTATE and any(
            [s.shape.size for s in e.stacks] == [4] * 5 for e in listed
        ):
            notes.append(Message("note.five_of_seven"))
        return stacks, notes

    def _marked(self, stacks: list[Stack], moves: Moves) -> tuple[list[Stack], list[Message]]:
        cells = self.symbols(Meaning.CELL)
        clues = [(n, self.clues[n], 0) for n in cells if cells[1:] and stacks and n in self.clues]
        marks, marked = self.settings.marks or clues, [*stacks]
        index = {stack.shape.canonical(moves): at for at, stack in enumerate(stacks) if marks}
        owners = {c: Shape.of(p) for p in self.placed if marks and self.is_solution for c in p}
        for letter, shape, line in marks:
            if letter not in self.grid.cells:
                raise FormatError("grid.mark_unused", line=line, letter=letter)
            for cell in self.grid.cells[letter]:
                piece = shape or owners.get(cell)
                at = index.get(piece.canonical(moves)) if piece else None
                if at is None:
                    line = line or self.grid.line_of(letter)
                    raise FormatError("grid.mark_piece", line=line, letter=letter)
                marked[at] = replace(marked[at], marks=marked[at].marks | {cell})
        letters = " ".join(letter for letter, _, _ in clues)
        return marked, [Message("note.marks", letters=letters)] if clues else []


def _title(drawing: Drawing) -> str:
    title = drawing.title.text.strip() if drawing.title else ""
    if re.fullmatch('“.*”|"[^"]+"', title):
        return excerpt(title[1:-1], 200)
    return excerpt(title.lstrip("#/; ").removeprefix("solving ").removesuffix(":"), 200)


def _cells(stacks: list[Stack]) -> int:
    return sum(stack.copies * stack.shape.size for stack in stacks)


def _without(stacks: list[Stack], given: list[Cells], moves: Moves) -> list[Stack]:
    """None, if a given piece is not among the stacks."""
    placed = Counter(Shape.of(cells).canonical(moves) for cells in given)
    left = []
    for stack in stacks:
        key = stack.shape.canonical(moves)
        used = min(stack.copies, placed[key])
        placed[key] -= used
        left += [replace(stack, copies=stack.copies - used)] * (stack.copies > used)
    return [] if placed.total() else left
