"""Quicker imports for the page and the worker. Python runs this module as it starts.

An import from Pyodide's file system makes several calls into JavaScript, and a dataclass compiles
its methods each time that it is defined. So bytecode is kept in memory, and the build compiles
those methods. All that is not found here is imported or compiled in the ordinary way.
"""

import gc
import marshal
import os
import sys
from collections.abc import Callable, Iterator
from importlib.machinery import ModuleSpec
from types import ModuleType

_FILE_HEADER, _FILE_HEADER_SIZE = b"PK\x03\x04", 30
_BYTECODE_HEADER_SIZE = 16
_METHODS = "generated-methods"  # See tools/guest/methods.py.


class BytecodeInMemory:
    """A finder and a loader."""

    def __init__(self) -> None:
        self._modules: dict[str, tuple[str, bytes]] = {}

    def add(self, folder: str, name: str, bytecode: bytes) -> None:
        module = name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
        self._modules[module] = f"{folder}/{name}", bytecode

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        path = self._modules[name][0]
        spec = ModuleSpec(name, self, origin=path)  # type: ignore[arg-type]
        spec.has_location = True
        spec.cached = path
        if path.endswith("/__init__.pyc"):
            spec.submodule_search_locations = [path.rpartition("/")[0]]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        _, bytecode = self._modules[module.__name__]
        exec(marshal.loads(memoryview(bytecode)[_BYTECODE_HEADER_SIZE:]), vars(module))


def unpack(archive: bytes, folder: str) -> None:
    """Makes an archive of the build importable, as if it lay in `folder`."""
    for name, content in _files_in(archive):
        if name.endswith(".pyc"):
            _importer.add(folder, name, content)
        elif name == _METHODS:
            _use_methods(marshal.loads(content))
        else:
            os.makedirs(os.path.dirname(f"{folder}/{name}"), exist_ok=True)
            with open(f"{folder}/{name}", "wb") as file:
                file.write(content)


def started() -> None:
    """Collects garbage from now on, but never again looks through what start-up has made."""
    gc.freeze()
    gc.enable()


def _files_in(archive: bytes) -> Iterator[tuple[str, bytes]]:
    """The build's zip files are stored plainly: a header, a name and the content of each file."""
    at = 0
    while archive.startswith(_FILE_HEADER, at):
        name = at + _FILE_HEADER_SIZE
        start = name + int.from_bytes(archive[at + 26 : at + 28], "little")
        at = start + int.from_bytes(archive[at + 22 : at + 26], "little")
        yield archive[name:start].decode(), archive[start:at]


def _use_methods(compiled: dict[str, bytes]) -> None:
    import collections
    import dataclasses

    _methods.update(compiled)

    def sparing(run: Callable[..., object]) -> Callable[..., object]:
        return lambda text, *scopes: run(
            marshal.loads(_methods[text]) if text in _methods else text, *scopes
        )

    vars(dataclasses)["exec"] = sparing(exec)
    vars(collections)["eval"] = sparing(eval)


def _start() -> None:
    gc.disable()  # Start-up makes many objects and almost no garbage. See `started`.
    library = next(path for path in sys.path if path.endswith(".zip"))
    with open(library, "rb") as file:
        unpack(file.read(), library)
    sys.meta_path.insert(-1, _importer)  # After built-in and frozen modules, before files.


_methods: dict[str, bytes] = {}
_importer = BytecodeInMemory()
_start()
