"""Input as plain values. Pixels are CSS pixels from the top left of the window."""

from typing import Literal, NamedTuple

Phase = Literal["down", "move", "up", "cancel"]
PointerKind = Literal["mouse", "touch", "pen"]


class Key(NamedTuple):
    key: str
    code: str = ""
    ctrl: bool = False  # Or Cmd.
    alt: bool = False
    shift: bool = False
    repeat: bool = False

    @property
    def letter(self) -> str:
        """The Latin letter that the key types, or the one at its place when it types none."""
        if len(self.key) == 1 and self.key.isascii() and self.key.isalpha():
            return self.key.lower()
        return self.code[3:].lower() if self.code.startswith("Key") else ""


class Pointer(NamedTuple):
    phase: Phase
    x: float
    y: float
    id: int = 1
    kind: PointerKind = "mouse"
    through: tuple[tuple[float, float], ...] = ()  # Where a move has been since the one before.


class Wheel(NamedTuple):
    x: float
    y: float
    dx: float
    dy: float
    ctrl: bool = False  # A trackpad's pinch arrives as a wheel with Ctrl.
