"""Runs under Pyodide: compiles each source in one archive to bytecode in another."""

import ast
import importlib.util
import marshal
import sys
import zipfile

UNCHECKED_HASH = (1).to_bytes(4, "little")


def with_class_docs(tree: ast.Module) -> ast.Module:
    """`dataclass` composes a docstring for a class without one, in a quarter of its whole time."""
    for node in tree.body:
        if isinstance(node, ast.ClassDef) and "dataclass" in map(_called, node.decorator_list):
            node.body.append(ast.Assign([ast.Name("__doc__", ast.Store())], ast.Constant("-")))
    return ast.fix_missing_locations(tree)


def _called(decorator: ast.expr) -> str:
    return ast.unparse(decorator).partition("(")[0]


def bytecode(name: str, source: bytes) -> bytes:
    text = with_class_docs(ast.parse(source, name)) if b"@dataclass" in source else source
    code = compile(text, name, "exec", dont_inherit=True, optimize=2)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def main(sources: str, results: str) -> None:
    with zipfile.ZipFile(sources) as given, zipfile.ZipFile(results, "w") as made:
        for name in given.namelist():
            made.writestr(name, bytecode(name, given.read(name)))


if __name__ == "__main__":
    main(*sys.argv[1:])
