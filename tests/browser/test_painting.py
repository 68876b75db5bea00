from omino.paintings.paints import PAINTS
from omino.puzzles.journey import STOPS
from omino.rules.puzzle import in_order
from tests.browser.harness import offline_ready, reload
from tests.browser.player import BrowserPlayer

_PIXEL = """([x, y]) => {
    const pixel = document.querySelector("canvas").getContext("2d").getImageData(x, y, 1, 1).data;
    return "#" + [...pixel].map((each) => each.toString(16).padStart(2, "0")).join("");
}"""


def test_a_duck_won_offline_is_painted_within_its_outline_until_the_card_is_closed(site, host):
    page = offline_ready(site.open(offline=True, reduced_motion="reduce"))
    host.stop()
    reload(page)
    duck = STOPS[52].puzzle
    player = BrowserPlayer(page).open(duck, frozenset(in_order(duck.solution)[1:]))
    player.win("tracing", duck.solution)

    def colours():
        """Of the neck, the water, and a place beside the water that the waves would reach."""
        player.still()
        return [page.evaluate(_PIXEL, player.cell(c)) for c in ((3, 3), (8, 4), (8, 1))]

    painted = [PAINTS["y"].colour + "ff", PAINTS["b"].colour + "ff", "#00000000"]
    assert colours() == painted
    page.click("#win > .square")
    assert colours()[0][:7] in player.play.colours
