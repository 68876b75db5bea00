"""Where the built site keeps its files, and how to wait for the browser."""

import asyncio
from typing import Any

import js
from pyscript import PyWorker

_SITE_PACKAGES = "/lib/python3.14/site-packages/*"
_WORKER_MODULES = ("pyodide/interpreter.mjs", "pyodide/pyodide.mjs", "pyodide/pyodide.asm.mjs")


def app_url(name: str) -> str:
    """The address of a file of the build that this page is running."""
    return str(js.URL.new(name, js.document.getElementById("main-script").src).href)


def new_worker() -> Any:
    """Starts worker.py. Await its `ready`, then call its exports through `sync`."""
    files = {app_url("worker.zip"): "./*", app_url("numpy.zip"): _SITE_PACKAGES}
    return PyWorker(
        app_url("worker.py"),
        type="pyodide",
        # Without this PyScript would turn to a CDN.
        version=app_url("pyodide/interpreter.mjs"),
        # A static host cannot send the headers that two-way calls need.
        config={"sync_main_only": True, "files": files},
    )


async def has_worker_scripts() -> bool:
    """A failed import does not tell a failed download from a fault. This also mends the cache."""
    return all(await asyncio.gather(*map(js.downloads.fetchFile, _WORKER_MODULES)))


def attempt(owner: Any, method: str, *arguments: object) -> Any:
    """Calls a method that returns a promise. Awaits to `Promise.allSettled`'s list of one result.

    WebKit's own errors have no stack. Pyodide cannot raise those, so a plain `await` would hang.
    Calling through `map` keeps the method's own promise in JavaScript.
    """
    call = js.Reflect.apply.bind(None, getattr(owner, method), owner, js.Array.of(*arguments))
    return js.Promise.allSettled(js.Array.of(0).map(call))
