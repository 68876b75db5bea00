"""A position, and the one kind of move that changes it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from omino.rules.cells import Cell, Cells
from omino.rules.errors import IllegalMove
from omino.rules.puzzle import Placement, Puzzle, Tiling
from omino.rules.shape import Shape

# Pieces that lie where they do not fit, on the board's grid, the first dropped first. The rules,
# links and the solver see them as still in the tray. They are here only for undo and for saves.
Pile = tuple[Cells, ...]
PileChange = tuple[tuple[int, Cells], ...]  # Pieces with their indexes in a pile, rising.
# Each says that its empty cells belong to one piece. Like the pile, they are no part of the rules.
Notes = frozenset[Cells]


@dataclass(frozen=True)
class Move:
    """One step of undo: pieces leave the board, pieces land on it, and so on."""

    lifted: Tiling = frozenset()
    placed: Tiling = frozenset()
    posed: tuple[Shape, Shape] | None = None  # A tray stack's orientation, before and after.
    raised: PileChange = ()  # Out of the pile as it was,
    dropped: PileChange = ()  # and into the pile as it becomes.
    erased: Notes = frozenset()
    noted: Notes = frozenset()
    closed: Position | None = None  # What the trial that ends had remembered,
    opened: Position | None = None  # and what the one that begins does.

    @staticmethod
    def between(old: Position, new: Position) -> Move:
        """For two positions in which at most one stack is posed differently."""
        posed = next(((a, b) for a, b in zip(old.poses, new.poses, strict=True) if a != b), None)
        pieces = old.placed - new.placed, new.placed - old.placed
        notes = old.notes - new.notes, new.notes - old.notes
        trials = (None, None) if old.trial == new.trial else (old.trial, new.trial)
        return Move(*pieces, posed, *_pile_changes(old.loose, new.loose), *notes, *trials)

    @property
    def inverse(self) -> Move:
        posed = self.posed and (self.posed[1], self.posed[0])
        pencil = self.noted, self.erased, self.opened, self.closed
        return Move(self.placed, self.lifted, posed, self.dropped, self.raised, *pencil)


@dataclass(frozen=True)
class Position:
    """Start with `Position.start` and go on with `after`, which keep it legal."""

    puzzle: Puzzle
    placed: Tiling  # The player's pieces: never the given ones.
    poses: tuple[Shape, ...]  # How each stack lies in the tray.
    left: tuple[int, ...]  # How many pieces each stack still has, loose ones included.
    loose: Pile = ()
    notes: Notes = frozenset()
    trial: Position | None = None  # During a trial, the `bare` position at which it began.

    @staticmethod
    def start(puzzle: Puzzle) -> Position:
        poses = tuple(stack.shape for stack in puzzle.stacks)
        return Position(puzzle, frozenset(), poses, tuple(s.copies for s in puzzle.stacks))

    @cached_property
    def cover(self) -> dict[Cell, Placement]:
        """Which of the player's pieces lies on each covered cell."""
        return {cell: cells for cells in self.placed for cell in cells}

    @cached_property
    def empty(self) -> Cells:
        return self.puzzle.area.difference(*self.placed)

    @property
    def is_won(self) -> bool:
        must_fill = self.puzzle.marks if self.puzzle.gaps else self.puzzle.area
        return self.empty.isdisjoint(must_fill) and not (self.puzzle.use_all and any(self.left))

    @property
    def bare(self) -> Position:
        """With the tray turned as it was dealt, and no trial."""
        return replace(self, poses=Position.start(self.puzzle).poses, trial=None)

    @property
    def on_trial(self) -> Tiling:
        return self.placed - self.trial.placed if self.trial else frozenset()

    def tidied(self) -> Position:
        """A piece removes the notes that it lies on, and a win keeps the trial."""
        notes = frozenset(note for note in self.notes if note <= self.empty)
        trial = self.trial if self.trial and not self.is_won else None
        is_tidy = notes == self.notes and trial is self.trial
        return self if is_tidy else replace(self, notes=notes, trial=trial)

    def blocked(self, cells: Cells) -> Cells:
        """Those of a piece's cells that keep it from fitting."""
        taken = cells - self.empty
        if self.puzzle.marks.keys().isdisjoint(cells):
            return taken
        return taken | self.puzzle.wrong_marks(self.puzzle.stack_index(cells), cells)

    def with_loose(self, loose: Pile) -> Position:
        return self.after(Move(frozenset(), frozenset(), None, *_pile_changes(self.loose, loose)))

    def settled(self) -> Position:
        """With every loose piece placed that fits. Of two rivals, the one dropped first does."""
        taken: set[Cell] = set()
        raised = []
        for index, cells in enumerate(self.loose):
            if taken.isdisjoint(cells) and not self.blocked(cells):
                taken |= cells
                raised.append((index, cells))
        placed = frozenset(cells for _, cells in raised)
        return self.after(Move(placed=placed, raised=tuple(raised))) if raised else self

    def after(self, move: Move) -> Position:
        """Raises IllegalMove if the rules forbid `move`."""
        if not move.lifted <= self.placed:
            raise IllegalMove("rule.move_absent")
        left = list(self.left)
        for cells in move.lifted:
            left[self.puzzle.stack_index(cells)] += 1
        empty = set(self.empty.union(*move.lifted))
        for cells in move.placed:
            if not cells <= self.puzzle.board:
                raise IllegalMove("rule.move_outside")
            if not cells <= empty:
                raise IllegalMove("rule.move_overlap")
            if self.puzzle.wrong_marks(self.puzzle.stack_index(cells), cells):
                raise IllegalMove("rule.move_mark")
            empty -= cells
            left[self.puzzle.stack_index(cells)] -= 1
        loose = self._piled(move)
        lying = Counter(map(self.puzzle.stack_index, loose))
        if min(left, default=0) < 0 or any(left[stack] < n for stack, n in lying.items()):
            raise IllegalMove("rule.move_piece")
        placed = (self.placed - move.lifted) | move.placed
        pencil = self._noted(move), self._tried(move)
        return Position(self.puzzle, placed, self._posed(move), tuple(left), loose, *pencil)

    def _noted(self, move: Move) -> Notes:
        if not move.erased <= self.notes:
            raise IllegalMove("rule.move_absent")
        if not all(note <= self.puzzle.area for note in move.noted):
            raise IllegalMove("rule.move_outside")
        return (self.notes - move.erased) | move.noted

    def _tried(self, move: Move) -> Position | None:
        if not (move.closed or move.opened):
            return self.trial
        if move.closed != self.trial:
            raise IllegalMove("rule.move_absent")
        return move.opened

    def _piled(self, move: Move) -> Pile:
        if not (move.raised or move.dropped):
            return self.loose
        pile = list(self.loose)
        for index, cells in reversed(move.raised):
            if pile[index : index + 1] != [cells]:
                raise IllegalMove("rule.move_absent")
            del pile[index]
        for index, cells in move.dropped:
            if index > len(pile):
                raise IllegalMove("rule.move_absent")
            pile.insert(index, cells)
        return tuple(pile)

    def _posed(self, move: Move) -> tuple[Shape, ...]:
        if move.posed is None:
            return self.poses
        before, after = move.posed
        stack = self.puzzle.stack_index(after.cells)
        if self.poses[stack] != before:
            raise IllegalMove("rule.move_absent")
        return (*self.poses[:stack], after, *self.poses[stack + 1 :])


def _pile_changes(old: Pile, new: Pile) -> tuple[PileChange, PileChange]:
    raised, kept = [], 0
    for index, cells in enumerate(old):
        if new[kept : kept + 1] == (cells,):
            kept += 1
        else:
            raised.append((index, cells))
    return tuple(raised), tuple(enumerate(new[kept:], kept))
