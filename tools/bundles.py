"""The archives of Python that the page and the worker unpack."""

import json
import marshal
import re
import sys
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from omino.text.po import parse_po
from tools import wasm
from tools.downloads import npm_package, segno_wheel
from tools.imports import imports_of, reached
from tools.project import (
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

_NOT_FOR_PAGE = {"__main__", "api", "cli", "jobs", "placements", "solver", "designer", "reasoner"}
# What a first visit loads by name, with or without a puzzle's link. All that the page reaches only
# by another name, or by an import inside a function, comes in the later archive.
_FIRST_BY_NAME = ("omino.view.modes.sets.mode", "omino.view.sharing.links")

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
    """The trimmed standard library, the first frame's code, the rest, the worker's, and numpy."""
    package = _package(source)
    main, worker_main = (read_text(source / name).encode() for name in ("main.py", "worker.py"))
    page = _without(package, _NOT_FOR_PAGE) | _segno_sources()
    first, worker = _for_first_frame(page, main), _for_worker(package, worker_main)
    later = {name: content for name, content in page.items() if content != first.get(name)}
    numpy = cached(f"numpy-{wasm.numpy_key()}.zip.zz", lambda: _packed(wasm.numpy_files()))
    # PyScript writes its sources anew at each start, and would compile them each time.
    runtime = _pyscript_sources()
    runtime |= {
        name: read_text(source / "runtime" / own).encode() for name, own in _RUNTIME.items()
    }
    entries = {"main.py": main, "worker.py": worker_main}
    shared, laters_own, workers_own = _standard_library(
        {*_IMPLICIT, *_outside_imports(first | runtime | entries)},
        {*_outside_imports(later)},
        {"numpy", "numpy.ma", *_outside_imports(worker)},
    )
    # One start of Pyodide for all.
    wasm.compiled(shared | runtime | laters_own | workers_own | page | worker)
    first_methods, later_methods = _methods(first, page)
    return {
        "pyodide/python_stdlib.zip.zz": _library_archive(shared | runtime),
        "page.zip.zz": _packed(wasm.compiled(first) | first_methods),
        "later.zip.zz": _packed(wasm.compiled(later | laters_own) | later_methods),
        "worker.zip.zz": _packed(wasm.compiled(worker | workers_own)),
        "numpy.zip.zz": numpy.read_bytes(),
    }


def _for_first_frame(page: Files, main: bytes) -> Files:
    """With the messages of each area, such as `panel.`, that this code names."""
    roots = [*imports_of("main.py", main), *_FIRST_BY_NAME, *_by_name_on_the_wire(page)]
    code = reached(page, roots, lambda name: name.startswith("omino/browser/"))
    areas = {"", *re.findall(r"""["'](\w+)[."']""", b"".join(code.values()).decode())}
    for name in filter(re.compile(r"omino/text/.*\.json").fullmatch, page):
        entries = json.loads(page[name])
        code[name] = _json({key: entries[key] for key in entries if key.split(".")[0] in areas})
    return code


def _for_worker(package: Files, main: bytes) -> Files:
    """The functions of `omino` itself are for programs, and would bring in the whole package."""
    roots = [*imports_of("worker.py", main), *_by_name_on_the_wire(package)]
    return reached(package, roots, lambda name: name != "omino/__init__.py")


def _by_name_on_the_wire(package: Files) -> list[str]:
    """Unpickling imports the module of a request or an answer."""
    return [name[:-3].replace("/", ".") for name in package if name.startswith("omino/protocol/")]


def _methods(first: Files, page: Files) -> tuple[Files, Files]:
    """What the classes of each archive generate. py/runtime/sitecustomize.py reads it."""
    early = wasm.generated_methods(first)
    known, every = marshal.loads(early), marshal.loads(wasm.generated_methods(page))
    # Version 2 writes no references, and so the same bytes in every Python.
    rest = marshal.dumps({text: every[text] for text in every if text not in known}, 2)
    return {"generated-methods": early}, {"generated-methods": rest}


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
    return f"{name.removesuffix('.po')}.json", _json(parse_po(content.decode()))


def _json(entries: dict[str, list[str]]) -> bytes:
    return json.dumps(entries, ensure_ascii=False, separators=(",", ":")).encode()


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
            for module in imports_of(name, content):
                stem = module.replace(".", "/")
                is_file = f"{stem}.py" in sources or f"{stem}/__init__.py" in sources
                if is_file or module in sys.stdlib_module_names:
                    yield module


def _standard_library(first: set[str], later: set[str], worker: set[str]) -> list[Files]:
    """The sources that all share, those of the later archive, and the worker's own."""
    needed, with_later = _survey(first, later)
    _, with_worker = _survey(first, worker)
    # A package cannot be split between two archives.
    packages = {module.partition(".")[0] for module in needed}
    shared = {module for module in with_later | with_worker if module.partition(".")[0] in packages}
    parts = shared, with_later - shared, with_worker - shared
    return [wasm.stdlib_files(sorted(modules)) for modules in parts]


def _survey(*stages: Iterable[str]) -> list[set[str]]:
    """All the modules that are loaded by the end of each stage of imports."""
    request = json.dumps([list(map(sorted, stages)), _UNWANTED])

    def survey() -> bytes:
        say("Finding what the standard library must hold...")
        command = wasm.python_command([wasm.GUEST / "survey.py", request])
        return run_quietly(command, "Pyodide could not import the modules.").encode()

    answer = cached(f"survey/{digest(wasm.numpy_key(), request)}", survey)
    return list(map(set, json.loads(read_text(answer))))


def _library_archive(sources: Files) -> bytes:
    name = f"stdlib/{digest(wasm.runtime_key(), digest_of(sources))}.zip.zz"
    return cached(name, lambda: _packed(wasm.compiled(sources))).read_bytes()
