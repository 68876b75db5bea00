import pytest

from omino.rules.cells import rectangle
from omino.rules.errors import IllegalMove
from omino.rules.history import History
from omino.rules.position import Move, Position
from omino.rules.puzzle import Puzzle
from omino.rules.shape import Moves, Shape
from tests.drawn import drawn_puzzle, tiling

PUZZLE = drawn_puzzle("AABBC")


def test_a_piece_is_blocked_by_others_but_not_by_itself():
    before = Position.start(PUZZLE).after(Move(placed=tiling("AA")))
    after = before.after(Move(tiling("AA"), tiling(".AA")))
    assert after.placed == tiling(".AA")
    with pytest.raises(IllegalMove, match="overlap"):
        after.after(Move(placed=tiling("..BB")))


@pytest.mark.parametrize(
    ("move", "key"),
    [
        (Move(lifted=tiling("AA")), "rule.move_absent"),
        (Move(placed=tiling("....AA")), "rule.move_outside"),
        (Move(placed=tiling("AAA")), "rule.move_piece"),
        (Move(placed=tiling("AB")), "rule.move_piece"),
        (Move(posed=(Shape.drawn("#", "#"), Shape.drawn("##"))), "rule.move_absent"),
    ],
)
def test_illegal_moves_name_their_cause(move, key):
    with pytest.raises(IllegalMove, match=key):
        Position.start(PUZZLE).after(move)


def test_the_difficulty_forbids_orientations():
    position = Position.start(drawn_puzzle("AA BB", Moves.NONE))
    with pytest.raises(IllegalMove):
        position.after(Move(placed=tiling("A A")))


def test_a_given_piece_is_in_the_way_and_cannot_be_lifted():
    position = Position.start(Puzzle.of(rectangle(1, 4), [Shape.drawn("##")], given=tiling("AA")))
    for move in (Move(lifted=tiling("AA")), Move(placed=tiling(".AA"))):
        with pytest.raises(IllegalMove):
            position.after(move)
    assert position.after(Move(placed=tiling("..AA"))).is_won


def test_undo_and_redo_have_no_limit_and_a_restart_is_one_step():
    history = History.start(PUZZLE)
    for _ in range(600):
        history = history.after(Move(placed=tiling("AABB"))).restarted()
    assert (history.done, history.restarted()) == (1200, history)
    assert history.undone().position.placed == tiling("AABB")
    start = history
    while start.can_undo:
        start = start.undone()
    assert start.position == Position.start(PUZZLE)
    assert start.redone().position.placed == tiling("AABB")
    assert not start.after(Move(placed=tiling("C"))).can_redo


def test_a_replay_checks_the_undone_moves_too():
    good = Move(placed=tiling("AA"))
    assert History.replayed(PUZZLE, [good], 0).redone().position.placed == good.placed
    with pytest.raises(IllegalMove):
        History.replayed(PUZZLE, [good, good], 1)
