"""What holds after any input at all."""

import random
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from omino.formats.save import replay, saved_from_data, saved_of, saved_to_data
from omino.generator.random_puzzle import generate
from omino.protocol.steps import finished
from omino.rules.cells import is_connected, rectangle
from omino.rules.position import Position
from omino.rules.shape import Moves
from omino.view.core.play_state import Drag
from omino.view.play import hand
from omino.view.play.draw import backdrop, foreground
from omino.view.play.input import cursor
from tests.view.random_input import STAGES, random_input
from tests.view.redraw import RedrawChecker

BOARDS = [(2, 4, 4), (5, 6, 5), (3, 40, 6), (1, 5, 5), (4, 4, 4)]


@settings(max_examples=16)
@given(st.sampled_from(BOARDS), st.sampled_from(Moves), st.integers(0, 2**32))
def test_every_piece_is_in_one_place_and_within_reach_and_redo_undoes_undo(board, moves, seed):
    chance = random.Random(seed)
    puzzle = finished(generate(rectangle(*board[:2]), board[2], moves, seed))
    game = RedrawChecker(puzzle, stage=chance.choice(STAGES))
    seen = {}
    for _ in range(500):
        random_input(game, chance)
        check_pencil(game.play.position)
        history = game.play.game.history
        seen[history.moves[: history.done]] = history.position
        check_places(game.play)
        check_reach(game.play)
        check_undo(game.play)
        assert [*backdrop.strokes(backdrop.backdrop_of(game.app)), *foreground.foreground(game.app)]
    saved = saved_from_data(saved_to_data(saved_of(game.play.game, 0)))
    assert replay(saved)[0] == game.play.game
    check_every_state_comes_back(replay(saved)[0].history, seen)
    assert any(each.trial for each in seen.values())


def check_pencil(position):
    noted = [cell for note in position.notes for cell in note]
    assert len(noted) == len(set(noted))
    assert all(len(note) > 1 and is_connected(note) for note in position.notes)
    assert position.empty.issuperset(noted)
    assert not (position.trial and (position.is_won or position.trial.trial))


def check_every_state_comes_back(history, seen):
    """Undo to the start and redo to the end, after a reload."""
    while history.can_undo:
        history = history.undone()
        assert seen.get(history.moves[: history.done], history.position) == history.position
    assert history.position == Position.start(history.position.puzzle)
    while history.can_redo:
        history = history.redone()
        assert seen.get(history.moves[: history.done], history.position) == history.position


def check_places(play):
    position, puzzle, hold = play.position, play.puzzle, play.hold
    lying = [*position.placed, *hand.loose(play)]
    out, in_tray = Counter(map(puzzle.stack_index, lying)), hand.in_tray(play)
    assert [out[n] + count for n, count in enumerate(in_tray)] == [s.copies for s in puzzle.stacks]
    assert min(in_tray) >= 0
    assert all(map(position.blocked, position.loose)), "one that fits is placed"
    if hold:
        assert hold.origin in lying if hold.origin else in_tray[hold.stack]
    if hold and not isinstance(play.gesture, Drag):
        assert hold.cells == (hold.origin or frozenset())
        assert hold.at or hold.shape == position.poses[hold.stack]


def check_reach(play):
    """By a pointer, once the board is zoomed out; and by the key for loose pieces."""
    if play.layout.card or play.gesture:
        return
    loose, camera, taken = set(hand.loose(play)), play.layout.camera.whole, set()
    for cells in loose:
        assert any(play.layout.stage.inset(-1, -1).holds(camera.point(cell)) for cell in cells)
        play = cursor.to_next_loose(play)
        taken.add(play.hold.cells)
    assert taken == loose


def check_undo(play):
    if play.game.history.can_undo and not play.gesture:
        assert hand.redone(hand.undone(play)).game == play.game
