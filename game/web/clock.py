"""Named timers. All share one proxy, as every callback handed to JavaScript would leak."""

from collections.abc import Callable
from time import monotonic

from pyscript import window
from pyscript.ffi import create_proxy

from game.play.clock import Job

set_timeout, clear_timeout = window.setTimeout, window.clearTimeout  # each look-up makes a proxy


class BrowserClock:
    def __init__(self, run: Callable[[Job], None]) -> None:
        self.run = run
        self.timers: dict[str, tuple[int, Job]] = {}
        self.soon: dict[str, Job] = {}  # a tap leaves several for no delay: they share one timeout
        self.is_soon_set = False
        self.ring = create_proxy(self.rung)

    def now(self) -> float:
        return monotonic()

    def after(self, timer: str, seconds: float, then: Job) -> None:
        self.cancel(timer)
        if seconds:
            self.timers[timer] = set_timeout(self.ring, 1000 * seconds, timer), then
            return
        self.soon[timer] = then
        if not self.is_soon_set:
            self.is_soon_set = True
            set_timeout(self.ring)

    def rung(self, timer: str | None = None) -> None:
        if timer:
            self.run(self.timers.pop(timer)[1])
            return
        self.is_soon_set = False
        for name in list(self.soon):
            if job := self.soon.pop(name, None):  # unless one before it has cancelled it
                self.run(job)

    def cancel(self, timer: str) -> None:
        self.soon.pop(timer, None)
        if running := self.timers.pop(timer, None):
            clear_timeout(running[0])

    def cancel_all(self) -> None:
        for timer in [*self.timers, *self.soon]:
            self.cancel(timer)
