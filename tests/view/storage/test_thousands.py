"""Large backups and large puzzles: the work comes in slices, or is refused."""

import datetime
import json
from dataclasses import replace

from omino.formats.backup import format_backup
from omino.formats.link import format_link
from omino.formats.puzzle_file import format_puzzle
from omino.formats.readers import read_puzzle_or_set
from omino.formats.save import preview, saved_of, without_tray
from omino.formats.set_file import format_set
from omino.formats.set_link import format_set_link
from omino.formats.text import format_text
from omino.rules.cells import rectangle
from omino.rules.game import Game
from omino.rules.position import Move
from omino.rules.puzzle import Puzzle
from omino.rules.puzzle_set import PuzzleSet
from omino.rules.sets import free_shapes
from omino.view.core.app import bind
from omino.view.core.markup import walk
from omino.view.core.routes import Route
from omino.view.play.saved.games import find
from omino.view.shell.backup_screen import import_file
from omino.view.storage.store import RecordKind
from omino.view.workshop.import_screen import ImportScreen
from tests.many import game_records, last_game, many_shapes, years_of_play
from tests.saved_games import generated, placed
from tests.view.tabs import Area, Tab

RECORDS = game_records(90)
IMPORT = bind(import_file, "backup.json", format_backup(RECORDS).encode())


def half_imported():
    tab = Tab()
    tab._apply(IMPORT)
    while not tab.games:
        tab._apply(tab.timers.pop("backup:merging")[1])
    return tab


def shows_progress(tab):
    return any(node.tag == "progress" for node in walk(tab.top()))


def test_a_large_backup_comes_in_slices_with_progress():
    tab = half_imported()
    assert len(tab.games) < len(RECORDS)
    assert shows_progress(tab)
    tab.wait(0)
    assert "Added: 90 games" in tab.text()
    assert not shows_progress(tab)


def test_closing_the_tab_midway_keeps_what_came_and_the_file_adds_the_rest():
    tab = half_imported()
    came, again = len(tab.games), tab.reloaded()
    assert len(again.games) == came
    assert f"Added: {90 - came} games" in again.run(IMPORT).text()
    assert RECORDS.items() <= again.shared.items()


def test_the_import_goes_on_behind_a_closed_dialog():
    tab = half_imported().run(lambda app: app.close_all())
    assert (len(tab.games), tab.app.screens, tab.notices) == (90, (), ["data.merged"])
    assert "Added: 90 games" in tab.run(tab.app.notices[0].offer.action).text()


def test_a_full_storage_takes_the_whole_backup_once_there_is_room():
    tab = Tab()
    tab.shared.room = 10_000
    assert len(tab.run(IMPORT).games) == 90
    tab.shared.room = 10**9
    assert RECORDS.items() <= tab.run(lambda app: app.close_all()).place().shared.items()


def test_after_years_of_play_a_visit_reads_only_what_it_shows(monkeypatch):
    shared, read = Area(years_of_play(3, 1, datetime.date(2026, 3, 14)) | last_game(False)), []
    parse = RecordKind.read
    monkeypatch.setattr(
        RecordKind, "read", lambda kind, text: read.append(text) or parse(kind, text)
    )
    tab = Tab(shared, arriving=True)
    assert tab.app.t("daily.in_a_row", n=1095) in tab.run(Route.HOME).text()
    assert tab.app.t("home.all_games", n=1096) in tab.text()
    assert tab.run(Route.CLASSICS).text()
    assert "Show more" in tab.run(Route.GAMES).text()
    assert find(tab.app, "link:7").saved_at == 7
    assert len(read) < 60


def test_a_game_is_listed_however_its_record_is_spelled():
    records = {key: json.dumps(json.loads(text), sort_keys=True) for key, text in RECORDS.items()}
    tab = Tab(Area(dict(list(records.items())[::2]) | dict(list(RECORDS.items())[1::2])))
    assert [saved.origin for saved in tab.games] == [f"link:{n}" for n in reversed(range(90))]


def test_your_data_finds_the_damage_that_a_start_does_not_look_for():
    key, text = next(iter(RECORDS.items()))
    tab = Tab(Area(RECORDS | {key: text.replace('"done":6', '"done":5')}))
    assert len(tab.games) == 89
    assert tab.app.t("data.damaged", n=1) in tab.run(Route.BACKUP).text()


def test_a_preview_needs_only_the_placed_stacks():
    game = placed(Game.start(generated(1, 6, 10, 5)), 2, skip=5)
    shown = preview(without_tray(saved_of(game, 0)))
    assert shown.position.placed == game.position.placed
    assert len(shown.puzzle.stacks) <= 2


def set_of(count, shapes):
    stacks = many_shapes(shapes).stacks
    return PuzzleSet("", (Puzzle.of(rectangle(6, 10), stacks, use_all=False),) * count)


def ways_in(found):
    """As a link, a pasted link, a file and, for a puzzle, its text."""
    is_set = isinstance(found, PuzzleSet)
    link = format_set_link(found) if is_set else format_link(found)
    texts = [format_set(found)] if is_set else [format_puzzle(found), format_text(found)]
    yield bind(Route.LINK, link)
    for text in (f"See example.org/#{link}", *texts):
        assert read_puzzle_or_set(text)  # The command line has no such limit.
        yield bind(Route.IMPORT_FILE, "large", text.encode())


def is_refused(action):
    tab = Tab().run(action)
    said = [*(n.message for n in tab.app.notices), *(s.failure for s in importing(tab))]
    return any(m and m.values.get("why", m).key == "file.many_shapes" for m in said)


def importing(tab):
    return [screen for screen in tab.app.screens if isinstance(screen, ImportScreen)]


def test_shapes_up_to_the_limit_come_in_by_every_way():
    octominoes = Puzzle.of(rectangle(20, 20), free_shapes(8), use_all=False)
    for found in (octominoes, many_shapes(500), set_of(100, 20)):
        assert not any(map(is_refused, ways_in(found)))
    assert len(Tab().run(next(ways_in(octominoes))).game.puzzle.stacks) == 369


def test_one_shape_more_is_refused_on_every_way():
    for found in (many_shapes(501), set_of(1, 501), set_of(87, 23)):
        assert all(map(is_refused, ways_in(found)))


def test_a_stored_game_past_the_limit_still_opens():
    tab = Tab().begin(Game.start(many_shapes(501)))
    first = tab.game.puzzle.stacks[0].shape.at((0, 0))
    history = tab.game.history.after(Move(placed=frozenset([first])))
    again = tab.begin(replace(tab.game, history=history)).reloaded()
    assert (len(again.game.puzzle.stacks), again.game.position.placed) == (501, {first})


def test_a_large_sets_link_is_read_in_slices():
    tab = Tab()
    tab._apply(next(ways_in(set_of(100, 20))))
    assert not tab.game.origin.startswith("set:")
    tab.wait(0)
    assert tab.game.origin.startswith("set:")
