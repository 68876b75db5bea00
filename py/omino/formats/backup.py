"""A backup: every stored record in one JSON file, as docs/storage.md describes it."""

import json
from collections.abc import Mapping

from omino.formats.decoding import decoded, load_json
from omino.formats.errors import FormatError

FORMAT = "omino-backup"
VERSION = 1
MAX_BACKUP_BYTES = 30_000_000  # A browser stores about 5 million characters; escapes add to them.


def format_backup(records: Mapping[str, str]) -> str:
    """Records stay text, so that the ones which cannot be read are carried exactly too."""
    backup = {"format": FORMAT, "version": VERSION, "records": dict(sorted(records.items()))}
    return json.dumps(backup, indent=1) + "\n"


def parse_backup(file: bytes) -> dict[str, str]:
    """The records by key, not yet looked into. Raises FormatError."""
    if len(file) > MAX_BACKUP_BYTES:
        raise FormatError("backup.too_large")
    try:
        backup = load_json(decoded(file, MAX_BACKUP_BYTES))
    except FormatError as error:
        if FORMAT.encode() in file.replace(b"\0", b""):  # In any encoding.
            raise FormatError("backup.damaged", why=error.message) from error
        raise FormatError("backup.other_file") from error
    if not isinstance(backup, dict) or backup.get("format") != FORMAT:
        raise FormatError("backup.other_file")
    version, records = backup.get("version"), backup.get("records")
    if type(version) is int and version > VERSION:
        raise FormatError("keep.newer")
    if type(version) is not int or version != VERSION:
        raise FormatError("backup.field", field="version")
    if not isinstance(records, dict) or not all(isinstance(r, str) for r in records.values()):
        raise FormatError("backup.field", field="records")
    return records
