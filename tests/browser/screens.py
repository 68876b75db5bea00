"""A tour of every screen, for the checks that hold on all of them."""

from omino.text import catalogue
from tests.drawn import drawn_puzzle, tiling

SMALL = drawn_puzzle("AAABB ACBBD CCCDD EEEED")

# The buttons that lead from the menu to each screen, as catalogue keys.
ROUTES = [
    (),
    ("page.choose",),
    ("page.choose", "gallery.title"),
    ("page.choose", "collection.title"),
    ("page.random_puzzle",),
    ("page.daily",),
    ("page.workshop",),
    ("page.games",),
    ("page.export",),
    ("page.help",),
    ("page.settings",),
    ("page.data",),
]


def close_dialogs(page):
    while page.locator("dialog").count():
        page.keyboard.press("Escape")


def tour(player):
    """Yields each screen's name while it is showing."""
    page = player.page
    t = catalogue(page.get_attribute("html", "lang"))
    player.open(SMALL, tiling(".A AA .A"))
    yield "play"
    player.command("check")
    player.until(lambda play: not play.coach.waiting)
    yield "dead end"
    for route in ROUTES:
        page.click("#menu")
        for key in route:
            page.locator("dialog").last.get_by_role("button", name=t(key)).first.click()
        for folded in (
            page.locator("dialog").last.locator("details:not([open]) > summary").all()[::-1]
        ):
            folded.click()
        yield " > ".join(route) or "menu"
        close_dialogs(page)
    player.open(SMALL, SMALL.solution - tiling("AAA A"))
    player.win("keys", SMALL.solution)
    yield "win"
