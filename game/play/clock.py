"""Named timers, which the page runs in real time and the tests in simulated time."""

from collections.abc import Callable
from typing import Protocol

Job = Callable[[], object]


class Clock(Protocol):
    def now(self) -> float:
        """Return the time in seconds, from any fixed start."""

    def after(self, timer: str, seconds: float, then: Job) -> None:
        """Set the timer of this name, in place of any that was running."""

    def cancel(self, timer: str) -> None: ...

    def cancel_all(self) -> None: ...
