"""How a player comes to know of tracing, notes and Try."""

from omino.puzzles.journey import STOPS
from omino.rules.game import Game
from omino.rules.puzzle import in_order
from omino.view.core.mode import mode_of
from omino.view.play.flow import begin
from tests.drawn import drawn_puzzle, tiling
from tests.view.driver import PHONE, Driver

PUZZLE = drawn_puzzle("AAABBB ACCDDB ECCDDF EEEFFF")
A, B, C, *_ = in_order(PUZZLE.solution)


def on_stop(number):
    game = Driver(stage=PHONE, kind="touch")
    game.run(lambda app: begin(app, Game.start(STOPS[number - 1].puzzle, f"journey:{number}")))
    return game


def says(game, key):
    return game.app.t(key) in game.text("status")


def test_the_fifth_puzzle_shows_a_finger_whose_stroke_places_a_piece_of_the_solution():
    game = on_stop(5)
    assert says(game, "lesson.trace")
    assert game.find("finger")
    first, *rest = path = mode_of(game.app, "journey:5").shown_stroke(game.app)
    game.down(game.cell(first))
    for cell in rest:
        game.move(game.cell(cell))
        assert game.find("finger") is None
    game.up()
    assert game.play.position.placed == {frozenset(path)} < STOPS[4].puzzle.solution
    assert (game.find("finger"), game.play.game.helped) == (None, False)


def test_two_marks_teach_a_note_and_then_what_to_do_with_it():
    game = on_stop(15)
    assert says(game, "lesson.two_marks")
    game.trace(*tiling("...AA"))
    assert says(game, "lesson.note")


def test_tracing_is_offered_once_and_not_before_its_lesson():
    early = on_stop(2)
    early.place_by_dragging(in_order(early.solution())[0])
    assert not says(early, "trace.offer")
    game = Driver(PUZZLE, stage=PHONE, kind="touch")
    assert not says(game, "trace.offer")
    game.place_by_dragging(A)
    assert says(game, "trace.offer")
    game.place_by_dragging(B)
    assert not says(game, "trace.offer")
    assert not says(Driver(stored=game.app.stored), "trace.offer")


def test_a_player_who_traces_is_not_told_how():
    game = Driver(PUZZLE)
    game.trace(A)
    assert not says(game, "trace.offer")


def test_a_trial_stops_a_solution_that_is_being_shown():
    game = Driver(PUZZLE)
    game.command("solution")
    game.command("try")
    game.wait(5000)
    assert not game.play.position.is_won
