"""Notes and the trial: what makes and removes them, and that they last."""

from pathlib import Path

import pytest

from omino.formats.link import format_link
from omino.formats.save import replay
from omino.puzzles.classics import CLASSICS
from omino.puzzles.journey import STOPS
from omino.rules.game import Game
from omino.rules.puzzle import in_order
from omino.view.play.draw import backdrop
from omino.view.play.draw.strokes import Ink
from omino.view.play.saved.games import GAMES
from tests.drawn import drawn_puzzle, tiling
from tests.view import thumbs
from tests.view.driver import PHONE, Driver
from tests.view.tabs import Tab

PUZZLE = drawn_puzzle("AAABBB ACCDDB ECCDDF EEEFFF")
A, B, C, D, E, F = in_order(PUZZLE.solution)


@pytest.fixture
def game():
    return Driver(PUZZLE, stage=PHONE, kind="touch")


def draw(game, *pictures):
    for picture in pictures:
        game.trace(*tiling(picture))


def inks(game):
    return [s for s in backdrop.strokes(backdrop.backdrop_of(game.app)) if isinstance(s, Ink)]


def test_strokes_join_the_notes_that_they_touch_and_a_whole_piece_is_placed():
    game = Driver(CLASSICS[0].puzzle)
    draw(game, "AA", ". . .AA", "..AA")
    assert game.play.position.notes == tiling("AACC . .BB")
    draw(game, ".A .A .A")
    assert game.play.position.placed == tiling("AA. .A. .AA")
    assert game.play.position.notes == tiling("..CC")
    game.command("undo")
    assert (game.play.position.notes, game.play.position.placed) == (tiling("AACC . .BB"), set())


def test_a_refused_stroke_leaves_the_note_that_it_touched(game):
    draw(game, "AAA", "..AAAA")
    assert (game.play.position.notes, game.play.refusal.key) == (tiling("AAA"), "trace.too_long")


def test_a_whole_piece_drawn_across_another_note_is_told_of_that_note(game):
    draw(game, "..AA")
    game.trace(A)
    assert (game.play.position.notes, game.play.refusal.key) == (
        tiling("..AA"),
        "trace.note_in_way",
    )


def test_the_trial_keeps_its_caption_under_a_hint_and_is_not_spoken_of_after_a_win(game):
    game.command("try")
    game.command("hint")
    assert game.find("hint-card")
    assert game.app.t("trial.empty") in game.text("status")
    game.win("tracing")
    assert game.app.t("trial.empty") not in game.page().text


def test_a_note_has_the_colour_of_its_mark():
    game = Driver(STOPS[14].puzzle)
    before, stack = inks(game), game.play.puzzle.marks[0, 4]
    draw(game, "...AA")
    (thread,) = (ink for ink in inks(game) if ink not in before)
    assert thread.stroke == game.play.colours[stack]


@pytest.mark.parametrize("rub", [lambda g: g.click(g.cell((0, 0))), lambda g: g.key("Delete")])
def test_a_tap_or_delete_rubs_a_note_out_and_undo_brings_it_back(game, rub):
    draw(game, ". . AA", "AAA")
    rub(game)
    assert game.play.position.notes == tiling(". . AA")
    game.command("undo")
    assert game.play.position.notes == tiling("AAA . BB")


def test_a_tap_on_a_note_does_not_move_the_piece_that_was_just_placed(game):
    draw(game, ". . . AA")
    game.place_by_dragging(B)
    game.click(game.cell((3, 0)))
    assert (game.play.position.placed, game.play.position.notes) == ({B}, set())


def test_a_piece_removes_a_note_only_where_it_stays(game):
    draw(game, ". . ...AA")
    game.click(game.tray_point(1, (0, 0)))
    game.click(game.cell((1, 0)))
    seen = []
    for key in ("ArrowRight", "ArrowRight", "ArrowUp"):
        game.key(key)
        seen.append(bool(game.play.position.notes))
    assert seen == [True, False, True]


def test_take_back_is_one_step_to_the_position_as_it_was(game):
    game.trace(A)
    draw(game, ". . . ...AA")
    before = game.play.position
    game.command("try")
    game.trace(B)
    game.trace(F)
    draw(game, ". .AA")
    game.click(game.cell((0, 0)))
    game.key("Delete")
    trying = game.play.position
    assert trying.on_trial == {B, F}
    game.press_id("take-back")
    assert (game.play.position, game.find("take-back")) == (before, None)
    game.command("undo")
    assert game.play.position == trying


@pytest.mark.parametrize("keep", [lambda g: g.press_id("keep"), lambda g: g.key("f")])
def test_pieces_on_trial_are_outlines_until_they_are_kept(game, keep):
    game.key("f")
    game.trace(A)
    game.wait(500)
    colour = game.play.colours[0]
    assert any(ink.stroke == colour for ink in inks(game))
    keep(game)
    assert not any(ink.stroke == colour for ink in inks(game))
    assert (game.play.position.placed, game.play.position.trial) == ({A}, None)


def test_a_win_keeps_the_trial_and_none_of_it_is_help(game):
    game.command("try")
    draw(game, "AA")
    game.win("tracing")
    assert (game.play.position.trial, game.play.game.helped) == (None, False)
    game.command("undo")
    assert len(game.play.position.on_trial) == 5


def test_starting_over_clears_both(game):
    draw(game, "AA")
    game.command("try")
    game.command("restart")
    assert game.play.position == Game.start(PUZZLE).position


def test_both_are_spoken_and_listed(game):
    t = game.app.t
    draw(game, "AA")
    note = t("say.note", cells=t("say.cells", row=1, spans=t("say.columns", first=1, last=2)))
    assert game.app.speech[1] == note
    game.key("f")
    assert game.app.speech[1] == t("say.trial_on")
    game.trace(B)
    assert t("trial.count", n=1) in game.app.speech[1]
    on_trial = t("say.trial_piece", piece=game.play.names[0])
    assert all(each in game.reading() for each in (note, on_trial, t("say.trial_on")))
    game.key("b")
    assert t("say.trial_over") in game.app.speech[1]


def test_both_come_back_after_a_reload_and_stay_out_of_a_link():
    tab = Tab().begin(Game.start(PUZZLE))
    draw(tab, "AA")
    tab.command("try")
    tab.trace(B)
    again = tab.reloaded()
    assert again.game.history == tab.game.history
    again.key("b")
    assert (again.game.position.notes, again.game.position.placed) == (tiling("AA"), set())
    assert format_link(PUZZLE, again.game.position.placed) == format_link(PUZZLE)


def test_the_sample_save_has_notes_and_a_trial():
    text = (Path(__file__).parents[2] / "fixtures/v3/save.json").read_text(encoding="utf-8")
    history = replay(GAMES.read(text))[0].history
    position = history.position
    assert (position.placed, position.on_trial) == ({A, B}, {B})
    assert position.notes == tiling(". .AA . ....BB")
    taken_back = history.redone().position
    assert (taken_back.placed, taken_back.notes) == ({A}, tiling(". .AA"))


def test_a_tough_six_by_ten_is_won_by_a_thumb_that_never_touches_the_tray():
    game = Driver(STOPS[99].puzzle, stage=PHONE, kind="touch")
    game.command("try")
    for piece in in_order(game.solution()):
        path = thumbs.walk(piece)
        game.trace(frozenset(path[:3]))
        game.trace(frozenset(path[2:]))
    assert game.play.position.is_won
