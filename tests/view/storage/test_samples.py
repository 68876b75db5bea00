"""What version 1 wrote. Every later version must open these files, so they are never rewritten."""

import importlib
import pkgutil
import re
from dataclasses import replace
from pathlib import Path

import omino.view
from omino.formats.backup import parse_backup
from omino.formats.decoding import decoded, load_json
from omino.formats.link import parse_link
from omino.formats.puzzle_file import puzzle_from_data
from omino.formats.save import replay
from omino.rules.cells import shifted
from omino.rules.puzzle import in_order
from omino.rules.sets import free_shapes
from omino.rules.shape import Shape
from omino.view.core.app import Settings, bind
from omino.view.core.routes import Route
from omino.view.modes.boards.records import FINDS
from omino.view.modes.daily.records import SAW_MORE_MARKS, STREAK_DAYS, TRIES, Tries
from omino.view.play.grades import has_won
from omino.view.play.results import RESULTS, Result
from omino.view.play.saved.games import BINNED_GAMES, GAMES, in_progress
from omino.view.play.saved.help_flags import HELP
from omino.view.shell.backup_screen import import_file
from omino.view.shell.bin_screen import waiting
from omino.view.storage.audit import unreadable
from omino.view.storage.kinds import kinds
from omino.view.storage.merging import merge_records
from omino.view.storage.migrations import migrated
from omino.view.storage.store import Outcome, RecordKind
from omino.view.workshop.records import BINNED_PUZZLES, own_puzzles
from tests.drawn import tiling
from tests.view.tabs import Tab

ROOT = Path(__file__).parents[3]
SAMPLES = ROOT / "tests/fixtures/v1"
PUZZLE = puzzle_from_data(load_json(decoded((SAMPLES / "puzzle.json").read_text(encoding="utf-8"))))
PLACED = {in_order(PUZZLE.solution)[0], frozenset([(4, 0), (4, 1)])}
RECORDS = parse_backup((SAMPLES / "backup.json").read_bytes())


def test_the_save():
    game, _ = replay(GAMES.read((SAMPLES / "save.json").read_text()))
    assert (game.puzzle, game.position.placed) == (PUZZLE, PLACED)
    assert (game.origin, game.elapsed_ms, game.helped) == ("file", 83_000, True)
    assert (game.history.done, len(game.history.moves)) == (4, 5)
    assert game.position.poses[1] == Shape.drawn("##")


def test_the_links():
    links = (SAMPLES / "links.txt").read_text().split()
    start, midway, hexominoes = (parse_link(link.partition("#")[2]).position for link in links)

    assert (start.placed, midway.placed) == (frozenset(), PLACED)
    assert set(start.puzzle.stacks) == set(PUZZLE.stacks)
    assert midway.puzzle == replace(PUZZLE, stacks=start.puzzle.stacks, solution=None)
    assert {stack.shape for stack in hexominoes.puzzle.stacks} == set(free_shapes(6))


def test_the_backup():
    app, tally = merge_records(Tab().app, RECORDS)

    assert {each.outcome for each in tally} == {Outcome.ADDED}
    assert [replay(saved)[0].position.placed for saved in in_progress(app)] == [PLACED]
    assert app.settings == Settings("ru", "dark", live_check=True, labels=False)
    assert [draft.puzzle for draft in own_puzzles(app).values()] == [PUZZLE]
    assert RESULTS.get(app, "classic:4x6") == Result(False, 41_000)
    assert (len(FINDS.all(app)), STREAK_DAYS.ids(app)) == (1, ["2026-03-14"])


def imported(name):
    return Tab().run(bind(import_file, "", (SAMPLES.parent / name).read_bytes()))


def test_the_backup_of_what_was_deleted_and_helped():
    app = imported("v2/deleted-and-helped-backup.json").app
    (game,), (own,) = (kind.all(app).values() for kind in (BINNED_GAMES, BINNED_PUZZLES))

    assert replay(game.thing)[0].position.placed == PLACED
    assert (own.place, own.thing.puzzle) == ("1", PUZZLE)
    assert unreadable(app) == []


def test_the_backup_with_a_bin():
    tab = imported("v3/bin-backup.json").run(Route.BIN)
    assert len(waiting(tab.app)) == 6
    for _ in range(6):
        tab.run(Route.BIN).press("Bring back")
    assert (waiting(tab.app), unreadable(tab.app)) == ([], [])
    assert HELP.ids(tab.app) == ["daily:2026-03-14:logic"]


def test_the_backup_with_dailies():
    app = imported("v3/daily-backup.json").app
    assert RESULTS.get(app, "daily:2026-12-26:marks") == Result(True, 372_000, "ffmfffmfhfff")
    assert TRIES.get(app, "2026-12-27") == Tries((2,), (0,), (5,))
    assert (SAW_MORE_MARKS.ids(app), has_won(app, 3), has_won(app, 4)) == (
        ["2026-12-27"],
        True,
        False,
    )


def test_every_kind_of_record_is_registered_and_has_a_sample():
    """One that is not registered would be missing from imports, and reported as unreadable."""
    walk = pkgutil.walk_packages(omino.view.__path__, "omino.view.")
    values = (value for m in walk for value in vars(importlib.import_module(m.name)).values())
    defined = {value for value in values if isinstance(value, RecordKind)}
    backups = (parse_backup(path.read_bytes()) for path in SAMPLES.parent.glob("*/*backup.json"))
    sampled = {key.partition("/")[0] for each in backups for key in migrated(Tab().app, each)}

    assert defined == set(kinds(Tab().app).values())
    assert sampled == {kind.name for kind in defined if not kind.is_bookmark}


def test_the_examples_in_the_manual():
    manual = (ROOT / "docs/storage.md").read_text(encoding="utf-8")
    links = (ROOT / "docs/links.md").read_text(encoding="utf-8")
    save, backup = re.findall(r"```json\n(.*?)```", manual, re.DOTALL)
    (fragment,) = re.findall(r"example.org/omino/#(\w+)", links)

    assert replay(GAMES.read(save))[0].puzzle == parse_link(fragment).position.puzzle
    assert merge_records(Tab().app, parse_backup(backup.encode()))[0].settings.theme == "dark"


def test_the_save_with_loose_pieces_and_a_shown_solution():
    game, _ = replay(GAMES.read((SAMPLES.parent / "v2/save.json").read_text()))
    assert (game.position.placed, game.shown_from) == (tiling("AAA A"), 3)
    assert game.position.loose == (shifted(*tiling("AA AA"), (1, -4)),)
    assert game.history.undone().position.loose[1:] == (*tiling("AA AA"),)
