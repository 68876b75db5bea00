"""A stored record: versioned JSON, and the checks that its readers share."""

import json
from typing import TypeVar
from zlib import adler32, crc32

from omino.formats.decoding import load_json
from omino.formats.errors import FormatError, NewerVersion

T = TypeVar("T")
MAX_MS = 10**14  # A time, or a date in the year 5138.


def format_record(version: int, data: object) -> str:
    return json.dumps({"version": version, "data": data}, separators=(",", ":"))


def parse_record(text: str, version: int) -> object:
    """The data of a record of `version` or an earlier one."""
    record = parse_json(text)
    found = member(record, "version", int)
    if found > version:
        raise NewerVersion("keep.newer")
    require(found >= 1 and "data" in checked(record, dict))
    return checked(record, dict)["data"]


def parse_json(text: str) -> object:
    try:
        return load_json(text)
    except FormatError as error:
        raise FormatError("keep.damaged") from error


def fingerprint(text: str) -> str:
    """Tells texts apart and shows damage. It is no defence against forgery."""
    raw = text.encode(errors="replace")
    return f"{crc32(raw):08x}{adler32(raw):08x}"


def require(condition: object) -> None:
    if not condition:
        raise FormatError("keep.damaged")


def checked(value: object, kind: type[T]) -> T:
    """`value`, if it is of exactly that type: to Python, true is a number too."""
    if type(value) is not kind or not isinstance(value, kind):
        raise FormatError("keep.damaged")
    return value


def member(data: object, name: str, kind: type[T]) -> T:
    """A field of a JSON object."""
    return checked(checked(data, dict).get(name), kind)


def milliseconds(data: object, name: str) -> int:
    """A field that holds a time or a date."""
    value = member(data, name, int)
    require(0 <= value < MAX_MS)
    return value
