"""Nothing that a person made disappears without a way back, and a reload does not close it."""

import pytest

from omino.formats.readers import read_puzzle_or_set
from omino.view.core.app import bind
from omino.view.core.routes import Route
from omino.view.shell.bin_screen import waiting
from omino.view.storage.merging import merge_records, records_to_export
from omino.view.workshop.draft import with_title
from omino.view.workshop.editor.state import EditorState, edit
from omino.view.workshop.records import own_puzzles
from tests.view.tabs import Tab

RING = "\n\nAABBB\nAA.CB\nDDDCC\n.EEEC"


def drafted(title, tab=None):
    tab = (tab or Tab()).run(lambda app: Route.IMPORT_FILE(app, "", title + RING))
    return tab.press("Open in the workshop")


def bench(tab):
    return tab.run(Route.WORKSHOP).app.part(EditorState).draft.puzzle


def titles(tab):
    return sorted(draft.puzzle.title for draft in own_puzzles(tab.reloaded().app).values())


def brought_back(tab, title):
    return tab.reloaded().run(Route.BIN).press(f"Bring back: {title}")


def test_puzzles_deleted_in_a_row_all_come_back():
    tab = drafted("Two", drafted("One").press("Keep")).press("Keep").run(Route.MY_PUZZLES)
    assert titles(tab.press("Delete One").press("Delete Two")) == []
    tab = brought_back(brought_back(tab, "One"), "Two")
    assert titles(tab) == ["One", "Two"]
    assert waiting(tab.app) == []


def test_a_replaced_version_comes_back_beside_the_new_one():
    tab = drafted("One").press("Keep").run(bind(edit, lambda draft: with_title(draft, "Two")))
    assert titles(tab.press("Keep").press("Replace it")) == ["Two"]
    assert titles(brought_back(tab, "One")) == ["One", "Two"]


WIPES = {
    "new": lambda tab: tab.press("New").press("lank"),
    "import": lambda tab: drafted("Other", tab),
    "edit": lambda tab: tab.press("My puzzles").press("Edit Old"),
    "clear": lambda tab: tab.press("Clear"),
    "no pieces": lambda tab: tab.press("Remove all"),
}


@pytest.mark.parametrize("wipe", WIPES)
def test_a_draft_that_was_never_kept_comes_back(wipe):
    tab = WIPES[wipe](drafted("Mine", drafted("Old").press("Keep")))
    assert bench(brought_back(tab, "Mine")) == read_puzzle_or_set(f"Mine{RING}").puzzle


@pytest.mark.parametrize("wipe", WIPES)
def test_with_storage_full_a_draft_is_not_written_over(wipe):
    tab = drafted("Mine", drafted("Old").press("Keep"))
    tab.shared.room = tab.shared.used
    WIPES[wipe](tab).run(bind(edit, lambda draft: with_title(draft, "")))
    assert bench(tab.reloaded()) == read_puzzle_or_set(f"Mine{RING}").puzzle


def test_undo_leaves_no_copy_in_the_bin():
    tab = drafted("Mine").press("Clear").press("Undo")
    assert waiting(tab.reloaded().app) == []


def test_keep_says_kept_only_once_the_puzzle_is_stored():
    tab = drafted("Mine")
    tab.shared.room = tab.shared.used
    tab.press("Keep").press("Keep")
    assert (tab.notices, titles(tab)) == (["keep.full", "mine.not_kept"], [])
    assert "Kept" not in tab.text()
    tab.shared.room *= 10
    assert "Kept" in tab.press("Keep").text()
    assert (titles(tab), "mine.not_kept" in tab.notices) == (["Mine"], False)


def test_the_print_dialog_keeps_one_copy():
    tab = drafted("Mine").press("Play").run(Route.EXPORT).press("Keep")
    with pytest.raises(AssertionError, match="no 'Keep'"):
        tab.reloaded().run(Route.EXPORT).press("Keep")
    assert titles(tab) == ["Mine"]


def test_a_backup_whose_draft_is_a_kept_puzzle_adds_it_once():
    records = records_to_export(drafted("Theirs").press("Keep").app)
    tab = drafted("Mine")
    for _ in range(2):
        assert titles(tab.run(lambda app: merge_records(app, records)[0])) == ["Theirs"]
