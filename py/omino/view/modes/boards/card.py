"""The classics and the gallery at home."""

from omino.view.core.app import App
from omino.view.core.routes import Route
from omino.view.widgets.card_art import emblem
from omino.view.widgets.cards import HomeCard, card, note


def cards(app: App) -> list[HomeCard]:
    t = app.t
    classics = card(emblem("I"), t("chooser.classics"), note(t("home.classics")), Route.CLASSICS)
    gallery = card(emblem("X"), t("gallery.title"), note(t("home.gallery")), Route.GALLERY)
    return [HomeCard("ways", classics), HomeCard("ways", gallery, rank=2)]
