"""The workshop and the sets at home."""

from omino.view.core.app import App
from omino.view.core.routes import Route
from omino.view.widgets.card_art import emblem
from omino.view.widgets.cards import HomeCard, card, note


def cards(app: App) -> list[HomeCard]:
    t = app.t
    edit = card(emblem("U"), t("page.workshop"), note(t("chooser.workshop")), Route.WORKSHOP)
    sets = card(emblem("T"), t("home.class_sets"), note(t("home.class_sets_note")), Route.MY_SETS)
    return [HomeCard("ways", edit, rank=4), HomeCard("ways", sets, rank=5)]
