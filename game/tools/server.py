"""A small web server for a site held in memory."""

import errno
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import unquote, urlsplit

from game.tools.errors import ToolError
from game.tools.files import Files

# Our own table, as the system's differs from one machine to the next.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".toml": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class Handler(BaseHTTPRequestHandler):
    server: "Server"

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        name = path.removeprefix(self.server.prefix) + ("index.html" if path.endswith("/") else "")
        if path.startswith(self.server.prefix) and name in self.server.site:
            self.send_file(name, self.server.site[name])
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_HEAD(self) -> None:
        self.do_GET()

    def send_file(self, name: str, content: bytes) -> None:
        self.send_response(HTTPStatus.OK)
        for header, value in self.headers_for(name, content).items():
            self.send_header(header, value)
        self.end_headers()
        if self.command != "HEAD":
            self.send_body(name, content)

    def headers_for(self, name: str, content: bytes) -> dict[str, str]:
        never_changes = name.startswith("assets/")  # these are named after their content
        suffix = PurePosixPath(name).suffix
        return {
            "Content-Type": CONTENT_TYPES.get(suffix, "application/octet-stream"),
            "Content-Length": str(len(content)),
            "Cache-Control": "max-age=31536000, immutable" if never_changes else "no-cache",
        }

    def send_body(self, name: str, content: bytes) -> None:
        self.wfile.write(content)

    def handle(self) -> None:
        with suppress(ConnectionError):  # the visitor left in mid-download
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002
        """Log nothing, so that the site's address stays in sight in the terminal."""


class Server(ThreadingTCPServer):
    """Serves a site under a path prefix.

    It is not an HTTPServer, which first looks up its own name, for half a minute on some networks.
    """

    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # there it would hide that the port is busy
    request_queue_size = 64  # a browser opens more connections at once than the default of 5

    def __init__(
        self,
        site: Files,
        host: str = "127.0.0.1",
        port: int = 0,
        prefix: str = "/",
        handler: type[Handler] = Handler,
    ) -> None:
        self.site = site
        self.prefix = prefix
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), handler)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise ToolError(
                    f"Port {port} is already in use. Stop what uses it, or choose another "
                    "with --port N."
                ) from error
            raise ToolError(f"Cannot serve on {host}, port {port}: {error.strerror}.") from error
        except (TypeError, ValueError):  # the socket's words for a name that cannot be encoded
            raise ToolError(f"{host!r} is not an address.") from None
        self.url = self.url_at(host)

    def url_at(self, host: str) -> str:
        name = f"[{host}]" if ":" in host else host
        return f"http://{name}:{self.server_address[1]}{self.prefix}"

    @contextmanager
    def in_background(self) -> Iterator["Server"]:
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield self
        finally:
            self.shutdown()
            self.server_close()
