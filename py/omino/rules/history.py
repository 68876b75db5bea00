"""Undo and redo without limit. Moves can be inverted, so only one position is kept."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from omino.rules.position import Move, Position
from omino.rules.puzzle import Puzzle


@dataclass(frozen=True)
class History:
    position: Position
    moves: tuple[Move, ...] = ()  # Those past `done` were undone and can be redone.
    done: int = 0

    @staticmethod
    def start(puzzle: Puzzle) -> History:
        return History(Position.start(puzzle))

    @staticmethod
    def replayed(puzzle: Puzzle, moves: Iterable[Move], done: int) -> History:
        """Checks every move, the undone ones too. Raises IllegalMove."""
        listed = tuple(moves)
        position = current = Position.start(puzzle)
        reached = 0
        for count, move in enumerate(listed, 1):
            position = position.after(move)
            if count <= done:
                current, reached = position, count
        return History(current, listed, reached)

    @property
    def can_undo(self) -> bool:
        return self.done > 0

    @property
    def can_redo(self) -> bool:
        return self.done < len(self.moves)

    def after(self, move: Move) -> History:
        """A move that changes nothing takes no step. Raises IllegalMove."""
        position = self.position.after(move)
        if position == self.position:
            return self
        return History(position, (*self.moves[: self.done], move), self.done + 1)

    def reaching(self, position: Position) -> History:
        """With one step more, which leads to `position`."""
        return self.after(Move.between(self.position, position.tidied()))

    def undone(self) -> History:
        if not self.can_undo:
            return self
        position = self.position.after(self.moves[self.done - 1].inverse)
        return History(position, self.moves, self.done - 1)

    def redone(self) -> History:
        if not self.can_redo:
            return self
        return History(self.position.after(self.moves[self.done]), self.moves, self.done + 1)

    def restarted(self) -> History:
        start = Position.start(self.position.puzzle)
        return self.reaching(replace(start, poses=self.position.poses))
