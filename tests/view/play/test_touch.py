"""A piece under a finger, and the room that a phone gives it."""

import math

import pytest

from omino.generator.random_puzzle import generate
from omino.protocol.steps import finished
from omino.puzzles.classics import CLASSICS
from omino.puzzles.gallery import GALLERY
from omino.rules.cells import rectangle
from omino.rules.puzzle import Puzzle
from omino.rules.shape import Moves, Shape
from omino.view.core.effects import Feedback
from omino.view.core.geometry import Rect, minus, plus
from omino.view.core.layout import arrange, with_card
from omino.view.core.routes import Route
from omino.view.play import handles, hit_test
from omino.view.play.draw import foreground
from omino.view.play.draw.strokes import Clip, Ink
from tests.drawn import drawn_puzzle, tiling
from tests.view.driver import CHEAP_PHONE, PHONE, SMALL_PHONE, Driver
from tests.view.random_input import STAGES, wheel

PUZZLE = drawn_puzzle("AAABBB ACCDDB ECCDDF EEEFFF")


def distance_to_piece(play, point):
    centre, size = hit_test.held_spot(play, play.hold)
    cells = (plus(centre, hit_test.reach(play.layout, c, size)) for c in play.hold.offsets)
    return min(math.hypot(*(max(abs(d) - size / 2, 0) for d in minus(point, c))) for c in cells)


def test_a_tap_selects_the_next_turns_and_one_on_the_table_lets_go():
    game = Driver(PUZZLE, stage=PHONE, kind="touch")
    shapes = []
    for _ in range(3):
        game.click(game.tray_point(0))
        shapes.append(game.play.hold.shape)
    assert shapes == [Shape.drawn(*s.split()) for s in ("### #..", "## .# .#", "..# ###")]
    game.let_go()
    assert (game.play.hold, game.find("handles")) == (None, None)


def test_a_tap_on_a_cell_places_the_piece_over_it_where_it_fits():
    game = Driver(PUZZLE, stage=PHONE, kind="touch")
    game.click(game.tray_point(1, (0, 0)))
    game.click(game.cell((3, 5)))
    assert game.play.position.placed == tiling(". . ....AA ....AA")


@pytest.mark.parametrize("stage", [*STAGES, CHEAP_PHONE])
@pytest.mark.parametrize("cell", [None, (0, 0), (2, 4), (5, 9)])
def test_any_orientation_is_three_taps_away_on_handles_that_stay_near_and_still(stage, cell):
    game = Driver(CLASSICS[0].puzzle, stage=stage, kind="touch")
    stack = game.play.names.index("Y")
    game.click(game.tray_point(stack))
    if cell:
        game.lift(game.tray_point(stack))
        game.carry_to(cell)
        game.up()
    start, seen = game.app, set()
    turns = [[], ["turn-left"], ["turn-right"], ["turn-right"] * 2]
    for taps in [*turns, *(["flip-left-right", *each] for each in turns)]:
        game.app = start
        for name in taps:
            game.turn_by_button(name)
        play = game.play
        seen.add(play.hold.shape)
        assert play.handles == start.play.handles
        assert all(distance_to_piece(play, centre) <= 120 for centre in play.handles)
    assert len(seen) == 8


@pytest.mark.parametrize("stage", [PHONE, CHEAP_PHONE, SMALL_PHONE])
@pytest.mark.parametrize("cell", [None, (0, 1), (5, 1), (5, 5)])
def test_the_handles_cover_neither_the_status_line_nor_a_tray_piece(stage, cell):
    game = Driver(CLASSICS[0].puzzle, stage=stage, kind="touch")
    start = game.app
    for stack in range(12):
        game.app = start
        game.click(slot := game.play.layout.tray.slot(stack).centre)
        if cell:
            game.lift(slot)
            game.carry_to(cell)
            game.up()
        buttons = [handles.rect(centre) for centre in game.play.handles]
        assert all(stage.contains(each) for each in buttons)
        for other in set(range(12)) - {stack}:
            points = [game.tray_point(other, c) for c in game.play.position.poses[other].cells]
            hidden = [p for p in points if any(each.holds(p) for each in buttons)]
            # Only between the slots of a small phone is there no room that is wholly free.
            assert len(hidden) <= (0 if cell or stage == PHONE else 2)
            assert not any(each.holds(game.play.layout.tray.slot(other).centre) for each in buttons)


def test_up_to_twelve_pieces_are_shown_at_half_the_boards_scale():
    puzzles = [board.puzzle for board in (*CLASSICS, *GALLERY) if board.puzzle.piece_count <= 12]
    layouts = [arrange(puzzle, CHEAP_PHONE) for puzzle in puzzles]
    assert all(2 * each.tray.size >= each.camera.size and not each.tray.scrolls for each in layouts)
    assert layouts[0].camera.size >= 32


def test_a_large_board_gets_more_room_than_its_tray_on_a_phone_held_sideways():
    puzzle = finished(generate(rectangle(30, 30), 6, Moves.NONE, 1))
    _, camera, tray, *_ = arrange(puzzle, Rect(0, 50, 764, 286))
    assert camera.window.width * camera.window.height > tray.area.width * tray.area.height


@pytest.mark.parametrize("stage", STAGES)
def test_the_win_card_keeps_off_the_board_and_within_the_stage(stage):
    for board in (*CLASSICS, *GALLERY[::5]):
        layout = with_card(arrange(board.puzzle, stage))
        assert stage.contains(layout.card)
        assert stage.inset(-1, -1).contains(layout.camera.frame)
        assert not layout.card.overlap(layout.camera.frame)


def test_a_selected_piece_is_cut_off_with_the_board_that_is_panned():
    game = Driver(Puzzle.of(rectangle(30, 30), [Shape.drawn("##")]), stage=PHONE)
    game.place_by_keys(*tiling("AA"))
    wheel(game, game.cell((0, 0)), -300, ctrl=True)
    game.key("Enter")
    game.wait(500)
    window = None
    for stroke in foreground.foreground(game.app):
        window = stroke.rect if isinstance(stroke, Clip) else window
        assert not isinstance(stroke, Ink) or window == game.play.layout.camera.window


def test_a_piece_clicks_as_it_seats_and_one_setting_silences_it():
    def cues(game):
        return [effect.cue for effect in game.effects if isinstance(effect, Feedback)]

    loud, silent = Driver(drawn_puzzle("AAB ABB")), Driver(drawn_puzzle("AAB ABB"))
    silent.run(Route.SETTINGS)
    for label in ("Sound", "Show the timer", "Close"):
        silent.press(label)
    for game in (loud, silent):
        game.win("dragging")
    assert (cues(loud), cues(silent)) == (["seat", "win"], [])
    assert Driver(stored=silent.app.stored).find("timer") is None
