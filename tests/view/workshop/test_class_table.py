"""From a set that is handed out to the table of who got how far."""

import csv
import io
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from omino.formats.backup import format_backup
from omino.formats.hand_in import Attempt, HandIn, Standing, format_hand_in, parse_hand_in
from omino.formats.set_link import format_set_link
from omino.rules.puzzle import in_order
from omino.rules.puzzle_set import PuzzleSet
from omino.view.core.app import App, Device, bind
from omino.view.core.file_effects import Download, PutOnPaper, before_print
from omino.view.core.markup import walk
from omino.view.core.routes import Route
from omino.view.sharing.links import Share
from omino.view.shell.backup_screen import import_file
from omino.view.storage.merging import records_to_export
from omino.view.workshop.sets.classroom.records import rows_of
from omino.view.workshop.sets.classroom.screen import TableScreen
from omino.view.workshop.sets.classroom.table import class_table
from omino.view.workshop.sets.records import OWN_SETS
from tests.drawn import drawn_puzzle
from tests.view.driver import Driver

UNSOLVED, SOLVED, HELPED, SHOWN = Standing
A, B, C, D = map(drawn_puzzle, ("AAB ABB", "AAA BBA BBC", "AABB ACCB", "AAAA BBBB"))
MONDAY = PuzzleSet("Monday", (A, B, C), id="monday")


def last(driver, kind):
    return [effect for effect in driver.effects if isinstance(effect, kind)][-1]


def pupil(puzzle_set=MONDAY, **options):
    driver = Driver(**options)
    driver.run(bind(Route.LINK, format_set_link(puzzle_set)))
    return driver


def handed_in(driver, name=None):
    driver.press_id("chooser")
    driver.press("Hand in")
    if name is not None:
        driver.run(bind(driver.find("pupil-name").attrs["on-input"], name))
    driver.press("Share link")
    driver.run(App.close_all)
    return last(driver, Share).text


def link(name, *standings, sender=1, at=100, keys=range(100), set_id="monday"):
    attempts = tuple(Attempt(k, s, 65 * bool(s)) for k, s in zip(keys, standings, strict=False))
    fragment = format_hand_in(HandIn(name, sender, at, set_id, "Monday", attempts))
    return f"https://example.org/omino/#{fragment}"


def pasted(*texts, driver=None):
    driver = driver or Driver()
    for text in texts:
        driver.run(bind(Route.IMPORT_FILE, "", text))
    return driver


def grid(driver, own=None):
    table = class_table(rows_of(driver.app, "monday"), own)
    return {row.name: [cell and cell.standing for cell in row.cells] for row in table.rows}


def csv_rows(driver, delimiter=","):
    driver.press("CSV")
    content = last(driver, Download).content.encode()
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=delimiter))


def test_a_hand_in_holds_what_the_pupil_saw_in_its_dialog():
    driver = pupil(replace(MONDAY, puzzles=(A, B, C, D)))
    driver.place_by_clicks(in_order(driver.solution())[0])
    driver.wait(7000)
    driver.win()
    driver.press("Next")
    driver.command("hint")
    driver.win()
    driver.press("Next")
    driver.command("solution")
    driver.wait(10_000)
    driver.press("Next")
    driver.place_by_clicks(in_order(driver.solution())[0])
    driver.wait(30_000)
    driver.press_id("chooser")
    driver.press("Hand in")
    with pytest.raises(AssertionError, match="no 'Share link'"):
        driver.press("Share link")  # Not without a name.
    listed = [node.text for node in walk(driver.top()) if node.tag == "li"]
    driver.run(App.close_all)
    sent = parse_hand_in(handed_in(driver, "  Маша  К. ").partition("#")[2])
    assert (sent.name, sent.set_id, sent.title) == ("Маша К.", "monday", "Monday")
    assert [each.standing for each in sent.attempts] == [SOLVED, HELPED, SHOWN, UNSOLVED]
    assert (sent.attempts[0].seconds, sent.attempts[3].seconds) == (7, 30)
    assert (listed[0], listed[3]) == ("1 solved 0:07", "4 not solved 0:30")


def test_the_name_is_typed_once_and_a_later_hand_in_updates_its_row():
    driver = pupil()
    first = handed_in(driver, "Anna")
    driver.win()
    driver = pupil(stored=driver.app.stored, seed=5)
    second = handed_in(driver)
    for order in (first, second), (second, first):
        assert grid(pasted(*order)) == {"Anna": [SOLVED, UNSOLVED, UNSOLVED]}
    other = pupil(replace(MONDAY, id="friday"), stored=driver.app.stored)
    assert parse_hand_in(handed_in(other).partition("#")[2]).name == "Anna"


def test_the_same_link_twice_changes_nothing():
    teacher, fragment = Driver(), link("Anna", SOLVED).partition("#")[2]
    stored = teacher.run(bind(Route.LINK, fragment)).stored
    teacher.wait(5000)
    assert teacher.run(bind(Route.LINK, fragment + ".")).stored == stored
    assert teacher.text("table-news") == teacher.app.t("table.present", count=1)


def test_pupils_of_one_name_or_one_tablet_stay_apart_and_can_come_back():
    tablet = pupil()
    tablet.command("hint")
    tablet.win()
    links = [handed_in(tablet, "Sasha"), handed_in(pupil(seed=2), "Sasha")]
    tablet.press_id("chooser")
    tablet.press("Next pupil")
    assert (tablet.play.puzzle.board, tablet.play.position.placed) == (A.board, frozenset())
    tablet.win()
    tablet = pupil(stored=tablet.app.stored, seed=3)
    links.append(handed_in(tablet, "sasha"))
    rows = grid(pasted("\n".join(links)))
    assert sorted(cells[0] for cells in rows.values()) == [UNSOLVED, SOLVED, HELPED]
    assert sorted(name[5:] for name in rows) == ["", " (2)", " (3)"]
    tablet.press_id("chooser")
    tablet.press("Back to Sasha")
    tablet.run(App.close_all)
    assert handed_in(tablet) == links[0]


def test_home_does_not_lead_the_next_pupil_into_the_last_ones_game():
    tablet = pupil()
    tablet.place_by_clicks(in_order(tablet.solution())[0])
    handed_in(tablet, "Masha")
    tablet.run(Route.HOME)
    assert "Puzzle 1" in tablet.text()
    tablet.press("Monday")
    tablet.press("Next pupil")
    tablet.run(Route.HOME)
    assert "Puzzle 1" not in tablet.text()
    tablet.press("All games")
    assert tablet.app.t("pupil.game", name="Masha", title="Puzzle 1") in tablet.text()


def test_after_an_edit_each_result_stays_with_its_puzzle():
    edited = replace(MONDAY, title="Tuesday", puzzles=(D, C, A))
    early, late = pupil(), pupil(edited, seed=2)
    early.win()
    late.win()
    teacher = pasted(handed_in(early, "Early"), handed_in(late, "Late"))
    assert grid(teacher, edited) == {
        "Early": [None, UNSOLVED, SOLVED, UNSOLVED],
        "Late": [SOLVED, UNSOLVED, UNSOLVED, None],
    }
    teacher.run(lambda app: OWN_SETS.put(app, "1", edited))
    header, *_, totals = csv_rows(teacher)
    assert header[4:8] == ["Puzzle 1", "Puzzle 2", "Puzzle 3", "Puzzle 2*"]
    assert totals[4:8] == ["1", "0", "1", "0"]
    teacher.press("Show puzzle 1 on the board")
    assert teacher.play.puzzle.board == D.board
    teacher.press_id("chooser")
    assert isinstance(teacher.app.screens[-1], TableScreen)


def test_a_chat_is_read_whole_and_its_cut_links_are_named():
    links = [link(f"Pupil {n:02}", SOLVED, HELPED, SHOWN, sender=n) for n in range(30)]
    lines = [f"[12:{n:02}] Parent: done ({each})." for n, each in enumerate(links)]
    lines[0] = f"Homework: https://example.org/#{format_set_link(MONDAY)} {links[0]}{links[1]}"
    lines[7] = links[7][:-9]
    lines += [f"> {links[3][:60]}… Well done!", link("Other", SOLVED, set_id="friday")]
    teacher = pasted("\r\n".join(lines).encode("utf-16"))
    assert list(grid(teacher)) == [f"Pupil {n:02}" for n in range(30) if n != 7]
    receipt = teacher.app.screen(TableScreen).receipt
    assert (receipt.cut, receipt.sets) == (("Pupil 07",), ["monday", "friday"])
    for _ in range(2):  # One paste may be several events.
        teacher.run(bind(teacher.find("table-paste-0").attrs["on-input"], links[7]))
    teacher.wait(1000)
    assert teacher.text("table-news") == teacher.app.t("table.added", count=1)
    assert len([n for n in walk(teacher.find("class-table")) if n.tag == "tr"]) == 2 + 30


def test_a_cut_link_alone_and_a_flood_are_refused():
    teacher = Driver()
    stored = teacher.app.stored
    teacher.run(bind(Route.LINK, link("Anna", SOLVED).partition("#")[2][:-3]))
    assert "Anna" in teacher.text("messages")
    pasted(" ".join(link("Anna", SOLVED, sender=n) for n in range(501)), driver=teacher)
    assert teacher.app.notices[-1].message.key == "table.too_many"
    assert teacher.app.stored == stored


def test_the_puzzle_that_stopped_the_class_is_not_just_the_last():
    rows = [(SOLVED, SHOWN, SOLVED, UNSOLVED), *[(SOLVED, UNSOLVED, UNSOLVED, UNSOLVED)] * 2]
    rows.append((SOLVED, HELPED, SOLVED, UNSOLVED))
    teacher = pasted(*(link("P", *each, sender=n) for n, each in enumerate(rows)))
    table = class_table(rows_of(teacher.app, "monday"), None)
    assert [column.solved for column in table.columns] == [4, 1, 2, 0]
    assert (table.hardest.number, table.hardest.stuck) == (2, 3)
    assert sorted(row.solved for row in table.rows) == [1, 1, 2, 3]


@pytest.mark.parametrize(("language", "delimiter"), [("en", ","), ("ru", ";")])
def test_names_stay_text_in_the_csv_and_on_paper(language, delimiter):
    names = ["+7", "-1", "007", "<b>", "=1+1", "@A1", 'Ёж, "Ж"; =2']
    teacher = Driver(device=Device(languages=(language,)))
    pasted(*(link(name, SOLVED, HELPED, SHOWN) for name in names), driver=teacher)
    rows = csv_rows(teacher, delimiter)
    assert [row[0] for row in rows[1:-1]] == [*(f"'{name}" for name in names[:-1]), names[-1]]
    assert (rows[1][1:4], rows[1][7:]) == (["2", "1", "1"], ["65"] * 3)
    assert len(set(map(len, rows))) == 1
    teacher.run(before_print)
    (page,) = last(teacher, PutOnPaper).pages
    assert set(names) <= set(ElementTree.fromstring(page).itertext())


@pytest.mark.parametrize("language", ["en-GB", "en-US", "ru"])
@pytest.mark.parametrize(("pupils", "puzzles", "pages"), [(30, 10, 1), (40, 13, 4)])
def test_thirty_pupils_and_ten_puzzles_print_on_one_page(language, pupils, puzzles, pages):
    links = (
        link(f"P{n}", *[SHOWN] * puzzles, sender=n, keys=range(n == 0, 100)) for n in range(pupils)
    )
    teacher = pasted(" ".join(links), driver=Driver(device=Device(languages=(language,))))
    teacher.run(before_print)
    assert len(last(teacher, PutOnPaper).pages) == pages


def test_a_row_or_a_table_goes_to_the_bin_and_a_backup_carries_them():
    teacher = pasted(link("Anna", SOLVED) + " " + link("Boris", HELPED))
    whole, backup = grid(teacher), format_backup(records_to_export(teacher.app)).encode()
    teacher.press("Delete Anna")
    assert list(grid(teacher)) == ["Boris"]
    teacher.press("Undo")
    teacher.run(App.close_all)
    teacher.run(Route.MY_SETS)
    teacher.press("Delete the class table")
    assert grid(teacher) == {}
    later = Driver(stored=teacher.app.stored)
    later.run(Route.BIN)
    later.press("Monday")
    elsewhere = Driver()
    elsewhere.run(bind(import_file, "", backup))
    assert grid(later) == grid(elsewhere) == whole
