"""The import preview's legend, in which each symbol of a drawing is a cell, a hole or a piece."""

from collections.abc import Callable

from omino.formats.decoding import excerpt
from omino.formats.reading import Meaning
from omino.view.core.app import App
from omino.view.core.markup import Child, Node, h
from omino.view.widgets.controls import choice

Symbols = tuple[tuple[str, Meaning], ...]

_MOST_SHOWN = 60


def legend(
    app: App,
    symbols: Symbols,
    asked: str,
    is_answered: bool,
    choose: Callable[[App, Meaning, str], App],
) -> Child:
    """The symbol in doubt has no choice made, so that any press answers. The rest are folded."""
    t = app.t
    names = t("import.as_cell"), t("import.as_hole"), t("import.as_piece")
    options: list[tuple[Meaning | None, Child]] = list(zip(Meaning, names, strict=True))

    def row(index: int, symbol: str, meaning: Meaning) -> Node:
        def pick(app: App, picked: Meaning | None) -> App:
            return choose(app, picked or meaning, symbol)

        shown, chosen = excerpt(symbol, 6), meaning if is_answered or symbol != asked else None
        return h(
            "div",
            h("code", shown, aria_hidden="true"),
            choice(f"symbol-{index}", t("import.symbol", mark=shown), options, chosen, pick),
            class_="import-symbol",
            key=symbol,
        )

    if not symbols:
        return None
    ordered = sorted(symbols, key=lambda pair: pair[0] != asked)[:_MOST_SHOWN]
    rows = {symbol: row(index, symbol, meaning) for index, (symbol, meaning) in enumerate(ordered)}
    first = rows.pop(asked, None)
    title = h("summary", t("import.more_symbols" if first else "import.legend"))
    others = h("details", title, list(rows.values()), key="others") if rows else None
    return h("div", first, others, class_="import-legend", key="legend")
