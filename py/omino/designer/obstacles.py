"""How the designer gives up, and what rules a recipe out before any search."""

from omino.protocol.designing import Obstacle, Recipe, known_limit
from omino.rules.cells import imbalance
from omino.rules.sets import all_shapes
from omino.rules.shape import Shape


class Unmet(Exception):
    """The recipe was not met. `levels` are the levels or grades that drafts reached."""

    def __init__(
        self, obstacle: Obstacle, levels: frozenset[int] = frozenset(), **figures: int
    ) -> None:
        super().__init__(obstacle, figures)
        self.obstacle = obstacle
        self.levels = levels
        self.figures = figures


def plain_obstacle(recipe: Recipe) -> Unmet | None:
    if recipe.cells % recipe.size:
        return Unmet(Obstacle.AREA, n=recipe.cells, size=recipe.size)
    if limit := known_limit(recipe):
        return Unmet(limit.obstacle, frozenset(), **dict(limit.figures))
    if recipe.different:
        shapes = fitting_shapes(recipe)
        if len(shapes) < recipe.piece_count:
            return Unmet(Obstacle.TOO_FEW_SHAPES, pieces=recipe.piece_count, n=len(shapes))
        if len(shapes) == recipe.piece_count and not _colours_can_balance(shapes, recipe):
            return Unmet(Obstacle.COLOURING)
    return None


def fitting_shapes(recipe: Recipe) -> list[Shape]:
    """The unequal pieces that the board has room for."""
    return [
        shape
        for shape in all_shapes(recipe.size, recipe.moves)
        if any(
            turned.rows <= recipe.rows and turned.cols <= recipe.cols
            for turned in shape.orientations(recipe.moves)
        )
    ]


def _colours_can_balance(shapes: list[Shape], recipe: Recipe) -> bool:
    totals = {0}
    for shape in shapes:
        excess = imbalance(shape.cells)
        totals = {total + sign * excess for total in totals for sign in (-1, 1)}
    return recipe.cells % 2 in totals
