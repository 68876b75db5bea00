"""Where things are, and the small helpers that every task shares."""

import hashlib
import io
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "py"
STATIC = ROOT / "static"
CACHE = ROOT / ".cache"
DIST = ROOT / "dist"
NODE_MODULES = ROOT / "node_modules"

Files = dict[str, bytes]
"""Contents by path, with forward slashes."""


class BuildError(Exception):
    """A failure whose message tells the user what to do."""


def say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def digest(*parts: bytes | str) -> str:
    summed = hashlib.sha256()
    for part in parts:
        summed.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return summed.hexdigest()[:20]


def digest_of(files: Mapping[str, bytes]) -> str:
    return digest(*(part for item in sorted(files.items()) for part in item))


def read_text(path: Path) -> str:
    """With Unix line ends, so that a checkout on Windows builds the same site."""
    return path.read_text(encoding="utf-8")


def downloading_script(name: str) -> str:
    """A script of `static/`, with the retries that it shares with the others."""
    return "\n".join(['"use strict";', read_text(STATIC / "download.js"), read_text(STATIC / name)])


def scratch() -> tempfile.TemporaryDirectory[str]:
    """A temporary folder from which files can be renamed into the cache."""
    CACHE.mkdir(exist_ok=True)
    return tempfile.TemporaryDirectory(dir=CACHE, prefix="tmp-")


def store(path: Path, content: bytes) -> None:
    """Writes a cache entry whole or not at all, because builds may run side by side."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}")
    partial.write_bytes(content)
    partial.replace(path)


def cached(name: str, make: Callable[[], bytes]) -> Path:
    """The cache entry `name`, which must hold a digest of all that `make` depends on."""
    path = CACHE / name
    if not path.exists():
        store(path, make())
    return path


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def zipped(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """An archive that depends only on `files`: no dates, owners or platform marks."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, content, method, compresslevel=9)
    return buffer.getvalue()


def unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def program(name: str, advice: str) -> str:
    """The full path of a program, which also finds `npm.cmd` on Windows."""
    path = shutil.which(name)
    if path is None:
        raise BuildError(f"{name} was not found. {advice}")
    return path


def run_quietly(command: Sequence[str | Path], failure: str) -> str:
    """The command's output. If it fails, the end of that output is shown above `failure`."""
    done = subprocess.run(
        command, cwd=ROOT, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        tail = (done.stdout + done.stderr).strip().splitlines()[-12:]
        raise BuildError("\n".join([failure, *(f"  {line}" for line in tail)]))
    return done.stdout
