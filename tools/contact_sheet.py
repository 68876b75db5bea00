"""Writes a page of paintings without captions, in both themes, to judge them by eye.

PYTHONPATH=py python -m tools.contact_sheet sheet.html [ID ...]
"""

import argparse
from pathlib import Path

from omino.paintings import PAINTED, painting_of
from omino.paintings.svg import painting_url
from omino.view.play.draw.theme import DARK, LIGHT

_STYLE = "body { margin: 0 } img { width: 200px; height: 200px; margin: 12px }"


def contact_sheet(ids: list[str]) -> str:
    """All the paintings, if no ids are given. A painting's id is its tooltip."""
    pictures = "".join(
        f'<img src="{painting_url(painting)}" title="{id}">'
        for board, id in PAINTED.items()
        if (id in ids or not ids) and (painting := painting_of(board))
    )
    sheets = (f'<div style="background: {theme.page}">{pictures}</div>' for theme in (LIGHT, DARK))
    return f"<!doctype html><title>Paintings</title><style>{_STYLE}</style>{''.join(sheets)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path)
    parser.add_argument("ids", nargs="*", metavar="ID")
    arguments = parser.parse_args()
    if unknown := set(arguments.ids).difference(PAINTED.values()):
        parser.error(f"no painting for {', '.join(sorted(unknown))}")
    arguments.page.write_text(contact_sheet(arguments.ids), encoding="utf-8")


if __name__ == "__main__":
    main()
