"""Turns the checkout's index.html into the site's."""

import base64
import hashlib
import html
import json
import os
import re
import tomllib
from collections.abc import Mapping

from omino.text import catalogue, languages
from tools.poster import first_posters
from tools.project import ROOT, STATIC, BuildError, downloading_script, read_text

# What the first frame waits for, besides scripts. The loading page starts these downloads itself.
_FETCHED = (
    *("pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip.zz", "pyodide/pyodide-lock.json"),
    *("page.zip.zz", "main.py", "worker.py"),
)


def index_page(folder: str, app: Mapping[str, bytes]) -> str:
    """The page for the files `app`, which are served from `folder`."""
    script = f"(() => {{{downloading_script('loading.js')}}})();"
    poster = read_text(STATIC / "elements.js") + read_text(STATIC / "poster.js")
    settings = {
        "folder": folder,
        "sizes": {name: len(app[name]) for name in sorted(app)},
        "first": _FETCHED,
        "text": {language: _loading_text(language) for language in languages()},
    }
    data = json.dumps(settings, ensure_ascii=False).replace("<", "\\u003c")
    modules = [name for name in sorted(app) if name.endswith((".js", ".mjs"))]
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{_policy(script, poster)}">',
        *_link_preview(),
        f'<script type="application/json" id="loading-data">{data}</script>',
        f"<script>{script}</script>",
        f'<link rel="stylesheet" href="{folder}/omino.css">',
        '<link rel="icon" href="icon.svg">',
        '<link rel="apple-touch-icon" href="icon-192.png">',
        '<link rel="manifest" href="manifest.webmanifest">',
        *(f'<link rel="modulepreload" href="{folder}/{name}">' for name in modules),
        f'<script type="module" src="{folder}/pyodide/interpreter.mjs"></script>',
        f'<script type="module" src="{folder}/pyscript/core.js"></script>',
    ]
    posters = first_posters(folder).replace("<", "\\u003c")
    scripts = [
        f'<script type="application/json" id="first-posters">{posters}</script>',
        f"<script>{poster}</script>",
        f'<script type="py" id="main-script" src="{folder}/main.py"'
        f' config="{html.escape(_pyscript_config(folder))}"></script>',
    ]
    no_script = [
        f'<noscript><p lang="{language}">{html.escape(catalogue(language)("loading.no_script"))}'
        "</p></noscript>"
        for language in languages()
    ]
    page = read_text(ROOT / "index.html").replace('data-state="failed"', 'data-state="loading"', 1)
    for part, lines in {"head": head, "message": no_script, "scripts": scripts}.items():
        page = _with_part(page, part, "\n".join(lines))
    return page


def _link_preview() -> list[str]:
    """Some chat apps show the picture only if its address is whole, which takes OMINO_SITE_URL."""
    site = os.environ.get("OMINO_SITE_URL", "")
    if site and not re.fullmatch(r"https?://[^\s?#]+", site):
        raise BuildError(f"OMINO_SITE_URL must look like https://example.org/omino/, not {site!r}.")
    description = catalogue()("loading.description")
    # No og:url: an app would link to that, and lose the puzzle in the fragment.
    graph = {
        "type": "website",
        "title": "Omino",
        "description": description,
        "image": f"{site.rstrip('/') or '.'}/icon-512.png",
    }
    return [
        f'<meta name="description" content="{html.escape(description)}">',
        *(f'<meta property="og:{key}" content="{html.escape(graph[key])}">' for key in graph),
        '<meta name="twitter:card" content="summary">',
    ]


def _pyscript_config(folder: str) -> str:
    """In the page and as JSON, which saves waiting for the file and then for its parser."""
    return json.dumps(tomllib.loads(read_text(ROOT / "pyscript.toml").replace("{app}", folder)))


def _with_part(page: str, part: str, content: str) -> str:
    before, after = re.split(f"<!-- {part} -->.*<!-- /{part} -->", page, flags=re.DOTALL)
    return before + content + after


def _loading_text(language: str) -> dict[str, str]:
    keys = (key for key in catalogue().entries if key.startswith("loading."))
    t = catalogue(language)
    return {key.removeprefix("loading."): t(key) for key in sorted(keys)}


def _policy(*inline_scripts: str) -> str:
    """The loading frame and the poster are inline, since neither may wait for a download."""
    sums = (hashlib.sha256(script.encode()).digest() for script in inline_scripts)
    allowed = " ".join(f"'sha256-{base64.b64encode(each).decode()}'" for each in sums)
    return "; ".join(
        [
            "default-src 'none'",
            # PyScript starts its worker from a blob, and sends it hooks as text to evaluate.
            f"script-src 'self' {allowed} 'unsafe-eval' 'wasm-unsafe-eval'",
            "worker-src 'self' blob:",
            "connect-src 'self'",
            "style-src 'self'",
            "img-src 'self' blob: data:",  # For the PNG export.
            "manifest-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
        ]
    )
