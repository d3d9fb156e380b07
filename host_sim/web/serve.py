"""Serve a page to this computer alone, and build it again when a file changes."""

import html
import os
import secrets
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Lock

from host_sim.errors import UserError

PORT = 8160  # a browser keeps saves by port, so it is the same each time unless it is taken

_FAILED = """<!doctype html><meta charset="utf-8"><title>Lantern</title>
<link rel="icon" href="data:,">
<body style="background: #181430; color: #f8f0e0; font: 18px/1.5 system-ui; margin: 3em">
<h1>The page cannot be built</h1><p>%s</p><p>It comes back when you save the file.</p>
<script>
setInterval(async () => {
  if ((await (await fetch("/version")).text()) !== "%s") location.reload();
}, 400);
</script>
"""


class Server(ThreadingHTTPServer):
    """`build(version)` makes the page, and `changed()` says whether that must be done again."""

    allow_reuse_port = False
    allow_reuse_address = os.name != "nt"  # there it would take a port that is in use

    def __init__(self, build: Callable[[str], bytes], changed: Callable[[], bool], port: int):
        self._build, self._changed = build, changed
        self._lock = Lock()
        self._version, self._page = secrets.token_hex(8), b""
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def version(self) -> str:
        with self._lock:
            if self._changed():
                self._version, self._page = secrets.token_hex(8), b""
            return self._version

    def page(self) -> bytes:
        version = self.version()
        with self._lock:
            try:
                self._page = self._page or self._build(version)
            except (UserError, OSError) as error:
                return (_FAILED % (html.escape(str(error)), version)).encode()
            return self._page


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        # Another site can point a name of its own at this address.
        if self.headers.get("Host", "").partition(":")[0] not in ("127.0.0.1", "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif path == "/":
            self._send("text/html", self.server.page())
        elif path == "/version":
            self._send("text/plain", self.server.version().encode())
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send(self, kind: str, body: bytes) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """The page asks for /version several times a second."""
