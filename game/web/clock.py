"""Named timers. All share one proxy, as every callback handed to JavaScript would leak."""

from collections.abc import Callable

from pyscript import window
from pyscript.ffi import create_proxy

Job = Callable[[], None]


class Clock:
    def __init__(self, run: Callable[[Job], None]) -> None:
        self.timers: dict[str, tuple[int, Job]] = {}
        self.ring = create_proxy(lambda name: run(self.timers.pop(name)[1]))

    def after(self, name: str, seconds: float, then: Job) -> None:
        self.cancel(name)
        self.timers[name] = window.setTimeout(self.ring, 1000 * seconds, name), then

    def cancel(self, *names: str) -> None:
        for name in names:
            if timer := self.timers.pop(name, None):
                window.clearTimeout(timer[0])

    def cancel_all(self) -> None:
        self.cancel(*self.timers)
