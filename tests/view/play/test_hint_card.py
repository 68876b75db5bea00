"""The card of a hint: its stages, its small boards, and the room that it takes."""

import random
from dataclasses import replace
from functools import cache

import pytest

from omino import designer
from omino.protocol.designing import Design, Recipe
from omino.protocol.reasoning import (
    CellSubject,
    Deduction,
    Fit,
    Flaw,
    FlawKind,
    Guidance,
    Refutation,
)
from omino.protocol.solving import Advice, Answer, Verdict
from omino.protocol.steps import finished
from omino.rules.cells import rectangle, shifted
from omino.rules.position import Move
from omino.rules.puzzle import Puzzle, Stack
from omino.rules.shape import Shape
from omino.view.core.app import Device
from omino.view.core.geometry import Rect
from omino.view.core.markup import walk
from omino.view.core.reports import Cause
from omino.view.play import hand
from omino.view.play.hints.small_boards import windows
from omino.view.play.hints.stages import Question, Stuck, Ways, card_stage, picture_of
from tests.hard_step import before_widest_step, widest_step
from tests.view.driver import DESKTOP, PHONE, SIDEWAYS, SMALL_PHONE, Driver
from tests.view.play.test_any_input import check_places
from tests.view.random_input import STAGES, random_input
from tests.view.redraw import RedrawChecker


@cache
def logic(grade):
    return finished(designer.steps(Design(Recipe(5, 6, 10, logic=grade), 1))).puzzle


def at_the_widest_step(driver=Driver, *, also=(), **options):
    puzzle, placed = before_widest_step()
    game, move = driver(puzzle, **options), Move(placed=placed.union(also))
    game.run(lambda app: app.with_play(hand.played(app.play, move, Cause.PLAYER)))
    return game, widest_step()


def tiles(game):
    return list(game.find("hint-ways").children)


@pytest.mark.parametrize("grade", [1, 2, 3, 4])
@pytest.mark.parametrize("language", ["en", "ru"])
def test_any_step_takes_three_presses_and_every_way_has_its_sentence(grade, language):
    game = Driver(logic(grade), device=Device(languages=(language,)))
    grades = []
    while not game.play.position.is_won:
        placed = game.play.position.placed
        game.command("hint")
        question, step = card_stage(game.play), game.play.coach.why
        assert (type(question), game.find("hint-place")) == (Question, None)
        game.press_id("hint-next")
        shown = card_stage(game.play)
        assert {way.fit for way in shown.ways} == set(step.fits)
        said = set()
        for _ in shown.ways:
            assert picture_of(card_stage(game.play)).rings == picture_of(question).rings
            assert game.text("hint-caption")
            said.add(game.text("speech"))
            game.key("h")
        assert (len(said), game.play.position.placed) == (len(step.fits), placed)
        game.press_id("hint-place")
        assert game.play.position.placed - placed == {step.fit.cells}
        assert game.find("hint-card") is None
        grades.append(step.grade)
    assert max(grades) == grade


def test_each_wrong_way_is_crossed_and_choosing_it_shows_its_chain_on_the_board():
    game, step = at_the_widest_step(RedrawChecker)
    game.key("h")
    game.key("h")
    crossed = [any(n.attrs.get("class") == "cross" for n in walk(tile)) for tile in tiles(game)]
    assert crossed == [True] * 7 + [False]
    for number, wrong in enumerate(step.refutations, 1):
        game.press_id(f"hint-way-{number}")
        assert picture_of(card_stage(game.play))[2:] == (wrong.fit, wrong.forced, wrong.flaw)
        assert [tile.attrs["aria-pressed"] for tile in tiles(game)].index("true") == number - 1
    game.key("p")
    assert step.fit.cells in game.play.position.placed


def test_back_and_close_are_on_every_stage_and_give_the_layout_back():
    game, _ = at_the_widest_step(stage=SMALL_PHONE)
    layout = game.play.layout
    for leave in ("hint-back", "hint-close"):
        game.key("h")
        game.key("h")
        assert game.find("hint-close")
        game.press_id("hint-back")
        assert isinstance(card_stage(game.play), Question)
        game.press_id(leave)
        assert (game.find("hint-card"), game.play.layout) == (None, layout)


def test_a_piece_counts_as_hinted_once_the_ways_were_shown_and_tracing_it_ends_the_step():
    game, step = at_the_widest_step(stage=SMALL_PHONE, kind="touch")
    game.key("h")
    game.key("p")
    assert (game.play.hinted, step.fit.cells in game.play.position.placed) == (frozenset(), False)
    game.key("h")
    assert game.play.hinted == {step.fit.cells}
    game.trace(step.fit.cells)
    assert step.fit.cells in game.play.position.placed
    assert (game.find("hint-card"), game.play.layout.shows_tray) == (None, True)


@pytest.mark.parametrize("stage", [DESKTOP, PHONE, SMALL_PHONE, SIDEWAYS, Rect(0, 50, 764, 336)])
def test_the_card_keeps_off_the_board_the_top_bar_and_at_the_question_the_tray(stage):
    game, _ = at_the_widest_step(stage=DESKTOP, device=Device(languages=("ru",)))
    for kind in (Question, Ways):
        game.key("h")
        for size in (PHONE, stage):
            game.resize(size)
        layout = game.play.layout
        allowed = Rect(0, 46, stage.width, stage.bottom - 46).inset(-0.01, -0.01)
        board = layout.camera.window if layout.camera.is_zoomed else layout.camera.frame
        assert isinstance(card_stage(game.play), kind)
        assert (allowed.contains(layout.hint), allowed.contains(board)) == (True, True)
        assert not layout.hint.overlap(board)
        assert layout.shows_tray or kind is Ways
        assert not (layout.shows_tray and layout.hint.overlap(layout.tray.area))


def test_going_to_a_tray_that_the_card_has_hidden_brings_it_back():
    game, step = at_the_widest_step(stage=SMALL_PHONE)
    game.key("h")
    game.key("h")
    assert not game.play.layout.shows_tray
    game.key("t")
    assert game.play.layout.shows_tray
    game.key("t")
    game.place_by_keys(step.fit.cells)
    assert step.fit.cells in game.play.position.placed


def test_on_a_large_board_any_number_of_ways_show_only_the_part_that_matters():
    bar = rectangle(1, 2)
    solution = frozenset(shifted(bar, (row, col)) for row in range(20) for col in range(0, 20, 2))
    game = Driver(
        Puzzle.of(rectangle(20, 20), [Stack(Shape.of(bar), 200)]), stage=SMALL_PHONE, patient=True
    )
    wrong = tuple(
        Refutation(Fit(0, shifted(bar, (n, n))), (), Flaw(FlawKind.CELL, frozenset([(n + 1, n)])))
        for n in range(1, 14)
    )
    advice = Advice(Answer(Verdict.SOLVED, solution), plan=solution, placement=bar)
    guidance = Guidance(advice, Deduction(4, CellSubject((0, 0)), Fit(0, bar), wrong))
    game.key("h")
    game.run(lambda app: game.asks.pop("coach").on_answer(app, guidance))
    game.key("h")
    ways = card_stage(game.play).ways
    assert len(tiles(game)) == 14
    for way, (top, left, rows, cols) in zip(
        ways, windows(game.play.puzzle.board, ways), strict=True
    ):
        assert (rows, cols) == (4, 4)
        assert way.cells <= shifted(rectangle(rows, cols), (top, left))
        game.key("h")
        shown = card_stage(game.play).way.cells
        assert all(game.play.layout.camera.window.holds(game.cell(cell)) for cell in shown)


def test_a_dead_ends_chain_uses_the_same_card():
    wrong = widest_step().refutations[-1].fit.cells
    game, _ = at_the_widest_step(also=[wrong])
    game.command("check")
    assert isinstance(card_stage(game.play), Stuck)
    game.press_id("hint-next")
    assert all(way.flaw for way in card_stage(game.play).ways)
    assert (bool(tiles(game)), game.find("hint-place")) == (True, None)
    game.press_id("hint-off")
    assert (wrong in game.play.position.placed, game.find("hint-card")) == (False, None)


def test_a_check_after_every_move_opens_no_card_until_it_is_asked_why():
    wrong = widest_step().refutations[-1].fit.cells
    game, _ = at_the_widest_step(also=[wrong], stage=SMALL_PHONE)
    layout = game.play.layout
    game.run(lambda app: replace(app, settings=replace(app.settings, live_check=True)))
    assert (game.play.layout, game.play.coach.advice.take_back) == (layout, {wrong})
    game.press(game.app.t("hint.why"))
    assert isinstance(card_stage(game.play), Ways)


@pytest.mark.parametrize("seed", range(3))
def test_under_any_input_no_piece_is_lost_and_the_card_has_a_room_only_while_it_is_open(seed):
    chance = random.Random(seed)
    game, _ = at_the_widest_step(RedrawChecker, stage=STAGES[seed])
    for _ in range(150):
        if chance.random() < 0.3 and not game.play.position.is_won:
            game.key(chance.choice("hhhhp"))
        else:
            random_input(game, chance)
        play = game.play
        check_places(play)
        assert play.gesture or (card_stage(play) is None) == (play.layout.hint is None)
