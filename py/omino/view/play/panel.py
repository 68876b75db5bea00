"""The command panel, and the handles beside the selected piece. A forbidden move has no button."""

from functools import lru_cache

from omino.rules.cells import FLIP_LEFT_RIGHT, FLIP_TOP_BOTTOM, TURN_LEFT, TURN_RIGHT
from omino.rules.shape import Moves
from omino.text import Catalogue
from omino.view.core.app import Action, App, bind
from omino.view.core.markup import Node, flag, h, placed_at
from omino.view.core.mode import mode_of
from omino.view.play import hand, handles
from omino.view.play.flow import changing
from omino.view.play.hints import coach
from omino.view.play.input.turning import turn
from omino.view.play.more import open_more
from omino.view.play.pencil import trial
from omino.view.widgets.controls import icon_button
from omino.view.widgets.icons import icon

# Each one's icon, its name, its label on the panel, and its key.
_TURNS = {
    TURN_LEFT: ("turn-left", "panel.turn_left", "panel.turn_left", "A"),
    TURN_RIGHT: ("turn-right", "panel.turn_right", "panel.turn_right", "Z"),
    FLIP_LEFT_RIGHT: ("flip-left-right", "panel.flip_left_right", "panel.flip_across", "S"),
    FLIP_TOP_BOTTOM: ("flip-top-bottom", "panel.flip_top_bottom", "panel.flip_down", "X"),
}


def panel(app: App) -> Node:
    play, history = app.play, app.play.game.history
    return _panel(
        app.t,
        play.puzzle.moves,
        history.can_undo,
        history.can_redo,
        play.position.is_won,
        play.position.trial is not None,
        mode_of(app, play.game.origin).has_hints,
        play.coach.task == "hint" or play.coach.step > 0,
    )


def handle_buttons(app: App) -> Node | None:
    play = app.play
    if play.handles is None:
        return None
    buttons = (
        icon_button(
            symbol,
            app.t(name),
            bind(turn, transform),
            id=f"handle-{symbol}",
            style=placed_at(handles.rect(centre), play.layout.stage),
        )
        for transform, centre in zip(
            handles.transforms(play.puzzle.moves), play.handles, strict=True
        )
        for symbol, name, _, _ in [_TURNS[transform]]
    )
    return h(
        "div", buttons, id="handles", class_="for-mouse" if play.pointer_kind == "mouse" else None
    )


@lru_cache(maxsize=16)
def _panel(
    t: Catalogue,
    moves: Moves,
    can_undo: bool,
    can_redo: bool,
    is_won: bool,
    is_trying: bool,
    has_hints: bool,
    is_hinting: bool,
) -> Node:
    turns = [
        _command(symbol, t(label), key, bind(turn, transform), t(name))
        for transform, (symbol, name, label, key) in _TURNS.items()
        if transform in moves.transforms
    ]
    hint = None if is_won else coach.hint
    return h(
        "div",
        h("div", turns, class_="turns") if turns else None,
        _command("undo", t("panel.undo"), "Control+Z", changing(hand.undone) if can_undo else None),
        _command("redo", t("panel.redo"), "Control+Y", changing(hand.redone) if can_redo else None),
        _command(
            "try", t("panel.try"), "F", None if is_won else changing(trial.toggled), is_on=is_trying
        ),
        has_hints and _command("hint", t("panel.hint"), "H", hint, is_open=is_hinting),
        _command("more", t("panel.more"), None, open_more),
        id="panel",
        role="group",
        aria_label=t("panel.name"),
    )


def _command(
    symbol: str,
    label: str,
    key: str | None,
    action: Action | None,
    name: str = "",
    is_on: bool | None = None,
    is_open: bool | None = None,
) -> Node:
    """Without an action it is disabled, but keeps the focus that it may have."""
    name = name or label
    return h(
        "button",
        icon(symbol),
        h("span", label, aria_hidden="true" if name != label else None),
        name != label and h("span", name, class_="unseen"),
        key and len(key) == 1 and h("kbd", key, aria_hidden="true"),
        type="button",
        id=symbol,
        class_="button quiet",
        title=key and f"{name} ({key.replace('Control', 'Ctrl')})",
        aria_keyshortcuts=key,
        aria_pressed=None if is_on is None else flag(is_on),
        aria_expanded=None if is_open is None else flag(is_open),
        aria_disabled=None if action else "true",
        on_click=action,
    )
