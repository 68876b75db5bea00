import json
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings

from omino.formats.errors import FormatError
from omino.formats.record import format_record
from omino.formats.save import (
    VERSION,
    preview,
    replay,
    saved_of,
    saved_to_data,
    with_id,
    written_history,
)
from omino.rules.game import Game
from omino.rules.history import History
from omino.view.play.saved.games import GAMES
from tests import strategies
from tests.saved_games import generated, mutated, odd_puzzle, placed, played, stepped


def text_of(game):
    return GAMES.format(saved_of(game, 5))


@pytest.mark.parametrize("seed", range(40))
def test_a_game_comes_back_whole(seed):
    rng = random.Random(seed)
    game = Game(History.start(odd_puzzle(rng)), "daily:Я", rng.randrange(10**9), seed % 2 == 0)
    game = played(game, rng, 60)
    saved = GAMES.read(text_of(game))

    assert replay(saved)[0] == game
    assert preview(saved).position.placed == game.position.placed
    assert saved.placed == len(game.position.placed)


@settings(max_examples=50)
@given(strategies.games())
def test_any_game_comes_back_whole_and_gives_the_same_save(game):
    text = text_of(game)
    saved = GAMES.read(text)
    found, written = replay(saved)

    assert found == game
    assert preview(saved).position.placed == game.position.placed
    assert GAMES.format(saved_of(found, 5, written_history(found.history, written))) == text


def test_saving_move_by_move_writes_what_saving_afresh_does():
    rng, game, written = random.Random(1), Game.start(generated()), None
    for _ in range(200):
        game = stepped(game, rng)
        written = written_history(game.history, written)
        assert saved_of(game, 0, written) == saved_of(game, 0)


def test_only_the_new_move_is_spelled():
    game = placed(Game.start(generated()), 2)
    marked = replace(written_history(game.history), words=("first", "second"))
    assert written_history(placed(game).history, marked).words[:2] == ("first", "second")


def test_every_truncation_is_refused():
    text = text_of(placed(Game.start(generated()), 2))
    for length in range(len(text)):
        with pytest.raises(FormatError, match="damaged"):
            GAMES.read(text[:length])


@pytest.mark.parametrize("text", ["[" * 100_000, "9" * 5000, "null", '{"version":true,"data":1}'])
def test_nonsense_is_refused(text):
    with pytest.raises(FormatError, match="damaged"):
        GAMES.read(text)


def test_a_newer_save_is_told_from_a_damaged_one():
    with pytest.raises(FormatError, match="newer version"):
        GAMES.read(json.dumps({"version": VERSION + 1, "anything": []}))


def test_an_illegal_move_is_refused_even_if_it_was_undone():
    saved = saved_of(placed(Game.start(generated())), 0)
    with pytest.raises(FormatError, match=r"(?i)overlap|another"):
        replay(with_id(replace(saved, moves=f"{saved.moves} {saved.moves}")))


@pytest.mark.parametrize(
    "change", [{"done": 2}, {"done": 0}, {"position": ""}, {"moves": "+9990000"}]
)
def test_a_save_that_disagrees_with_itself_is_refused(change):
    with pytest.raises(FormatError, match="damaged"):
        replay(with_id(replace(saved_of(placed(Game.start(generated())), 0), **change)))


def test_damage_never_turns_a_save_into_another_game():
    rng = random.Random(22)
    game = played(Game.start(generated(), "random"), rng, 40)
    text, refused = text_of(game), 0
    for _ in range(2000):
        try:
            found, _ = replay(GAMES.read(mutated(text, rng, '0123456789+-=> ",:[]{}#.e\\Я')))
        except FormatError:
            refused += 1
        else:
            assert replace(found, elapsed_ms=0) == game
    assert refused > 1500


def changed(value, rng):
    """One part of a JSON value, replaced."""
    if isinstance(value, dict | list) and value and rng.random() < 0.9:
        copy = value.copy()
        key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
        copy[key] = changed(copy[key], rng)
        return copy
    if isinstance(value, str) and rng.random() < 0.8:
        return mutated(value, rng, "00112233+-=> #.")
    return rng.choice([None, True, -1, 0, 1, 2, 10**30, 0.5, float("nan"), "", "\ud800", [], {}])


def test_a_mutated_save_with_a_good_checksum_is_a_valid_game_or_a_format_error():
    rng = random.Random(22)
    saves = [saved_of(played(Game.start(generated(seed)), rng, 12), 0) for seed in range(5)]
    valid = 0
    for _ in range(1500):
        saved = rng.choice(saves)
        name = rng.choice([*vars(saved), *["moves", "puzzle"] * 6])
        saved = with_id(replace(saved, **{name: changed(getattr(saved, name), rng)}))
        try:
            game, _ = replay(GAMES.read(format_record(1, saved_to_data(saved))))
        except FormatError:
            continue
        valid += 1
        assert replay(GAMES.read(text_of(game)))[0] == game
    assert 50 < valid < 1000
