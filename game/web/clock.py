"""Named timers. All share one proxy, as every callback handed to JavaScript would leak."""

from collections.abc import Callable
from time import monotonic

from pyscript import window
from pyscript.ffi import create_proxy

from game.play.host import Job

set_timeout, clear_timeout = window.setTimeout, window.clearTimeout  # each look-up makes a proxy


class BrowserClock:
    def __init__(self, run: Callable[[Job], None]) -> None:
        self.timers: dict[str, tuple[int, Job]] = {}
        self.ring = create_proxy(lambda name: run(self.timers.pop(name)[1]))

    def now(self) -> float:
        return monotonic()

    def after(self, timer: str, seconds: float, then: Job) -> None:
        self.cancel(timer)
        self.timers[timer] = set_timeout(self.ring, 1000 * seconds, timer), then

    def cancel(self, timer: str) -> None:
        if running := self.timers.pop(timer, None):
            clear_timeout(running[0])

    def cancel_all(self) -> None:
        for timer in list(self.timers):
            self.cancel(timer)
