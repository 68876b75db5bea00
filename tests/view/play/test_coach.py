import pytest

from omino.formats.link import format_link, parse_link
from omino.protocol.reasoning import Guidance
from omino.protocol.solving import Advice, Answer, Reason, Verdict, Why
from omino.puzzles.classics import CLASSICS
from omino.rules.cells import rectangle
from omino.rules.puzzle import Puzzle, Stack
from omino.rules.sets import TETROMINOES
from omino.rules.shape import Moves, Shape
from omino.rules.symmetry import mapped, symmetries
from omino.view.core.routes import Route
from omino.view.play.draw import backdrop
from omino.view.play.hints.stages import SolversPiece, SolversPlace, card_stage
from tests.drawn import drawn_puzzle, tiling
from tests.view.driver import PHONE, Driver
from tests.view.random_input import wheel

PUZZLE = drawn_puzzle("AAABBB ACCDDB ECCDDF EEEEFF")
POCKET = next(iter(tiling(".A AA")))


def picture(game):
    return list(backdrop.strokes(backdrop.backdrop_of(game.app)))


def hint_to_the_end(game):
    for key in "hhp" * 12:
        game.key(key)
    return game.play.position.is_won


def test_without_a_step_a_hint_says_so_and_shows_the_solvers_piece_then_its_place():
    game = Driver(CLASSICS[0].puzzle)
    pictures = [picture(game)]
    for kind in (SolversPiece, SolversPlace):
        game.command("hint")
        assert isinstance(card_stage(game.play), kind)
        assert game.text("speech") in game.text("hint-card")
        assert picture(game) not in pictures
        pictures.append(picture(game))
    placement = game.play.coach.advice.placement
    game.press_id("hint-place")
    assert game.play.position.placed == {placement}


def test_hints_continue_the_players_own_layout_to_a_win_that_is_marked_helped():
    game = Driver(PUZZLE)
    own = max(mapped(PUZZLE.solution, symmetries(PUZZLE)[2]) - PUZZLE.solution, key=len)
    game.place_by_clicks(own)
    assert not game.play.game.helped
    assert hint_to_the_end(game)
    assert own in game.play.position.placed
    assert "with help" in game.text("win")


def test_a_dead_end_says_why_and_marks_what_to_take_back():
    game = Driver(PUZZLE)
    game.place_by_clicks(POCKET)
    plain = picture(game)
    game.command("check")
    assert game.app.t("hint.dead.pocket_small", n=1) in game.text("hint-caption")
    assert game.play.coach.answer.reason.cells == {(0, 0)}
    assert game.play.coach.advice.take_back == {POCKET}
    assert picture(game) != plain
    game.press_id("hint-off")
    assert not game.play.position.placed


@pytest.mark.parametrize("is_fewest", [True, False])
def test_fewest_is_said_only_when_it_is_proved(is_fewest):
    game = Driver(PUZZLE, patient=True)
    wrong = tiling(".A..BB AA..BB")
    for cells in wrong:
        game.place_by_clicks(cells)
    game.command("hint")
    advice = Advice(Answer(Verdict.IMPOSSIBLE), wrong, is_fewest, PUZZLE.solution)
    game.run(lambda app: game.asks["coach"].on_answer(app, Guidance(advice)))
    assert (game.app.t("coach.fewest", n=2) in game.text("hint-caption")) == is_fewest


def test_the_check_counts_the_ways_to_finish_on_request_or_after_every_move():
    game = Driver(Puzzle.of(rectangle(2, 4), [Stack(Shape.drawn("##"), 4)]))
    game.key("c")
    assert game.text("status") == "Solvable · 4 solutions (5 with turns and mirrors)"
    game.place_by_clicks(*tiling("A A"))
    assert "solvable" not in game.text("status")
    game.run(Route.SETTINGS)
    game.press("Check after every move")
    game.press("Close")
    assert game.text("status") == "Still solvable · 3 ways to finish"
    game.place_by_clicks(*tiling(".BB"))
    assert game.text("status") == "Still solvable · 1 way to finish"


def test_a_shown_solution_is_ordinary_moves_and_can_be_undone_even_after_a_reload():
    game = Driver(PUZZLE)
    game.place_by_clicks(POCKET)
    game.command("solution")
    game.wait(5000)
    assert (game.play.position.is_won, game.play.game.helped) == (True, True)
    assert game.play.game.history.done == 1 + 1 + 6
    assert game.play.celebration is None
    game.command("undo")
    game.command("redo")
    game = Driver(stored=game.app.stored)
    assert "Here is a solution" in game.text("win")
    game.press("Undo the solution")
    assert game.play.position.placed == {POCKET}


def test_taking_a_piece_stops_a_shown_solution():
    game = Driver(PUZZLE)
    game.command("solution")
    game.click(game.cell((0, 0)))
    game.wait(5000)
    assert (len(game.play.position.placed), game.play.coach.task) == (1, "")


def test_play_goes_on_while_the_solver_thinks_and_a_move_or_cancel_drops_the_job():
    game = Driver(PUZZLE, patient=True)
    game.command("hint")
    assert "Thinking" in game.text("status")
    game.place_by_clicks(POCKET)
    assert not game.asks
    game.command("check")
    game.press("Cancel")
    assert not game.asks
    assert not game.play.game.helped


@pytest.mark.parametrize("command", ["hint", "check"])
def test_a_search_that_ran_out_of_time_reads_as_unknown(command):
    """Giving up proves nothing, so it must never read as a dead end."""
    game = Driver(PUZZLE, patient=True)
    game.command(command)
    ask = game.asks["coach"]
    game.run(lambda app: ask.on_answer(app, ask.request.out_of_time()))
    assert "in time" in game.text("status")


def test_an_answer_that_breaks_the_rules_is_not_passed_on():
    game = Driver(PUZZLE, patient=True)
    game.command("hint")
    wrong = tiling("AAAAAA BBBBBB CCCCCC DDDDDD")
    advice = Advice(
        Answer(Verdict.SOLVED, wrong), plan=wrong, cell=(0, 0), placement=min(wrong, key=min)
    )
    game.run(lambda app: game.asks["coach"].on_answer(app, Guidance(advice)))
    assert "do not know" in game.text("status")


@pytest.mark.parametrize("moves", [Moves.ROTATE, Moves.ROTATE_FLIP])
def test_panel_hint_and_link_agree_on_a_puzzle_that_needs_a_mirror(moves):
    """With flips on it can be solved and with them off it cannot, wherever it is asked."""
    puzzle = Puzzle.of(
        rectangle(2, 4), [Shape.drawn("###", "#.."), Shape.drawn("###", "..#")], moves
    )
    game = Driver(parse_link(format_link(puzzle)).position.puzzle)
    can_flip = game.find("flip-left-right") is not None
    assert can_flip == hint_to_the_end(game) == (moves is Moves.ROTATE_FLIP)


def test_the_five_tetrominoes_show_the_chessboard():
    game = Driver(Puzzle.of(rectangle(4, 5), TETROMINOES.values()))
    plain = picture(game)
    game.command("hint")
    assert game.text("hint-caption").startswith(game.app.t("coach.impossible", why=""))
    assert len(picture(game)) == len(plain) + 2


def test_no_press_of_hint_takes_a_piece_away():
    game = Driver(PUZZLE)
    game.place_by_clicks(POCKET)
    for _ in range(5):
        game.command("hint")
    assert (game.text("hint"), game.play.position.placed) == ("HintH", {POCKET})
    game.key("Delete")
    assert not game.play.position.placed


def test_a_verdict_goes_as_soon_as_the_selected_piece_cuts_a_corner_off():
    game = Driver(PUZZLE)
    game.command("check")
    game.click(game.tray_point(game.play.puzzle.stack_of(POCKET)))
    game.click(game.cell(game._turn_to(POCKET, lambda names: game.key(names[1]))))
    assert (game.play.hold.cells, game.play.coach.answer) == (POCKET, None)


def test_stripes_stay_on_the_rest_while_it_is_still_a_dead_end():
    game = Driver(PUZZLE, patient=True)
    wrong = tiling(".A..BB AA..BB")
    for cells in wrong:
        game.place_by_clicks(cells)
    game.command("hint")
    advice = Advice(Answer(Verdict.IMPOSSIBLE), wrong, plan=PUZZLE.solution)
    game.run(lambda app: game.asks.pop("coach").on_answer(app, Guidance(advice)))
    game.click(game.cell((0, 4)))
    game.key("Delete")
    assert game.play.coach.advice.take_back == {POCKET}
    game.answer()
    assert (game.play.coach.advice.take_back, "Dead end" in game.text("status")) == ({POCKET}, True)
    game.click(game.cell((1, 1)))
    game.key("Delete")
    assert game.play.coach.advice is None


@pytest.mark.parametrize("way", ["click", "drag", "keys"])
def test_stripes_follow_a_piece_to_another_dead_end(way):
    game = Driver(PUZZLE)
    game.place_by_clicks(POCKET)
    game.command("hint")
    (other,) = tiling("....A. ....AA")
    if way == "keys":
        game.key("ArrowUp")
        game.walk_to((1, 1))
        game.key("Enter")
        game.key("z")
        game.walk_to((1, 4))
    else:
        game.click(game.cell((1, 1)))
        game.key("z")
        if way == "click":
            game.click(game.cell((1, 4)))
        else:
            game.lift(game.cell((1, 1)))
            game.carry_to((1, 4))
            game.up()
    assert game.play.position.placed == game.play.coach.advice.take_back == {other}
    assert game.app.t("coach.dead_end", why="").strip() in game.text("status")


def test_moves_are_no_longer_checked_once_a_dead_end_is_cured():
    game = Driver(PUZZLE)
    game.place_by_clicks(POCKET)
    game.command("hint")
    game.click(game.cell((1, 1)))
    game.key("z")
    game.key("z")
    game.walk_to((0, 0))
    game.key("Enter")
    assert (game.play.coach.answer.verdict, game.play.hold) == (Verdict.SOLVED, None)
    game.place_by_clicks(max(PUZZLE.solution, key=len))
    assert not game.play.coach.task


def test_a_dead_end_on_a_zoomed_board_is_brought_into_view():
    corner = Shape.of(POCKET)
    game = Driver(Puzzle.of(rectangle(30, 30), [Stack(corner, 300)]), stage=PHONE, patient=True)
    game.place_by_keys(POCKET)
    wheel(game, game.cell((29, 29)), -300, ctrl=True)
    wheel(game, game.cell((29, 29)), -300, ctrl=True)
    assert not game.play.layout.camera.window.holds(game.cell((0, 0)))
    game.command("hint")
    answer = Answer(
        Verdict.IMPOSSIBLE, reason=Reason(Why.POCKET, frozenset([(0, 0)]), figures=(("n", 1),))
    )
    game.run(lambda app: game.asks["coach"].on_answer(app, Guidance(Advice(answer))))
    assert game.play.layout.camera.window.holds(game.cell((0, 0)))
    assert game.find("zoom")
