"""Today's puzzle as the card that leads the home screen."""

import datetime

from omino.drawing.outline import outline_path
from omino.puzzles.today import day_plan
from omino.rules.cells import Cells, bounds
from omino.view.core.app import App, bind
from omino.view.core.markup import Child, Node, h
from omino.view.core.routes import Route
from omino.view.modes.daily import days
from omino.view.modes.daily.days import Day, Kind
from omino.view.modes.daily.order import offered, play_day
from omino.view.modes.daily.outcome import result_words, share_result
from omino.view.play.saved.games import find
from omino.view.widgets.cards import note
from omino.view.widgets.controls import button, icon_button
from omino.view.widgets.painted import painted_thumbnail


def today_card(app: App) -> Node:
    """The screen that shows it calls `order.prepare_today` when it opens."""
    t, today, streak = app.t, app.clock.date, days.streak(app)
    other_days = icon_button("calendar", t("daily.other_days"), Route.DAILY, id="today-more")
    running = [" ", h("span", t("daily.in_a_row", n=streak))] if streak else None
    words = days.weekday_and_grade(t, today), running
    return hero_card(app, today, "today", t("daily.todays"), words, other_days)


def hero_card(
    app: App, date: datetime.date, id: str, title: str, words: Child, corner: Child = None
) -> Node:
    t, outcome = app.t, days.outcome(app, date)
    solved = outcome and note(t("modes.solved_in", time=result_words(t, *outcome)), "check")
    board, (first, *others) = day_plan(date).board, offered(app, date)
    if outcome:
        share = button(t("daily.share"), bind(share_result, date), "hero-play", id=f"{id}-share")
        buttons = [share, _play_button(app, first, id, "quiet")]
    else:
        buttons = [_play_button(app, first, id, "hero-play")]
        buttons += (_play_button(app, day, id, "quiet") for day in others)
    return h(
        "div",
        (outcome and painted_thumbnail(app, board)) or _outline(board),
        h("div", h("h3", title), h("p", words), solved),
        corner,
        h("div", buttons, class_="row"),
        class_="daily-hero",
        role="group",
        aria_label=title,
    )


def _play_button(app: App, day: Day, id: str, style: str) -> Node:
    is_begun, is_gentle = find(app, day.origin), day.kind is Kind.MORE_MARKS
    if is_gentle and not (is_begun and style == "hero-play"):
        key = "daily.more_marks"
    elif is_begun and (style == "hero-play" or days.outcome(app, day.date)):
        key = "daily.continue"
    elif days.outcome(app, day.date):
        key = "daily.replay"
    else:
        key = "random.play" if style == "hero-play" else "daily.as_it_is"
    id += "-marks" if is_gentle else "-play"
    return button(app.t(key), bind(play_day, day), style, id=id)


def _outline(board: Cells) -> Node:
    top, left, rows, cols = bounds(board)
    shape = h("path", d=outline_path(board, 0, 0.16))
    return h("svg", shape, viewBox=f"{left} {top} {cols} {rows}", aria_hidden="true")
