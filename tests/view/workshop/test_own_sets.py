import json
from dataclasses import replace
from pathlib import Path

import pytest

from omino.designer.likeness import likeness
from omino.formats.backup import format_backup
from omino.formats.set_file import format_set, set_from_data
from omino.formats.set_id import with_id
from omino.formats.set_link import format_set_link, parse_set_link
from omino.protocol.designing import Recipe
from omino.puzzles.classics import CLASSICS
from omino.puzzles.journey import CHAPTERS
from omino.rules.puzzle_set import PuzzleSet
from omino.text import Message
from omino.view.core.app import App, bind
from omino.view.core.file_effects import Download, Print, PutOnPaper, before_print
from omino.view.core.markup import walk
from omino.view.core.mode import mode_of
from omino.view.core.routes import Route
from omino.view.sharing.set_share_screen import SetShareScreen
from omino.view.shell.backup_screen import import_file
from omino.view.storage.merging import records_to_export
from omino.view.widgets.worker_failure import STOPPED
from omino.view.workshop.draft import Draft
from omino.view.workshop.records import OWN
from omino.view.workshop.sets.records import BINNED_SETS, OWN_SETS
from omino.view.workshop.sets.set_editor import keep_and_edit
from tests.drawn import drawn_puzzle
from tests.view.driver import Driver

DRAWINGS = {"One": "AAB ABB", "Two": "AAAA BBBB", "Three": "AAB ACB CCB"}
THREE = PuzzleSet("Monday", tuple(replace(drawn_puzzle(d), title=n) for n, d in DRAWINGS.items()))


def editing(puzzle_set=THREE):
    driver = Driver()
    driver.run(Route.MY_SETS)
    driver.run(bind(keep_and_edit, puzzle_set))
    return driver


def presses(driver, *labels):
    for label in labels:
        driver.press(label)
    return driver


def picked(*labels):
    driver = Driver()
    driver.run(Route.MY_SETS)
    return presses(driver, "Choose puzzles", *labels, "Done")


def kept(driver):
    """As the next visit finds it."""
    (text,) = (text for key, text in driver.app.stored.items() if key.startswith("own-set/"))
    return OWN_SETS.read(text)


def titles(driver):
    return [puzzle.title for puzzle in kept(driver).puzzles]


def last(driver, kind):
    return [effect for effect in driver.effects if isinstance(effect, kind)][-1]


def test_an_older_link_or_file_undoes_no_edit_and_a_change_back_still_arrives():
    def shared():
        return teacher.app.screen(SetShareScreen).link.partition("#")[2]

    def has_hints():
        return mode_of(pupil.app, pupil.play.game.origin).has_hints

    teacher, pupil = presses(editing(), "Share"), Driver()
    first, file = shared(), format_set(kept(teacher))
    teacher.press("Allow hints")
    assert set_from_data(json.loads(format_set(kept(teacher)))).revision == kept(teacher).revision
    for link in (first, shared(), first):
        pupil.run(bind(Route.LINK, link))
    assert [notice.message.key for notice in pupil.app.notices] == ["course.older_link"]
    pupil.run(bind(Route.PLAY_SET, set_from_data(json.loads(file))))
    assert not has_hints()
    teacher.press("Allow hints")
    pupil.run(bind(Route.LINK, shared()))
    assert has_hints()


def test_ten_easy_puzzles_go_from_home_to_paper_in_four_presses():
    driver = Driver()
    driver.run(Route.HOME)
    presses(driver, "Sets", "Ten easy puzzles", "Print", "Print")
    assert Print() in driver.effects
    driver.run(before_print)
    assert 2 <= len(last(driver, PutOnPaper).pages) <= 4
    puzzles = kept(driver).puzzles
    assert len(set(map(likeness, puzzles))) == 10
    assert [puzzle.piece_count for puzzle in puzzles] == [3, 3, 3, 4, 5, 5, 5, 5, 5, 5]
    assert all(len(puzzle.board) == 25 and puzzle.marks for puzzle in puzzles[4:])


def test_the_default_set_teaches_a_pupil_through_its_link():
    author, pupil, tips = Driver(), Driver(), []
    author.run(Route.MY_SETS)
    pupil.run(bind(Route.LINK, format_set_link(kept(presses(author, "Ten easy puzzles")))))
    for _ in range(4):
        tips.append(mode_of(pupil.app, pupil.play.game.origin).tip(pupil.app).key)
        pupil.win()
        pupil.press("Next")
    assert tips == ["lesson.move", "lesson.turn", "lesson.flip", "lesson.mark"]


def test_the_random_settings_make_ten_like_them():
    driver = Driver()
    driver.run(Route.RANDOM)
    driver.run(lambda app: app.show(replace(app.screens[-1], recipe=Recipe(4, 4, 6))))
    driver.press("Ten like this")
    assert [(len(p.board), p.piece_count) for p in kept(driver).puzzles] == [(24, 6)] * 10


def test_too_few_puzzles_and_a_refusal_are_told():
    driver = Driver()
    driver.run(bind(Route.TEN_LIKE_THIS, Recipe(4, 1, 8)))
    assert len(kept(driver).puzzles) == 1
    assert "only 1" in driver.text()
    driver = Driver()
    driver.run(bind(Route.TEN_LIKE_THIS, Recipe(5, 3, 7)))
    assert "The nearest that can be made" in driver.text()
    assert OWN_SETS.all(driver.app) == {}
    driver.press("Make those")
    assert kept(driver).puzzles


def test_making_can_be_cancelled_and_tried_again():
    driver = Driver(patient=True)
    driver.run(Route.MY_SETS)
    presses(driver, "Ten easy puzzles", "Cancel")
    assert "set" not in driver.asks
    driver.press("Ten easy puzzles")
    driver.run(bind(driver.asks.pop("set").on_failure, STOPPED))
    driver.press("Try again")
    assert driver.asks["set"].request.count == 6


def test_a_chapter_keeps_its_name_its_order_and_its_deal():
    chapter = kept(picked("Chapter 2 "))
    assert chapter.title.startswith("Chapter 2")
    assert [replace(p, title="") for p in chapter.puzzles] == [s.puzzle for s in CHAPTERS[1].stops]


def test_chapters_come_in_the_journeys_order_however_they_were_ticked():
    ticked = picked(*(f"Chapter {number} " for number in (7, 2, 10, 1, 5, 4, 8, 3, 9, 6)))
    assert [p.board for p in kept(ticked).puzzles] == [s.board for c in CHAPTERS for s in c.stops]


def test_the_paper_and_the_answers_switch_outlast_a_reload():
    first = presses(editing(), "Print", "Letter", "Answers")
    later = Driver(stored=first.app.stored)
    later.run(Route.MY_SETS)
    presses(later, "Monday", "Print", "Print")
    assert (last(later, PutOnPaper).paper, len(last(later, PutOnPaper).pages)) == ("letter", 1)


def test_my_puzzles_prints_no_board_that_has_no_pieces():
    driver = Driver()
    bare = Draft.of(replace(THREE.puzzles[0], stacks=(), solution=None))
    driver.run(lambda app: OWN.put(OWN.put(app, "1", bare), "2", Draft.of(THREE.puzzles[1])))
    driver.run(Route.MY_PUZZLES)
    driver.press("Print them")
    assert [task.title for task in driver.app.screens[-1].tasks] == ["Two"]


def test_ticked_puzzles_are_sorted_and_none_comes_twice():
    by_solutions = kept(picked("3 × 20", "6 × 10", "4 × 15", "5 × 12", "4 × 15")).puzzles
    assert [max(puzzle.board) for puzzle in by_solutions] == [(5, 9), (4, 11), (2, 19)]
    driver = picked("5 × 12", "Ladder 1")
    assert [puzzle.piece_count for puzzle in kept(driver).puzzles] == [*range(3, 13)]
    assert "Repeats left out: 1" in driver.text()


def test_an_own_puzzle_is_dealt_so_that_its_pieces_tell_nothing():
    def stacks(puzzle):
        driver = Driver()
        driver.run(lambda app: OWN.put(app, "1", Draft.of(puzzle)))
        driver.run(Route.MY_PUZZLES)
        return kept(presses(driver, "Make a set", "Three", "Done")).puzzles[0].stacks

    puzzle = THREE.puzzles[2]
    turned = tuple(replace(s, shape=s.shape.canonical()) for s in puzzle.stacks[::-1])
    assert stacks(puzzle) == stacks(replace(puzzle, stacks=turned))


def test_a_set_never_grows_past_a_hundred():
    driver = presses(editing(PuzzleSet("", THREE.puzzles[:1] * 95)), "Add puzzles", "Ladder 1")
    assert "has room for 5" in driver.text()
    with pytest.raises(AssertionError, match="no 'Done'"):
        driver.press("Done")


def test_each_change_is_kept_at_once():
    driver = presses(editing(), "Move down: One", "Move up: Three")
    assert titles(driver) == ["Two", "Three", "One"]
    driver.press("Take out: Three")
    assert titles(driver) == ["Two", "One"]
    presses(driver, "Undo", "Add puzzles", "6 × 10", "Done")
    assert titles(driver)[:3] == ["Two", "Three", "One"]
    assert CLASSICS[0].matches(kept(driver).puzzles[3])
    driver.run(bind(driver.find("set-title").attrs["on-input"], "<b>5 Б\ud83d"))
    assert kept(driver).title == "<b>5 Б?"


def test_a_deleted_set_comes_back_on_a_later_visit():
    driver = presses(editing(), "Close", "Delete Monday")
    assert OWN_SETS.all(driver.app) == {}
    later = Driver(stored=driver.app.stored)
    later.run(Route.BIN)
    later.press("Bring back: Monday")
    assert (kept(later), BINNED_SETS.all(later.app)) == (kept(editing()), {})


def test_a_backup_carries_sets_and_keeps_both_sides_of_a_clash():
    driver = editing()
    backup = format_backup(records_to_export(driver.app)).encode()
    other = Driver(seed=2)
    for _ in range(2):
        other.run(bind(import_file, "", backup))
        assert kept(other) == kept(driver)
    driver.press("Move down: One")
    driver.run(bind(import_file, "", backup))
    assert len(OWN_SETS.all(driver.app)) == 2


def test_the_switches_reach_the_link_the_file_and_the_kept_set():
    driver = presses(editing(), "Share", "Allow hints", "Download the file")
    linked = parse_set_link(driver.app.screen(SetShareScreen).link.partition("#")[2])
    filed = set_from_data(json.loads(last(driver, Download).content))
    assert {(s.has_hints, s.has_clock) for s in (linked, filed, kept(driver))} == {(False, True)}
    assert all(puzzle.solution is None for puzzle in filed.puzzles)
    assert kept(driver).puzzles == THREE.puzzles


def test_a_long_set_says_so_and_offers_the_file():
    driver = presses(editing(PuzzleSet("", (CLASSICS[0].puzzle,) * 100)), "Share")
    assert "too long for a QR code" in driver.text()
    with pytest.raises(AssertionError, match="no 'QR code'"):
        driver.press("QR code")
    driver.press("Download the file")
    assert last(driver, Download).name == "omino-set.json"


def test_a_code_is_made_once_its_dialog_is_drawn_and_not_for_one_that_was_closed():
    def codes():
        return [node for node in walk(driver.top()) if node.attrs.get("class") == "qr-code"]

    driver = Driver(patient=True)
    driver.run(Route.SHARE)
    driver.press("QR code")
    assert not codes()
    driver.wait(100)
    assert len(codes()) == 1
    driver.run(App.close)
    driver.press("QR code")
    driver.run(App.close)
    assert len(driver.wait(100).screens) == 1


def test_a_damaged_set_link_leaves_the_game_alone():
    driver = Driver()
    game = driver.play.game
    driver.run(bind(Route.LINK, format_set_link(THREE)[:-3]))
    assert "cut short" in driver.text()
    assert driver.play.game.history == game.history


@pytest.mark.parametrize(
    "text", [format_set(THREE).encode(), f"See https://example.org/#{format_set_link(THREE)}."]
)
def test_a_dropped_file_or_a_pasted_link_is_shown_and_then_played_or_kept(text):
    driver = Driver()
    driver.run(bind(Route.IMPORT_FILE, "", text))
    assert "Monday3 puzzles" in driver.text()
    driver.press("Play")
    assert driver.play.game.origin.startswith("set:")
    assert driver.play.puzzle.board == THREE.puzzles[0].board
    for _ in range(2):
        driver.run(bind(Route.IMPORT_FILE, "", text))
        driver.press("Add to my sets")
        assert titles(driver) == [*DRAWINGS]


def test_a_set_is_added_once_however_it_comes_and_the_copy_has_an_id_of_its_own():
    driver, theirs = Driver(), replace(THREE, id="theirs")
    bare = replace(theirs, puzzles=tuple(replace(p, solution=None) for p in theirs.puzzles))
    for text in format_set(theirs), format_set(bare), f"#{format_set_link(theirs)}":
        driver.run(bind(Route.IMPORT_FILE, "", text))
        driver.press("Add to my sets")
    assert kept(driver).id not in (theirs.id, with_id(THREE).id)


def test_a_set_with_hints_off_can_be_added_only_by_its_author():
    author = presses(editing(), "Share", "Allow hints")
    link = author.app.screen(SetShareScreen).link
    for driver in author, Driver():
        driver.run(bind(Route.IMPORT_FILE, "", link))
        assert ("Add to my sets" in driver.text()) == (driver is author)


def test_a_set_dropped_on_the_share_dialog_of_another_comes_to_the_top():
    driver = presses(editing(), "Share")
    driver.run(bind(Route.IMPORT_FILE, "", format_set(replace(THREE, title="Friday"))))
    driver.press("Add to my sets")
    assert driver.app.screen(SetShareScreen) is None
    assert driver.find("set-title").attrs["value"] == "Friday"


def test_the_sample_backup_opens_whole():
    sample = Path(__file__).parents[2] / "fixtures" / "v2" / "sets-backup.json"
    driver = Driver()
    driver.run(bind(import_file, "", sample.read_bytes()))
    assert kept(driver) == with_id(replace(THREE, has_clock=False))
    assert [each.thing.title for each in BINNED_SETS.all(driver.app).values()] == ["Friday"]
    driver.run(bind(Route.PLAY_SET, kept(driver)))
    assert driver.play.puzzle.board == THREE.puzzles[1].board  # The first is solved.


def test_one_undo_puts_back_all_that_were_taken_out_in_a_row_and_stays_in_the_editor():
    driver = picked("Chapter 1 ")
    whole = kept(driver)
    presses(driver, "Take out: Key", "Take out: Puppy", "Take out: Letter C")
    assert driver.app.notices[-1].message == Message("bin.moved_several", n=3)
    assert kept(presses(driver, "Undo")) == whole
    assert not presses(driver, "Take out: Key", "Print").app.notices
