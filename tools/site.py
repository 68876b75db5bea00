"""Puts the site together.

All that a running page loads lies in one folder, named after its contents. So no cache between the
host and the player, and no tab left open, can combine the files of two builds.
"""

import hashlib
import json
import re
import shutil
import tempfile
from pathlib import Path

from tools.bundles import python_archives
from tools.downloads import npm_package
from tools.licenses import notices
from tools.page import index_page
from tools.project import (
    DIST,
    SOURCE,
    STATIC,
    BuildError,
    Files,
    digest_of,
    downloading_script,
    read_text,
    write_files,
)
from tools.styles import style_sheet

# PyScript asks for its plugins even when they are switched off.
_PYSCRIPT = (
    *("core.js", "core-*.js", "deprecations-manager-*.js", "donkey-*.js"),
    *("error-*.js", "py-editor-*.js", "py-game-*.js", "py-terminal-*.js"),
)
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# On iOS 18 Pyodide's WebAssembly GC helpers crash the tab, so it tests for iOS. But an iPad calls
# itself a Mac, and a worker cannot see its touch screen. So the test is widened to every Safari.
_TEST_FOR_IOS = re.compile(
    rb'navigator\.platform==="MacIntel"&&typeof navigator\.maxTouchPoints(<"u"|!=="undefined")'
    rb"&&navigator\.maxTouchPoints>1"
)
_TEST_FOR_SAFARI = rb"/AppleWebKit/.test(navigator.userAgent)&&!/Chrome/.test(navigator.userAgent)"
_FETCHED_BY_WORKER = (
    *("pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip.zz", "pyodide/pyodide-lock.json"),
    *("worker.zip.zz", "numpy.zip.zz"),
)
_STATIC_TEXT = ("manifest.webmanifest", "icon.svg")
_MARK = ".nojekyll"


def build(out: Path, source: Path = SOURCE) -> None:
    """Writes the site to `out`, in place of an earlier build."""
    out = out.resolve()
    if out.exists() and not _may_replace(out):
        raise BuildError(f"{out} holds something other than a build of Omino. Name a new folder.")
    files = site_files(source)
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=".omino-") as folder:
        fresh = Path(folder, "site")
        write_files(fresh, files)
        if out.exists():
            shutil.rmtree(out)
        fresh.rename(out)


def _may_replace(out: Path) -> bool:
    if not out.is_dir() or (out / ".git").exists():
        return False
    is_build = (out / _MARK).exists() and any(out.glob(f"app-{'[0-9a-f]' * 12}"))
    return is_build or out == DIST or not any(out.iterdir())


def site_files(source: Path = SOURCE) -> Files:
    app = runtime_files() | python_archives(source) | _own_files(source)
    app["pyodide/interpreter.mjs"] = _interpreter(app)
    folder = f"app-{digest_of(app)[:12]}"
    files = {f"{folder}/{name}": content for name, content in app.items()}
    files["index.html"] = index_page(folder, app).encode()
    files["licenses.txt"] = notices().encode()
    files |= {name: read_text(STATIC / name).encode() for name in _STATIC_TEXT}
    files |= {path.name: path.read_bytes() for path in STATIC.glob("icon-*.png")}
    return files | {"sw.js": _service_worker(folder, files), _MARK: b""}


def _service_worker(folder: str, files: Files) -> bytes:
    script = downloading_script("sw.js")
    sums = {name: hashlib.sha256(content).hexdigest() for name, content in sorted(files.items())}
    facts = {"name": digest_of(files), "folder": folder, "files": sums}
    return script.replace("= BUILD;", f"= {json.dumps(facts, indent=2)};").encode()


def runtime_files() -> Files:
    """PyScript and Pyodide as published, but for the standard library, packages and one guard."""
    pyscript, pyodide = npm_package("@pyscript/core") / "dist", npm_package("pyodide")
    files = {
        f"pyscript/{path.name}": path.read_bytes()
        for pattern in _PYSCRIPT
        for path in pyscript.glob(pattern)
    }
    files |= {f"pyodide/{name}": (pyodide / name).read_bytes() for name in _PYODIDE}
    for name in ("pyodide/pyodide.mjs", "pyodide/pyodide.asm.mjs"):
        files[name] = guarded_in_safari(name, files[name])
    lock = json.loads(read_text(pyodide / "pyodide-lock.json")) | {"packages": {}}
    return files | {"pyodide/pyodide-lock.json": json.dumps(lock).encode()}


def guarded_in_safari(name: str, script: bytes) -> bytes:
    patched, count = _TEST_FOR_IOS.subn(_TEST_FOR_SAFARI, script)
    if count != 1:
        raise BuildError(f"{name} no longer tests for iOS as tools/site.py expects.")
    return patched


def _own_files(source: Path) -> Files:
    files = {name: read_text(source / name).encode() for name in ("main.py", "worker.py")}
    return files | {"omino.css": style_sheet()}


def _interpreter(app: Files) -> bytes:
    sizes = json.dumps({name: len(app[name]) for name in _FETCHED_BY_WORKER})
    return downloading_script("interpreter.mjs").replace("= SIZES;", f"= {sizes};").encode()
