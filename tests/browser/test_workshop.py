import struct

import pytest
from playwright.sync_api import expect

from omino.formats.readers import read_puzzle_or_set
from omino.view.workshop.editor.paint_grid import MARGIN
from tests.browser.harness import SMALL_PHONE, axe_violations
from tests.browser.player import BrowserPlayer
from tests.browser.screens import close_dialogs, follow

TITLE = "<img src=x> Ёлка"
GRID = f"{TITLE}\r\n\r\nЖ Ж Б Б Б\r\nЖ Ж   Ц Б\r\nД Д Д Ц Ц\r\n  Я Я Я Ц\r\n"
SPIES = """
    navigator.clipboard.writeText = async (text) => { window.copied = text };
    delete Navigator.prototype.share;
"""
DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.txt"));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


@pytest.fixture
def page(shared_page):
    """No dialog is open."""
    close_dialogs(shared_page)
    return shared_page


def press(page, *names):
    for name in names:
        top = page.locator("dialog[open]").last
        top.get_by_role("button", name=name).or_(
            top.get_by_role("radio", name=name, exact=True)
        ).first.click()


def open_workshop(page):
    follow(page, "page.workshop")
    # The dialog slides in, and cells are found by their place on the screen.
    page.locator("#dialog-Workshop").evaluate(
        "(dialog) => Promise.all(dialog.getAnimations().map((each) => each.finished)).then(() => 0)"
    )
    return page


def point(page, row, col):
    rows, cols = (int(page.input_value(f"#workshop-{side}")) for side in ("rows", "cols"))
    box = page.locator("#workshop-board").bounding_box()
    return (
        box["x"] + box["width"] * (col + 0.5 + MARGIN) / (cols + 2 * MARGIN),
        box["y"] + box["height"] * (row + 0.5 + MARGIN) / (rows + 2 * MARGIN),
    )


def shows(page, selector, words):
    page.locator(selector).filter(has_text=words).wait_for()


def saved(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value.path().read_bytes()


def test_a_board_is_drawn_counted_shared_and_won_from_its_link(site):
    page = open_workshop(site.open(script=SPIES))
    press(page, "Clear")
    for row in (1, 2, 3):
        page.mouse.move(*point(page, row, 2))
        page.mouse.down()
        page.mouse.move(*point(page, row, 7), steps=2)
        page.mouse.up()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Space")
    for _ in range(5):
        page.keyboard.press("Shift+ArrowLeft")
    shows(page, "#speech", "Row 5, column 3: cell")
    press(page, "Add pieces", "Tetrominoes", "Add all 5")
    assert not axe_violations(page)
    press(page, "Done")
    shows(page, "#workshop-verdict", "4 cells short")
    press(page, "T: row 1", "Copies of T: one more")
    shows(page, "#workshop-verdict", "4 solutions.")
    press(page, "Show solutions", "Next solution")
    assert not axe_violations(page)
    page.fill("#workshop-title", TITLE)
    press(page, "Share")
    link = page.wait_for_function("() => window.copied").json_value()

    friend = site.tab(page.context, "#" + link.partition("#")[2])
    page.close()
    shows(friend, "#title", TITLE)
    BrowserPlayer(friend).win()
    friend.wait_for_selector("#win")

    open_workshop(friend)  # The draft has outlived its page.
    shows(friend, "#workshop-verdict", "4 solutions.")
    assert friend.input_value("#workshop-title") == TITLE


def test_files_come_in_by_chooser_drop_and_paste_and_go_out_again(page, tmp_path):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("navigator.clipboard.writeText('X\\tX\\t\\r\\n\\tX\\tX\\r\\n')")
    page.keyboard.press("Control+V")
    shows(page, "#workshop-understood", "4 cells")
    page.evaluate(DROP, "####\n#o##\n####\n####")
    shows(page, "#workshop-understood", "Line 2")
    (tmp_path / "grid.txt").write_bytes(GRID.encode("utf-16"))
    with page.expect_file_chooser() as chooser:
        press(page, "Choose a file")
    chooser.value.set_files(tmp_path / "grid.txt")
    shows(page, "#workshop-understood h3", TITLE)
    assert not axe_violations(page)

    press(page, "Open in the workshop", "Keep", "My puzzles")
    shows(page, "#dialog-MyPuzzles h3", TITLE)
    assert not axe_violations(page)
    press(page, "Print them", "File", "Solution")
    assert read_puzzle_or_set(saved(page, "Puzzle file")).puzzle == read_puzzle_or_set(GRID).puzzle
    press(page, "Picture")
    assert "&lt;img src=x&gt; Ёлка" in saved(page, "SVG").decode()
    png = saved(page, "PNG")
    size = page.evaluate("(img => [img.naturalWidth, img.naturalHeight])(document.images[0])")
    assert (png[:4], struct.unpack(">II", png[16:24])) == (b"\x89PNG", (2 * size[0], 2 * size[1]))


def test_on_a_small_phone_a_finger_paints_without_scrolling_and_the_cursor_stays_in_sight(site):
    page = open_workshop(site.open(size=SMALL_PHONE, touch=True, scheme="dark"))
    player, before = BrowserPlayer(page, touch=True), point(page, 0, 0)
    player.fingers("Start", point(page, 5, 0))
    player.fingers("Move", point(page, 2, 0))
    player.fingers("Move", point(page, 0, 0))
    player.fingers("End")
    shows(page, "#workshop-balance", "0 of 54 cells")
    assert point(page, 0, 0) == pytest.approx(before, abs=1)
    assert not axe_violations(page)
    press(page, "Cut it for me", "Hexominoes")
    shows(page, "#workshop-balance", "54 of 54 cells")
    press(page, "Add marks")
    assert not axe_violations(page)
    press(page, "Grade 1")
    shows(page, "#workshop-verdict", "1 solution. Grade 1")
    press(page, "Remove marks", "Marks")
    page.locator("#workshop-board").scroll_into_view_if_needed()
    page.touchscreen.tap(*point(page, 2, 4))
    shows(page, "#speech", "1 mark")
    assert not axe_violations(page)
    too_small_or_cut_off = page.locator(
        "#dialog-Workshop :is(button, input[id]):visible"
    ).evaluate_all(
        """(all) => all.filter((element) => {
            const box = element.getBoundingClientRect();
            const scroller = element.closest(".workshop-stamps")?.getBoundingClientRect();
            const {left, right} = scroller ?? box;
            return box.width < 43.5 || box.height < 43.5 || left < 0 || right > innerWidth;
        }).map((element) => element.outerHTML)"""
    )
    assert not too_small_or_cut_off

    page.fill("#workshop-cols", "40")
    page.press("#workshop-cols", "Enter")
    press(page, "Larger cells")
    for key in ("End", "Home"):
        page.press("#workshop-board", key)
        expect(page.locator("#workshop-board-cursor")).to_be_in_viewport(ratio=0.9)
