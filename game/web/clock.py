"""The browser's clock: named timers on top of `setTimeout`."""

from collections.abc import Callable
from time import monotonic

from pyscript import window
from pyscript.ffi import create_proxy

from game.play.clock import Job


class BrowserClock:
    """Runs each job through `run` when it is due. Setting a name again replaces its timer."""

    def __init__(self, run: Callable[[Job], None]) -> None:
        self.run = run
        self.timers: dict[str, tuple[int, Job]] = {}
        # All timers share one proxy, because each proxy handed to JavaScript would leak.
        self.on_timeout = create_proxy(self.fire)

    def now(self) -> float:
        return monotonic()

    def after(self, timer: str, seconds: float, then: Job) -> None:
        self.cancel(timer)
        self.timers[timer] = window.setTimeout(self.on_timeout, 1000 * seconds, timer), then

    def fire(self, timer: str) -> None:
        _, job = self.timers.pop(timer)
        self.run(job)

    def cancel(self, timer: str) -> None:
        if running := self.timers.pop(timer, None):
            window.clearTimeout(running[0])

    def cancel_all(self) -> None:
        for timer in list(self.timers):
            self.cancel(timer)
