"""What Python sources import, read without running them."""

import ast
from collections.abc import Callable, Iterable, Iterator

from tools.project import BuildError, Files, cached, digest, read_text


def imports_of(name: str, source: bytes, *, in_functions: bool = True) -> list[str]:
    """Dotted names. `from a import b` gives `a` and `a.b`, which need not be a module."""

    def find() -> bytes:
        return " ".join(imported_names(_parsed(name, source), in_functions)).encode()

    return read_text(cached(f"imports/{digest(source, str(in_functions))}", find)).split()


def imported_names(node: ast.AST, in_functions: bool = True) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    elif in_functions or not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        for child in ast.iter_child_nodes(node):
            yield from imported_names(child, in_functions)


def reached(files: Files, modules: Iterable[str], in_functions: Callable[[str], bool]) -> Files:
    """Those `files` that importing `modules` loads. `in_functions(name)` tells of each file
    whether the imports inside its functions count too."""
    found: Files = {}
    waiting = list(modules)
    while waiting:
        module = waiting.pop()
        if "." in module:
            waiting.append(module.rpartition(".")[0])
        stem = module.replace(".", "/")
        for name in (f"{stem}.py", f"{stem}/__init__.py"):
            if name in files and name not in found:
                found[name] = files[name]
                waiting += imports_of(name, files[name], in_functions=in_functions(name))
    return found


def _parsed(name: str, source: bytes) -> ast.AST:
    try:
        return ast.parse(source, name)
    except SyntaxError as error:
        raise BuildError(f"{name}, line {error.lineno}: {error.msg}") from None
