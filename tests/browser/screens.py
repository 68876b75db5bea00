"""A tour of every screen, for the checks that hold on all of them."""

import re

from omino.text import catalogue
from tests.browser.player import python
from tests.drawn import drawn_puzzle, tiling

SMALL = drawn_puzzle("AAABB ACBBD CCCDD EEEED")

# A real wait may be over before the checks are.
_WAIT = """
from omino.protocol.designing import Recipe
from omino.view.modes.random.making import RandomOrder
from omino.view.play.preparing import wait_for
shell.run(lambda app: wait_for(app, RandomOrder(Recipe(unique=True))))
"""
_ENDING = "from omino.view.core.routes import Route; shell.run(Route.JOURNEY_END)"

# The button of the play screen that leads to each of these, by the catalogue key of its name.
_OPENERS = dict.fromkeys(("page.games", "page.help", "page.settings", "page.data"), "#menu")
_OPENERS |= dict.fromkeys(("page.share", "page.export"), "#more")

# The buttons that lead to each screen. Each route finds what the ones before it have left: a
# second "keep" asks whether to replace the first.
ROUTES = [
    (),
    ("course.map",),
    ("chooser.classics",),
    ("home.class_sets",),
    ("gallery.title", "ladder.title"),
    ("gallery.title",),
    ("gallery.title", "collection.title"),
    ("gallery.title", "collection.title", "random.tetrominoes"),
    ("chooser.random", "chooser.watch"),
    ("chooser.random",),
    ("calendar.title",),
    ("daily.other_days",),
    ("page.workshop",),
    ("page.workshop", "workshop.new"),
    ("page.workshop", "workshop.import"),
    ("page.workshop", "workshop.add"),
    ("page.workshop", "workshop.cut"),
    ("page.workshop", "workshop.keep", "mine.title"),
    ("page.workshop", "workshop.cut", "random.pentominoes", "workshop.keep"),
    ("page.workshop", "marker.title"),
    *((key,) for key in _OPENERS),
]


def follow(page, *route):
    """Presses the buttons with these catalogue keys, starting from the play screen."""
    t = catalogue(page.get_attribute("html", "lang"))
    close_dialogs(page)
    page.click(_OPENERS.get(route[0], "#chooser") if route else "#chooser")
    for key in route:
        buttons = page.locator("dialog").last.get_by_role("button", name=t(key))
        # A card's note may mention another screen, so prefer a name that begins so.
        leading = buttons.filter(has_text=re.compile(f"^{re.escape(t(key))}"))
        (leading if leading.count() else buttons).first.click()
    return page


def close_dialogs(page):
    while page.locator("dialog").count():
        page.keyboard.press("Escape")


def tour(player):
    """Yields each screen's name while it is showing. The page must have a new profile."""
    page = player.page
    t = catalogue(page.get_attribute("html", "lang"))

    def visit(*route):
        follow(page, *route)
        top = page.locator("dialog").last
        for folded in top.locator("details:not([open]) > summary").all()[::-1]:
            folded.click()

    visit()
    yield "first choice"
    visit("chooser.classics", "random.tetrominoes")
    player.win()
    yield "collected"
    player.open(SMALL, tiling(".A AA .A"))
    yield "play"
    for opener in ("menu", "more"):
        page.click(f"#{opener}")
        yield opener
        close_dialogs(page)
    player.command("check")
    player.until(lambda play: not play.coach.waiting)
    yield "dead end"
    for route in ROUTES:
        visit(*route)
        yield " > ".join(route) or "home"
    visit("home.class_sets", "my_sets.pick", "board.heart")
    yield "choosing a set"
    for key in ("set_picker.done", "page.share", "qr.show"):
        page.locator("dialog").last.get_by_role("button", name=t(key)).first.click()
        yield key
    page.wait_for_selector(".qr-code")
    yield "QR code"
    own = "home.class_sets", "course.untitled"
    for key in ("projector.title", "table.title"):
        visit(*own, key)
        yield key
    visit(*own, "workshop.play")
    visit()
    yield "a set's map"
    page.get_by_role("button", name=t("hand_in.title")).click()
    page.fill("#pupil-name", "Masha Kuznetsova")
    yield "handing in"
    page.evaluate("(link) => { location.href = link }", page.input_value("#share-link"))
    page.wait_for_selector("#class-table")
    yield "class table"
    close_dialogs(page)
    player.open(SMALL, tiling(".A AA .A"))
    page.evaluate("delete Navigator.prototype.clipboard")
    visit("page.share", "share.copy")
    page.wait_for_selector("#dialog-CopyByHand")
    yield "copy by hand"
    visit("page.games")
    page.get_by_role("button", name=t("games.discard", title="").strip()).first.click()
    visit("page.data", "bin.title")
    yield "bin"
    page.get_by_role("button", name=t("bin.empty")).click()
    yield "emptying the bin"
    visit("chooser.random")
    page.get_by_label(t("random.tetrominoes")).check()
    page.get_by_label(t("random.different")).check()
    page.click("#random-play")
    page.wait_for_selector("#random-offer")
    yield "refused"
    close_dialogs(page)
    python(page, _ENDING)
    yield "ending"
    close_dialogs(page)
    python(page, _WAIT)
    yield "waiting"
    close_dialogs(page)
    player.open(SMALL, SMALL.solution - tiling("AAA A"))
    player.win("keys", SMALL.solution)
    yield "win"
