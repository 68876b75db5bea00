"""Taking off what forums, mail and programs put around a text: tags, fences, quotes, brackets."""

import html
import re
import unicodedata
from collections.abc import Iterator

from omino.formats.text.lines import Line
from omino.rules.puzzle import MAX_SIDE

MOST_LINES = 2500
_MOST_MARKUP = 30_000  # Signs: more than a drawing needs, and taking them off would be slow.
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\ufe0f\ufeff]")
_SPACE = re.compile("[\xa0\u2007\u202f\u3000]")
_BLOCK_TAG = re.compile(
    r"(?i:\[/?(?:code|quote|pre|spoiler)(?:[= ][^\[\]]{0,200}+)?\]"
    r"|</?(?:pre|code|blockquote|p|div|br)(?: [^<>]{0,200}+)?/?>"
    r"|^\s*+(?:code|код):\s*+(?:\[?select(?: all)?\]?|выделить вс[её]|$))"
    r"|(?:```++|^~~~(?=[a-z]*+$))(?:(?:te?xt|plain\w*|none|json|csv|ini|md|py\w*|js|sh|bash)\s*+$)?"
)
_INLINE_TAG = re.compile(
    r"\[/?(?:(?i:font|size|color|tt)|b|i|u)(?:=[^\[\]]{0,200}+)?\]"
    r"|</?(?:span|font|tt|samp|b|i|html|body)(?: [^<>]{0,200}+)?>|(?i:^\s*+<!doctype[^<>]*+>)"
    r"|^ *+>(?: ?>)*+ ?|^ *+`(?=[^`]++` *+$)|(?<!`)` *+$"
)
_LIST = re.compile(r"\[[^\[\]]*+\]")
_ARRAY = re.compile(
    r"^ *+(?:\w++ *+= *+)?(?:[\w.]++\()?(?:\[\s*+(?=\[))?"
    rf"(?P<rows>{_LIST.pattern}(?:[\s,]*+{_LIST.pattern}){{0,{MAX_SIDE}}}+)"
    r"(?:[\s,]*+\])?(?:,\s*+dtype=[^()\n]++)?\)?;?[ \t]*+$",
    re.MULTILINE,
)
_ITEM = re.compile(r"""'([^'\n]*+)'|"([^"\n]*+)"|([^\s,\[\]]+?)(?:(?<=\d)\.0*)?(?=[\s,\]])""")


def without_markup(text: str) -> str:
    """For formats other than drawings. A longer text than anyone posts is left as it is."""
    is_short = text.count("\n") <= MOST_LINES
    return "\n".join(line.text for line in bare_lines(text)) if is_short else text


def bare_lines(text: str, first: int = 1) -> list[Line]:
    texts = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split("\n")
    if not 0 < sum(map(text.count, "[<>`~&:")) <= _MOST_MARKUP:
        return [Line(number, _SPACE.sub(" ", row)) for number, row in enumerate(texts, first)]
    pairs = enumerate(zip(texts, [*texts[1:], ""], strict=True), first)
    return _without_brackets([Line(n, part) for n, pair in pairs for part in _untagged(*pair)])


def _untagged(text: str, following: str) -> Iterator[str]:
    """A tag that opens or closes a block also parts the line, as it does on the screen."""
    if text.startswith("“"):  # A title, to be kept as it is.
        yield text
        return
    first, *others = _BLOCK_TAG.split(_INLINE_TAG.sub("", text))
    # A space after a tag is no indentation, unless the row needs it to line up with the next.
    width = (
        len(_BLOCK_TAG.sub("", following).rstrip()) + 1 if others and following[:1] != " " else 0
    )
    others = [part.removeprefix(" ") if len(part.rstrip()) == width else part for part in others]
    for part in [part for part in (first, *others) if part.strip()] or ["" if others else first]:
        yield _SPACE.sub(" ", html.unescape(part).replace("\n", " "))


def _without_brackets(lines: list[Line]) -> list[Line]:
    """The first array becomes rows. Braces belong to JSON, whose arrays are left to its reader."""
    text = "\n".join(line.text for line in lines)
    found = _ARRAY.search(text) if "[" in text and "{" not in text else None
    if not found or found[0].count("[") != found[0].count("]"):
        return lines
    first, last = (text.count("\n", 0, at) for at in found.span())
    lists = [
        [item[item.lastindex or 0] for item in _ITEM.finditer(row)]
        for row in _LIST.findall(found["rows"])
    ]
    if len(lists) == 1:  # A string for each row.
        rows = lists[0] if len(re.findall("['\"]", found[0])) == 2 * len(lists[0]) > 2 else []
    else:
        # Pairs of numbers are coordinates, and NumPy leaves out the middle of a large array.
        least = 3 if all(name.isdigit() for row in lists for name in row) else 2
        is_grid = len({*map(len, lists)}) == 1 and len(lists[0]) >= least and "..." not in lists[0]
        truths = {"true": "#", "false": "."}
        names = ([truths.get(name.lower(), name.strip()) or "." for name in row] for row in lists)
        rows = ["\t".join(row) for row in names] if is_grid else []
    drawn = [Line(lines[min(first + r, last)].number, row) for r, row in enumerate(rows)]
    return [*lines[:first], *drawn, *lines[last + 1 :]] if rows else lines
