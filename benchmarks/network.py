"""A web server for the benchmarks that imitates a slow line of 10 Mbit/s.

It treats every page alike, with gzip and ten minutes of cache.
"""

import gzip
import threading
import time

from game.tools.files import Files
from game.tools.server import Handler, Server

BYTES_PER_SECOND = 10_000_000 / 8
LATENCY_SECONDS = 0.02
SLICE = 8192


class SlowServer(Server):
    """A server whose connections share one line, so that parallel downloads gain no bandwidth."""

    def __init__(self, site: Files) -> None:
        zipped = {name: gzip.compress(content, 6) for name, content in site.items()}
        self.gzipped = {name for name in site if len(zipped[name]) < len(site[name])}
        bodies = site | {name: zipped[name] for name in self.gzipped}
        super().__init__(bodies, handler=_SlowHandler)
        self._line = threading.Lock()
        self._line_free_at = 0.0
        self._sent: list[tuple[float, int]] = []

    def wait_for_line(self, size: int) -> None:
        with self._line:
            # Oversleeping by a few milliseconds must not slow the line down.
            start = max(self._line_free_at, time.time() - 0.005)
            arrival = self._line_free_at = start + size / BYTES_PER_SECOND
            self._sent.append((arrival, size))
        time.sleep(max(0, arrival - time.time()))

    def bytes_sent(self, since: float, until: float) -> int:
        return sum(size for moment, size in self._sent if since <= moment <= until)


class _SlowHandler(Handler):
    server: SlowServer

    def headers_for(self, name: str, content: bytes) -> dict[str, str]:
        encoding = {"Content-Encoding": "gzip"} if name in self.server.gzipped else {}
        return super().headers_for(name, content) | encoding | {"Cache-Control": "max-age=600"}

    def do_GET(self) -> None:  # noqa: N802
        time.sleep(LATENCY_SECONDS)
        super().do_GET()

    def send_body(self, name: str, content: bytes) -> None:
        for start in range(0, len(content), SLICE):
            piece = content[start : start + SLICE]
            self.server.wait_for_line(len(piece))
            self.wfile.write(piece)
