"""A web server for the site that a test can make withhold, cut off or delay files."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from game.tools.files import Files, read_folder
from game.tools.server import Handler, Server

Fault = Literal["missing", "cut", "stalled", "trickling", "plain text"]


class FaultyServer(Server):
    """A server that records the files asked for, and applies the `faults` that a test sets.

    It forbids caching, so whatever works offline is the service worker's doing.
    """

    def __init__(self, site: Files, prefix: str = "/games/gorila/") -> None:
        super().__init__(site, prefix=prefix, handler=_Handler)
        self.faults: dict[str, Fault] = {}  # by the start of the file's name
        self.extra_headers: dict[str, str] = {}
        self.by_name_only = False  # if set, the folder's address gives 404, and not index.html
        self.requested: list[str] = []
        self.resume = threading.Event()  # ends a stall or a trickle

    def fault_of(self, name: str) -> Fault | None:
        return next((fault for key, fault in self.faults.items() if name.startswith(key)), None)

    def stop(self) -> None:
        self.resume.set()
        self.shutdown()
        self.server_close()


class _Handler(Handler):
    server: FaultyServer

    def do_GET(self) -> None:  # noqa: N802
        if self.server.by_name_only and self.path.partition("?")[0].endswith("/"):
            self.send_error(404)
        else:
            super().do_GET()

    def send_file(self, name: str, content: bytes) -> None:
        self.server.requested.append(name)
        if self.server.fault_of(name) == "missing":
            self.send_error(404)
        else:
            super().send_file(name, content)

    def headers_for(self, name: str, content: bytes) -> dict[str, str]:
        headers = super().headers_for(name, content) | {"Cache-Control": "no-store"}
        if self.server.fault_of(name) == "plain text":
            headers["Content-Type"] = "text/plain"
        return headers | self.server.extra_headers

    def send_body(self, name: str, content: bytes) -> None:
        half, fault = len(content) // 2, self.server.fault_of(name)
        self.wfile.write(content[:half])
        if fault == "stalled":
            self.server.resume.wait()
        while fault == "trickling" and not self.server.resume.wait(0.02):
            self.wfile.write(content[half : (half := half + 1)])
        if fault != "cut":
            self.wfile.write(content[half:])


@contextmanager
def faulty_server(
    site: Path | Files, own_urls: list[str], prefix: str = "/games/gorila/"
) -> Iterator[FaultyServer]:
    """Serve the site in the background, and add the server's address to `own_urls`."""
    server = FaultyServer(read_folder(site) if isinstance(site, Path) else site, prefix)
    own_urls.append(server.url)
    with server.in_background():
        try:
            yield server
        finally:
            server.resume.set()


def file_named(server: FaultyServer, start: str) -> str:
    """Return the whole name, with its hash, of the site's file that begins with `start`."""
    return next(name for name in server.site if name.startswith(start))
