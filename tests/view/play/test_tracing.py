"""A stroke through empty cells: the piece that it places, and what it refuses."""

import random
from collections import Counter

import pytest

from omino.generator.random_puzzle import generate
from omino.protocol.steps import finished
from omino.puzzles.classics import CLASSICS
from omino.puzzles.journey import STOPS
from omino.rules.cells import IDENTITY, rectangle
from omino.rules.puzzle import Puzzle, Stack, in_order
from omino.rules.shape import Moves, Shape
from omino.text import Message
from omino.view.core.app import App, Offer
from omino.view.core.effects import Feedback
from omino.view.core.events import Pointer
from omino.view.core.geometry import plus
from omino.view.core.play_state import Pan, Pinch, Trace
from omino.view.play import viewing
from omino.view.play.draw import foreground
from omino.view.play.flow import changing
from omino.view.play.input import gestures, keys
from omino.view.play.pencil.matching import match
from omino.view.widgets.notices import notify
from tests.drawn import drawn_puzzle, tiling
from tests.view import thumbs
from tests.view.driver import PHONE, SIDEWAYS, Driver

PENTOMINOES = CLASSICS[0].puzzle
ELL, DOMINO, BAR = Shape.drawn("###", "#.."), Shape.drawn("##"), Shape.drawn("####")


def cells(picture):
    (found,) = tiling(picture)
    return found


def on_phone(puzzle, kind="touch"):
    return Driver(puzzle, stage=PHONE, kind=kind)


def follow(game, places):
    game.down(game.cell(places[0]))
    for place in places[1:]:
        game.move(game.cell(place))
    game.up()


PUZZLES = {
    "a classic": lambda: PENTOMINOES,
    "copies": lambda: drawn_puzzle("AAABBB ACCDDB ECCDDF EEEFFF"),
    "mixed sizes": lambda: drawn_puzzle("AABBB CCCCB CDDDB"),
    "slides only": lambda: finished(generate(rectangle(4, 5), 4, Moves.NONE, 2)),
    "hexominoes with marks": lambda: STOPS[48].puzzle,
    "given pieces": lambda: STOPS[20].puzzle,
    "spare pieces": lambda: Puzzle.of(rectangle(3, 5), PENTOMINOES.stacks, use_all=False),
    "gaps": lambda: Puzzle.of(rectangle(4, 4), [ELL, BAR, DOMINO], gaps=True),
    "shown turned": lambda: finished(generate(rectangle(3, 15), 5, Moves.ROTATE, 1)),
}


@pytest.mark.parametrize("kind", ["touch", "pen", "mouse"])
@pytest.mark.parametrize("name", PUZZLES)
def test_any_puzzle_is_won_with_one_stroke_a_piece(name, kind):
    game = on_phone(PUZZLES[name](), kind)
    assert name != "shown turned" or game.play.layout.camera.turn != IDENTITY
    solution = game.solution()
    game.win("tracing", solution)
    assert game.play.position.is_won
    assert (game.play.game.history.done, game.play.game.helped) == (len(solution), False)


def test_the_piece_flies_from_the_tray_and_is_not_selected():
    game = on_phone(PENTOMINOES)
    game.click(game.tray_point(0))
    game.trace(cells("AAA .A. .A."))
    (flight,) = (each for each in game.play.flights if not isinstance(each.target, int))
    assert flight.source == game.play.layout.tray.slot(game.play.names.index("T")).centre
    game.click(game.cell((4, 4)))
    game.key("z")
    assert (game.play.hold, game.play.position.placed) == (None, tiling("AAA .A. .A."))


# The least share of strokes that place their piece. The others place nothing.
FORGIVEN = {"careful": 0.97, "fast": 0.8, "corners_only": 0.95, "wobbling": 0.9, "cutting": 0.7}


@pytest.mark.parametrize("thumb", thumbs.THUMBS, ids=lambda thumb: thumb.__name__)
def test_a_thumb_places_the_piece_that_it_meant_or_nothing(thumb):
    game, chance, outcomes = on_phone(PENTOMINOES), random.Random(1), Counter()
    start = game.app
    for shape in (each for stack in PENTOMINOES.stacks for each in stack.shape.orientations()):
        meant = shape.at((1, 2))
        for _ in range(2):
            game.app = start
            follow(game, thumb(meant, chance))
            assert game.play.position.placed <= {meant}
            assert all(note < meant for note in game.play.position.notes)
            outcomes[bool(game.play.position.placed)] += 1
    assert outcomes[True] / outcomes.total() >= FORGIVEN.get(thumb.__name__, 0.25)


def test_a_cut_corner_is_filled_only_where_one_side_can_be_meant():
    path = [(0, 0), (0, 1), (1, 2), (2, 2)]  # A V or a W.
    either = on_phone(PENTOMINOES)
    follow(either, path)
    assert (either.play.position.placed, either.play.refusal.key) == (frozenset(), "trace.apart")
    only_v = on_phone(Puzzle.of(rectangle(5, 5), [Stack(Shape.drawn("###", "#", "#"), 5)]))
    follow(only_v, path)
    assert only_v.play.position.placed == tiling("AAA ..A ..A")
    hemmed = on_phone(Puzzle.of(PENTOMINOES.board - {(0, 2)}, PENTOMINOES.stacks))
    follow(hemmed, path)
    assert hemmed.play.position.placed == tiling("AA. .AA ..A")


def test_the_points_that_a_browser_merges_into_one_move_count():
    game = on_phone(PENTOMINOES)
    game.down(game.cell((0, 0)))
    event = Pointer("move", *game.cell((2, 2)), 1, "touch", (game.cell((2, 0)),))
    game.run(lambda app: gestures.on_pointer(app, event))
    game.pointer("up", game.cell((2, 2)))
    assert game.play.position.placed == tiling("A.. A.. AAA")


def marked(*marks, copies=1, moves=Moves.ROTATE_FLIP):
    stacks = [Stack(ELL, copies, frozenset(marks[:1])), Stack(BAR, 1, frozenset(marks[1:]))]
    return Puzzle.of(rectangle(5, 6), stacks, moves)


@pytest.mark.parametrize(
    ("puzzle", "picture", "key"),
    [
        (marked(moves=Moves.ROTATE), "AAA ..A", "play.no_flips"),
        (marked(moves=Moves.NONE), "A A", None),
        (marked(moves=Moves.NONE), "A A A", "play.slide_only"),
        (marked(), "AAAAA", "trace.too_long"),
        (marked(), "AA AA", "trace.no_such_piece"),
        (marked((0, 0)), "AAAA", "play.wrong_mark"),
        (marked((0, 0), (0, 1)), "AA", "trace.two_marks"),
        (marked((4, 5)), "AAA A..", "trace.own_mark"),
        (marked((4, 5), copies=2), "AAA A..", None),
        (marked((4, 5), (4, 0)), "AA", "trace.own_marks"),
    ],
)
def test_a_refusal_says_why_and_leaves_nothing(puzzle, picture, key):
    game = on_phone(puzzle)
    game.trace(cells(picture))
    assert (game.play.refusal and game.play.refusal.key) == key
    assert game.play.game.history.can_undo == (key is None)
    assert "\ue000" not in game.text("status") + game.app.speech[1]


def test_a_piece_that_is_used_is_refused_and_a_loose_one_is_fetched():
    game = on_phone(marked(), "mouse")
    game.trace(cells("AAAA"))
    game.trace(cells(". AAAA"))
    assert game.play.refusal.key == "trace.used"
    game.click(game.tray_point(0, (0, 0)))
    game.click(game.cell((4, 5)))
    assert game.play.position.loose
    game.trace(cells(". AAA A.."))
    assert (len(game.play.position.placed), game.play.position.loose) == (2, ())


def test_the_tray_keeps_lit_what_a_stroke_can_still_become():
    game = on_phone(PENTOMINOES)
    game.trace(cells("AAAA"), lift=False)
    assert {game.play.names[stack] for stack in game.play.stroke.stacks} == set("ILY")
    before = list(foreground.foreground(game.app))
    game.move(plus(game.cell((0, 3)), (3, 3)))
    assert list(foreground.foreground(game.app)) != before, "the line follows the finger"


def test_what_could_grow_agrees_with_trying_every_placement():
    chance, position = random.Random(3), on_phone(CLASSICS[5].puzzle).play.position
    shapes = [stack.shape.orientations() for stack in position.puzzle.stacks]
    for _ in range(25):
        part = frozenset(thumbs.walk(chance.choice(chance.choice(shapes)).at((5, 5)), chance)[:5])
        expected = [
            stack
            for stack, each in enumerate(shapes)
            if any(part <= shape.at(corner) for shape in each for corner in rectangle(11, 11))
        ]
        assert list(match(position, part).stacks) == expected


def test_a_press_that_grazes_the_next_cell_is_a_tap():
    game = on_phone(marked())
    game.click(game.tray_point(0, (0, 0)))
    follow(game, [(1, 1.1), (1, 1.4), (1, 1.6)])
    assert game.play.position.placed == tiling(". .AAA .A..")
    assert not game.play.position.notes


CANCELS = {
    "escape": lambda game: game.key("Escape"),
    "a second finger": lambda game: game.pointer("down", game.cell((4, 4)), 2),
    "lifting outside": lambda game: game.move(game.cell((-3, 3))),
    "the browser": lambda game: game.pointer("cancel", (0, 0)),
    "a resize": lambda game: game.resize(SIDEWAYS),
}


@pytest.mark.parametrize("way", CANCELS)
def test_a_stroke_can_be_given_up(way):
    game = on_phone(marked())
    game.trace(cells("AAAA"), lift=False)
    CANCELS[way](game)
    game.up()
    assert (game.play.game.history.moves, game.play.gesture) == ((), None)


def test_on_a_zoomed_board_a_drag_pans_and_a_press_that_rests_draws():
    game = on_phone(Puzzle.of(rectangle(30, 30), [Stack(BAR, 225)]))
    game.run(changing(lambda play: viewing.zoomed(play, 3)))
    game.trace(cells(". . ..AAAA"), lift=False)
    assert isinstance(game.play.gesture, Pan)
    game.up()
    game.down(game.cell((3, 2)))
    game.wait(400)
    assert isinstance(game.play.gesture, Trace)
    game.move(game.cell((3, 5)))
    game.up()
    assert game.play.position.placed == tiling(". . . ..AAAA")
    game.down(game.cell((4, 2)))
    game.wait(400)
    game.pointer("down", game.cell((6, 6)), 2)
    assert isinstance(game.play.gesture, Pinch)


def test_each_new_cell_ticks_once():
    game = on_phone(PENTOMINOES)
    follow(game, [(0, 0), (0, 1), (0, 2), (0, 1), (1, 1), (2, 1)])
    assert [e.cue for e in game.effects if isinstance(e, Feedback)] == [*["tick"] * 4, "seat"]


@pytest.mark.parametrize("name", ["copies", "shown turned"])
def test_shift_and_the_arrows_draw_and_each_step_is_spoken(name):
    game = on_phone(PUZZLES[name]())
    for piece in in_order(game.solution()):
        first, *rest = thumbs.walk(piece)
        game.walk_to(first)
        for cell in rest:
            said = game.app.speech
            game.walk_to(cell, shift=True)
            assert game.app.speech != said
        name = game.play.names[game.play.puzzle.stack_of(piece)]
        assert game.app.t("say.stroke_is", piece=name) in game.app.speech[1]
        game.run(keys.on_shift_up)
        assert piece in game.play.position.placed
    assert game.play.position.is_won


def test_shift_with_a_piece_in_hand_still_moves_it():
    game = on_phone(marked())
    for key in ("t", "Enter"):
        game.key(key)
    at = game.play.hold.at
    game.key("ArrowDown", shift=True)
    assert (game.play.hold.at, game.play.gesture) == ((at[0] + 1, at[1]), None)


def test_a_piece_of_one_cell_is_traced_by_leaving_its_cell():
    game = on_phone(drawn_puzzle("AB"))
    game.key("ArrowLeft", shift=True)
    game.run(keys.on_shift_up)
    follow(game, [(0, 1), (0, 0)])
    assert game.play.position.is_won


@pytest.mark.parametrize("start", [(0, -0.8), (-0.8, 0), (-0.7, -0.7), (-0.6, 0.4)])
def test_a_stroke_may_begin_on_the_frame_beside_its_first_cell(start):
    game = on_phone(PENTOMINOES)
    follow(game, list(thumbs.dense([start, (0, 1), (0, 4)])))
    assert game.play.position.placed == tiling("AAAAA")


def test_a_drag_from_further_out_draws_nothing():
    game = on_phone(PENTOMINOES)
    follow(game, list(thumbs.dense([(-1, 0), (0, 0), (0, 4)])))
    assert not game.play.position.placed
    assert not game.play.position.notes


def test_a_stroke_clears_a_notice_off_the_status_line():
    game = on_phone(PENTOMINOES)
    game.run(lambda app: notify(app, Message("play.solved"), Offer(Message("hint.why"), App.close)))
    game.wait(10_000)
    assert game.app.notices
    game.trace(cells("AA"))
    assert not game.app.notices
