"""What the rules raise. They carry a catalogue key, since the rules hold no text."""


class RuleError(ValueError):
    def __init__(self, key: str, **details: int | str) -> None:
        super().__init__(key, details)
        self.key = key
        self.details = details


class InvalidPuzzle(RuleError):
    """The value is not a puzzle at all. A puzzle without a solution is still a valid one."""


class IllegalMove(RuleError):
    """The rules forbid this move in this position."""


class WrongSolution(RuleError):
    """The placements do not solve the puzzle."""
