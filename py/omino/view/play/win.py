"""The win: what it sets off, and the card that offers the next puzzle."""

from dataclasses import replace

from omino.rules.cells import IDENTITY
from omino.text import Message
from omino.view.core.app import App, Offer
from omino.view.core.effects import BOARD, Focus
from omino.view.core.geometry import Rect
from omino.view.core.layout import arrange, with_card
from omino.view.core.markup import Node, h, placed_at, walk
from omino.view.core.mode import mode_of
from omino.view.core.reports import Won
from omino.view.core.routes import Route
from omino.view.play import hand
from omino.view.play.flow import shows_win
from omino.view.play.hints import coach
from omino.view.play.painted import shown_painting
from omino.view.widgets.cards import unbroken_size
from omino.view.widgets.controls import button, duration, icon_button
from omino.view.widgets.icons import icon

NEXT = "next-puzzle"  # The id of the card's main button.


_FLAT = 3.4  # In a room this many times as wide as high, the buttons go beside the words.
_LOW = 290  # In a lower room the card is set closely.


def follow(before: App, after: App) -> App:
    play = after.play
    if play.reported(Won):
        celebration = after.clock.now if play.game.shown_from is None else None
        play = replace(hand.released(play), celebration=celebration, win_seen=False, keyboard=False)
        after = mode_of(after, play.game.origin).won(after.with_play(play))
    return with_room(after)


def with_room(app: App) -> App:
    """The layout has room for the card exactly while that is shown, and a painting is upright."""
    play, painting = app.play, shown_painting(app)
    upright = painting is not None and painting.has_top
    is_on_its_side = upright and play.layout.camera.turn != IDENTITY
    if shows_win(play) == (play.layout.card is not None) and not is_on_its_side:
        return app
    layout = arrange(play.puzzle, play.layout.stage, play.is_projected)
    layout = with_card(layout, upright) if shows_win(play) else layout
    return app.with_play(replace(play, layout=layout))


def put_away(app: App) -> App:
    return app.with_play(replace(app.play, win_seen=True)).do(Focus(BOARD))


def next_offer(app: App) -> Offer:
    mode = mode_of(app, app.play.game.origin)
    return mode.next(app) or Offer(Message("win.choose"), Route.HOME)


def spoken(app: App) -> list[str]:
    game = app.play.game
    mode = mode_of(app, game.origin)
    notes = h(
        "div", game.shown_from is None and [mode.win_notes(app), h("p", mode.last_words(app))]
    )
    return [*_headline(app), *(n.text for n in walk(notes) if n.tag == "p" and n.text)]


def _headline(app: App) -> tuple[str, str]:
    t, game = app.t, app.play.game
    mode = mode_of(app, game.origin)
    if game.shown_from is not None:
        return t("win.shown"), t("win.watched")
    if not (app.settings.timer and mode.has_clock):
        return t("win.title"), t("win.helped_untimed" if game.helped else "win.unaided_untimed")
    time = duration(game.elapsed_ms)
    facts = t("win.helped" if game.helped else "win.unaided", time=time)
    return mode.win_headline(app) or (t("win.title"), facts)


def card(app: App, room: Rect) -> Node:
    """It keeps off the board and off the panel, where a finger may still be pressing Hint."""
    is_flat = room.width > _FLAT * room.height and room.height < _LOW
    shape = "flat" if is_flat else "low" if room.height < _LOW else None
    return h(
        "div", _card(app), id="win-room", class_=shape, style=placed_at(room, app.play.layout.stage)
    )


def _card(app: App) -> Node:
    t, play = app.t, app.play
    game, offer = play.game, next_offer(app)
    title, facts = _headline(app)
    mode, is_shown = mode_of(app, game.origin), game.shown_from is not None
    second, last_words = mode.second_offer(app), mode.last_words(app)
    return h(
        "section",
        h(
            "div",
            h("h2", icon("eye" if is_shown else "star"), title, id="win-title"),
            h("p", facts, class_="muted"),
            None if is_shown else mode.win_notes(app),
            class_="win-words",
            tabindex="0",  # So that keys can scroll it.
            role="group",
            aria_labelledby="win-title",
        ),
        h(
            "div",
            is_shown and button(t("win.undo_solution"), coach.undo_solution, symbol="undo"),
            button(unbroken_size(t(offer.label)), offer.action, "primary", id=NEXT),
            button(t(second.label), second.action, id="win-second")
            if second and not is_shown
            else None,
            class_="win-buttons",
        ),
        h("p", last_words, id="win-last") if last_words and not is_shown else None,
        icon_button("close", t("win.put_away"), put_away),
        id="win",
        aria_labelledby="win-title",
    )
