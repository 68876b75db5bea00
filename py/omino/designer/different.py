"""Filling a board with pieces that all differ. Cutting almost never gives that, so we search."""

from itertools import count

from omino.designer.budget import Budget
from omino.designer.draft import TiledDraft, ease
from omino.designer.obstacles import Unmet
from omino.designer.player import Order, Player, player_of
from omino.generator.chance import Chance
from omino.generator.grid import Mask, PieceGrid
from omino.protocol.designing import Obstacle
from omino.protocol.steps import Steps
from omino.rules.shape import Moves

_SHORTEST_ATTEMPT = 1000
_CASUAL_ATTEMPTS = 2


def different_draft(
    grid: PieceGrid, moves: Moves, chance: Chance, budget: Budget
) -> Steps[TiledDraft]:
    """Many short attempts and a few long ones: a bad start is not worth mending, but only a
    search that ends proves that there is no set. Raises Unmet."""
    blank = TiledDraft(grid, [], moves)
    stock = blank.stock(grid.board, [(sort, 1) for sort in range(len(blank.shapes))])
    player = yield from player_of(grid, grid.board, stock)
    pieces = grid.board.bit_count() // grid.size
    for attempt in count(1):
        # Using up the awkward pieces first finds tight sets, but would make loose ones all alike.
        care = 0 if attempt <= _CASUAL_ATTEMPTS else chance.choice((0, 1, 2, 2))
        ranks = [care * ease(shape, moves) + chance.below(12) for shape in blank.shapes]
        steps = _SHORTEST_ATTEMPT * (attempt & -attempt)
        order = _snug_first(grid, player, ranks, 1 + 4 * care, chance)
        for step, tiling in enumerate(player.tries(order)):
            yield from budget.spend(2 * player.step_cost if step < pieces else 2)
            if tiling:
                return TiledDraft(grid, tiling, moves)
            if budget.is_spent:
                raise Unmet(Obstacle.DIFFERENT_NOT_FOUND)
            if step >= steps:
                break
        else:
            break
    raise Unmet(Obstacle.NO_DIFFERENT_SET)


def _snug_first(
    grid: PieceGrid, player: Player, ranks: list[int], snug: int, chance: Chance
) -> Order:
    """By rank, and by how little new edge a placement leaves."""

    def order(options: list[int], empty: Mask) -> list[int]:
        def cost(placement: int) -> int:
            piece = player.piece(placement)
            edge = grid.edge(piece, empty ^ piece)
            return ranks[player.sort(placement)] + snug * edge + chance.below(8)

        return sorted(options, key=cost) if len(options) > 1 else options

    return order
