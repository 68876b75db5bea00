import json
from pathlib import Path

import pytest

from omino.formats.backup import format_backup
from omino.formats.link import format_link
from omino.formats.readers import read_puzzle_or_set
from omino.rules.cells import rectangle
from omino.rules.check import is_solution
from omino.rules.puzzle import in_order
from omino.rules.shape import Moves
from omino.view.core.routes import Route
from omino.view.modes.boards.calendar.screen import Calendar
from omino.view.storage.merging import merge_records, records_to_export
from omino.view.workshop.import_screen import ImportScreen
from omino.view.workshop.records import own_puzzles
from tests.view.driver import walk
from tests.view.workshop.author import Author

GRID = "Ring\n\nAABBB\nAA.CB\nDDDCC\n.EEEC"
RING = read_puzzle_or_set(GRID).puzzle
FIXTURE = Path(__file__).parents[2] / "fixtures" / "v1" / "own-puzzles.json"


def titles(author):
    return [draft.puzzle.title for draft in own_puzzles(author.app).values()]


def test_an_import_is_shown_first_and_replaces_the_draft_only_when_accepted():
    author = Author()
    before = author.draft
    author.paste(GRID)
    assert "18 cells · 5 pieces" in author.text("workshop-understood")
    assert "Took line 1 as the title" in author.text("workshop-understood")
    assert author.draft == before
    author.press("Open in the workshop")
    assert author.draft.puzzle == RING
    author.press("Undo")
    assert author.draft == before


def test_a_wrong_import_names_its_line_and_can_be_mended_in_place():
    author = Author()
    author.paste("#####\nand then\n#####\n#####\n#####")
    assert "Line 2" in author.text("workshop-understood")
    with pytest.raises(AssertionError, match="no 'Open in the workshop'"):
        author.press("Open in the workshop")
    author.enter("workshop-text", "#####\n##.##\n#####")
    author.press("Open in the workshop")
    assert (len(author.draft.puzzle.board), author.draft.puzzle.stacks) == (14, ())
    assert author.text().startswith("Add pieces")


def test_the_legend_sets_what_a_symbol_means_and_shows_the_result_at_once():
    author = Author()
    author.paste("1 1 X 2\n1 1 2 2\nX 3 3 2\n3 3 X X")

    def choose(meaning):
        nodes = walk(author.find("workshop-understood"))
        radio = [node for node in nodes if node.attrs.get("type") == "radio"][meaning]
        author.run(lambda app: radio.attrs["on-change"](app, ""))
        return author.text("workshop-understood")

    assert "may stand for holes" in author.text("workshop-understood")
    assert "12 cells · 3 pieces" in author.text("workshop-understood")
    asked = [
        n for n in walk(author.find("workshop-understood")) if n.attrs.get("name") == "symbol-0"
    ]
    assert [bool(radio.attrs.get("checked")) for radio in asked] == [
        False
    ] * 3  # Any press answers.
    assert "No pieces are named" in choose(0)
    assert "16 cells · 6 pieces" in choose(2)
    assert "may stand for holes" not in choose(1)
    author.press("Open in the workshop")
    assert (len(author.draft.puzzle.board), author.draft.puzzle.piece_count) == (12, 3)


def test_a_pasted_link_is_a_puzzle_too():
    author = Author(f"https://example.org/omino/#{format_link(RING)}")
    assert (author.draft.puzzle.board, author.draft.puzzle.piece_count) == (RING.board, 5)


def test_play_continues_a_game_of_the_same_puzzle():
    author = Author(GRID)
    author.press("Play")
    assert (author.app.screens, author.play.puzzle.title) == ((), "Ring")
    author.place_by_clicks(in_order(RING.solution)[0])
    author.run(Route.WORKSHOP)
    author.press("Play")
    assert len(author.play.position.placed) == 1


def test_a_kept_puzzle_is_replaced_only_on_request_and_a_deletion_can_be_undone():
    author = Author(GRID)
    author.press("Keep")
    assert titles(author) == ["Ring"]
    assert "Kept" in author.text()
    for title, answer in [("Two", "Keep both"), ("Three", "Replace it")]:
        author.wait(5)
        author.enter("workshop-title", title)
        author.press("Keep")
        author.press(answer)
    assert titles(author) == ["Three", "Ring"]
    author.press("My puzzles")
    author.press("Delete Ring")
    assert titles(author) == ["Three"]
    author.press("Undo")
    author.press("Edit Ring")
    assert author.draft.puzzle == RING


def test_own_puzzles_and_the_draft_travel_in_a_backup_and_displace_nothing():
    here, there = Author("Mine\n\nAABB\nAABB"), Author(GRID)
    there.press("Keep")
    there.enter("workshop-title", "Unfinished")
    here.run(lambda app: merge_records(app, records_to_export(there.app))[0])
    assert sorted(titles(here)) == ["Ring", "Unfinished"]
    assert Author(stored=here.app.stored).draft.puzzle.title == "Mine"


def test_records_of_version_1_still_open():
    records = json.loads(FIXTURE.read_text(encoding="utf-8"))
    author = Author(stored={key: json.dumps(record) for key, record in records.items()})
    draft, (kept,) = author.draft, own_puzzles(author.app).values()
    assert (draft.rows, draft.cols, draft.puzzle.board) == (7, 9, frozenset())
    assert (draft.puzzle.piece_count, draft.puzzle.use_all) == (3, False)
    assert (kept.puzzle.title, kept.puzzle.moves, len(kept.puzzle.area)) == (
        "Ёлка",
        Moves.ROTATE,
        6,
    )
    assert is_solution(kept.puzzle, kept.puzzle.solution)


def test_a_damaged_draft_is_left_alone():
    author = Author(stored={"own/draft": '{"version":1,"data":{"puzzle":{"board":7}}}'})
    author.size(2, 2)
    assert '"board":7' in author.app.stored["own/draft"]
    assert Author(stored=author.app.stored).draft.puzzle.board == rectangle(2, 2)


def test_a_pasted_link_is_played_from_its_position_and_a_cut_one_says_so():
    puzzle = read_puzzle_or_set("AABB\nAABB").puzzle
    link = "https://example.org/#" + format_link(puzzle, {rectangle(2, 2)})
    author = Author()
    author.paste(link[:-1])
    assert "This link cannot be opened" in author.text("workshop-understood")
    author.paste(f"Try this: {link}.")
    author.press("Play")
    assert (author.play.position.placed, author.app.screens) == ({rectangle(2, 2)}, ())


def test_a_dropped_backup_is_sent_to_the_dialog_that_takes_it():
    author = Author()
    author.paste(format_backup({}))
    assert "Your data" in author.text("workshop-understood")


def test_the_preview_says_when_the_pieces_do_not_match_the_area():
    author = Author()
    author.paste("#####\n" * 4 + "Pieces: L P V")
    assert "20 cells to fill, but the pieces cover 15" in author.text("workshop-understood")


def test_a_pasted_calendar_leads_to_the_calendar():
    author = Author()
    author.paste("Jan Feb Mar\n1 2 3\n4 5 6")
    author.press("Open the calendar")
    assert author.app.screen(Calendar)
    assert not author.app.screen(ImportScreen)
