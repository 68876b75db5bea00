"""Files that Omino does not read, but can call by their names."""

import re
import zlib

from omino.formats.errors import ForeignCalendar, FormatError

_LOOKED_AT = 10_000  # Characters: every such file shows what it is near its top.
_GZIP = b"\x1f\x8b"
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"%PDF-")
_XML = r"\A\s*+(?:<\?xml[^>]*+>\s*+)?(?:<!(?!doctype html)[^>]*+>\s*+)*+"
_DATE_WORDS = (
    "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun"
    "|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек|пн|вт|ср|чт|пт|сб|вс"
)
_MONTHS = re.compile(
    rf"^(?!“).*?(?:\b(?:{_DATE_WORDS})\w*+\W++){{3}}", re.IGNORECASE | re.MULTILINE
)
_DAYS = re.compile(r"\b0?1\W++0?2\W++0?3\b")
_CELL_LIST = re.compile(
    r"^ *+[^\W\d]\w{0,3}+ ?[:=]?((?:[ ,\[(]++\d{1,3}+[\])]?){2,}+) *+$", re.MULTILINE
)
_SIGNS = {
    "foreign.picture": _XML + r"<svg\b",
    "foreign.page": r"\A\s*+<!doctype html(?![\s\S]*<pre\b)",
    "foreign.burrtools": _XML + r"<puzzle\b",
    "foreign.puzzled": r'\A\s*+\{(?![\s\S]*"pieces")[\s\S]*?"puzzled"\s*+:',
    "foreign.polycube": r"^ *+D:\w++=\d|^ *+C:name=",
    "foreign.course": r"\A\s*+\d++ ++\d++ ++\d++ *+\n\s*+(?:DEFAULT|CUSTOM|PYRAMID) *+$",
    "foreign.presents": r"^ *+[#.]++\s++\d++x\d++:(?: ++\d++)++ *+$",
    "foreign.puzzlink": r"\b(?:puzz\.link|pzv\.jp|pzplus\.tck\.mn)/p(?:\.html)?\?",
}
_PATTERNS = {key: re.compile(sign, re.IGNORECASE | re.MULTILINE) for key, sign in _SIGNS.items()}


def refuse_foreign_bytes(data: bytes) -> None:
    if data.startswith(_PICTURES):
        raise FormatError("foreign.picture")
    if data.startswith(_GZIP):
        try:
            inside = zlib.decompressobj(wbits=31).decompress(data, _LOOKED_AT)
        except zlib.error:
            inside = b""
        raise FormatError("foreign.burrtools" if b"<puzzle" in inside else "file.document")


def refuse_foreign_text(text: str) -> None:
    top = text[:_LOOKED_AT]
    for key, pattern in _PATTERNS.items():
        if pattern.search(top):
            raise FormatError(key)
    if _DAYS.search(top) and _MONTHS.search(top):
        raise ForeignCalendar("foreign.calendar")
    numbers = re.findall(r"\d+", " ".join(lists := _CELL_LIST.findall(top)))
    if len(lists) > 1 and len(set(numbers)) == len(numbers) and "#" not in top:
        raise FormatError("foreign.cell_numbers")
