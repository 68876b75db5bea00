"""The archives of Python that the page and the worker unpack."""

import ast
import json
import re
import sys
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from omino.text.po import parse_po
from tools import wasm
from tools.downloads import npm_package, segno_wheel
from tools.project import (
    BuildError,
    Files,
    cached,
    digest,
    digest_of,
    read_text,
    run_quietly,
    say,
    zipped,
)

# The files of py/runtime/, by their names in the standard library's archive.
_RUNTIME = {
    "sitecustomize.py": "sitecustomize.py",
    "pyodide/_package_loader.py": "package_loader.py",
}

NOT_FOR_PAGE = {"__main__", "cli", "jobs", "solver", "designer", "reasoner"}
NOT_FOR_WORKER = {"__main__", "cli", "view", "browser"}

# Loaded by name, from C or from JavaScript, where no import statement shows them.
CODECS = (
    *("ascii", "cp437", "latin_1", "raw_unicode_escape", "unicode_escape"),
    *("utf_8", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le"),
)
_IMPLICIT = (
    *("pyodide.code", "pyodide.ffi", "pyodide.webloop"),
    *("pathlib", "pickle"),
    *(f"encodings.{codec}" for codec in CODECS),
)

# The standard library imports these only to debug, to test itself, or to do what a browser cannot.
# The package still gets any of them that it imports itself.
_UNWANTED = (
    *("argparse", "getopt", "optparse", "doctest", "unittest", "pdb", "pydoc", "_pyrepl", "code"),
    *("rlcompleter", "tracemalloc", "multiprocessing", "concurrent.futures.process"),
    *("concurrent.futures.interpreter", "concurrent.interpreters", "http", "urllib"),
    *("ssl", "tarfile", "py_compile", "plistlib", "_osx_support", "_aix_support", "_ios_support"),
    *("statistics", "email", "importlib.metadata", "pyodide.console", "pyodide.http", "webbrowser"),
    *("_pydecimal", "_pydatetime", "_pylong", "difflib", "decimal", "fractions", "uuid"),
    *("shutil", "tempfile", "zipfile", "gzip", "bz2", "lzma", "compression", "random", "_ssl"),
    *("pyodide._package_loader", "pyodide.common", "pyodide._nodesock_transport", "pkgutil"),
    *("importlib.resources", "importlib.readers", "ipaddress", "pprint", "hashlib", "hmac"),
)


def python_archives(source: Path) -> Files:
    """The trimmed standard library, the page's part of the package, the worker's, numpy, segno."""
    package = _package(source)
    page, worker = _without(package, NOT_FOR_PAGE), _without(package, NOT_FOR_WORKER)
    numpy = cached(f"numpy-{wasm.numpy_key()}.zip.zz", lambda: _packed(wasm.numpy_files()))
    pyscript, segno = _pyscript_sources(), _segno_sources()
    entries = {name: (source / name).read_bytes() for name in ("main.py", "worker.py")}
    runtime = {name: read_text(source / "runtime" / own).encode() for name, own in _RUNTIME.items()}
    shared, workers_own = _standard_library(
        {*_IMPLICIT, *_outside_imports(page | pyscript | entries | segno | runtime)},
        {"numpy", "numpy.ma", *_outside_imports(worker)},
    )
    # PyScript writes its sources anew at each start, and would compile them each time.
    shared |= runtime | pyscript
    # One start of Pyodide for all.
    wasm.compiled(shared | workers_own | page | worker | segno)
    methods = {"generated-methods": wasm.generated_methods(page)}
    return {
        "pyodide/python_stdlib.zip.zz": _library_archive(shared),
        "page.zip.zz": _packed(wasm.compiled(page) | methods),
        "worker.zip.zz": _packed(wasm.compiled(worker | workers_own)),
        "numpy.zip.zz": numpy.read_bytes(),
        "segno.zip.zz": _packed(wasm.compiled(segno)),
    }


def _packed(files: Files) -> bytes:
    """Compressed whole, an archive is smaller, and the browser inflates it faster than Python does.

    zlib and not gzip, because some hosts serve a `.gz` as already encoded and others do not.
    """
    return zlib.compress(zipped(files, zipfile.ZIP_STORED), 9)


def _package(source: Path) -> Files:
    files = {}
    for path in (source / "omino").rglob("*"):
        name = path.relative_to(source).as_posix()
        if path.is_file() and not re.search(r"/\.|/__pycache__/|/py\.typed$|~$", name):
            name, content = _as_shipped(name, path.read_bytes().replace(b"\r\n", b"\n"))
            files[name] = content
    return files


def _as_shipped(name: str, content: bytes) -> tuple[str, bytes]:
    """Python reads a catalogue ten times as fast from JSON."""
    if not name.endswith(".po"):
        return name, content
    entries = json.dumps(parse_po(content.decode()), ensure_ascii=False, separators=(",", ":"))
    return f"{name.removesuffix('.po')}.json", entries.encode()


def _without(package: Files, parts: set[str]) -> Files:
    return {
        name: content
        for name, content in package.items()
        if name.split("/")[1].removesuffix(".py") not in parts
    }


def _pyscript_sources() -> Files:
    script = read_text(npm_package("@pyscript/core") / "src" / "stdlib" / "pyscript.js")
    tree = json.loads(script[script.index("{") : script.rindex("}") + 1])
    return {f"pyscript/{name}": text.encode() for name, text in tree["pyscript"].items()}


def _segno_sources() -> Files:
    """Its encoder alone. The package's own `__init__` would import a dozen picture formats."""
    with zipfile.ZipFile(segno_wheel()) as wheel:
        files = {name: wheel.read(name) for name in ("segno/encoder.py", "segno/consts.py")}
    return files | {"segno/__init__.py": b""}


def _outside_imports(files: Mapping[str, bytes]) -> Iterator[str]:
    """All that the sources import from the standard library or Pyodide, in functions too."""
    sources = wasm.stdlib_sources()
    for name, content in files.items():
        if name.endswith(".py"):
            for module in _imports(name, content):
                stem = module.replace(".", "/")
                is_file = f"{stem}.py" in sources or f"{stem}/__init__.py" in sources
                if is_file or module in sys.stdlib_module_names:
                    yield module


def _imports(name: str, content: bytes) -> list[str]:
    def find() -> bytes:
        try:
            tree = ast.parse(content, name)
        except SyntaxError as error:
            raise BuildError(f"{name}, line {error.lineno}: {error.msg}") from None
        return " ".join(imported_names(tree)).encode()

    return read_text(cached(f"imports/{digest(content)}", find)).split()


def imported_names(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _standard_library(page: Iterable[str], worker: Iterable[str]) -> tuple[Files, Files]:
    """The sources that both sides load, and those that only the worker has to download."""
    request = json.dumps([[sorted(page), sorted(worker)], _UNWANTED])

    def survey() -> bytes:
        say("Finding what the standard library must hold...")
        command = wasm.python_command([wasm.GUEST / "survey.py", request])
        return run_quietly(command, "Pyodide could not import the modules.").encode()

    answer = cached(f"survey/{digest(wasm.numpy_key(), request)}", survey)
    for_page, for_both = json.loads(read_text(answer))
    # A package cannot be split between two archives.
    packages = {module.partition(".")[0] for module in for_page}
    shared = [module for module in for_both if module.partition(".")[0] in packages]
    return wasm.stdlib_files(shared), wasm.stdlib_files(sorted({*for_both} - {*shared}))


def _library_archive(sources: Files) -> bytes:
    name = f"stdlib/{digest(wasm.runtime_key(), digest_of(sources))}.zip.zz"
    return cached(name, lambda: _packed(wasm.compiled(sources))).read_bytes()
