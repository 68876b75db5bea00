"""What every reader gives back."""

from dataclasses import dataclass

from omino.rules.puzzle import Puzzle
from omino.text import Message


@dataclass(frozen=True)
class Reading:
    puzzle: Puzzle
    notes: tuple[Message, ...] = ()  # Each choice that the reader made: none is silent.
    lacks_pieces: bool = False  # A board alone: someone still has to choose the pieces.
    link: str = ""  # The fragment, where the text was a link: it may hold a position too.
