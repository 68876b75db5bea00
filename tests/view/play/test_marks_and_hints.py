"""Marks in play, and hints that give their reasons."""

from dataclasses import replace

from omino.rules.cells import rectangle
from omino.rules.puzzle import Puzzle, Stack
from omino.rules.shape import Shape
from omino.text import Message
from omino.view.core.app import Offer
from omino.view.core.mode import Mode
from omino.view.core.routes import Route
from omino.view.play.draw import backdrop, foreground
from omino.view.widgets.notices import notify
from tests.drawn import drawn_puzzle, tiling
from tests.view.driver import Driver, walk

PLAIN = drawn_puzzle("AAABB ACBBD CCCDD EEEED")
(ELL,) = tiling("AAA A")


def marked(puzzle, **cells):
    """`marked(puzzle, s0=[(0, 0)])` marks a cell for stack 0."""
    stacks = [
        replace(s, marks=frozenset(cells.get(f"s{n}", ()))) for n, s in enumerate(puzzle.stacks)
    ]
    return replace(puzzle, stacks=tuple(stacks))


def test_a_piece_on_anothers_mark_stays_loose_and_is_told_whose_mark_it_is():
    game = Driver(marked(PLAIN, s1=[(0, 0)]))
    game.click(game.tray_point(0, (0, 0)))
    game.click(game.cell((0, 0)))
    assert (game.play.position.placed, game.play.position.loose) == (frozenset(), (ELL,))
    pictured = [n.attrs["aria-label"] for n in walk(game.find("status")) if "aria-label" in n.attrs]
    assert pictured == ["S"]
    assert "covers a mark of piece S" in game.text("speech")
    assert "column 1 empty, with a mark of piece S" in game.reading()


def test_selecting_a_piece_lights_up_its_marks_and_a_covered_one_keeps_a_dot():
    def strokes(puzzle):
        game = Driver(puzzle)
        game.click(game.tray_point(0))
        selected = len(list(foreground.foreground(game.wait(500))))
        game.let_go()
        game.place_by_clicks(ELL)
        return selected, list(backdrop.strokes(backdrop.backdrop_of(game.wait(500))))

    (lit, covered), (unlit, _) = strokes(marked(PLAIN, s0=[(0, 0)])), strokes(PLAIN)
    assert lit > unlit
    assert any(getattr(stroke, "fill", "") == "#ffffff" for stroke in covered)


def test_with_gaps_the_last_piece_wins_and_hints_lead_there():
    puzzle = Puzzle.of(
        rectangle(3, 4), [Stack(Shape.drawn("##", "##"), 2, frozenset([(2, 3)]))], gaps=True
    )
    game = Driver(puzzle)
    assert "may stay empty" in game.text("status")
    for cells in tiling("AABB AABB"):
        game.place_by_clicks(cells)
    assert not game.play.position.is_won
    assert "every mark has to be covered" in game.text("status")
    game.command("restart")
    for key in "hhphhp":
        game.key(key)
    assert (game.play.position.is_won, len(game.play.position.empty)) == (True, 4)
    assert Driver(stored=game.app.stored).play.puzzle.gaps


def test_a_mode_can_do_without_hints_and_the_clock(monkeypatch):
    monkeypatch.setattr(Mode, "has_hints", False)
    monkeypatch.setattr(Mode, "has_clock", False)
    game = Driver(PLAIN, patient=True)
    game.key("h")
    assert (game.find("hint"), game.find("timer"), game.asks) == (None, None, {})
    game.command("more")
    assert "solution" not in game.text()


def test_neither_a_loose_piece_nor_a_notice_hides_a_hint():
    game = Driver(PLAIN, kind="touch")
    game.lift(game.tray_point(0))
    game.carry_to((0, 4))
    game.up()
    game.run(
        lambda app: notify(app, Message("link.started"), Offer(Message("page.help"), Route.HELP))
    )
    game.command("hint")
    assert (game.play.hold, game.app.notices, game.play.position.loose) == (None, (), ())
    assert game.find("hint-card")
    game.command("undo")
    assert len(game.play.position.loose) == 1
