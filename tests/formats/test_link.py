import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from omino.formats.bits import DIGITS
from omino.formats.errors import FormatError
from omino.formats.link import format_link, parse_link, sealed
from omino.formats.save import replay, saved_of
from omino.generator.chance import Chance
from omino.generator.dealing import deal
from omino.puzzles.classics import CLASSICS
from omino.rules.cells import rectangle
from omino.rules.game import Game
from omino.rules.puzzle import Puzzle, in_order
from omino.rules.sets import all_shapes
from omino.rules.shape import Moves, Shape
from tests import strategies
from tests.saved_games import generated, mutated, odd_puzzle

SITE = "https://a-long-account-name.github.io/omino-the-game/#"


def as_linked(puzzle):
    stacks = sorted(puzzle.stacks, key=lambda stack: (stack.shape.size, stack.shape))
    return replace(puzzle, stacks=tuple(stacks), solution=None)


def scattered(puzzle, rng):
    """As many pieces as happen to fit, each anywhere."""
    empty, placed = set(puzzle.area), set()
    for stack in puzzle.stacks:
        shapes = stack.shape.orientations(puzzle.moves)
        fits = [p for s in shapes for cell in sorted(empty) if (p := s.at(cell)) <= empty]
        if fits:
            placed.add(cells := rng.choice(fits))
            empty -= cells
    return frozenset(placed)


@pytest.mark.parametrize("seed", range(60))
def test_any_puzzle_and_position_come_back_without_the_solution(seed):
    rng = random.Random(seed)
    puzzle = odd_puzzle(rng)
    placed = frozenset(cells for cells in in_order(puzzle.solution) if rng.random() < 0.5)
    link = format_link(puzzle, placed)

    position = parse_link(link).position
    assert (position.puzzle, position.placed) == (as_linked(puzzle), placed)
    assert link.isascii()
    assert link.isalnum()


@settings(max_examples=50)
@given(strategies.histories(marks=True, gaps=True))
def test_any_position_reached_in_play_comes_back_and_gives_the_same_link(history):
    puzzle, placed = history.position.puzzle, history.position.placed
    link = format_link(puzzle, placed)

    position = parse_link(link).position
    assert (position.puzzle, position.placed) == (as_linked(puzzle), placed)
    assert format_link(position.puzzle, position.placed) == link
    assert set(link) <= set(DIGITS)


@settings(max_examples=50)
@given(strategies.puzzles(marks=True, gaps=True), st.data())
def test_no_link_tells_its_solution_or_the_order_of_its_pieces(puzzle, data):
    stacks = tuple(data.draw(st.permutations(puzzle.stacks)))
    assert format_link(replace(puzzle, stacks=stacks, solution=None)) == format_link(puzzle)


def test_a_mirror_only_puzzle_keeps_its_moves():
    for moves in Moves:
        puzzle = Puzzle.of(Shape.drawn("##.", ".##").cells, [Shape.drawn(".##", "##.")], moves)
        assert parse_link(format_link(puzzle)).position.puzzle == puzzle


def test_neither_the_solution_nor_the_order_of_pieces_shows():
    puzzle = generated(3, 6, 10, 5)
    disguised = replace(puzzle, stacks=puzzle.stacks[::-1], solution=None)
    assert format_link(puzzle) == format_link(disguised)


@pytest.mark.parametrize("board", CLASSICS, ids=lambda board: board.id)
def test_a_classic_link_is_under_200_characters(board):
    for seed in range(3):
        puzzle = deal(board.puzzle, Chance(seed))
        assert len(SITE + format_link(puzzle, scattered(puzzle, random.Random(seed)))) < 200


def test_a_nearly_full_board_of_36_hexominoes_is_under_200_characters():
    puzzle = generated(1, 12, 18, 6, Moves.NONE)
    assert len(puzzle.stacks) > 30
    assert len(SITE + format_link(puzzle, frozenset(in_order(puzzle.solution)[1:]))) < 200


@pytest.mark.parametrize(
    ("rows", "cols", "size", "limit"), [(6, 10, 5, 200), (8, 9, 6, 200), (12, 83, 6, 2000)]
)
def test_generated_links_stay_short(rows, cols, size, limit):
    puzzle = generated(1, rows, cols, size, Moves.NONE)
    for step in (1, 2, 3):
        link = format_link(puzzle, frozenset(in_order(puzzle.solution)[1::step]))
        assert len(SITE + link) < limit


def test_the_limits_fit():
    """1,000 one-cell pieces on a board of 100 by 100, and every small shape as a spare."""
    board = frozenset(divmod(n, 100) for n in random.Random(1).sample(range(10_000), 1000))
    shapes = [shape for size in range(1, 8) for shape in all_shapes(size, Moves.NONE)]
    puzzle = Puzzle.of(board, shapes + [Shape.drawn("#")] * 1000, Moves.NONE, use_all=False)
    placed = frozenset(frozenset([cell]) for cell in board)
    position = parse_link(format_link(puzzle, placed)).position
    assert (position.puzzle, position.placed) == (as_linked(puzzle), placed)


def test_every_truncation_is_refused():
    puzzle = replace(generated(2, 6, 10, 5), title="Кот")
    link = format_link(puzzle, frozenset(in_order(puzzle.solution)[:5]))
    for length in range(len(link)):
        for cut in (link[:length], link[len(link) - length :]):
            with pytest.raises(FormatError, match="cut short"):
                parse_link(cut)


def test_every_changed_character_is_refused():
    link = format_link(generated())
    for at in range(len(link)):
        for digit in DIGITS.replace(link[at], "") + "-é%":
            with pytest.raises(FormatError, match="altered"):
                parse_link(link[:at] + digit + link[at + 1 :])


@pytest.mark.parametrize("tail", [".", ").", "!", "%20", "%C2%BB,", ",please", "_", "%F0%9F%98%80"])
def test_the_end_of_the_sentence_around_it_is_forgiven(tail):
    link = format_link(generated())
    assert parse_link(link + tail) == parse_link(link)


def test_a_newer_link_is_told_from_a_damaged_one():
    with pytest.raises(FormatError, match="newer version"):
        parse_link(sealed("zanything"))


def test_a_link_is_checked_by_the_rules():
    domino = Shape.drawn("##")
    puzzle = Puzzle.of(rectangle(2, 2), [domino], use_all=False)
    with pytest.raises(FormatError):
        parse_link(format_link(puzzle, frozenset([domino.at((0, 0)), domino.at((1, 0))])))


def test_a_mutated_link_with_a_good_checksum_is_a_valid_game_or_a_format_error():
    rng = random.Random(24)
    puzzles = [odd_puzzle(rng) for _ in range(20)]
    links = [format_link(p, frozenset(in_order(p.solution)[::2])) for p in puzzles]
    outcomes = []
    for _ in range(2000):
        try:
            history = parse_link(sealed(mutated(rng.choice(links)[:-6], rng, DIGITS + "00000")))
        except FormatError as error:
            outcomes.append(str(error))
        else:
            outcomes.append("")
            assert replay(saved_of(Game(history), 0))[0].history == history
    assert "" in outcomes
    assert len(set(outcomes)) > 5
