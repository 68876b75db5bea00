"""A set from its author to a class and back, and its QR code as a camera would see it."""

import base64
import csv
import json
from pathlib import Path

import numpy
import zxingcpp

from tests.browser.harness import PHONE, offline_ready, reload
from tests.browser.player import BrowserPlayer
from tests.browser.screens import close_dialogs
from tests.browser.test_printing import printed

SAMPLE = Path(__file__).parents[1] / "fixtures" / "v2" / "set.json"

_GREYS = """async (png) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const {data} = canvas.getImageData(0, 0, image.width, image.height);
    const green = data.filter((_, at) => at % 4 == 1);
    return [image.width, btoa(Array.from(green, (value) => String.fromCharCode(value)).join(""))];
}"""
_DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "set.json"));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def press(page, *names):
    for name in names:
        page.locator("dialog").last.get_by_role("button", name=name).first.click()


def scanned(page):
    """The text of the code in a screenshot, and the code's side in pixels."""
    page.wait_for_selector(".qr-code")
    png = base64.b64encode(page.screenshot(animations="disabled")).decode()
    width, greys = page.evaluate(_GREYS, png)
    picture = numpy.frombuffer(base64.b64decode(greys), numpy.uint8).reshape(-1, width)
    code = zxingcpp.read_barcode(picture, try_invert=False)
    return code.text, code.position.top_right.x - code.position.top_left.x


def handed_in(page, name):
    page.fill("#pupil-name", name)
    return page.input_value("#share-link")


def test_a_set_goes_from_its_author_through_an_edit_and_two_pupils_to_a_table(site, tmp_path):
    teacher = site.open(scheme="dark")
    teacher.click("#chooser")
    press(teacher, "Sets", "Ten easy puzzles")
    teacher.fill("#set-title", "Понедельник, 5 «Б»")
    for _ in range(7):
        teacher.get_by_role("button", name="Take out").last.click()
    press(teacher, "Share", "QR code")
    first, side = scanned(teacher)
    assert first == teacher.input_value("#share-link")
    assert side > 2 / 3 * teacher.viewport_size["height"]  # The rest is its title and its border.
    press(teacher, "Close", "Close")

    page = site.open(first[first.index("#") :])
    boris = BrowserPlayer(page)
    assert boris.play.puzzle.solution is None
    boris.command("solution")
    boris.until(lambda play: play.position.is_won)
    page.click("#chooser")
    press(page, "Hand in")
    chat = f"[14:02] Boris: {handed_in(page, '=1+1')}. Sorry!"
    page.close()

    site.has_solver = False
    page = site.open(first[first.index("#") :], size=PHONE, touch=True)
    BrowserPlayer(page, touch=True).win()

    teacher.fill("#set-title", "Вторник")
    press(teacher, "Take out: Turn them", "Move up: Flip one over", "Share")
    teacher.get_by_label("Allow hints").uncheck()
    page.evaluate("(link) => { location.href = link }", teacher.input_value("#share-link"))
    page.get_by_text("No. 1 · Вторник").wait_for()
    page.go_back()
    page.locator("#dialog-SetMap").get_by_text("1 of 2 solved").wait_for()
    masha = BrowserPlayer(reload(page), touch=True)
    close_dialogs(page)
    assert not page.locator("#hint").count()
    masha.win()
    page.get_by_role("button", name="Hand in").click()
    link = handed_in(page, "Маша <b>")
    assert len(link) < 200

    teacher.evaluate("(link) => { location.href = link }", link)
    teacher.get_by_label("Paste links").fill(f"{chat}\n{link}\n{link[:-20]}x")
    teacher.get_by_text("cut short or altered: Маша <b>").wait_for()
    assert teacher.locator("#class-table tbody th").all_text_contents() == ["=1+1", "Маша <b>"]
    with teacher.expect_download() as download:
        press(teacher, "CSV")
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        assert [row[:7] for row in csv.reader(file)][1:] == [
            ["'=1+1", "0", "0", "1", "not solved", "solution shown", "not solved"],
            ["Маша <b>", "2", "0", "0", "solved", "solved", ""],
            ["Solved by", "", "", "", "1", "1", "0"],
        ]
    _, (sheet,) = printed(teacher, tmp_path)
    assert "Вторник" in sheet
    assert "Маша <b>" in sheet


def test_offline_a_dropped_set_of_twelve_piece_puzzles_gets_its_code(site):
    page = offline_ready(site.open(offline=True))
    page.context.set_offline(True)
    page.evaluate(_DROP, json.dumps(json.loads(SAMPLE.read_bytes()) | {"hints": True}))
    press(page, "Add to my sets", "Share", "QR code")
    assert scanned(page)[0] == page.input_value("#share-link")
