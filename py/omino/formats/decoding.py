"""From the bytes that people's programs save to text, and from text to JSON values."""

import json
import re
from itertools import accumulate

from omino.formats.errors import FormatError

MAX_FILE_BYTES = 1_000_000
MAX_DEPTH = 20

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")
_CONTROLS = bytes([*range(0x09), *range(0x0E, 0x1B), *range(0x1C, 0x20)])
_NOT_TEXT = re.compile(f"[{_CONTROLS.decode()}\ud800-\udfff]")
_LINE_ENDINGS = ("\r\n", "\r\n", "\r", "\f", "\v")  # Converting CRLF twice doubles the CR.
_NO_STRUCTURE = bytes(byte for byte in range(256) if byte not in b'[]{}"')
_DEPTH_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # As signed bytes.


def decoded(data: bytes | str, limit: int = MAX_FILE_BYTES) -> str:
    """Text whose lines end in a bare line feed, from UTF-8, UTF-16 or UTF-32."""
    if len(data) > limit:
        raise FormatError("file.too_large")
    text = data if isinstance(data, str) else _text_of(data)
    for ending in _LINE_ENDINGS:
        text = text.replace(ending, "\n")
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    if not _is_text(text) and (found := _NOT_TEXT.search(text)):
        raise FormatError("file.not_text", line=text.count("\n", 0, found.start()) + 1)
    if not text.strip():
        raise FormatError("file.empty")
    return text


def load_json(text: str) -> object:
    """Like `json.loads`, but it refuses repeated fields and absurd depth."""
    # Checked beforehand, since in a browser the parser would overflow the stack for good.
    if _is_too_deep(text):
        raise FormatError("file.too_deep")
    try:
        return json.loads(text, object_pairs_hook=_fields)
    except json.JSONDecodeError as error:
        near = excerpt(text[max(error.pos - 12, error.pos - error.colno + 1) :].partition("\n")[0])
        raise FormatError("file.json", line=error.lineno, column=error.colno, text=near) from error
    except FormatError:
        raise
    except ValueError as error:
        raise FormatError("file.huge_number") from error


def excerpt(text: str, limit: int = 40) -> str:
    """Someone's text on one line, safe for a terminal and for XML."""
    plain = " ".join("".join(c if _is_shown(c) else " " for c in text[: 4 * limit]).split())
    return plain if len(plain) <= limit else plain[: limit - 1] + "…"


def _is_text(text: str) -> bool:
    """Several times as quick as a search for the first character that is not."""
    try:
        raw = text.encode()
    except UnicodeEncodeError:
        return False
    return len(raw.translate(None, _CONTROLS)) == len(raw)


def _is_too_deep(text: str) -> bool:
    """Counts the brackets outside strings, with no Python step for each."""
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    structure = unescaped.translate(_DEPTH_STEPS, _NO_STRUCTURE).replace(b'""', b"")
    steps = b"".join(structure.split(b'"')[::2])
    return MAX_DEPTH + 1 in accumulate(memoryview(steps).cast("b"))


def _is_shown(char: str) -> bool:
    return char.isprintable() or char in "\u200c\u200d"  # Joiners: emoji and Persian need them.


def _fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        seen = set()
        for name, _ in pairs:
            if name in seen:
                raise FormatError("file.field_twice", field=excerpt(name))
            seen.add(name)
    return fields


def _text_of(data: bytes) -> str:
    if data.startswith(_WORKBOOKS):
        raise FormatError("file.document")
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
        raise FormatError("file.not_text", line=before.count("\n") + 1) from error
