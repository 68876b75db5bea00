"""The card of a hint or a dead end. All its lengths are in em, so it can be set in any size."""

from omino.protocol.reasoning import Impasse
from omino.view.core.app import App, bind
from omino.view.core.geometry import Rect
from omino.view.core.markup import Child, Node, flag, h, placed_at
from omino.view.play.hints import coach, paging, room
from omino.view.play.hints.captions import caption, heading, outcome, with_pictures
from omino.view.play.hints.small_boards import Scene, small_boards
from omino.view.play.hints.stages import (
    Question,
    SolversPiece,
    Stage,
    Stuck,
    Ways,
    answer_of,
    card_stage,
)
from omino.view.play.speech.hint_words import stage_words, way_name
from omino.view.widgets.controls import button, icon_button
from omino.view.widgets.icons import icon


def hint_card(app: App) -> Node | None:
    play, t = app.play, app.t
    stage, box = card_stage(play), play.layout.hint
    if stage is None or box is None:
        return None
    em, contents = (
        room.text_size(play.layout.stage, play.is_projected),
        room.contents_of(app, stage),
    )
    # A refusal must be seen, though the board may have taken the status line's place.
    is_refused = play.refusal is not None and play.layout.covers_status
    sentence = t(play.refusal) if play.refusal and is_refused else caption(t, stage, play)
    has_boards = isinstance(stage, Ways) and contents.boards > 0
    card = h(
        "section",
        isinstance(stage, Ways) and has_boards and _heading(app, stage),
        h(
            "div",
            isinstance(stage, Ways) and has_boards and _ways(app, stage, contents, box, em),
            h("p", with_pictures(play, sentence), id=paging.CAPTION, aria_hidden="true"),
            h("p", " ".join(stage_words(t, play, stage)), class_="unseen"),
            class_="hint-body",
            tabindex="0",  # So that keys can scroll it.
            role="group",
            aria_label=t("hint.reasons"),
        ),
        h("div", _buttons(app, stage), class_="hint-buttons"),
        icon_button("close", t("page.close"), coach.stop, id="hint-close"),
        id="hint-card",
        class_="ways" if has_boards else "flat" if room.is_flat(contents, box.width, em) else None,
        aria_label=t("panel.hint"),
    )
    style = placed_at(box, play.layout.stage) | {"font-size": f"{em / 16:g}rem"}
    return h("div", card, id="hint-room", style=style)


def _heading(app: App, stage: Ways) -> Node:
    return h("h2", h("span", with_pictures(app.play, heading(app.t, stage))))


def _ways(app: App, stage: Ways, contents: room.Contents, box: Rect, em: float) -> Node:
    play, t, grid = app.play, app.t, room.grid(contents, box, em)
    scene = Scene.of(play, stage)
    tiles = (
        h(
            "button",
            board,
            h("span", way_name(t, play, way, n + 1), class_="unseen"),
            grid.has_labels and h("span", outcome(t, way), aria_hidden="true"),
            not (way.flaw or grid.has_labels) and icon("check"),
            type="button",
            id=f"hint-way-{n + 1}",
            class_="way bad" if way.flaw else "way good",
            aria_pressed=flag(n == stage.chosen),
            on_click=bind(paging.choose, n),
        )
        for n, (way, board) in enumerate(
            zip(stage.ways, small_boards(scene, stage.ways), strict=True)
        )
    )
    width, height = (f"{cells * grid.cell / em:.2f}em" for cells in contents.board_size)
    style = {"--columns": str(grid.columns), "--width": width, "--height": height}
    return h("div", tiles, id="hint-ways", style=style)


def _buttons(app: App, stage: Stage) -> list[Child]:
    t, play = app.t, app.play
    striped = len(play.coach.advice.take_back) if play.coach.advice else 0
    buttons: list[Child] = [button(t("hint.back"), coach.back, id="hint-back")]
    if isinstance(stage, Question | SolversPiece):
        label = t("hint.show_ways" if isinstance(stage, Question) else "hint.show_place")
        buttons.append(button(label, coach.hint, "primary", id="hint-next", aria_keyshortcuts="H"))
    elif answer_of(stage):
        label = t("hint.place")
        buttons.append(
            button(label, coach.place, "primary", id="hint-place", aria_keyshortcuts="P")
        )
    elif isinstance(stage, Stuck) and isinstance(stage.dead_end, Impasse):
        buttons.append(button(t("hint.why"), coach.hint, id="hint-next", aria_keyshortcuts="H"))
    if striped:
        label = t("hint.take_off", n=striped)
        buttons.append(
            button(label, coach.take_back, "primary", id="hint-off", aria_keyshortcuts="Delete")
        )
    return buttons
