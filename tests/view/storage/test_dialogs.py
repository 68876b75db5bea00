"""Links, the list of games, and backups, as the player meets them."""

import random
from dataclasses import replace

import pytest

from omino.formats.backup import format_backup, parse_backup
from omino.formats.link import format_link, parse_link
from omino.puzzles.built_in import BOARDS
from omino.puzzles.gallery import GALLERY
from omino.rules.cells import rectangle
from omino.rules.game import Game
from omino.rules.puzzle_set import PuzzleSet
from omino.text import Message, catalogue
from omino.view.core.app import App, Settings, bind
from omino.view.core.file_effects import Download
from omino.view.core.markup import walk
from omino.view.core.routes import Route
from omino.view.modes.boards.games import new_game, play_afresh
from omino.view.play.hints import coach
from omino.view.play.results import RESULTS, Result
from omino.view.sharing.links import Share, link_to, open_link
from omino.view.shell.backup_screen import BackupScreen, import_file
from omino.view.storage.audit import unreadable
from omino.view.widgets.names import board_name
from omino.view.widgets.notices import notify
from omino.view.workshop.draft import Draft
from omino.view.workshop.records import DRAFT, OWN
from omino.view.workshop.sets.records import OWN_SETS
from tests.saved_games import generated, mutated, placed
from tests.view.driver import Driver
from tests.view.tabs import Area, Tab


def with_games(*seeds):
    tab = Tab()
    for seed in seeds:
        tab.begin(Game.start(replace(generated(seed), title=f"No. {seed}."))).place(2)
    return tab


def last(tab, kind):
    return [effect for effect in tab.effects if isinstance(effect, kind)][-1]


def exported(tab):
    return last(tab.run(Route.BACKUP).press("Export"), Download).content.encode()


def imported(tab, file):
    return tab.run(lambda app: import_file(app, "backup.json", file))


def test_a_link_keeps_the_game_in_progress_and_is_not_reset_by_a_reload():
    tab = with_games(1)
    kept, theirs = tab.games[0].id, placed(Game.start(generated(2)), 3)
    tab.run(bind(open_link, format_link(theirs.puzzle, theirs.position.placed)))
    assert (tab.game.position.placed, tab.notices) == (theirs.position.placed, ["link.kept"])

    game = tab.become(replace(tab.game, history=tab.game.history.undone())).game
    assert tab.reloaded().game == game
    assert kept in [saved.id for saved in tab.games]


def test_a_link_opened_again_offers_the_game_that_it_started():
    opened = bind(open_link, format_link(generated(2)))
    tab = Tab().run(opened)
    move = placed(Game.start(generated(2))).history.moves[0]
    game = tab.become(replace(tab.game, history=tab.game.history.after(move))).game

    assert not tab.run(opened).game.position.placed
    assert tab.run(tab.app.notices[-1].offer.action).game == game


def test_a_link_deals_its_pieces_shuffled_and_alike_for_everyone():
    link = format_link(generated(3, 6, 10, 5))
    one, other = (Tab().run(bind(open_link, link)).game.puzzle.stacks for _ in range(2))
    written = parse_link(link).position.puzzle.stacks
    assert one == other != written
    assert set(one) == set(written)


def test_a_cut_link_gets_a_message_and_changes_nothing():
    tab = with_games(1)
    game = tab.game
    assert tab.run(bind(open_link, format_link(generated(2))[:-1])).game is game
    assert "cut short" in tab.app.t(tab.app.notices[0].message)


def test_a_puzzle_or_a_position_is_shared():
    tab = with_games(1).run(Route.SHARE)

    def shared():
        return parse_link(last(tab.press("Share link"), Share).text.partition("#")[2]).position

    assert (shared().placed, shared().puzzle.title) == (frozenset(), "No. 1.")
    choose = [node for node in walk(tab.top()) if node.tag == "input"][1].attrs["on-change"]
    tab.run(lambda app: choose(app, "on"))
    assert shared().placed == tab.game.position.placed


def test_a_won_position_is_not_on_offer():
    assert "My position" not in with_games(1).place(3).run(Route.SHARE).text()


def test_a_link_too_long_for_a_chat_comes_with_a_warning():
    tab = Tab().begin(Game.start(replace(generated(), title="x" * 2000)))
    assert "will cut it" in tab.run(Route.SHARE).text()


def test_a_game_is_continued_from_the_list():
    tab = with_games(1, 2).run(Route.GAMES).press("Continue: No. 1.")
    assert (tab.game.puzzle.title, tab.game.history.done, tab.app.screens) == ("No. 1.", 2, ())
    assert len(tab.games) == 2


@pytest.mark.parametrize("title", ["No. 1.", "No. 2."])
def test_a_discarded_game_stays_gone_unless_it_is_brought_back(title):
    tab = with_games(1, 2).run(Route.GAMES)
    game, ids = tab.game, {saved.id for saved in tab.games}
    tab.press(f"Discard: {title}")
    assert len(Tab(Area(tab.shared), Area(tab.own)).games) == 1
    assert {saved.id for saved in Tab(tab.press("Undo").shared).games} == ids
    assert tab.game == game


def test_a_long_list_comes_a_page_at_a_time():
    tab = with_games(*range(14)).run(Route.GAMES)
    assert "No. 1." not in tab.text()
    assert "No. 0." in tab.press("Show more").text()


def test_everything_moves_to_another_device_and_joins_what_is_there():
    phone = with_games(1, 2).run(lambda app: replace(app, settings=Settings("en", "dark")))
    desk = with_games(3).run(lambda app: replace(app, settings=Settings(theme="light")))
    game = desk.game

    assert (
        "Added: 2 games in progress, 1 setting. Here already: 1 setting."
        in imported(desk, exported(phone)).text()
    )
    assert (desk.game, desk.app.settings) == (game, Settings("en", "light"))
    assert len(desk.reloaded().games) == 3
    assert "Nothing new" in imported(desk, exported(phone)).text()


def test_of_two_stages_of_a_game_the_later_is_kept():
    phone, desk = with_games(1), Tab()
    early, late = exported(phone), exported(phone.place())
    for file in (early, late, early):
        imported(desk, file)
    assert [saved.placed for saved in desk.games] == [3]


def report(tab):
    lines = tab.app.screen(BackupScreen).report
    return {line.key: line.values.get("things") for line in lines}


def test_an_import_counts_what_a_player_knows():
    phone = Tab()
    for origin in ("daily:2026-03-14:logic", "ladder:1:1"):
        phone.begin(Game.start(generated(), origin)).place(5)
    for seed in range(3):
        phone.run(bind(OWN.put, str(seed), Draft.of(generated(seed))))
    phone.run(bind(OWN.put, DRAFT, Draft.of(generated(4))))
    phone.run(bind(OWN_SETS.put, "1", PuzzleSet("", (generated(),))))
    phone.run(bind(RESULTS.put, "ladder:1:1", Result(False, 1)))
    assert report(imported(Tab(), exported(phone))) == {
        "data.merged": None,
        "data.added": "3 puzzles, 2 wins, 1 set",
    }


@pytest.mark.parametrize("fits", [0, 1])
def test_an_import_says_what_a_full_storage_refused(fits):
    file, desk = exported(with_games(1, 2, 3)), Tab()
    desk.shared.room = desk.shared.used + fits * max(map(len, parse_backup(file).values()))
    for _ in range(2):
        told = report(imported(desk, file))
        assert told["data.unstored"] == f"{3 - fits} games in progress"
        assert next(iter(told)) == "data.failed"
    assert len(Tab(Area(desk.shared)).games) == fits


@pytest.mark.parametrize("origin", ["", "classic:4x6", "daily:2026-03-14:logic"])
def test_an_old_backup_does_not_bring_back_a_game_that_was_won_since(origin):
    tab = Tab().begin(Game.start(generated(), origin)).place(2)
    old = exported(tab)
    new = exported(tab.run(App.close_all).place(3))
    for device in (tab.reloaded(), imported(Tab(), new)):
        assert "data.won_since" in report(imported(device, old))
        assert device.games == []

    replay = exported(tab.begin(Game.start(generated(), origin)).place())
    assert len(imported(imported(Tab(), new), replay).games) == 1


def test_a_daily_won_with_an_earlier_release_is_not_brought_back_either():
    origin = "daily:2026-03-14:logic"
    old = exported(Tab().begin(Game.start(generated(), origin)).place(2))
    assert imported(Tab().run(bind(RESULTS.put, origin, Result(False, 1))), old).games == []


def test_an_old_backup_leaves_a_discarded_game_in_the_bin():
    tab = with_games(1)
    old = exported(tab)
    tab.run(App.close_all).place().run(Route.GAMES).press("Discard")
    assert imported(tab, old).games == []


def test_unreadable_data_is_exported_too_and_skipped_on_import():
    odd = {
        "game/1": "{",
        "remarks": "checked",
        "game/2": '{"version":9}',
        "medal/1": '{"version":1,"data":1}',
    }
    file = exported(Tab(Area(odd)))
    assert parse_backup(file) == odd

    tab = imported(Tab(), file)
    assert "newer version: 2." in tab.text()
    assert "damaged: 2." in tab.text()
    assert unreadable(tab.app) == []


def test_unreadable_data_is_deleted_only_after_a_second_word():
    tab = Tab(Area({"game/1": "{"})).run(Route.BACKUP).press("Delete it")
    assert "game/1" in tab.press("Keep it").shared
    assert "game/1" not in tab.press("Delete it").press("Delete for good").shared


def test_a_wrong_file_changes_nothing():
    tab = with_games(1)
    stored = dict(tab.shared)
    assert "not an Omino backup" in imported(tab, b"\x89PNG").text()
    assert tab.shared == stored


def test_no_mutated_backup_harms_what_is_here():
    rng, records = random.Random(7), parse_backup(exported(with_games(1, 2)))
    app = with_games(2, 3).app
    for _ in range(200):
        key = rng.choice(sorted(records))
        text = rng.choice([records[key], mutated(records[key], rng, '01",:[]{}')])
        file = format_backup({rng.choice([key, mutated(key, rng, "/~\ud800a")]): text})
        merged = import_file(app, "", file.encode())
        assert app.stored.keys() <= merged.stored.keys()
        assert unreadable(merged) == []


@pytest.mark.parametrize("origin", ["classic:6x10", "classic:12x18", f"gallery:{GALLERY[0].id}"])
def test_an_untouched_link_to_a_built_in_board_is_that_board(origin):
    board, app = BOARDS[origin], Tab().app
    for title in ("", board_name(catalogue("ru"), board)):
        link = link_to(app, replace(new_game(board, 1).puzzle, title=title))
        assert len(link) < 200
        assert Tab().run(bind(open_link, link.partition("#")[2])).game.origin == origin


def test_a_built_in_board_with_a_head_start_or_an_authors_title_sets_no_record():
    puzzle = BOARDS["classic:4x6"].puzzle
    midway = Tab().run(bind(open_link, format_link(puzzle, {rectangle(2, 2)}))).game
    lesson = Tab().run(bind(open_link, format_link(replace(puzzle, title="Lesson 1")))).game
    assert midway.puzzle.title == board_name(catalogue(), BOARDS["classic:4x6"])
    assert (midway.position.placed, lesson.puzzle.title) == ({rectangle(2, 2)}, "Lesson 1")
    assert {game.origin.partition(":")[0] for game in (midway, lesson)} == {"link"}


@pytest.mark.parametrize(
    "go_on", [coach.hint, Route.HOME, bind(play_afresh, BOARDS["classic:4x6"])]
)
def test_a_refused_link_is_told_until_the_player_turns_to_something_else(go_on):
    driver = Driver(patient=True)
    driver.run(bind(open_link, "1cut"))
    assert [notice.message.key for notice in driver.wait(60_000).notices] == ["link.refused"]
    assert not driver.run(go_on).notices


@pytest.mark.parametrize(
    "turn", [Route.HOME, Route.SETTINGS, bind(play_afresh, BOARDS["classic:4x6"])]
)
def test_an_offer_does_not_follow_the_player_elsewhere(turn):
    opened = bind(open_link, format_link(generated(2)))
    tab = Tab().run(opened)
    move = placed(Game.start(generated(2))).history.moves[0]
    tab.become(replace(tab.game, history=tab.game.history.after(move)))
    assert tab.run(opened).notices == ["link.started"]
    assert tab.run(turn).notices == []


def test_an_offer_goes_with_its_dialog():
    tab = with_games(1, 2).run(Route.GAMES).press("Discard")
    assert tab.notices == ["bin.moved"]
    assert tab.press("Close").notices == []


def test_a_lasting_notice_makes_way_for_a_hint_and_comes_back():
    driver = Driver(generated())
    driver.run(lambda app: notify(app, Message("page.update"), sticky=True))
    assert "new version" in driver.text("messages")
    driver.run(coach.hint)
    assert "new version" not in driver.text("messages")
    driver.key("Escape")
    assert "new version" in driver.text("messages")
