"""Why a board was not cut."""

from omino.rules.cells import Cells
from omino.rules.errors import RuleError


class CannotCut(RuleError):
    """The board is valid, but no cut of `cells`, one of its parts, exists or was found."""

    def __init__(self, key: str, cells: Cells, **details: int) -> None:
        super().__init__(key, **details)
        self.cells = cells
