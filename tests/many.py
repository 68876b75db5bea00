"""Inputs that are legal and very large."""

import datetime
import json
import random
from dataclasses import replace
from functools import cache

from omino.formats.puzzle_file import puzzle_to_data
from omino.formats.record import format_record
from omino.formats.save import saved_of, with_id
from omino.rules.cells import neighbours, rectangle
from omino.rules.game import Game
from omino.rules.puzzle import Puzzle
from omino.rules.shape import Shape
from omino.view.play.saved.games import GAMES
from omino.view.play.saved.session import LAST
from tests.saved_games import generated, placed


def game_records(count):
    """Different games of twelve pieces, half played, as they are stored."""
    some = [saved_of(placed(Game.start(generated(seed, 6, 10, 5)), 6), 0) for seed in range(8)]
    games = (with_id(replace(some[n % 8], origin=f"link:{n}", saved_at=n)) for n in range(count))
    return {f"game/{saved.id}": GAMES.format(saved) for saved in games}


def years_of_play(years, unfinished_every, until=None):
    """Today's puzzle was won on every date before `until`, and so often another game was left."""
    until, records = until or datetime.date.today(), {}
    for ago in range(1, 365 * years + 1):
        date, result = (
            until - datetime.timedelta(ago),
            {"helped": ago % 5 == 0, "ms": 123_456 + ago},
        )
        records[f"result/daily:{date}:logic"] = format_record(1, result | {"strip": "fmh" * 4})
        records[f"streak/{date}"] = format_record(1, True)
    return records | game_records(365 * years // unfinished_every if unfinished_every else 0)


def last_game(is_won):
    """What a new tab opens on."""
    game = placed(Game.start(generated(9, 6, 10, 5)), 12 if is_won else 6)
    saved = saved_of(game, 10**12)
    if is_won:
        return {"last/game": LAST.format(saved)}
    return {"last/game": LAST.format(saved.id), f"game/{saved.id}": GAMES.format(saved)}


@cache
def many_shapes(count):
    """A board of 30x30 with so many different spare pieces of twelve cells."""
    rng, shapes = random.Random(1), {}
    while len(shapes) < count:
        cells = [(0, 0)]
        while len(cells) < 12:
            cell = rng.choice(neighbours(rng.choice(cells)))
            cells += [cell] * (cell not in cells)
        shape = min(Shape.of(cells).orientations(), key=lambda shape: shape.rows)
        if shape.rows * (shape.cols + 3) <= 40:  # So that 19,000 fit in a file.
            shapes[shape] = None
    return Puzzle.of(rectangle(30, 30), shapes, use_all=False)


def compact_file(puzzle):
    data = puzzle_to_data(puzzle)
    data["pieces"] = [{"shape": piece["shape"]} for piece in data["pieces"]]
    return json.dumps(data, separators=(",", ":"))
