"""A static file server for the built site, reachable only from this machine."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any

HOST = "127.0.0.1"

# Spelled out because the system's table may be wrong: Windows can call a script "text/plain".
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".toml": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zz": "application/octet-stream",
}


def address(port: int) -> str:
    return f"http://{HOST}:{port}/"


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = MEDIA_TYPES

    def do_GET(self) -> None:
        # File dates say nothing of which build is newer: an installer may set them to anything.
        del self.headers["If-Modified-Since"]
        super().do_GET()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, site: Path, port: int) -> None:
        super().__init__((HOST, port), partial(_Handler, directory=str(site)))

    def server_bind(self) -> None:
        # HTTPServer would look up the host's name, which can hang when there is no network.
        TCPServer.server_bind(self)
        self.server_port = self.socket.getsockname()[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A tab was closed in mid-download.
            super().handle_error(request, client_address)
