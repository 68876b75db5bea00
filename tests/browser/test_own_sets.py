"""A set from its author to a pupil, and its QR code as a camera would see it."""

import base64
from pathlib import Path

import numpy
import zxingcpp

from tests.browser.harness import PHONE, offline_ready, reload
from tests.browser.player import BrowserPlayer
from tests.browser.screens import close_dialogs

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


def test_a_set_is_made_scanned_played_through_and_reloaded(site):
    page = site.open(scheme="dark")
    page.click("#chooser")
    press(page, "Sets", "Ten easy puzzles")
    page.fill("#set-title", "Понедельник, 5 «Б»")
    for _ in range(8):
        press(page, "Take out")
    press(page, "Share")
    page.get_by_label("Allow hints").uncheck()
    press(page, "QR code")
    link, side = scanned(page)
    assert link == page.input_value("#share-link")
    assert side > 2 / 3 * page.viewport_size["height"]  # The rest is its title and its border.
    page.close()

    site.has_solver = False  # Hints are off.
    page = site.open(link[link.index("#") :], size=PHONE, touch=True)
    pupil = BrowserPlayer(page, touch=True)
    assert pupil.play.game.origin.endswith(":1:no-hints")
    assert pupil.play.puzzle.solution is None
    pupil.win()
    page.get_by_role("button", name="Puzzle 2").click()
    pupil.until(lambda play: play.game.origin.endswith(":2:no-hints"))
    pupil = BrowserPlayer(reload(page), touch=True)
    pupil.until(lambda play: play.game.origin.endswith(":2:no-hints"))
    close_dialogs(page)  # Home opens, since the puzzle is untouched.
    pupil.win()
    page.get_by_text("Понедельник, 5 «Б»").first.wait_for()
    reload(page).evaluate("(link) => { location.href = link }", link)
    page.locator("dialog").last.get_by_text("2 of 2").first.wait_for()


def test_offline_a_dropped_set_of_twelve_piece_puzzles_gets_its_code(site):
    page = offline_ready(site.open(offline=True))
    page.context.set_offline(True)
    page.evaluate(_DROP, SAMPLE.read_text(encoding="utf-8"))
    press(page, "Add to my sets", "Share", "QR code")
    assert scanned(page)[0] == page.input_value("#share-link")
