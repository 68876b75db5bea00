"""What a phone adds to play: double taps, flings, the system's Back, sound and its own bars."""

import time

import pytest

from omino.text import catalogue
from omino.view.core.geometry import plus
from tests.browser.harness import PHONE
from tests.browser.player import BrowserPlayer, python
from tests.browser.screens import close_dialogs, follow
from tests.drawn import drawn_puzzle, tiling

t = catalogue()
DRAWN = drawn_puzzle("AAABB ACBBD CCCDD EEEED")
(ELL,) = tiling("AAA A")

# Audio as on iOS, where it starts only within a tap.
_SILENT_UNTIL_A_TAP = """
window.sounds = 0;
window.AudioContext = class extends AudioContext {
    get state() { return window.isAwake ? "running" : "suspended" }
    async resume() { window.isAwake ||= window.isTap && window.event?.type === "touchend" }
    createOscillator() { sounds++; return super.createOscillator() }
}"""
# A list of like rows, as in a set's editor: the bin's element stays, and gets the next row's job.
_LIST = """
from omino.view.core.app import Screen, bind
from omino.view.core.markup import h
from omino.view.widgets.controls import button
class Rows(Screen):
    size = "full"
    def __init__(self, count): self.count = count
    def title(self, app): return "Rows"
    def body(self, app):
        row = h("li", button("Remove", lambda app: app.show(Rows(self.count - 1))))
        return h("ul", [row] * self.count)
shell.run(lambda app: app.show(Rows(4)))
"""


@pytest.fixture(scope="module")
def _phone(_module_site):
    _module_site.has_solver = False
    return _module_site.open(size=PHONE, touch=True, script=_SILENT_UNTIL_A_TAP)


@pytest.fixture
def player(_module_site, _phone):
    close_dialogs(_phone)
    yield BrowserPlayer(_phone, touch=True).open(DRAWN)
    _module_site.check()


# As when a puzzle takes a moment to make: the first tap closes the dialog during the second.
_LATE_CLOSING = """() => document.addEventListener("click", (click) => {
    click.stopPropagation();
    const close = () => interpreter.runPython("shell.run(lambda app: app.close_all())");
    document.addEventListener("pointerup", close, {once: true});
}, {capture: true, once: true})"""


def touch(player, *steps):
    """Each step is seconds from the start, a phase and a point, however slow the machine is."""
    time.sleep(0.45)
    start = time.time() - steps[-1][0] / 10
    for seconds, phase, point in steps:
        points = [] if phase == "End" else [{"x": point[0], "y": point[1]}]
        event = {"type": f"touch{phase}", "touchPoints": points, "timestamp": start + seconds}
        player.devtools.send("Input.dispatchTouchEvent", event)
    time.sleep(0.45)


def tap(point, at=0):
    return (at, "Start", point), (at + 0.04, "End", point)


def middle(locator):
    locator.hover()  # It waits for the dialog to stand still.
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(player, point):
    touch(player, *tap(point), *tap(plus(point, (9, 9)), 0.15))


def test_cues_do_not_queue_while_sound_waits_for_a_tap(player):
    page = player.page
    player.place_by_dragging(ELL)
    page.evaluate("window.isTap = true")
    player.press_id("undo")
    assert page.evaluate("[isAwake, sounds]") == [True, 0]
    touch(player, *tap(middle(page.locator("#redo"))))
    assert page.evaluate("sounds") > 0


def test_a_double_tap_does_not_press_what_appears_under_the_finger(player):
    page = follow(player.page, "chooser.random")
    play = page.locator("dialog .dialog-foot .primary").last
    hint = page.locator("#hint").bounding_box()
    point = hint["x"] + hint["width"] / 2, middle(play)[1]
    double_tap(player, point)
    assert not page.locator("dialog").count()
    assert not player.play.game.helped
    assert not player.play.coach.task

    python(page, _LIST)
    double_tap(player, middle(page.get_by_role("button", name="Remove").first))
    assert page.get_by_role("button", name="Remove").count() == 3


def test_a_double_tap_is_guarded_when_the_screen_changes_while_the_finger_is_down(player):
    page = follow(player.page, "chooser.random")
    play = page.locator("dialog .dialog-foot .primary").last
    hint = page.locator("#hint").bounding_box()
    point = hint["x"] + hint["width"] / 2, middle(play)[1]
    page.evaluate(_LATE_CLOSING)
    double_tap(player, point)
    assert not page.locator("dialog").count()
    assert not player.play.coach.task


def test_a_double_tap_counts_once_on_a_button_that_it_switches_on(player):
    double_tap(player, middle(player.page.locator("#try")))
    assert player.play.position.trial
    player.command("hint")
    assert player.page.get_attribute("#hint", "aria-expanded") == "true"


def test_a_double_tap_counts_twice_on_undo_a_piece_a_turn_and_a_stepper(player):
    page = player.page
    for cells in tiling("AAABB A.BB"):
        player.place_by_dragging(cells)
    player.let_go()
    double_tap(player, middle(page.locator("#undo")))
    assert not player.play.position.placed

    pose = player.play.position.poses[stack := player.play.puzzle.stack_of(ELL)]
    double_tap(player, plus(player.tray_point(stack), (-4, -4)))
    turned = player.play.hold.shape
    assert turned != pose
    double_tap(player, middle(page.locator("#handle-flip-left-right")))
    assert player.play.hold.shape == turned

    follow(page, "chooser.random")
    stepper = page.locator(".stepper").first
    rows = int(stepper.locator("input").input_value())
    double_tap(player, middle(stepper.locator("button").last))
    assert int(stepper.locator("input").input_value()) == rows + 2


def test_a_tap_right_after_a_quick_drag_counts(player):
    start, more = player.tray_point(0), middle(player.page.locator("#more"))
    moves = [(0.01 * n, "Move", plus(start, (0, -30 * n))) for n in range(1, 8)]
    touch(player, (0, "Start", start), *moves, (0.08, "End", start), *tap(more, 0.2))
    assert player.page.locator("dialog").count() == 1


def test_a_canvas_whose_context_was_lost_is_drawn_as_before(player):
    player.still()
    before = player.page.evaluate("board.toDataURL()")
    lose = "canvas.getContext('2d').reset(); canvas.dispatchEvent(new Event('contextrestored'))"
    for index in (0, 1):
        element = f"shell._display._canvas.elements[{index}]"
        python(player.page, f"import js; js.window.canvas = {element}")
        assert player.page.evaluate(f"{lose}; board.toDataURL()") == before


def test_the_browsers_bars_follow_the_chosen_theme(player):
    colour = """[...document.querySelectorAll("meta[name=theme-color]")]
        .find((meta) => matchMedia(meta.media).matches).content"""
    page = follow(player.page, "page.settings")
    light = page.evaluate(colour)
    page.get_by_label(t("settings.dark")).check()
    assert page.evaluate(colour) != light
    page.get_by_label(t("settings.automatic")).last.check()
    assert page.evaluate(colour) == light


def test_back_closes_each_screen_without_adding_to_the_history_and_passes_by_the_first(player):
    page = follow(player.page, "chooser.classics")
    page.evaluate("history.pushState = () => { throw new Error('pushed after Back') }; 0")
    for left in (1, 0):
        page.evaluate("history.back()")
        page.wait_for_function("(n) => document.querySelectorAll('dialog').length == n", arg=left)
    page.evaluate("delete history.pushState")

    python(page, "from omino.view.core.routes import Route")
    python(page, "shell.run(lambda app: Route.HOME(app, True))")
    page.wait_for_function("() => !history.state")
    assert page.get_attribute("dialog", "closedby") == "none"
