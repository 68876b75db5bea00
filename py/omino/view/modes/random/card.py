"""The random puzzle at home."""

from omino.view.core.app import App
from omino.view.core.routes import Route
from omino.view.widgets.card_art import emblem
from omino.view.widgets.cards import HomeCard, card, note


def cards(app: App) -> list[HomeCard]:
    t = app.t
    play = card(emblem("W"), t("chooser.random"), note(t("chooser.random_note")), Route.RANDOM)
    return [HomeCard("ways", play, rank=1)]
