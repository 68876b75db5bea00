"""Reads the part of the gettext PO format that the catalogues use.

A checkout runs without a build step, so there are no compiled MO files, and a full PO library
would be the largest module that a player downloads.
"""

import json


def parse_po(text: str) -> dict[str, list[str]]:
    """Each msgid's translations: one, or one for each plural form."""
    entries: list[tuple[list[str], list[str]]] = []
    field: list[str] = []
    for line in map(str.strip, text.splitlines()):
        if not line or line.startswith("#"):
            continue
        start = line.index('"')
        keyword, quoted = line[:start].strip(), line[start:]
        value = json.loads(quoted) if "\\" in quoted else quoted[1:-1]
        if not keyword:
            field[-1] += value
            continue
        if keyword == "msgid":
            entries.append(([], []))
        field = entries[-1][keyword.startswith("msgstr")]
        field.append(value)
    return {ids[0]: forms for ids, forms in entries}
