"""Runs under Pyodide: compiles each source in one archive to bytecode in another."""

import importlib.util
import marshal
import sys
import zipfile

UNCHECKED_HASH = (1).to_bytes(4, "little")


def bytecode(name: str, source: bytes) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def main(sources: str, results: str) -> None:
    with zipfile.ZipFile(sources) as given, zipfile.ZipFile(results, "w") as made:
        for name in given.namelist():
            made.writestr(name, bytecode(name, given.read(name)))


if __name__ == "__main__":
    main(*sys.argv[1:])
